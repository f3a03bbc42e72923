"""Recognising and translating the acoustic scores of ctc-en-de."""

import bisect
from itertools import accumulate
from pathlib import Path

import numpy as np

from . import kaldi
from .bench import BASELINES, Bench, Command, Model, execute, net_seconds
from .corpora import CTC, read_lines
from .models import PLAIN
from .report import Row, Rows, at_least, at_most
from .scoring import bleu, gain, wer

FRAME_SECONDS = 0.02
ARCHITECTURES = ("decoupled", "integrated")


def score_files(bench: Bench) -> list[Path]:
    return sorted((bench.data / CTC.folder / "test").glob("*.npy"))


def durations(bench: Bench) -> list[float]:
    return [len(np.load(path)) * FRAME_SECONDS for path in score_files(bench)]


def labels(bench: Bench) -> Path:
    return bench.data / CTC.folder / "vocab.json"


def tuned(bench: Bench, *options: str) -> Model:
    """One run of `morphst tune` fits both architectures alike."""
    return bench.tuned(bench.model(CTC, *options), CTC, bench.data / CTC.folder / "dev")


def decode(bench: Bench, *arguments: str | Path) -> list[str]:
    return bench.lines(*arguments, bench.data / CTC.folder / "test")


def word_errors(bench: Bench, output: list[str]) -> float:
    return wer(output, read_lines(CTC.input(bench.data, "test")))


def real_time(bench: Bench, *arguments: str | Path) -> float:
    """Seconds of speech for each CPU second."""
    files, empty = score_files(bench), bench.scratch / "empty.npy"
    np.save(empty, np.load(files[0])[:0])
    command = bench.command(*arguments, "--labels", labels(bench), empty)
    return sum(durations(bench)) / net_seconds(lambda copies: [*command, *files * copies])


def against_kaldi(bench: Bench, speed: float) -> Rows:
    model = tuned(bench).path
    for what, command, times in [
        ("`transcribe`", "transcribe", 3),
        ("integrated translation", "translate", 1),
    ]:
        rate = real_time(bench, command, "-m", model)
        note = f"({rate / speed:.1f} times Kaldi)"
        yield at_least(f"{what}: times real time, {times} times Kaldi's", rate, times * speed, ",.0f", note)
        yield at_least(f"{what}: times real time", rate, 500, ",.0f")


def speech(bench: Bench) -> Rows:
    """Acoustic scores, against Kaldi's recorded figures"""
    references, untuned, model = bench.references(CTC), bench.model(CTC).path, tuned(bench).path
    yield Row(
        "untuned: `transcribe`, WER", f"{word_errors(bench, decode(bench, 'transcribe', '-m', untuned)):.2f}"
    )
    for architecture in ARCHITECTURES:
        output = decode(bench, "translate", "-m", untuned, "--architecture", architecture)
        yield Row(f"untuned: {architecture}, BLEU", f"{bleu(CTC, output, references):.2f}")
    errors = word_errors(bench, decode(bench, "transcribe", "-m", model))
    yield at_most("`transcribe`: WER", errors, 12.5)
    yield at_most("`transcribe`: WER, no worse than Kaldi's", errors, BASELINES["kaldi"]["wer"])
    decoupled, integrated = (
        decode(bench, "translate", "-m", model, "--architecture", name) for name in ARCHITECTURES
    )
    yield Row("decoupled: BLEU", f"{bleu(CTC, decoupled, references):.2f}")
    yield from (at_least("integrated: BLEU", bleu(CTC, integrated, references), floor) for floor in (36, 38))
    paired = gain(CTC, integrated, decoupled, references)
    yield from (
        at_least("integrated: BLEU over decoupled", paired.value, floor, "+.2f", paired.note)
        for floor in (0, 1)
    )
    if other := bench.peer_output("kaldi-moses.ctc-en-de.de"):
        paired = gain(CTC, integrated, other, references)
        yield Row("integrated: BLEU over Kaldi then Moses", f"{paired.value:+.2f} {paired.note}")
    yield from against_kaldi(bench, BASELINES["kaldi"]["speed"] / bench.slowness)


def paper(bench: Bench) -> Rows:
    """The paper's table on ctc-en-de, each model tuned on the scores of dev"""
    references = bench.references(CTC)
    for name, options in [*PLAIN.items(), ("default", ())]:
        model = tuned(bench, *options).path
        for architecture in reversed(ARCHITECTURES):
            output, heard = (
                decode(bench, command, "-m", model, "--architecture", architecture)
                for command in ("translate", "transcribe")
            )
            scores = f"BLEU {bleu(CTC, output, references):.2f}, source WER {word_errors(bench, heard):.2f}"
            yield Row(f"{name}, {architecture}", scores)
        yield Row(f"{name}, verbatim", f"BLEU {bleu(CTC, bench.test(CTC, *options), references):.2f}")


def stream(bench: Bench) -> Rows:
    """The test scores joined into one stream, with delays in audio time"""
    example, joined, model = (
        bench.binary.parent / "examples/stream_delay",
        bench.scratch / "joined.npy",
        tuned(bench),
    )
    if not example.exists():
        raise RuntimeError(
            f"{example} is missing: build it with `cargo build --release --example stream_delay`"
        )
    np.save(joined, np.concatenate([np.load(path) for path in score_files(bench)]))
    ends = [*accumulate(durations(bench))]
    separate = bleu(CTC, decode(bench, "translate", "-m", model.path), bench.references(CTC))
    for name, options in [("default", []), ("`--prompt`", ["prompt"])]:
        utterances: list[list[str]] = [[] for _ in ends]
        delays = []
        for line in execute([example, model.path, labels(bench), joined, *options]).lines:
            word, start, end, told = line.split("\t")
            # A word is scored with the utterance in which its source word was spoken.
            utterances[bisect.bisect(ends, float(start))].append(word)
            delays.append(float(told) - float(end))
        yield at_most(f"{name}: median delay, s", float(np.median(delays)), 1)
        yield at_most(f"{name}: 95th percentile of delay, s", float(np.percentile(delays, 95)), 3)
        score = bleu(CTC, [*map(" ".join, utterances)], bench.references(CTC))
        yield at_least(
            f"{name}: BLEU, within 1.5 of the default on separate utterances", score, separate - 1.5
        )


def beside_kaldi(bench: Bench) -> Rows:
    """Beside Kaldi's decode-faster, in one run"""
    folder, text = bench.work / "kaldi", CTC.input(bench.data, "train")
    graph, arpa = folder / "TLG.fst", folder / "lm.arpa"
    if not graph.exists():
        folder.mkdir(exist_ok=True)
        bench.lines("lm", "train", "--order", "4", text, "-o", arpa)
        kaldi.build_graph(folder, text, labels(bench))

    def command(copies: int) -> Command:
        archive = kaldi.write_archive(folder / "scores.ark", score_files(bench) * copies)
        # It counts an empty archive as a failure, so loading is timed with one frame.
        if not copies:
            np.save(folder / "frame.npy", np.load(score_files(bench)[0])[:1])
            kaldi.write_archive(archive, [folder / "frame.npy"])
        return ["decode-faster", *BASELINES["kaldi"]["options"], graph, f"ark:{archive}", "ark,t:-"]

    errors = word_errors(bench, kaldi.transcripts(folder, execute(command(1)).lines))
    speed = sum(durations(bench)) / net_seconds(command)
    yield Row(
        "Kaldi",
        f"WER {errors:.2f} at {speed:,.0f} times real time, graph of {graph.stat().st_size / 1e6:.0f} MB",
    )
    same = word_errors(bench, decode(bench, "transcribe", "--lm", arpa))
    rate = real_time(bench, "transcribe", "--lm", bench.make("ctc-4-gram", "lm", "train", text).path)
    yield Row("`transcribe --lm`, with the same 4-gram", f"WER {same:.2f} at {rate:,.0f} times real time")
    ours = word_errors(bench, decode(bench, "transcribe", "-m", tuned(bench).path))
    yield at_most("`transcribe`: WER, no worse than Kaldi's", ours, min(errors, BASELINES["kaldi"]["wer"]))
    yield from against_kaldi(bench, speed)
