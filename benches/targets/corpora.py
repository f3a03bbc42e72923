"""The corpora of the data folder, and how each is trained on and scored."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path


def split_lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n") if text else []


def read_lines(path: Path) -> list[str]:
    return split_lines(path.read_bytes().decode())


def write_lines(path: Path, lines: Iterable[str]) -> Path:
    path.write_bytes("".join(line + "\n" for line in lines).encode())
    return path


@dataclass(frozen=True)
class Corpus:
    folder: str
    source: str
    target: str
    tokenized: bool = False

    def __str__(self) -> str:
        languages = f"{self.source}-{self.target}"
        return self.folder if self.folder.endswith(languages) else f"{self.folder}.{languages}"

    def reverse(self) -> "Corpus":
        return replace(self, source=self.target, target=self.source)

    def input(self, data: Path, split: str) -> Path:
        return data / self.folder / f"{split}.{self.source}"

    def references(self, data: Path, split: str) -> list[Path]:
        only = data / self.folder / f"{split}.{self.target}"
        return [only] if only.exists() else sorted(only.parent.glob(f"{only.name}.[0-9]"))


FISHER = Corpus("fisher-callhome", "es", "en", tokenized=True)
MULTI30K = Corpus("multi30k", "cs", "en", tokenized=True)
EUTRANS = Corpus("eutrans-es-en", "es", "en", tokenized=True)
XSTORY = Corpus("xstory-eu-es", "eu", "es")
TATOEBA = Corpus("tatoeba-fi-en", "fi", "en")
CTC = Corpus("ctc-en-de", "en", "de", tokenized=True)

TEXT = [FISHER, MULTI30K, EUTRANS, XSTORY, TATOEBA]
AGGLUTINATIVE = [XSTORY, TATOEBA]

# No choice in morphst was made on these. The smallest come first.
UNSEEN = [
    direction
    for corpus in [
        Corpus("atis-tr-en", "tr", "en"),
        Corpus("massive", "fi", "en"),
        Corpus("massive", "tr", "en"),
        Corpus("massive", "zh", "en"),
        Corpus("tatoeba-zh-en", "zh-hans", "en"),
        Corpus("lohelp-eu-es", "eu", "es"),
        Corpus("multi30k", "en", "de", tokenized=True),
    ]
    for direction in (corpus, corpus.reverse())
]
