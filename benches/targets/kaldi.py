"""Kaldi's static decoding graph for CTC scores, TLG, built with its own programs."""

import json
import struct
import subprocess
from pathlib import Path

import numpy as np

from .corpora import read_lines, write_lines

BLANK, GAP = "<pad>", "|"
BUILD = """
arpa2fst --disambig-symbol='#0' --read-symbol-table=words.txt lm.arpa - | fstarcsort > G.fst
fstcompile L.txt | fstarcsort --sort_type=olabel | fsttablecompose - G.fst |
    fstdeterminizestar --use-log=true | fstminimizeencoded | fstarcsort > LG.fst
fstcompile T.txt | fstarcsort --sort_type=olabel | fsttablecompose - LG.fst > TLG.part
rm G.fst LG.fst
mv TLG.part TLG.fst
"""


def token_arcs(blank: int, letters: list[int], backoff: int) -> list[str]:
    """T collapses repeats and drops blanks. Its state is the last letter, or 0 after a blank."""
    arcs = [f"0 0 0 {backoff}"]
    for state in [0, *letters]:
        arcs += [f"{state} 0 {blank} 0", f"{state}"]
        arcs += [f"{state} {letter} {letter} {0 if letter == state else letter}" for letter in letters]
        arcs += [f"{state} {state} 0 {backoff}"] if state else []
    return arcs


def lexicon_arcs(spellings: list[list[int]], backoff: int) -> list[str]:
    """L maps each spelling to its word's number, from 1. The word after the last is G's back-off symbol."""
    arcs, states = [f"0 0 {backoff} {len(spellings) + 1}", "0"], 0
    for word, spelling in enumerate(spellings, 1):
        path = [0, *range(states + 1, states + len(spelling)), 0]
        states += len(spelling) - 1
        arcs += [
            f"{path[at]} {path[at + 1]} {label} {0 if at else word}" for at, label in enumerate(spelling)
        ]
    return arcs


def build_graph(folder: Path, text: Path, vocabulary: Path) -> None:
    """Writes TLG.fst and words.txt in `folder`, from its lm.arpa."""
    labels = {name: column + 1 for name, column in json.loads(vocabulary.read_text()).items()}
    seen = {word for line in read_lines(text) for word in line.split()}
    words = sorted(word for word in seen if all(letter in labels for letter in word.upper()))
    symbols = ["<eps>", *words, "#0", "<s>", "</s>"]
    write_lines(folder / "words.txt", (f"{word} {number}" for number, word in enumerate(symbols)))
    letters, backoff = [label for name, label in labels.items() if len(name) == 1], len(labels) + 1
    write_lines(folder / "T.txt", token_arcs(labels[BLANK], letters, backoff))
    spellings = [[labels[letter] for letter in word.upper() + GAP] for word in words]
    write_lines(folder / "L.txt", lexicon_arcs(spellings, backoff))
    with (folder / "log").open("w") as log:
        subprocess.run(["bash", "-eo", "pipefail", "-c", BUILD], cwd=folder, stderr=log, check=True)


def write_archive(path: Path, scores: list[Path]) -> Path:
    with path.open("wb") as archive:
        for file in scores:
            matrix = np.load(file).astype("<f4")
            shape = struct.pack("<bibi", 4, matrix.shape[0], 4, matrix.shape[1])
            archive.write(f"{file.stem} \0BFM ".encode() + shape + matrix.tobytes())
    return path


def transcripts(folder: Path, output: list[str]) -> list[str]:
    """The words of `decode-faster`'s lines of an id and word numbers."""
    words = [line.split()[0] for line in read_lines(folder / "words.txt")]
    return [" ".join(words[int(number)] for number in line.split()[1:]) for line in output]
