"""How time and memory grow with the corpus and with the length of a line."""

import random
from collections.abc import Iterator

from .bench import Bench, execute
from .corpora import FISHER, TATOEBA, read_lines, write_lines
from .report import Row, Rows, at_most
from .scoring import bare

SYLLABLES = [consonant + vowel for consonant in "hjklmnprstv" for vowel in "aeiou"]


def recombined(pairs: list[tuple[str, str]], count: int) -> Iterator[tuple[str, str]]:
    """Two real pairs end to end. In one in five, a word of each side gains the same made-up start."""
    dice = random.Random(0)

    def coin(line: str, start: str) -> str:
        longest = max(line.split(), key=len)
        return line.replace(longest, start + longest.lower(), 1)

    for _ in range(count):
        first, second = dice.choices(pairs, k=2)
        if dice.random() < 0.2:
            start = "".join(dice.choices(SYLLABLES, k=dice.randint(1, 2)))
            second = coin(second[0], start), coin(second[1], start)
        yield f"{first[0].rstrip('.')}, {second[0]}", f"{first[1].rstrip('.')}, {second[1]}"


def growth(bench: Bench, count: int = 1_000_000) -> Rows:
    """A million pairs, recombined from tatoeba-fi-en, on every core"""
    real = zip(
        read_lines(TATOEBA.input(bench.data, "train")), *bench.references(TATOEBA, "train"), strict=True
    )
    pairs = [*recombined([(source, target) for source, target in real], count)]
    sizes = (
        len({word for source, _ in pairs[:size] for word in bare(source).split()})
        for size in (count // 10, count)
    )
    yield Row(
        "source vocabulary of a tenth of the pairs, and of all", ", ".join(f"{size:,}" for size in sizes)
    )
    source, target = (
        write_lines(bench.scratch / f"grown.{side}", (pair[side] for pair in pairs)) for side in (0, 1)
    )
    model = bench.scratch / "grown.mst"
    run = execute([bench.binary, "train", "--source", source, "--target", target, "-o", model], watch=True)
    yield at_most("training, minutes", run.wall / 60, 10, ".1f", f"({run.cpu / 60:.1f} of CPU)")
    yield at_most("training, resident GB", max(run.memory) / 1000, 4)
    yield Row("model, MB", f"{model.stat().st_size / 1e6:.0f}")
    for path in (source, target, model):
        path.unlink()


def length(bench: Bench) -> Rows:
    """Time against the length of a line: the same 30,000 unpunctuated words of Fisher, in longer lines"""
    words, seconds = " ".join(read_lines(FISHER.input(bench.data, "test"))).split()[:30_000], []
    for size in (100, 1000, 10_000):
        lines = (" ".join(words[start : start + size]) for start in range(0, len(words), size))
        seconds.append(bench.seconds(bench.model(FISHER), write_lines(bench.scratch / "long.txt", lines)))
        yield Row(f"lines of {size:,} words", f"{1e6 * seconds[-1] / len(words):.1f} µs a word")
    yield at_most("linear time: the last of those over the first", seconds[-1] / seconds[0], 1.5)
