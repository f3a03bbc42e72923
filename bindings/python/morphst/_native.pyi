from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, Self, TypeAlias, final

from numpy.typing import ArrayLike

_Path: TypeAlias = str | PathLike[str]
_Pairs: TypeAlias = Iterable[Sequence[str]] | Mapping[str, str]
_Arc: TypeAlias = tuple[int, int, str | None, float, float]
_Corpus: TypeAlias = list[tuple[str, str]]

__all__ = [
    "AcousticModel",
    "InputError",
    "Lattice",
    "LatticeReader",
    "ModelError",
    "Scorer",
    "Speech",
    "SpeechStream",
    "Stream",
    "Translation",
    "Translator",
    "Update",
    "UsageError",
    "__version__",
    "read_lattices",
    "read_parallel",
    "read_table",
    "weather",
]
__version__: str

class InputError(ValueError):
    id: str
    """The id of the entry, if `read_lattices` raised it."""

class ModelError(ValueError): ...
class UsageError(ValueError): ...

@final
class Translator:
    def __new__(cls, path: _Path) -> Self: ...
    @staticmethod
    def from_bytes(data: bytes | bytearray) -> Translator: ...
    @staticmethod
    def train(
        pairs: _Pairs,
        dev: Iterable[Sequence[str | Sequence[str]]] | None = None,
        *,
        backend: Literal["sfst", "neural", "concept"] = "sfst",
        preset: Literal["tiny", "small", "paper"] | None = None,
        epochs: int | None = None,
        time_limit: float | None = None,
        intents: Iterable[str] | None = None,
        tokenized: bool = False,
        plain: bool = False,
        units: Literal["words", "phrases", "morphs", "phones", "syllables", "subwords"] | None = None,
        target_morphs: bool | None = None,
        order: int | None = None,
        window: int | None = None,
        monolingual: Iterable[str] | None = None,
        seed: int = 0,
        threads: int | None = None,
        progress: Callable[[str, int, int], object] | None = None,
    ) -> Translator: ...
    def save(self, path: _Path) -> None: ...
    def to_bytes(self) -> bytes: ...
    def with_speed(self, speed: Literal["default", "fast", "prompt", "exact"] | float) -> Translator: ...
    def with_glossary(self, terms: _Pairs) -> Translator: ...
    def with_rescoring(self, neural: Translator) -> Translator: ...
    def translate(self, input: str | Lattice) -> str: ...
    def translate_batch(
        self, inputs: Iterable[str | Lattice], *, threads: int | None = None
    ) -> list[str]: ...
    def decode(self, input: str | Lattice, nbest: int = 1) -> list[Translation]: ...
    def decode_batch(
        self, inputs: Iterable[str | Lattice], nbest: int = 1, *, threads: int | None = None
    ) -> list[list[Translation]]: ...
    def stream(self) -> Stream: ...
    def scorer(self) -> Scorer: ...
    def speech(
        self,
        labels: AcousticModel | _Path | Iterable[str] | Mapping[str, int],
        *,
        lexicon: _Path | None = None,
        frame_seconds: float | None = None,
        architecture: Literal["integrated", "decoupled"] = "integrated",
    ) -> Speech: ...
    def units(self, line: str) -> list[str]: ...
    def info(self) -> dict[str, Any]: ...

@final
class Translation:
    def __new__(
        cls,
        text: str,
        transcript: str,
        cost: float,
        times: Sequence[tuple[float, float]],
        alignment: Sequence[tuple[int, int]],
        confidence: Sequence[float],
        intent: str | None,
        source_slots: Sequence[tuple[int, str, str, int, int]],
        target_slots: Sequence[tuple[int, str, str, int, int]],
    ) -> Self: ...
    @property
    def text(self) -> str: ...
    @property
    def transcript(self) -> str: ...
    @property
    def cost(self) -> float: ...
    @property
    def times(self) -> list[tuple[float, float]]: ...
    @property
    def alignment(self) -> list[tuple[int, int]]: ...
    @property
    def confidence(self) -> list[float]: ...
    @property
    def intent(self) -> str | None: ...
    @property
    def source_slots(self) -> list[tuple[int, str, str, int, int]]: ...
    @property
    def target_slots(self) -> list[tuple[int, str, str, int, int]]: ...
    def __eq__(self, other: object, /) -> bool: ...

@final
class Update:
    @property
    def text(self) -> str: ...
    @property
    def sentences(self) -> list[Translation]: ...

@final
class Stream:
    def push(self, words: str) -> Update: ...
    def finish(self) -> Update: ...

@final
class Scorer:
    def start(self) -> int: ...
    def score(self, prefix: int, word: str) -> tuple[int, float]: ...
    def finish(self, prefix: int) -> tuple[float, Translation]: ...
    def key(self, prefix: int) -> int: ...

@final
class AcousticModel:
    def __new__(cls, name: _Path, *, language: str | None = None, threads: int | None = None) -> Self: ...

@final
class Speech:
    def translate(self, input: ArrayLike | _Path) -> str: ...
    def decode(self, input: ArrayLike | _Path, nbest: int = 1) -> list[Translation]: ...
    def stream(self) -> SpeechStream: ...
    @property
    def unpronounceable(self) -> int: ...

@final
class SpeechStream:
    def push(self, scores: ArrayLike) -> Update: ...
    def finish(self) -> Update: ...

@final
class Lattice:
    def __new__(cls, arcs: Sequence[_Arc], times: Sequence[float | None] | None = None) -> Self: ...
    @staticmethod
    def from_plf(line: str) -> Lattice: ...
    @staticmethod
    def from_json(text: str) -> Lattice: ...
    def to_json(self) -> str: ...
    @property
    def arcs(self) -> list[_Arc]: ...
    @property
    def times(self) -> list[float | None]: ...
    def best_words(self) -> list[str]: ...

@final
class LatticeReader:
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[str, Lattice]: ...

def read_lattices(
    path: _Path,
    format: str | None = None,
    *,
    words: _Path | None = None,
    acoustic_scale: float | None = None,
    frame_shift: float | None = None,
) -> LatticeReader: ...
def read_parallel(source: _Path, target: _Path) -> _Corpus: ...
def read_table(
    path: _Path, source_language: str | None = None, target_language: str | None = None
) -> _Corpus: ...
def weather() -> tuple[_Corpus, _Corpus, _Corpus]: ...
