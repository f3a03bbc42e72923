"""Boundary F and CPU time of `morphst morph` beside Morfessor 2, on the same word lists.

Both tools learn from bare word lists and never see the gold boundaries.
"""

import argparse
import hashlib
import json
import random
import re
import resource
import subprocess
import tempfile
import time
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import morfessor  # type: ignore[import-untyped]

Gold = dict[str, list[list[str]]]


class Task(NamedTuple):
    name: str
    words: list[str]
    gold: Gold


class Run(NamedTuple):
    morphs: list[list[str]]
    seconds: float


def read_gold(path: Path) -> Gold:
    """The analyses of each word. Words with hyphens and the like are left out: both tools split there."""
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    return {
        word: [analysis.replace("@@", "").split() for analysis in analyses.split(", ")]
        for word, analyses in rows
        if word.isalpha() and word.islower()
    }


def vocabulary(path: Path) -> set[str]:
    return set(re.findall(r"[^\W\d_]+", path.read_text(encoding="utf-8").replace("İ", "i").lower()))


def tasks(data: Path, split: str) -> list[Task]:
    folder = data / "gold-morph"
    finnish, turkish = (read_gold(folder / f"morphochallenge.{code}.tsv") for code in ("fi", "tr"))
    czech = {part: read_gold(folder / f"sigmorphon.cs.{part}.tsv") for part in ("train", "dev", "test")}

    def half(gold: Gold) -> Gold:
        """Morpho Challenge has no split here, so its words go to dev and test in turn."""
        return dict(list(gold.items())[split == "test" :: 2])

    return [
        Task("Finnish, gold words", sorted(finnish), half(finnish)),
        Task(
            "Finnish, with Tatoeba",
            sorted({*finnish, *vocabulary(data / "tatoeba-fi-en/train.fi")}),
            half(finnish),
        ),
        Task("Turkish, gold words", sorted(turkish), half(turkish)),
        Task(
            "Turkish, with ATIS", sorted({*turkish, *vocabulary(data / "atis-tr-en/train.tr")}), half(turkish)
        ),
        Task("Czech, gold words", sorted({word for part in czech.values() for word in part}), czech[split]),
    ]


def run_morfessor(words: list[str], random_split: float | None, cache: Path | None) -> Run:
    """From whole words, its default, Morfessor hardly splits a short list. Its -R option starts from random cuts."""
    digest = hashlib.sha256("\n".join([morfessor.__version__, *words]).encode()).hexdigest()
    digest += f"-{random_split}" if random_split else ""
    if cache and (cache / digest).exists():
        return Run(*json.loads((cache / digest).read_text()))
    random.seed(1)
    morfessor.utils.show_progress_bar = False
    start = time.process_time()
    model = morfessor.BaselineModel()
    model.load_data([(1, word) for word in words], init_rand_split=random_split)
    model.train_batch()
    run = Run([model.segment(word) for word in words], time.process_time() - start)
    if cache:
        cache.mkdir(parents=True, exist_ok=True)
        (cache / digest).write_text(json.dumps(run))
    return run


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_morphst(words: list[str], binary: Path) -> Run:
    def morph(*arguments: str) -> str:
        command = [str(binary.resolve()), "--threads", "1", "morph", *arguments]
        return subprocess.run(
            command, input="\n".join(words), capture_output=True, encoding="utf-8", check=True
        ).stdout

    with tempfile.TemporaryDirectory() as folder:
        start = children_seconds()
        morph("train", "-o", f"{folder}/model")
        lines = morph("segment", "--full", "-m", f"{folder}/model").splitlines()
        return Run([line.split("|") for line in lines], children_seconds() - start)


def boundaries(morphs: list[str]) -> set[int]:
    return set(accumulate(map(len, morphs[:-1])))


def score(task: Task, run: Run) -> tuple[float, float, float]:
    """Precision, recall and F over all boundaries, each word against its closest gold analysis."""
    found = dict(zip(task.words, run.morphs, strict=True))
    right = proposed = wanted = 0
    for word, analyses in task.gold.items():
        cuts = boundaries(found[word])
        _, gold = min((len(cuts ^ gold), sorted(gold)) for gold in map(boundaries, analyses))
        right, proposed, wanted = (
            right + len(cuts.intersection(gold)),
            proposed + len(cuts),
            wanted + len(gold),
        )
    return 100 * right / max(proposed, 1), 100 * right / wanted, 200 * right / (proposed + wanted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds gold-morph")
    parser.add_argument("morphst", type=Path, help="the morphst binary")
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument(
        "--cache", type=Path, help="a folder that keeps Morfessor's output and time between runs"
    )
    options = parser.parse_args()
    print("| word list | words | tool | precision | recall | F | CPU seconds |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for task in tasks(options.data, options.split):
        runs = {
            "Morfessor": run_morfessor(task.words, None, options.cache),
            "Morfessor -R 0.5": run_morfessor(task.words, 0.5, options.cache),
            "morphst": run_morphst(task.words, options.morphst),
        }
        for tool, run in runs.items():
            figures = " | ".join(f"{figure:.1f}" for figure in score(task, run))
            print(f"| {task.name} | {len(task.words)} | {tool} | {figures} | {run.seconds:.2f} |", flush=True)


if __name__ == "__main__":
    main()
