"""Scores by sacreBLEU and jiwer, never by morphst itself."""

import unicodedata
from dataclasses import dataclass

import jiwer
import numpy as np
from sacrebleu.metrics.bleu import BLEU
from sacrebleu.metrics.chrf import CHRF

from .corpora import Corpus

References = list[list[str]]
"""Whole texts, each a translation of every line."""

RESAMPLES = 1000


def metric(corpus: Corpus, sentences: bool = False) -> BLEU:
    tokenize = "none" if corpus.tokenized else "zh" if corpus.target.startswith("zh") else "13a"
    return BLEU(lowercase=True, tokenize=tokenize, force=True, effective_order=sentences)


def check_lengths(output: list[str], references: References) -> None:
    if len(output) != len(references[0]):
        raise RuntimeError(f"{len(output)} lines of output for {len(references[0])} references")


def bleu(corpus: Corpus, output: list[str], references: References) -> float:
    check_lengths(output, references)
    return float(metric(corpus).corpus_score(output, references).score)


def chrf(output: list[str], references: References) -> float:
    check_lengths(output, references)
    return float(CHRF(lowercase=True).corpus_score(output, references).score)


def wer(output: list[str], reference: list[str]) -> float:
    return 100 * float(jiwer.wer(reference, output))


def bare(line: str) -> str:
    """In lower case and without punctuation, as a recogniser writes. Inner apostrophes stay."""
    kept = (" " if unicodedata.category(sign)[0] == "P" and sign != "'" else sign for sign in line.lower())
    return " ".join(filter(None, (word.strip("'") for word in "".join(kept).split())))


@dataclass(frozen=True)
class Gain:
    """A difference in BLEU, with the paired bootstrap's 95% interval and two-sided p-value."""

    value: float
    low: float
    high: float
    p: float

    @property
    def note(self) -> str:
        return f"({self.low:+.2f} to {self.high:+.2f}, p = {self.p:.3f})"


def gain(corpus: Corpus, output: list[str], other: list[str], references: References) -> Gain:
    scorer, size = metric(corpus, sentences=True), len(output)
    weights = np.random.default_rng(0).multinomial(size, np.full(size, 1 / size), RESAMPLES)

    def resampled(lines: list[str]) -> list[float]:
        scores = (
            scorer.sentence_score(line, wanted) for line, *wanted in zip(lines, *references, strict=True)
        )
        counts = np.array([[*score.counts, *score.totals, score.sys_len, score.ref_len] for score in scores])
        return [
            BLEU.compute_bleu(row[:4], row[4:8], row[8], row[9], "exp").score
            for row in (weights @ counts).tolist()
        ]

    value = bleu(corpus, output, references) - bleu(corpus, other, references)
    gains = np.subtract(resampled(output), resampled(other))
    low, high = np.percentile(gains, [2.5, 97.5])
    extreme = int(np.sum(np.abs(gains - gains.mean()) >= abs(value)))
    return Gain(value, low, high, (extreme + 1) / (RESAMPLES + 1))


def separation(scores: list[float], good: list[bool]) -> float:
    """The chance that a good item outscores a bad one: the area under the ROC curve."""
    values, wanted = np.array(scores), np.array(good)
    bad = np.sort(values[~wanted])
    beaten = np.searchsorted(bad, values[wanted], "left") + np.searchsorted(bad, values[wanted], "right")
    return float(beaten.mean() / 2 / len(bad))
