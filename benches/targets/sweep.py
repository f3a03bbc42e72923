"""Every command on a tiny input, a usual one and ten times that. It needs GNU time and espeak-ng."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from .bench import STABLE_SECONDS, Bench, Command, best_cpu, execute
from .corpora import CTC, FISHER, read_lines, write_lines
from .growth import recombined
from .report import Row, Rows

TINY = 10
# Ten times the input may take this many times as long. Caches account for the rest.
MOST_GROWTH = 15


@dataclass(frozen=True)
class Inputs:
    """Files of `count` items. What a command writes there, later ones read."""

    bench: Bench
    count: int

    def path(self, name: str) -> Path:
        folder = self.bench.scratch / f"sweep{self.count}"
        folder.mkdir(exist_ok=True)
        return folder / name

    def lines(self, name: str) -> Path:
        source = self.bench.data / name
        return write_lines(self.path(source.name), islice(cycle(read_lines(source)), self.count))

    def side(self, side: int) -> Path:
        """Turkish or English requests, two to a line, drawn at random."""
        real = zip(
            *(read_lines(self.bench.data / f"massive/train.{name}") for name in ("tr", "en")), strict=True
        )
        pairs = recombined([(source, target) for source, target in real], self.count)
        return write_lines(self.path(f"side{side}.txt"), (pair[side] for pair in pairs))

    def pairs(self) -> Command:
        return ["--source", self.side(0), "--target", self.side(1)]

    def slots(self) -> Command:
        """Drawn at random, since the file is in order of topic and the time grows with the types of slot."""
        command: list[str | Path] = []
        for option, name in [("--source", "tr.slots"), ("--target", "en.slots"), ("--intents", "intent")]:
            lines = random.Random(0).sample(read_lines(self.bench.data / f"massive/train.{name}"), self.count)
            command += [option, write_lines(self.path(name), lines)]
        return command

    def treebank(self) -> Path:
        sentences = (self.bench.data / "pud-zh-en/test.en.conllu").read_text().split("\n\n")
        return write_lines(self.path("en.conllu"), (sentence + "\n" for sentence in sentences[: self.count]))

    def files(self, folder: str) -> list[Path]:
        return [*islice(cycle(sorted(path for path in (self.bench.data / folder).rglob("*.*"))), self.count)]

    def recordings(self) -> Path:
        folder = self.bench.data / "speech-an4/train"
        rows = (line.split() for line in read_lines(folder / "wav.scp")[: self.count])
        write_lines(self.path("wav.scp"), (f"{name} {folder.parent / file}" for name, file in rows))
        return self.lines("speech-an4/train/text").parent


Job = tuple[str, int, Callable[[Inputs], Command]]


def jobs(bench: Bench) -> list[Job]:
    """Each with its usual number of lines, pairs or utterances."""

    def made(name: str, count: int) -> Path:
        return Inputs(bench, count).path(name)

    model, lexicon = made("model.mst", 4000), bench.data / "speech-an4/an4.dic"
    network = ["--backend=neural", "--preset=tiny", "--epochs=2", "--plain"]
    scores: Command = ["-m", bench.model(CTC).path]
    audio: Command = ["--acoustic", made("an4.am", 900), "--lm", bench.data / "speech-an4/an4.lm"]
    tagger: Command = ["--source-language=en", "--source-tagger", made("en.tagger", 1000)]

    def plf(inputs: Inputs) -> Path:
        return inputs.lines("fisher-callhome/test.plf")

    def cmudict(inputs: Inputs) -> Path:
        return inputs.lines("lexicons/cmudict.dict")

    return [
        ("train", 4000, lambda it: ["train", *it.pairs(), "-o", it.path("model.mst")]),
        ("train --plain", 4000, lambda it: ["train", "--plain", *it.pairs(), "-o", it.path("plain.mst")]),
        ("train, neural", 400, lambda it: ["train", *network, *it.pairs(), "-o", it.path("net.mst")]),
        (
            "train, concept",
            1000,
            lambda it: ["train", "--backend=concept", *it.slots(), "-o", it.path("c.mst")],
        ),
        (
            "tune",
            200,
            lambda it: [
                "tune",
                "-m",
                model,
                "--dev-source",
                it.side(0),
                "--dev-target",
                it.side(1),
                "-o",
                it.path("t.mst"),
            ],
        ),
        ("translate", 4000, lambda it: ["translate", "-m", model, it.side(0)]),
        ("translate, jsonl", 4000, lambda it: ["translate", "-m", model, "--format=jsonl", it.side(0)]),
        ("translate --nbest 10", 400, lambda it: ["translate", "-m", model, "--nbest=10", it.side(0)]),
        ("translate --stream", 400, lambda it: ["translate", "-m", model, "--stream", it.side(0)]),
        ("translate, neural", 200, lambda it: ["translate", "-m", made("net.mst", 4000), it.side(0)]),
        (
            "translate --rescore",
            50,
            lambda it: ["translate", "-m", model, "--rescore", made("net.mst", 4000), it.side(0)],
        ),
        ("translate, concept", 4000, lambda it: ["translate", "-m", made("c.mst", 10_000), it.side(0)]),
        ("translate, lattices", 2000, lambda it: ["translate", "-m", bench.model(FISHER).path, plf(it)]),
        ("translate, scores", 200, lambda it: ["translate", *scores, *it.files("ctc-en-de/test")]),
        ("transcribe, scores", 200, lambda it: ["transcribe", *scores, *it.files("ctc-en-de/test")]),
        (
            "acoustic train",
            90,
            lambda it: [
                "acoustic",
                "train",
                "--data",
                it.recordings(),
                "--lexicon",
                lexicon,
                "-o",
                it.path("an4.am"),
            ],
        ),
        (
            "acoustic adapt",
            90,
            lambda it: ["acoustic", "adapt", *audio[:2], "--data", it.recordings(), "-o", it.path("own.am")],
        ),
        ("transcribe, audio", 50, lambda it: ["transcribe", *audio, *it.files("speech-an4/audio")]),
        ("speak", 20, lambda it: ["speak", "-l", "tr", it.side(0), "-o", it.path("said.wav")]),
        (
            "score",
            4000,
            lambda it: [
                "score",
                "--metric=bleu",
                "--metric=chrf",
                "--metric=wer",
                "-r",
                it.side(1),
                it.side(0),
            ],
        ),
        ("bench", 200, lambda it: ["bench", "-m", model, "-r", it.side(1), it.side(0)]),
        ("inspect", 4000, lambda it: ["inspect", it.path("model.mst")]),
        ("export", 4000, lambda it: ["export", "-m", it.path("plain.mst"), "-o", it.path("exported")]),
        (
            "pronounce",
            4000,
            lambda it: [
                "pronounce",
                "-l",
                "en",
                "--lexicon",
                bench.data / "lexicons/cmudict.dict",
                it.side(1),
            ],
        ),
        ("pronounce train", 10_000, lambda it: ["pronounce", "train", cmudict(it), "-o", it.path("en.g2p")]),
        ("morph train", 4000, lambda it: ["morph", "train", it.side(0), "-o", it.path("tr.morph")]),
        ("morph segment", 4000, lambda it: ["morph", "segment", "-m", made("tr.morph", 4000), it.side(0)]),
        ("align", 4000, lambda it: ["align", *it.pairs()]),
        ("chunk train", 100, lambda it: ["chunk", "train", it.treebank(), "-o", it.path("en.tagger")]),
        ("chunk", 4000, lambda it: ["chunk", *tagger, "--source", it.side(1)]),
        ("lm train", 4000, lambda it: ["lm", "train", it.side(1), "-o", it.path("en.lm")]),
        ("lm score", 4000, lambda it: ["lm", "score", "-m", made("en.lm", 4000), it.side(1)]),
        (
            "lm mix",
            4000,
            lambda it: [
                "lm",
                "mix",
                "-m",
                it.path("en.lm"),
                made("en.lm", TINY),
                "--dev",
                it.side(1),
                "-o",
                it.path("mixed.lm"),
            ],
        ),
        ("lattice best", 2000, lambda it: ["lattice", "best", plf(it)]),
        ("lattice info", 2000, lambda it: ["lattice", "info", plf(it)]),
        ("lattice convert", 2000, lambda it: ["lattice", "convert", "--to=slf", plf(it)]),
    ]


def at_three_sizes(bench: Bench, name: str, usual: int, command: Callable[[Inputs], Command]) -> Row:
    peak, seconds, cells = bench.scratch / "peak.txt", [], []
    for count in TINY, usual, 10 * usual:
        timed: Command = ["time", "-f", "%M", "-o", peak, *command(Inputs(bench, count))]
        first = execute(timed).cpu
        seconds.append(min(first, best_cpu(timed, 2)) if first < STABLE_SECONDS else first)
        cells.append(f"{seconds[-1]:.3f} s, {int(peak.read_text()) * 1024 / 1e6:.0f} MB")
    growth = seconds[2] / seconds[1]
    measured = f"{'; '.join(cells)} ({growth:.1f} times)"
    return Row(f"{name}, {usual:,}", measured, f"at most {MOST_GROWTH} times", growth <= MOST_GROWTH)


def sweep(bench: Bench) -> Rows:
    """CPU seconds and peak megabytes on 10 items, on a usual number and on ten times that"""

    def command(arguments: Callable[[Inputs], Command]) -> Callable[[Inputs], Command]:
        return lambda inputs: bench.command(*arguments(inputs))

    for name, usual, arguments in jobs(bench):
        yield at_three_sizes(bench, f"`{name}`", usual, command(arguments))
