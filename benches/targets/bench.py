"""Running and timing morphst, and keeping the models that it trains."""

import hashlib
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from .corpora import Corpus, read_lines, split_lines, write_lines

Command = Sequence[str | Path]

BASELINES = tomllib.loads((Path(__file__).parent.parent / "baselines.toml").read_text())
RUNS = 3
# Input is repeated until it takes this many CPU seconds, which the clock measures well.
STABLE_SECONDS = 0.3


@dataclass(frozen=True)
class Run:
    lines: list[str]
    cpu: float
    wall: float
    memory: list[float]
    """If watched, the peak of resident megabytes so far, at even intervals."""


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def watch_memory(process: "subprocess.Popen[bytes]") -> list[float]:
    """Reads Linux's /proc, since getrusage would count this script's memory in a child's peak."""
    peaks: list[float] = []
    while process.poll() is None:
        status = Path(f"/proc/{process.pid}/status").read_text().splitlines()
        peaks += [int(line.split()[1]) * 1024 / 1e6 for line in status if line.startswith("VmHWM")]
        time.sleep(0.005)
    if not peaks:
        raise RuntimeError("the run ended before its memory could be read")
    return peaks


def execute(command: Command, watch: bool = False) -> Run:
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        cpu, wall = children_cpu(), time.perf_counter()
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, stderr=errors)
        memory = watch_memory(process) if watch else []
        status = process.wait()
        cpu, wall = children_cpu() - cpu, time.perf_counter() - wall
        out.seek(0)
        errors.seek(0)
        if status:
            raise RuntimeError(f"{' '.join(map(str, command[:12]))} failed: {errors.read().decode()[-2000:]}")
        return Run(split_lines(out.read().decode()), cpu, wall, memory)


def best_cpu(command: Command, runs: int = RUNS) -> float:
    return min(execute(command).cpu for _ in range(runs))


def net_seconds(command: Callable[[int], Command]) -> float:
    """CPU seconds for one copy of the input, less loading. `command(n)` reads n copies, or none."""
    loading, copies = best_cpu(command(0)), 1
    while (first := execute(command(copies)).cpu) - loading < STABLE_SECONDS:
        copies *= 2
    return (min(first, best_cpu(command(copies), RUNS - 1)) - loading) / copies


@dataclass(frozen=True)
class Model:
    path: Path
    cpu: float


@dataclass(frozen=True)
class Bench:
    data: Path
    binary: Path
    work: Path
    sounds: Path
    tune_thot: bool

    @cached_property
    def scratch(self) -> Path:
        """For all that depends on the binary, so that a new build never meets an old model."""
        folder = self.work / hashlib.sha256(self.binary.read_bytes()).hexdigest()[:12]
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    @cached_property
    def slowness(self) -> float:
        """How many times longer this machine takes than that of the baselines."""
        yardstick: Command = ["sh", "-c", 'xz -6 -T1 -c "$0" >/dev/null', self.data / "multi30k/train.en"]
        return best_cpu(yardstick, 5) / float(BASELINES["yardstick"])

    def command(self, *arguments: str | Path, threads: int = 1) -> Command:
        return [self.binary, "--threads", str(threads), *arguments]

    def lines(self, *arguments: str | Path) -> list[str]:
        """The output of a run that is not timed."""
        return execute([self.binary, *arguments]).lines

    def make(self, name: str, *arguments: str | Path, threads: int = os.cpu_count() or 1) -> Model:
        """Runs a command that writes a model, unless an earlier call has."""
        path, record = self.scratch / f"{name}.mst", self.scratch / f"{name}.json"
        if not record.exists():
            print(f"making {name}", file=sys.stderr)
            run = execute(self.command(*arguments, "-o", path, threads=threads))
            record.write_text(json.dumps(run.cpu))
        return Model(path, json.loads(record.read_text()))

    def training(self, corpus: Corpus) -> Command:
        train: Command = ["train", "--source", corpus.input(self.data, "train")]
        train = [*train, "--target", *corpus.references(self.data, "train")]
        dev: Command = ["--dev-source", corpus.input(self.data, "dev")]
        dev = [*dev, "--dev-target", *corpus.references(self.data, "dev")]
        return [*train, *dev, *(["--tokenized"] if corpus.tokenized else [])]

    def model(self, corpus: Corpus, *options: str) -> Model:
        """With no options it is trained on one thread, so that its time can be reported."""
        name, arguments = f"{corpus}{''.join(options)}", [*self.training(corpus), *options]
        return self.make(name, *arguments) if options else self.make(name, *arguments, threads=1)

    def tuned(self, model: Model, corpus: Corpus, dev: Path) -> Model:
        references = corpus.references(self.data, "dev")
        tune: Command = ["tune", "-m", model.path, "--dev-source", dev, "--dev-target", *references]
        return self.make(f"{model.path.stem}.tuned", *tune)

    def info(self, model: Model) -> Any:
        return json.loads(self.lines("inspect", model.path, "--format", "json")[0])

    def translate(self, model: Model, source: Path, *options: str) -> list[str]:
        return self.lines("translate", "-m", model.path, source, *options)

    def test(self, corpus: Corpus, *training: str) -> list[str]:
        return self.translate(self.model(corpus, *training), corpus.input(self.data, "test"))

    def references(self, corpus: Corpus, split: str = "test") -> list[list[str]]:
        return [read_lines(path) for path in corpus.references(self.data, split)]

    def repeated(self, source: Path, copies: int) -> Path:
        return write_lines(self.scratch / f"repeated{source.suffix}", read_lines(source) * copies)

    def seconds(self, model: Model, source: Path, *options: str) -> float:
        """The time to translate a file of lines or PLF lattices."""
        translate = self.command("translate", "-m", model.path, *options)
        return net_seconds(lambda copies: [*translate, self.repeated(source, copies)])

    def peer_output(self, pattern: str) -> list[str] | None:
        path = next((self.data.parent / "baselines").glob(pattern), None)
        return read_lines(path) if path else None
