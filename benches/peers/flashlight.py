"""flashlight's decoder with morphst as its language model, beside the same with KenLM and then `translate`.

Usage: flashlight.py DATA_FOLDER MORPHST_BINARY

Both use one translation model, lexicon, look-ahead and beam on ctc-en-de. KenLM reads the 4-gram that
`morphst lm train` makes of the training source. Each system's weight and word score are chosen for BLEU on
dev by the same search: the weight, then the word score, then the weight again.
"""

import argparse
import functools
import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

# The examples take the place of this folder, where this file would hide the flashlight package.
sys.path.pop(0)
sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples"))

import jiwer
import numpy as np
from flashlight.lib.text.decoder.kenlm import KenLM
from flashlight.lib.text.dictionary import Dictionary
from flashlight_decoder import Recogniser, TranslatorLM
from numpy.typing import ArrayLike
from sacrebleu.metrics.bleu import BLEU

import morphst

# Factors on natural logarithms.
WEIGHTS = (0.35, 0.5, 0.7, 1.0, 1.4, 2.0)
WORD_SCORES = (-2.0, -1.0, 0.0, 1.0, 2.0, 3.0)

# From scores, a weight and a word score to a transcript and its translation.
System = Callable[[ArrayLike, float, float], tuple[str, str]]


def integrated(folder: Path, translator: morphst.Translator) -> System:
    recogniser = Recogniser(folder / "vocab.json", folder / "train.en")
    lm = TranslatorLM(translator, recogniser.words)

    def run(scores: ArrayLike, weight: float, word_score: float) -> tuple[str, str]:
        words = recogniser.transcribe(scores, lm, weight, word_score)
        return " ".join(words), lm.translation(words).text

    return run


def cascade(folder: Path, translator: morphst.Translator, binary: Path) -> System:
    recogniser = Recogniser(folder / "vocab.json", folder / "train.en", base=10)
    with tempfile.TemporaryDirectory() as scratch:
        arpa = f"{scratch}/source.arpa"
        subprocess.run([binary, "lm", "train", folder / "train.en", "-o", arpa], check=True)
        lm = KenLM(arpa, Dictionary(recogniser.words))

    def run(scores: ArrayLike, weight: float, word_score: float) -> tuple[str, str]:
        transcript = " ".join(recogniser.transcribe(scores, lm, weight * math.log(10), word_score))
        return transcript, translator.translate(transcript)

    return run


def evaluate(system: System, split: Path, weight: float, word_score: float) -> tuple[float, float]:
    """BLEU and the word error rate."""
    results = [system(np.load(path), weight, word_score) for path in sorted(split.glob("*.npy"))]
    sources, targets = zip(*morphst.read_parallel(f"{split}.en", f"{split}.de"), strict=True)
    transcripts, translations = zip(*results, strict=True)
    bleu = BLEU(tokenize="none", force=True).corpus_score(translations, [targets]).score
    return bleu, 100 * jiwer.wer(list(sources), list(transcripts))


def tune(system: System, dev: Path) -> tuple[float, float, float]:
    """The weight and the word score, and their BLEU."""
    bleu = functools.cache(lambda weight, word_score: evaluate(system, dev, weight, word_score)[0])
    weight = max(WEIGHTS, key=lambda weight: bleu(weight, 0.0))
    word_score = max(WORD_SCORES, key=lambda word_score: bleu(weight, word_score))
    weight = max(WEIGHTS, key=lambda weight: bleu(weight, word_score))
    return weight, word_score, bleu(weight, word_score)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("binary", type=Path)
    parser.add_argument("--model", type=Path, help="a model of ctc-en-de [default: train one]")
    arguments = parser.parse_args()
    folder = arguments.data / "ctc-en-de"
    if arguments.model:
        translator = morphst.Translator(arguments.model)
    else:
        train, dev = (morphst.read_parallel(folder / f"{x}.en", folder / f"{x}.de") for x in ("train", "dev"))
        translator = morphst.Translator.train(train, dev, tokenized=True)
    systems = {
        "KenLM, then translate": cascade(folder, translator, arguments.binary),
        "morphst as the model": integrated(folder, translator),
    }
    print(f"{'':22}  weight  word score  dev BLEU  test BLEU  test WER  test CPU s")
    for name, system in systems.items():
        weight, word_score, dev_bleu = tune(system, folder / "dev")
        started = time.process_time()
        bleu, wer = evaluate(system, folder / "test", weight, word_score)
        figures = f"{dev_bleu:10.1f}{bleu:11.1f}{wer:10.1f}{time.process_time() - started:12.1f}"
        print(f"{name:22}{weight:8.2f}{word_score:12.1f}{figures}", flush=True)


if __name__ == "__main__":
    main()
