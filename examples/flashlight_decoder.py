"""Integrated speech translation in someone else's decoder: morphst as flashlight's language model.

Usage: flashlight_decoder.py MODEL VOCAB.json TEXT SCORES.npy...

VOCAB.json has the labels of a wav2vec2 model, and each SCORES.npy its log-probabilities for one utterance.
The words of TEXT, such as the model's training source, are the lexicon. Needs `pip install flashlight-text`.
"""

import argparse
import json
import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from flashlight.lib.text import decoder as fl
from numpy.typing import ArrayLike

import morphst

BLANK, BOUNDARY = "<pad>", "|"


class TranslatorLM(fl.LM):  # type: ignore[misc]
    """flashlight's three calls on a Scorer. It maximises scores, where morphst minimises costs."""

    def __init__(self, translator: morphst.Translator, words: Sequence[str]) -> None:
        super().__init__()
        self.scorer, self.words = translator.scorer(), words

    def start(self, start_with_nothing: bool) -> fl.LMState:
        self.empty, state = self.scorer.start(), fl.LMState()
        self.prefixes = {state: self.empty}
        return state

    def score(self, state: fl.LMState, word: int) -> tuple[fl.LMState, float]:
        child = state.child(word)
        self.prefixes[child], cost = self.scorer.score(self.prefixes[state], self.words[word])
        return child, -cost

    def finish(self, state: fl.LMState) -> tuple[fl.LMState, float]:
        return state.child(-1), -self.scorer.finish(self.prefixes[state])[0]

    def translation(self, words: Sequence[str]) -> morphst.Translation:
        """flashlight returns words and not their state, so look the state up. Nothing is searched again."""
        prefix = self.empty
        for word in words:
            prefix, _ = self.scorer.score(prefix, word)
        return self.scorer.finish(prefix)[1]


class Recogniser:
    """flashlight's lexicon decoder over the words of a text, for any language model."""

    def __init__(self, vocab: Path, text: Path, base: float = math.e) -> None:
        """`base` is that of the language model's logarithms."""
        self.labels = {name.lower(): column for name, column in json.loads(vocab.read_bytes()).items()}
        counts = Counter(text.read_text(encoding="utf-8-sig").lower().split())
        self.words = [word for word in counts if all(letter in self.labels for letter in word)]
        self.trie, total = fl.Trie(len(self.labels), self.labels[BOUNDARY]), counts.total()
        for index, word in enumerate(self.words):
            # Within a word, its frequency stands in for the language model.
            spelling = [self.labels[letter] for letter in word + BOUNDARY]
            self.trie.insert(spelling, index, math.log(counts[word] / total, base))
        self.trie.smear(fl.SmearingMode.MAX)

    def transcribe(self, scores: ArrayLike, lm: fl.LM, weight: float, word_score: float) -> list[str]:
        options = fl.LexiconDecoderOptions(
            beam_size=100,
            beam_size_token=len(self.labels),
            beam_threshold=25,
            lm_weight=weight,
            word_score=word_score,
            unk_score=-math.inf,
            sil_score=0,
            log_add=False,
            criterion_type=fl.CriterionType.CTC,
        )
        decoder = fl.LexiconDecoder(
            options, self.trie, lm, self.labels[BOUNDARY], self.labels[BLANK], -1, [], False
        )
        matrix = np.ascontiguousarray(scores, dtype=np.float32)
        if matrix.shape[1:] != (len(self.labels),):
            raise ValueError(f"scores of shape {matrix.shape} are not frames of {len(self.labels)} labels")
        results = decoder.decode(matrix.ctypes.data, *matrix.shape)
        best = max(results, key=lambda result: result.score)
        return [self.words[index] for index in best.words if index >= 0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("model", "vocab", "text"):
        parser.add_argument(name, type=Path)
    parser.add_argument("scores", type=Path, nargs="+")
    parser.add_argument("--weight", type=float, default=1.0, help="the factor on morphst's costs")
    parser.add_argument("--word-score", type=float, default=0.0, help="a bonus for each source word")
    arguments = parser.parse_args()
    recogniser = Recogniser(arguments.vocab, arguments.text)
    lm = TranslatorLM(morphst.Translator(arguments.model), recogniser.words)
    for path in arguments.scores:
        words = recogniser.transcribe(np.load(path), lm, arguments.weight, arguments.word_score)
        print(path.stem, " ".join(words), lm.translation(words).text, sep="\t")


if __name__ == "__main__":
    main()
