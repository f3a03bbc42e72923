"""A tuned Moses system for Moses2, made with its own programs as docs/benchmarks.md describes."""

import gzip
import pickle
import random
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from .bench import Command
from .corpora import AGGLUTINATIVE, Corpus, read_lines, write_lines

ROUNDS = 8
USUAL = (400, 20, 6)
"""The pop limit, table limit and distortion limit."""
WEIGHTS = {
    "WordPenalty0": [-1.0],
    "PhrasePenalty0": [0.2],
    "TranslationModel0": [0.2] * 4,
    "LexicalReordering0": [0.3] * 6,
    "Distortion0": [0.3],
    "LM0": [0.5],
}
TRAIN = """
mkdir -p model
symal -alignment=grow -diagonal=yes -final=yes -both=yes < links > links.both
train-model.perl --first-step 4 --last-step 7 --root-dir . --corpus train --f source --e target --cores 2 \
    --alignment-file links --alignment both --reordering msd-bidirectional-fe --score-options=--GoodTuring
lmplz --order 5 --memory 1G --discount_fallback < train.target > lm.arpa
build_binary lm.arpa lm.bin
"""
BINARISE = (
    "CreateProbingPT --num-scores 4 --num-lex-scores 6 --log-prob --input-pt table.txt --output-dir table"
)
CONFIGURATION = """[input-factors]\n0\n[mapping]\n0 T 0\n[search-algorithm]\n1
[cube-pruning-pop-limit]\n{pop}\n[distortion-limit]\n{distortion}\n[threads]\n1
[feature]\nUnknownWordPenalty\nWordPenalty\nPhrasePenalty\nDistortion
ProbingPT name=TranslationModel0 num-features=4 path={folder}/table table-limit={table} {factors}
LexicalReordering name=LexicalReordering0 num-features=6 type=wbe-msd-bidirectional-fe-allff property-index=0 {factors}
KENLM name=LM0 factor=0 path={folder}/lm.bin order=5
[weight]\nUnknownWordPenalty0= 1\n{weights}
"""

Weights = dict[str, list[float]]


def affiliated(words: str, links: str, side: int) -> str:
    """A sentence as symal reads it: for each word, the number from 1 of its partner, or 0."""
    pairs = ([int(place) for place in link.split("-")] for link in links.split())
    partners, count = {pair[side]: pair[1 - side] + 1 for pair in pairs}, len(words.split())
    return f"{count} {words} # {' '.join(str(partners.get(at, 0)) for at in range(count))}"


@dataclass(frozen=True)
class Moses:
    corpus: Corpus
    data: Path
    folder: Path

    def shell(self, script: str) -> None:
        with (self.folder / "log").open("a") as log:
            shell = ["bash", "-eo", "pipefail", "-c", script]
            subprocess.run(shell, cwd=self.folder, stdout=log, stderr=log, check=True)

    def tokens(self, path: Path, language: str) -> list[str]:
        from sacremoses import MosesTokenizer

        tokenizer, lines = MosesTokenizer(language), read_lines(path)
        if self.corpus.tokenized:
            return [tokenizer.escape_xml(" ".join(line.lower().split())) for line in lines]
        return [tokenizer.tokenize(line, return_str=True).lower() for line in lines]

    def detokenized(self, lines: list[str]) -> list[str]:
        from sacremoses import MosesDetokenizer

        joiner = MosesDetokenizer(self.corpus.target)
        return [
            joiner.unescape_xml(line) if self.corpus.tokenized else joiner.detokenize(line.split())
            for line in lines
        ]

    @cached_property
    def segmenter(self) -> Any:
        import morfessor

        path = self.folder / "morfessor.pickle"
        if not path.exists():
            text = self.tokens(self.corpus.input(self.data, "train"), self.corpus.source)
            words = Counter(word for line in text for word in line.split() if word.isalpha())
            random.seed(0)
            morfessor.utils.show_progress_bar = False
            model = morfessor.BaselineModel()
            model.load_data([(count, word) for word, count in words.items()])
            model.train_batch()
            path.write_bytes(pickle.dumps(model))
        return pickle.loads(path.read_bytes())

    def source(self, split: str) -> list[str]:
        lines = self.tokens(self.corpus.input(self.data, split), self.corpus.source)
        if self.corpus not in AGGLUTINATIVE:
            return lines
        cut = cache(
            lambda word: " +".join(self.segmenter.viterbi_segment(word)[0]) if word.isalpha() else word
        )
        return [" ".join(map(cut, line.split())) for line in lines]

    def targets(self, split: str) -> list[list[str]]:
        return [self.tokens(path, self.corpus.target) for path in self.corpus.references(self.data, split)]

    def align(self) -> None:
        import eflomal

        pairs = zip(self.source("train"), self.targets("train")[0], strict=True)
        sides = [
            *zip(*(pair for pair in pairs if all(0 < len(side.split()) <= 100 for side in pair)), strict=True)
        ]
        write_lines(self.folder / "train.source", sides[0])
        write_lines(self.folder / "train.target", sides[1])
        paths = [self.folder / "forward", self.folder / "reverse"]
        eflomal.Aligner().align(*sides, *map(str, paths))
        records = (
            f"1\n{affiliated(target, forward, 1)}\n{affiliated(source, reverse, 0)}"
            for source, target, forward, reverse in zip(*sides, *map(read_lines, paths), strict=True)
        )
        write_lines(self.folder / "links", records)

    def table(self) -> Iterator[str]:
        """The phrases with their reordering scores, which is how Moses2 reads those fastest."""
        model = self.folder / "model"
        with gzip.open(next(model.glob("reordering-table*.gz")), "rt") as lines:
            orders = dict(line.strip().rsplit(" ||| ", 1) for line in lines)
        with gzip.open(model / "phrase-table.gz", "rt") as lines:
            for line in lines:
                yield f"{line.strip()} {{{{LexRO {orders[' ||| '.join(line.split(' ||| ')[:2])]}}}}}"

    def decoder(self, limits: tuple[int, int, int], weights: Weights | None = None) -> Command:
        listed = "\n".join(f"{name}= {' '.join(map(str, own))}" for name, own in (weights or {}).items())
        text = CONFIGURATION.format(
            **dict(zip(["pop", "table", "distortion"], limits, strict=True)),
            folder=self.folder,
            factors="input-factor=0 output-factor=0",
            weights=listed or (self.folder / "tuned").read_text(),
        )
        return ["moses2", "-f", write_lines(self.folder / f"{'-'.join(map(str, limits))}.ini", [text])]

    def tune(self) -> None:
        """Batch MIRA on the 100-best lists of all rounds so far."""
        write_lines(self.folder / "dev", self.source("dev"))
        references = [
            write_lines(self.folder / f"dev.{at}", own) for at, own in enumerate(self.targets("dev"))
        ]
        weights, lists = WEIGHTS, ""
        for turn in range(ROUNDS):
            decode = " ".join(map(str, self.decoder(USUAL, weights)))
            self.shell(f"{decode} -threads 2 -i dev -n-best-list nbest 100 distinct")
            order = re.findall(r"(\w+)=", read_lines(self.folder / "nbest")[0].split(" ||| ")[2])
            write_lines(
                self.folder / "start", (f"{name}= {value}" for name in order for value in weights[name])
            )
            files = f"--scfile scores.{turn} --ffile features.{turn}"
            lists += f" {files}"
            self.shell(f"extractor {files} -r {','.join(path.name for path in references)} -n nbest")
            self.shell(f"kbmira --dense-init start {lists} -o fitted")
            values = (float(line.split()[1]) for line in read_lines(self.folder / "fitted"))
            weights = {name: [next(values) for _ in weights[name]] for name in order}
        write_lines(
            self.folder / "tuned", (f"{name}= {' '.join(map(str, own))}" for name, own in weights.items())
        )

    def train(self) -> None:
        """Does nothing if an earlier run has."""
        if (self.folder / "tuned").exists():
            return
        if not (self.folder / "table").exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            self.align()
            self.shell(TRAIN)
            write_lines(self.folder / "table.txt", self.table())
            self.shell(BINARISE)
        self.tune()
