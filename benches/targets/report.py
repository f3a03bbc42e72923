"""Rows of targets, and their Markdown."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    what: str
    measured: str
    target: str = ""
    met: bool | None = None
    """None for a figure that is only reported."""


Rows = Iterator[Row]


def at_least(what: str, value: float, floor: float, style: str = ".2f", note: str = "") -> Row:
    return Row(what, f"{value:{style}} {note}", f"at least {floor:{style}}", value >= floor)


def at_most(what: str, value: float, ceiling: float, style: str = ".2f", note: str = "") -> Row:
    return Row(what, f"{value:{style}} {note}", f"at most {ceiling:{style}}", value <= ceiling)


def above(what: str, value: float, floor: float, style: str = "+.2f", note: str = "") -> Row:
    return Row(what, f"{value:{style}} {note}", f"above {floor:{style}}", value > floor)


def print_table(rows: Iterable[Row]) -> list[Row]:
    """Prints each row as soon as it is measured."""
    print("| what | target | measured | result |\n| --- | --- | --- | --- |")
    printed = []
    for row in rows:
        result = {True: "met", False: "**missed**", None: ""}[row.met]
        print(f"| {row.what} | {row.target} | {row.measured.strip()} | {result} |", flush=True)
        printed.append(row)
    return printed
