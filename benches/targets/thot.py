"""sil-thot, a phrase-based system, as its makers' library trains it for a new model."""

import re
import shutil
import tempfile
from pathlib import Path

import machine
from machine.corpora import TextFileTextCorpus
from machine.tokenization import LatinWordDetokenizer, LatinWordTokenizer
from machine.translation.thot import ThotSmtModel, ThotSmtModelTrainer

from .corpora import Corpus, read_lines, write_lines

HAN = re.compile(r"([\u2e80-\u9fff\uff00-\uffef])")


class UntunedTrainer(ThotSmtModelTrainer):  # type: ignore[misc, unused-ignore]
    """Keeps the weights that a new model comes with, which saves a hundred passes of decoding."""

    def _tune_translation_model(self, *_: object, **__: object) -> None:
        pass


def tokenize(corpus: Corpus, path: Path) -> list[str]:
    tokenizer = LatinWordTokenizer()
    lines = [HAN.sub(r" \1 ", line.lower()) for line in read_lines(path)]
    return lines if corpus.tokenized else [" ".join(tokenizer.tokenize(line)) for line in lines]


def translate(corpus: Corpus, data: Path, tuned: bool) -> list[str]:
    """Trains on the training set, of which the library holds some out to tune, and translates the test set."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        config = next(Path(machine.__file__).parent.rglob("smt.cfg"))
        shutil.copytree(config.parent, folder, dirs_exist_ok=True)
        source, target = (
            TextFileTextCorpus(write_lines(folder / path.name, tokenize(corpus, path)))
            for path in [corpus.input(data, "train"), *corpus.references(data, "train")]
        )
        kind = ThotSmtModelTrainer if tuned else UntunedTrainer
        with kind("hmm", source.align_rows(target), folder / "smt.cfg") as trainer:
            trainer.train()
            trainer.save()
        with ThotSmtModel("hmm", folder / "smt.cfg") as model:
            results = model.translate_batch(tokenize(corpus, corpus.input(data, "test")))
    join = " ".join if corpus.tokenized else LatinWordDetokenizer().detokenize
    return [join(result.target_tokens) for result in results]


def cached(corpus: Corpus, data: Path, work: Path, tune: bool) -> tuple[list[str], bool]:
    """The translations of the test set, and whether they are tuned. Tuned ones are used if they exist."""
    tuned = tune or (work / f"thot.{corpus}.tuned").exists()
    path = work / f"thot.{corpus}.{'tuned' if tuned else 'untuned'}"
    if not path.exists():
        write_lines(path, translate(corpus, data, tuned))
    return read_lines(path), tuned
