"""Alignment error rate and CPU time of `morphst align` beside eflomal, on the gold alignments.

Usage: align.py DATA_FOLDER MORPHST_BINARY

Both aligners get the same lower-cased text: all the splits of a set, without their links. eflomal runs
with its defaults and is symmetrised by grow-diag-final-and, which is not counted in its time.
"""

import argparse
import resource
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import eflomal  # type: ignore[import-untyped]

Links = set[tuple[int, int]]

NEIGHBOURS = [(-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1)]


def parse(line: str, marks: str = "-") -> Links:
    """The links of a line that are written with one of `marks`: `-` is sure, `p` possible."""
    parts = (link.partition(mark) for link in line.split() for mark in marks)
    return {(int(source), int(target)) for source, mark, target in parts if mark}


def read_lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").removesuffix("\n").split("\n")


def grow_diag_final_and(forward: Links, reverse: Links) -> Links:
    links, union = forward & reverse, forward | reverse
    sources, targets = {i for i, _ in links}, {j for _, j in links}

    def add(i: int, j: int) -> None:
        links.add((i, j))
        sources.add(i)
        targets.add(j)

    size = -1
    while size != len(links):
        size = len(links)
        for i, j in [(i + di, j + dj) for i, j in sorted(links) for di, dj in NEIGHBOURS]:
            if (i, j) in union and (i not in sources or j not in targets):
                add(i, j)
    for i, j in sorted(forward) + sorted(reverse):
        if i not in sources and j not in targets:
            add(i, j)
    return links


def error_rate(found: list[Links], gold: list[str]) -> float:
    """Och and Ney's AER, in per cent, over as many lines as `gold` has."""
    hits = total = 0
    for links, line in zip(found[: len(gold)], gold, strict=True):
        sure, possible = parse(line), parse(line, "-p")
        hits += len(links & sure) + len(links & possible)
        total += len(links) + len(sure)
    return 100 * (1 - hits / total)


@contextmanager
def cpu_time(seconds: list[float]) -> Iterator[None]:
    """Appends the CPU time that this process and its children spend in the block."""

    def now() -> float:
        usages = map(resource.getrusage, [resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN])
        return sum(usage.ru_utime + usage.ru_stime for usage in usages)

    start = now()
    yield
    seconds.append(now() - start)


def compare(folder: Path, morphst: Path, scratch: Path) -> str:
    """One row of the table."""
    source, target, forward, reverse = (scratch / name for name in ["source", "target", "forward", "reverse"])
    for path, language in zip([source, target], folder.name.split("-")[-2:], strict=True):
        splits = [folder / f"{split}.{language}" for split in ["test", "dev", "train"]]
        lines = [line.lower() for split in splits if split.exists() for line in read_lines(split)]
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")

    seconds: list[float] = []
    with cpu_time(seconds):
        command = [str(morphst), "align", "--threads", "1", "--source", str(source), "--target", str(target)]
        output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    with cpu_time(seconds):
        eflomal.Aligner().align(read_lines(source), read_lines(target), str(forward), str(reverse))

    directions = zip(read_lines(forward), read_lines(reverse), strict=True)
    gold = read_lines(folder / "test.align")
    ours = error_rate([parse(line) for line in output.splitlines()], gold)
    theirs = error_rate([grow_diag_final_and(parse(one), parse(other)) for one, other in directions], gold)
    times = f"{seconds[0]:.2f} | {seconds[1]:.2f} | {seconds[1] / seconds[0]:.0f}"
    return f"| {folder.name} | {ours:.1f} | {theirs:.1f} | {times} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds gold-align")
    parser.add_argument("morphst", type=Path, help="the morphst binary")
    arguments = parser.parse_args()
    print("| set | AER | eflomal's AER | CPU s | eflomal's CPU s | times faster |")
    print("| --- | --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as scratch:
        for gold in sorted(arguments.data.glob("gold-align/*/test.align")):
            print(compare(gold.parent, arguments.morphst.resolve(), Path(scratch)), flush=True)


if __name__ == "__main__":
    main()
