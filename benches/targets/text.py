"""Quality and speed on text and lattices, against Moses."""

from statistics import mean

from .bench import BASELINES, RUNS, Bench, Command, execute, net_seconds
from .corpora import (
    AGGLUTINATIVE,
    EUTRANS,
    FISHER,
    MULTI30K,
    TEXT,
    Corpus,
    read_lines,
    write_lines,
)
from .moses import USUAL, Moses
from .report import Row, Rows, above, at_least, at_most
from .scoring import bleu, gain


def quality(bench: Bench, corpus: Corpus, score: float) -> Rows:
    moses = BASELINES["moses"][corpus.folder]["bleu"]
    if other := bench.peer_output(f"moses.{corpus.folder}.{corpus.target}"):
        paired = gain(corpus, bench.test(corpus), other, bench.references(corpus))
        yield Row(f"{corpus}: BLEU over Moses's output", f"{paired.value:+.2f} {paired.note}")
    yield at_least(f"{corpus}: BLEU, within 0.5 of Moses", score, moses - 0.5)
    margin = 0 if corpus == EUTRANS else 1
    yield at_least(f"{corpus}: BLEU, Moses + {margin}", score, moses + margin)


def speed(bench: Bench, corpus: Corpus) -> Rows:
    moses, model, test = (
        BASELINES["moses"][corpus.folder],
        bench.model(corpus),
        corpus.input(bench.data, "test"),
    )
    words = sum(len(line.split()) for line in read_lines(test))
    usual, fastest = moses["speed"] / bench.slowness, moses["fast_speed"] / bench.slowness
    default = words / bench.seconds(model, test)
    yield at_least(
        f"{corpus}: words/s, 10 times Moses2", default, 10 * usual, ",.0f", f"({default / usual:.1f} times)"
    )
    score = bleu(corpus, bench.translate(model, test, "--fast"), bench.references(corpus))
    fast = words / bench.seconds(model, test, "--fast")
    for times, loss in [(1, 0.5), (5 if corpus in AGGLUTINATIVE else 3, 0)]:
        floor = moses["fast_bleu"] - loss
        yield Row(
            f"{corpus}: `--fast`, {times} times Moses2's fast setting",
            f"{fast:,.0f} words/s ({fast / fastest:.1f} times) at BLEU {score:.2f}",
            f"{times * fastest:,.0f} words/s at BLEU {floor:.1f}",
            fast >= times * fastest and score >= floor,
        )
    for share, name in [(5, "fifth"), (10, "tenth")]:
        ceiling = moses["training"] * bench.slowness / share
        yield at_most(f"{corpus}: training, CPU s, a {name} of Moses's", model.cpu, ceiling, ".1f")


def beside_moses2(bench: Bench, corpus: Corpus) -> Rows:
    moses = Moses(corpus, bench.data, bench.work / "moses" / corpus.folder)
    moses.train()
    recorded, test = BASELINES["moses"][corpus.folder], corpus.input(bench.data, "test")
    source = write_lines(moses.folder / "test", moses.source("test"))
    words, model = sum(len(line.split()) for line in read_lines(test)), bench.model(corpus)
    for name, limits, options, times in [
        ("default", USUAL, [], 10),
        ("`--fast`", tuple(recorded["fast_limits"]), ["--fast"], 5 if corpus in AGGLUTINATIVE else 3),
    ]:
        decode = [*moses.decoder(limits), "-i"]
        theirs = bleu(corpus, moses.detokenized(execute([*decode, source]).lines), bench.references(corpus))
        ours = bleu(corpus, bench.translate(model, test, *options), bench.references(corpus))

        def command(copies: int, decode: Command = decode) -> Command:
            return [*decode, bench.repeated(source, copies)]

        # They take turns, so that a slow spell of the machine does not fall on one alone.
        turns = [
            (net_seconds(command), bench.seconds(model, test, *options)) for _ in range(1 + len(options) * 2)
        ]
        slow, quick = map(min, zip(*turns, strict=True))
        yield Row(
            f"{corpus}: {name}, times Moses2",
            f"{slow / quick:.1f}: {words / quick:,.0f} words/s at BLEU {ours:.2f}, "
            f"against {words / slow:,.0f} at {theirs:.2f}",
            f"{times}, at no less BLEU",
            slow / quick >= times and ours >= theirs,
        )


def beside_moses(bench: Bench) -> Rows:
    """Beside Moses2, in one run"""
    for corpus in TEXT:
        yield from beside_moses2(bench, corpus)


def footprint(bench: Bench) -> Rows:
    model, test = bench.model(FISHER), FISHER.input(bench.data, "test")
    for ceiling in (40, 30):
        yield at_most("Fisher model, MB", model.path.stat().st_size / 1e6, ceiling, ".1f")
    sentence = next(line for line in read_lines(test) if len(line.split()) >= 10)
    translate = bench.command("translate", "-m", model.path)
    first = [*translate, write_lines(bench.scratch / "first.txt", [sentence])]
    yield at_most(
        "Fisher, launch to first translation, ms",
        1000 * min(execute(first).wall for _ in range(9)),
        30,
        ".1f",
    )
    memory = execute([*translate, bench.repeated(test, 5)], watch=True).memory
    yield at_most("Fisher, resident MB", max(memory), 64, ".1f")


def text(bench: Bench) -> Rows:
    """Text, against Moses"""
    yield Row("time of the xz yardstick, relative to the baselines' machine", f"{bench.slowness:.2f}")
    gains = {}
    for corpus in TEXT:
        score = bleu(corpus, bench.test(corpus), bench.references(corpus))
        gains[corpus] = score - BASELINES["moses"][corpus.folder]["bleu"]
        yield from quality(bench, corpus, score)
        yield from speed(bench, corpus)
    yield above("BLEU over Moses, mean of the five", mean(gains.values()), 0)
    del gains[EUTRANS]
    yield at_least("BLEU over Moses, mean without EuTrans", mean(gains.values()), 2, "+.2f")
    yield from footprint(bench)


def threads(bench: Bench) -> Rows:
    """Two threads against one, by the wall clock"""
    model = bench.model(MULTI30K)
    paths = {count: bench.scratch / f"threads{count}.mst" for count in (1, 2)}
    # They take turns, so that a slow spell of the machine does not fall on one alone.
    turns = [
        [
            execute(bench.command(*bench.training(MULTI30K), "-o", path, threads=count)).wall
            for count, path in paths.items()
        ]
        for _ in range(RUNS)
    ]
    one, two = map(min, zip(*turns, strict=True))
    yield at_least(f"{MULTI30K}: training, times as fast", one / two, 1.7)
    same = paths[1].read_bytes() == paths[2].read_bytes()
    yield Row(f"{MULTI30K}: the two models", "the same" if same else "different", "the same bytes", same)

    def wall(count: int, copies: int) -> float:
        source = bench.repeated(MULTI30K.input(bench.data, "test"), copies)
        return min(
            execute(bench.command("translate", "-m", model.path, source, threads=count)).wall
            for _ in range(RUNS)
        )

    one, two = (wall(count, 8) - wall(count, 0) for count in (1, 2))
    yield at_least(f"{MULTI30K}: decoding, times as fast", one / two, 1.7)


def lattices(bench: Bench) -> Rows:
    """Fisher lattices, unpruned, parsing included"""
    folder, references = bench.data / FISHER.folder, bench.references(FISHER)
    untuned, test = bench.model(FISHER), folder / "test.plf"
    for name, model in [
        ("untuned", untuned),
        ("tuned on lattices", bench.tuned(untuned, FISHER, folder / "dev.plf")),
    ]:
        output, best_path = bench.translate(model, test), bench.translate(model, folder / "test.es")
        score, paired = bleu(FISHER, output, references), gain(FISHER, output, best_path, references)
        rate = len(output) / bench.seconds(model, test)
        if model == untuned:
            yield Row(f"{name}: BLEU", f"{score:.2f} at {rate:,.0f} lattices/s")
            yield Row(f"{name}: BLEU over its best path", f"{paired.value:+.2f} {paired.note}")
            continue
        yield at_least(f"{name}: BLEU", score, 29.5)
        yield above(f"{name}: BLEU over its best path", paired.value, 0, note=paired.note)
        yield at_least(f"{name}: BLEU over its best path", paired.value, 1, "+.2f")
        yield from (at_least(f"{name}: lattices/s", rate, floor, ",.0f") for floor in (2000, 4000))
        if other := bench.peer_output("moses.fisher-callhome.lattice.en"):
            paired = gain(FISHER, output, other, references)
            yield Row(f"{name}: BLEU over Moses on lattices", f"{paired.value:+.2f} {paired.note}")
