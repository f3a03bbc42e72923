"""What the parts of the model are worth: morphs, the paper's variants, confidence, and unseen corpora."""

import json
from collections import Counter
from itertools import pairwise
from statistics import median

from .bench import Bench
from .corpora import AGGLUTINATIVE, TEXT, UNSEEN, XSTORY, read_lines, write_lines
from .report import Row, Rows, above, at_least
from .scoring import bare, bleu, chrf, gain, separation

PLAIN = {
    name: ("--plain", "--units", units)
    for name, units in [("W", "words"), ("PW", "phrases"), ("PM", "morphs")]
}


def morphs(bench: Bench) -> Rows:
    """Morphs against words"""
    for corpus in AGGLUTINATIVE:
        paired = gain(
            corpus, bench.test(corpus), bench.test(corpus, "--units", "words"), bench.references(corpus)
        )
        yield at_least(f"{corpus}: BLEU over `--units words`", paired.value, 1, "+.2f", paired.note)


def bare_input(bench: Bench) -> Rows:
    """Input in lower case and without punctuation, scored without punctuation"""
    for corpus in AGGLUTINATIVE:
        source = write_lines(
            bench.scratch / "bare.txt", map(bare, read_lines(corpus.input(bench.data, "test")))
        )
        references = [[*map(bare, text)] for text in bench.references(corpus)]
        written, spoken = (
            bleu(corpus, [*map(bare, output)], references)
            for output in (bench.test(corpus), bench.translate(bench.model(corpus), source))
        )
        yield above(
            f"{corpus}: change in BLEU", spoken - written, -1, note=f"({written:.2f} to {spoken:.2f})"
        )


def plain(bench: Bench) -> Rows:
    """The paper's models on xstory-eu-es: words (W), phrases (PW) and phrases of morphs (PM)"""
    references, test = bench.references(XSTORY), XSTORY.input(bench.data, "test")
    outputs, seconds = {}, {}
    for name, options in PLAIN.items():
        model = bench.model(XSTORY, *options)
        outputs[name], seconds[name], info = (
            bench.translate(model, test),
            bench.seconds(model, test),
            bench.info(model),
        )
        yield Row(
            name,
            f"BLEU {bleu(XSTORY, outputs[name], references):.2f}, {info['transitions']:,} transitions, "
            f"branching factor {info['branching_factor']:.2f}, relative time {seconds[name] / seconds['W']:.2f}",
        )
    for worse, better in pairwise(PLAIN):
        paired = gain(XSTORY, outputs[better], outputs[worse], references)
        yield above(f"BLEU of {better} over {worse}", paired.value, 0, note=paired.note)


def target_morphs(bench: Bench) -> Rows:
    """Morphs on the target side"""
    for corpus in (corpus.reverse() for corpus in AGGLUTINATIVE):
        for setting in ("false", "true"):
            output, references = bench.test(corpus, f"--target-morphs={setting}"), bench.references(corpus)
            scores = f"chrF {chrf(output, references):.2f}, BLEU {bleu(corpus, output, references):.2f}"
            yield Row(f"{corpus}: `--target-morphs {setting}`", scores)


def confidence(bench: Bench) -> Rows:
    """Confidence on dev, where it is also calibrated. A word is good if a reference has it"""
    for corpus in TEXT:
        lines = bench.translate(bench.model(corpus), corpus.input(bench.data, "dev"), "--format", "jsonl")
        results = zip(map(json.loads, lines), *bench.references(corpus, "dev"), strict=True)
        scored = [(result, wanted) for result, *wanted in results if result["confidence"] is not None]
        scores, good = [], []
        for result, wanted in scored:
            left: Counter[str] = Counter()
            for reference in wanted:
                left |= Counter(map(bare, reference.split()))
            for word in (word for word in result["words"] if bare(word["word"])):
                scores.append(word["confidence"])
                good.append(left[bare(word["word"])] > 0)
                left[bare(word["word"])] -= 1
        yield above(f"{corpus}: words, area under the ROC curve", separation(scores, good), 0.5, ".3f")
        middle = median(result["confidence"] for result, _ in scored)
        halves = (
            [pair for pair in scored if (pair[0]["confidence"] >= middle) == sure] for sure in (True, False)
        )
        high, low = (
            bleu(
                corpus,
                [result["translation"] for result, _ in half],
                [*map(list, zip(*(wanted for _, wanted in half), strict=True))],
            )
            for half in halves
        )
        yield above(f"{corpus}: BLEU of the surer half of utterances, against the rest", high, low, ".1f")


def unseen(bench: Bench) -> Rows:
    """Corpora on which nothing was chosen, beside sil-thot"""
    from . import thot  # Only this section needs sil-machine.

    for corpus in UNSEEN:
        other, tuned = thot.cached(corpus, bench.data, bench.work, bench.tune_thot)
        model, references = bench.make(f"{corpus}.unseen", *bench.training(corpus)), bench.references(corpus)
        output = bench.translate(model, corpus.input(bench.data, "test"))
        paired = gain(corpus, output, other, references)
        yield at_least(
            f"{corpus}: BLEU, against {'tuned' if tuned else 'untuned'} sil-thot",
            bleu(corpus, output, references),
            bleu(corpus, other, references),
            note=paired.note,
        )
