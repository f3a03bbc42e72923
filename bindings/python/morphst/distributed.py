"""Translating archives of lattices or recordings on many machines, with Ray Data.

Needs `pip install 'morphst[ray]'`. Every path must be readable on every machine.
"""

import os
from collections.abc import Iterable, Iterator
from typing import Any

import pyarrow as pa
import ray.data

import morphst

Path = str | os.PathLike[str]

INPUT_COLUMNS = ("lattice", "recording", "text")
RESULT_COLUMNS = ("transcript", "translation", "error")
LATTICES = pa.schema(dict.fromkeys(("file", "id", "lattice", "error"), pa.string()))
# Small blocks spread the work, and a dead worker loses little.
BLOCK_ROWS = 256


def _files(paths: Path | Iterable[Path]) -> list[str]:
    """Absolute paths, since workers have working folders of their own."""
    files = [os.path.abspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    if not files:
        raise morphst.UsageError("there are no files; check the paths")
    return files


def _read_archives(batch: pa.Table, **options: Any) -> Iterator[pa.Table]:
    rows: list[dict[str, str]] = []
    for file in batch["file"].to_pylist():
        reader = morphst.read_lattices(file, **options)
        while True:
            try:
                id, lattice = next(reader)
                rows.append({"file": file, "id": id, "lattice": lattice.to_json()})
            except morphst.InputError as error:
                rows.append({"file": file, "id": error.id, "error": str(error)})
            except StopIteration:
                break
            if len(rows) == BLOCK_ROWS:
                yield pa.Table.from_pylist(rows, LATTICES)
                rows = []
    yield pa.Table.from_pylist(rows, LATTICES)


def read_lattices(
    paths: Path | Iterable[Path],
    format: str | None = None,
    *,
    words: Path | None = None,
    acoustic_scale: float | None = None,
    frame_shift: float | None = None,
) -> ray.data.Dataset:
    """A row of `file`, `id`, `lattice` and `error` for each utterance. See `morphst.read_lattices`."""
    table = None if words is None else os.path.abspath(words)
    options = {"format": format, "words": table, "acoustic_scale": acoustic_scale, "frame_shift": frame_shift}
    files = ray.data.from_items([{"file": file} for file in _files(paths)])
    lattices = files.map_batches(_read_archives, fn_kwargs=options, batch_size=None, batch_format="pyarrow")
    return lattices.repartition(target_num_rows_per_block=BLOCK_ROWS)


def read_recordings(paths: Path | Iterable[Path]) -> ray.data.Dataset:
    """A row of `file`, `id` and `recording` for each audio file. The id is the file's stem."""
    stems = ((file, os.path.splitext(os.path.basename(file))[0]) for file in _files(paths))
    return ray.data.from_items([{"file": file, "id": stem, "recording": file} for file, stem in stems])


class _Worker:
    """Opens the models once, and then translates batch after batch."""

    def __init__(self, model: Path | morphst.Translator, acoustic: str | None, language: str | None) -> None:
        self.translator = model if isinstance(model, morphst.Translator) else morphst.Translator(model)
        self.speech = None
        if acoustic is not None:
            self.speech = self.translator.speech(
                morphst.AcousticModel(acoustic, language=language, threads=1)
            )

    def decode(self, kind: str, value: str) -> morphst.Translation:
        if kind != "recording":
            return self.translator.decode(morphst.Lattice.from_json(value) if kind == "lattice" else value)[0]
        if self.speech is None:
            raise morphst.UsageError("recordings need an acoustic model; give acoustic=")
        return self.speech.decode(value)[0]

    def result(self, kind: str, value: str | None, error: str | None) -> dict[str, str]:
        if error is not None or value is None:
            return {"error": error or f"the row has no {kind}"}
        try:
            best = self.decode(kind, value)
        except (morphst.InputError, OSError) as failure:
            return {"error": str(failure)}
        return {"transcript": best.transcript, "translation": best.text}

    def __call__(self, batch: pa.Table) -> pa.Table:
        columns = batch.column_names
        kind = next((kind for kind in INPUT_COLUMNS if kind in columns), None)
        if kind is None:
            raise morphst.UsageError(f"the columns are {columns}; name the input lattice, recording or text")
        errors = batch["error"].to_pylist() if "error" in columns else [None] * len(batch)
        results = [self.result(kind, *row) for row in zip(batch[kind].to_pylist(), errors, strict=True)]
        batch = batch.select([name for name in columns if name not in ("lattice", *RESULT_COLUMNS)])
        for name in RESULT_COLUMNS:
            batch = batch.append_column(name, pa.array([result.get(name) for result in results], pa.string()))
        return batch


def translate(
    utterances: ray.data.Dataset,
    model: Path | morphst.Translator,
    *,
    acoustic: Path | None = None,
    language: str | None = None,
    workers: int | None = None,
) -> ray.data.Dataset:
    """Adds `transcript`, `translation` and `error` to rows that have a `lattice`, `recording` or `text`.

    Each row comes out once, in any order, with its other columns. A bad utterance gets an `error` and
    the rest go on. `model` is a path, which each worker maps, or a Translator, which is sent to each
    with its glossary and speed. A worker takes one core; by default Ray adds workers as it needs them.
    """
    if not isinstance(model, morphst.Translator):
        model = os.path.abspath(model)
        # A bad path should fail here, and not in every worker.
        morphst.Translator(model)
    if acoustic is not None:
        acoustic = os.path.abspath(acoustic) if os.path.exists(acoustic) else os.fspath(acoustic)
    return utterances.map_batches(
        _Worker,
        fn_constructor_args=(model, acoustic, language),
        batch_size=None,
        batch_format="pyarrow",
        compute=ray.data.ActorPoolStrategy(size=workers),
        num_cpus=1,
    )
