"""The same jobs from the command line, C and Python, each as a whole process at three sizes."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

from .bench import Bench, Command, execute
from .corpora import CTC, FISHER, write_lines
from .report import Row, Rows
from .speech import labels
from .sweep import Inputs, at_three_sizes

ROOT = Path(__file__).resolve().parents[2]

Ways = dict[str, Callable[[Inputs], Command]]


def c_program(bench: Bench) -> Path:
    """It is linked to the library that lies beside the binary."""
    binding, program = ROOT / "bindings/c", bench.scratch / "jobs"
    library = bench.binary.with_name("libmorphst_c.so")
    execute(["cc", "-O2", f"-I{binding / 'include'}", "-o", program, binding / "benches/jobs.c", library])
    return program


def matrices(inputs: Inputs, raw: bool) -> Path:
    """A list of files of scores, as they are or as raw floats."""
    paths = inputs.files(f"{CTC.folder}/test")
    if raw:
        for path in set(paths):
            np.load(path).astype(np.float32).tofile(inputs.path(path.stem))
        paths = [inputs.path(path.stem) for path in paths]
    return write_lines(inputs.path("matrices.txt"), map(str, paths))


def jobs(bench: Bench) -> list[tuple[str, int, Ways]]:
    c, python = c_program(bench), [sys.executable, str(ROOT / "benches/jobs.py")]
    text = bench.make("interfaces", "train", *Inputs(bench, 4000).pairs()).path
    fisher, ctc = bench.model(FISHER).path, bench.model(CTC).path
    columns = json.loads(labels(bench).read_text())

    def plf(it: Inputs) -> Path:
        return it.lines(f"{FISHER.folder}/test.plf")

    train: Ways = {
        "command": lambda it: bench.command("train", *it.pairs(), "-o", it.path("trained.mst")),
        "Python": lambda it: [*python, "train", it.path("trained.mst"), it.side(0), it.side(1)],
    }
    lines: Ways = {
        "command": lambda it: bench.command("translate", "-m", text, it.side(0)),
        "C": lambda it: [c, "lines", text, it.side(0)],
        "Python": lambda it: [*python, "lines", text, it.side(0)],
        "C, word by word": lambda it: [c, "stream", text, it.side(0)],
        "Python, word by word": lambda it: [*python, "stream", text, it.side(0)],
    }
    lattices: Ways = {
        "command": lambda it: bench.command("translate", "-m", fisher, plf(it)),
        "Python": lambda it: [*python, "lattices", fisher, plf(it)],
    }
    scores: Ways = {
        "command": lambda it: bench.command("translate", "-m", ctc, *it.files(f"{CTC.folder}/test")),
        "C, streamed": lambda it: [c, "scores", ctc, matrices(it, True), *sorted(columns, key=columns.get)],
        "Python": lambda it: [*python, "scores", ctc, matrices(it, False), labels(bench)],
    }
    return [
        ("pairs", 2000, train),
        ("lines", 4000, lines),
        ("lattices", 2000, lattices),
        ("scores", 200, scores),
    ]


def interfaces(bench: Bench) -> Rows:
    """CPU seconds and peak megabytes through each interface, on 10 items, on a usual number and on ten times that"""
    for items, usual, ways in jobs(bench):
        for way, command in ways.items():
            yield at_three_sizes(bench, f"{items}, {way}", usual, command)
        first, *others = (execute(command(Inputs(bench, usual))).lines for command in ways.values())
        if first:
            differing = sum(a != b for other in others for a, b in zip(first, other, strict=True))
            yield Row(
                f"{items}: translations that differ from the command's", str(differing), "0", not differing
            )
