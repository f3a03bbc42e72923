"""The neural backend: its BLEU, rescoring, and the comparisons of the two papers.

Every run has a budget in CPU seconds, so other work on the machine does not change its result.
"""

from pathlib import Path

from .bench import Bench, Model
from .corpora import MULTI30K, Corpus
from .report import Row, Rows, at_least
from .scoring import bleu, gain
from .spaces import CHINESE, PINYIN, corrupted, english, phone_bleu

MULTI30K_SECONDS, CHINESE_SECONDS, COMPARISON_SECONDS = 7200, 900, 100


def trained(bench: Bench, corpus: Corpus, name: str, seconds: int, *options: str | Path) -> Model:
    budget = ["--backend=neural", "--cpu-time", f"--time-limit={seconds}"]
    return bench.make(f"{corpus}.neural.{name}", *bench.training(corpus), *budget, *options, threads=1)


def effort(bench: Bench, model: Model) -> str:
    return f"({model.cpu:.0f} CPU s, {bench.info(model)['neural']['network']['run']['epochs']:.0f} epochs)"


def neural(bench: Bench) -> Rows:
    """The default network, alone and rescoring the transducer"""
    test, references = MULTI30K.input(bench.data, "test"), bench.references(MULTI30K)
    model = trained(bench, MULTI30K, "T2T", MULTI30K_SECONDS)
    score = bleu(MULTI30K, bench.translate(model, test), references)
    yield at_least(f"{MULTI30K}: BLEU", score, 38, note=effort(bench, model))
    rescored = bench.translate(bench.model(MULTI30K), test, f"--rescore={model.path}")
    paired = gain(MULTI30K, rescored, bench.test(MULTI30K), references)
    note = f"{paired.note}, to {bleu(MULTI30K, rescored, references):.2f}"
    yield at_least("the transducer's gain when rescored", paired.value, 2, "+.2f", note)

    test, references = CHINESE.input(bench.data, "test"), bench.references(CHINESE)
    text = trained(bench, CHINESE, "T2T", CHINESE_SECONDS)
    sound = trained(bench, CHINESE, "P2P", CHINESE_SECONDS, *PINYIN, *english(bench, "target-"))
    output, floor = bench.translate(text, test), bleu(CHINESE, bench.test(CHINESE), references)
    yield at_least(
        f"{CHINESE}: BLEU of T2T", bleu(CHINESE, output, references), floor, note=effort(bench, text)
    )
    of_text, of_sound = phone_bleu(bench, output), phone_bleu(bench, bench.translate(sound, test))
    note = f"against T2T's {of_text:.2f} {effort(bench, sound)}"
    yield at_least("BLEU of P2P over phones", of_sound, of_text - 2, note=note)


def comparisons(bench: Bench) -> Rows:
    """The papers' comparisons, on tatoeba-zh-en with the tiny preset and equal CPU time"""
    test, references = CHINESE.input(bench.data, "test"), bench.references(CHINESE)

    def small(name: str, *options: str | Path) -> Model:
        return trained(bench, CHINESE, f"tiny.{name}", COMPARISON_SECONDS, "--preset=tiny", *options)

    for units in "phones", "syllables", "subwords":
        model = small(units, f"--units={units}", *PINYIN, *english(bench, "target-"))
        score = phone_bleu(bench, bench.translate(model, test))
        yield Row(f"P2P in {units}", f"BLEU {score:.1f} over phones {effort(bench, model)}")
    systems = {"words": [], "convolution": ["--layer=convolution"]}
    systems |= {way: ["--code=pinyin", f"--code-input={way}"] for way in ("alone", "concatenated", "encoder")}
    noisy = corrupted(bench, CHINESE, bench.model(CHINESE), "homophones")
    for name, options in systems.items():
        model = small(name, *options)
        clean, changed = (bleu(CHINESE, bench.translate(model, each), references) for each in (test, noisy))
        scores = f"BLEU {clean:.1f} clean, {changed:.1f} with a tenth homophones {effort(bench, model)}"
        yield Row(f"T2T, pinyin code: {name}" if "--code=pinyin" in options else f"T2T, {name}", scores)
