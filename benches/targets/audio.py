"""Recordings of a real voice: Asterisk's English prompts, with the text of the Spanish ones."""

import gzip
import json
import re
import unicodedata
import wave
from itertools import cycle
from pathlib import Path

from .bench import Bench, Model, execute
from .corpora import Corpus, write_lines
from .report import Row, Rows, at_most
from .scoring import bare, bleu, wer

ACOUSTIC = "facebook/wav2vec2-base-960h"
PROMPTS = Corpus("asterisk", "en", "es", tokenized=True)
HELD_OUT_EVERY = 5
DIGITS = {
    "en": ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
    "es": ["cero", "uno", "dos", "tres", "cuatro", "cinco", "seis", "siete", "ocho", "nueve"],
}


def prompts(bench: Bench, language: str) -> dict[str, str]:
    """Each prompt's words as they are spoken, without accents, which the Spanish has only at times."""
    path = bench.sounds / f"doc/asterisk-core-sounds-{language}/core-sounds-{language}.txt.gz"
    text = unicodedata.normalize("NFD", gzip.decompress(path.read_bytes()).decode(errors="ignore"))
    text = re.sub(r"[\u0300-\u036f]|\[.*?\]|<.*?>|\(.*?\)", "", text)
    rows = re.findall(r"^([\w/-]+):(.*)$", text, re.MULTILINE)
    spoken = {
        name: bare(re.sub(r"\b\d\b", lambda digit: DIGITS[language][int(digit[0])], line))
        for name, line in rows
    }
    return {name: line for name, line in spoken.items() if line}


def recording(bench: Bench, name: str) -> Path:
    return bench.sounds / f"asterisk/sounds/en_US_f_Allison/{name}.wav"


def prepare(bench: Bench) -> tuple[Model, list[Path], list[str], list[str]]:
    """A model, and the recordings, transcripts and translations of prompts whose text it never saw."""
    english, spanish = prompts(bench, "en"), prompts(bench, "es")
    names = sorted(name for name in english.keys() & spanish.keys() if recording(bench, name).exists())
    # A prompt of a word or two is a dictionary entry, and cannot be translated once it is held out.
    test = [name for name in names if len(english[name].split()) >= 4][::HELD_OUT_EVERY]
    held = {english[name] for name in test}
    pairs = (f"{english[name]}\t{spanish[name]}" for name in names if english[name] not in held)
    model = bench.make(
        "asterisk", "train", "--tokenized", "--corpus", write_lines(bench.scratch / "prompts.tsv", pairs)
    )
    return (
        model,
        [recording(bench, name) for name in test],
        [*map(english.get, test, test)],
        [*map(spanish.get, test, test)],
    )


def voices(bench: Bench) -> Rows:
    """Real voices: English telephone prompts into Spanish"""
    model, recordings, english, spanish = prepare(bench)
    yield Row("prompts", f"{bench.info(model)['pairs']} to train on, {len(recordings)} held out")
    for architecture in ("integrated", "decoupled"):
        options = ["--acoustic", ACOUSTIC, "--architecture", architecture, "--format", "jsonl"]
        results = [*map(json.loads, bench.lines("translate", "-m", model.path, *options, *recordings))]
        heard, output = ([result[field] for result in results] for field in ("transcript", "translation"))
        yield Row(architecture, f"WER {wer(heard, english):.1f}, BLEU {bleu(PROMPTS, output, [spanish]):.1f}")
    verbatim = bench.translate(model, write_lines(bench.scratch / "prompts.txt", english))
    yield Row("from the true text", f"BLEU {bleu(PROMPTS, verbatim, [spanish]):.1f}")


def join(recordings: list[Path], path: Path, seconds: float) -> Path:
    """The recordings over and over, with a second of silence after each."""
    with wave.open(str(path), "wb") as joined:
        with wave.open(str(recordings[0])) as first:
            joined.setparams(first.getparams())
        for file in cycle(recordings):
            if joined.tell() >= seconds * joined.getframerate():
                break
            with wave.open(str(file)) as part:
                joined.writeframes(part.readframes(part.getnframes()) + bytes(2 * part.getframerate()))
    return path


def hour(bench: Bench, seconds: float = 3600) -> Rows:
    """An hour of audio in one file, streamed into subtitles"""
    model, recordings, _, _ = prepare(bench)
    audio = join(recordings, bench.scratch / "hour.wav", seconds)
    options = ["--acoustic", ACOUSTIC, "--stream", "--format", "srt"]
    run = execute([bench.binary, "translate", "-m", model.path, *options, audio], watch=True)
    audio.unlink()
    peaks = [run.memory[len(run.memory) * quarter // 4 - 1] for quarter in range(1, 5)]
    yield Row("peak resident MB after each quarter of the run", ", ".join(f"{peak:.0f}" for peak in peaks))
    yield at_most("flat memory: the last of those over the first", peaks[-1] / peaks[0], 1.05)
    yield Row(
        "times real time", f"{seconds / run.cpu:.1f}, for {sum('-->' in line for line in run.lines)} cues"
    )
