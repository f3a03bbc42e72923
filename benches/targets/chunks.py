"""Chunks against those derived from dependency trees, their pairing against gold links, and their BLEU."""

import importlib.metadata
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import opencc

from .bench import Bench, net_seconds
from .corpora import Corpus, read_lines, write_lines
from .report import Row, Rows, at_least
from .scoring import bleu

CHINESE = Corpus("tatoeba-zh-en", "zh-hans", "en")
GOLD = "gold-align/tsinghua-zh-en"
FOLDS = 5
# The patterns were written on the first sentences of the treebank, and the odds of a pair fitted to the first
# pairs of the gold links. Neither is scored.
SEEN_SENTENCES, SEEN_PAIRS = 200, 100

# A word is in its head's chunk under these relations, and under the few more that `is_bound` tests.
BOUND = {"det", "amod", "nummod", "clf", "compound", "flat", "fixed", "goeswith", "case", "aux"}
TRIVIAL = {"PUNCT", "CCONJ"}

Span = tuple[int, int, int]
"""A chunk's sentence, and where it starts and ends among the sentence's characters, less spaces."""


@dataclass(frozen=True)
class Word:
    form: str
    tag: str
    head: int
    relation: str


def treebank(bench: Bench, language: str) -> list[str]:
    """Each sentence's CoNLL-U, in simplified characters."""
    text = (bench.data / f"pud-zh-en/test.{language}.conllu").read_text()
    return (opencc.OpenCC("t2s").convert(text) if language == "zh" else text).strip().split("\n\n")


def tree(sentence: str) -> list[Word]:
    rows = [line.split("\t") for line in sentence.split("\n")]
    return [Word(row[1], row[3], int(row[6]) - 1, row[7]) for row in rows if row[0].isdigit()]


def is_bound(words: list[Word], at: int) -> bool:
    word, head = words[at], words[words[at].head]
    if word.relation == "compound:prt":
        return False
    if word.relation.split(":")[0] in BOUND or word.relation in ("mark:prt", "mark:rel", "mark:adv"):
        return True
    if word.relation == "advmod":
        after_auxiliary = any(o.head == word.head and o.relation.startswith("aux") for o in words[:at])
        is_negation = word.form.lower() in ("not", "n't", "n’t", "不", "没", "没有", "未")
        in_verb_group = head.tag == "VERB" and (after_auxiliary or is_negation)
        return at < word.head and (head.tag in ("ADJ", "ADV", "NUM") or in_verb_group)
    if word.relation == "punct":
        return word.form in ("-", "·") and 0 < at < len(words) - 1 and words[at - 1].tag != "PUNCT"
    is_possessive = word.relation == "nmod:poss" and word.tag == "PRON"
    return is_possessive or (word.relation == "mark" and word.tag == "PART")


def derived(words: list[Word]) -> list[range]:
    """Runs of words that are bound to one head. Function words that are cut off from theirs join the next run."""

    def group(at: int) -> int:
        return group(words[at].head) if words[at].head >= 0 and is_bound(words, at) else at

    groups, starts = [group(at) for at in range(len(words))], [0]
    for at in range(1, len(words)):
        stranded = groups[at - 1] > at and all(w.relation in ("case", "det") for w in words[starts[-1] : at])
        if groups[at] != groups[at - 1] and not (stranded and words[at].tag != "PUNCT"):
            starts.append(at)
    return [range(start, end) for start, end in zip(starts, [*starts[1:], len(words)], strict=True)]


def spans(sentence: int, words: list[tuple[str, str]], chunks: list[range]) -> set[Span]:
    """A lone mark or conjunction is left out: it cannot be got wrong."""
    ends = [0]
    for form, _ in words:
        ends.append(ends[-1] + len(form.replace(" ", "")))
    counted = (chunk for chunk in chunks if any(words[at][1] not in TRIVIAL for at in chunk))
    return {(sentence, ends[chunk.start], ends[chunk.stop]) for chunk in counted}


def chunked(bench: Bench, *arguments: str | Path) -> list[Any]:
    return [json.loads(line) for line in bench.lines("chunk", "--format=jsonl", *arguments)]


def ranges(chunks: list[Any]) -> list[range]:
    return [range(chunk["start"], chunk["end"]) for chunk in chunks]


def tagger(bench: Bench, language: str, without: int | None = None, dictionary: bool = False) -> Path:
    """Learnt from the whole treebank, or from all of it but one fold. The dictionary is jieba's."""
    kept = [text + "\n" for at, text in enumerate(treebank(bench, language)) if at % FOLDS != without]
    path = write_lines(bench.scratch / "treebank.conllu", kept)
    words = importlib.metadata.distribution("jieba").locate_file("jieba/dict.txt")
    options = [f"--dictionary={words}"] if dictionary else []
    return bench.make(f"tagger.{language}.{without}.{dictionary}", "chunk", "train", path, *options).path


def cross_validated(
    bench: Bench, language: str, dictionary: bool, lines: list[str], *options: str
) -> list[Any]:
    folds = []
    for fold in range(FOLDS):
        source = write_lines(bench.scratch / "fold.txt", lines[fold::FOLDS])
        model = [
            f"--source-language={language}",
            f"--source-tagger={tagger(bench, language, fold, dictionary)}",
        ]
        folds.append(chunked(bench, "--source", source, *model, *options))
    return [folds[at % FOLDS][at // FOLDS] for at in range(len(lines))]


def chunks(bench: Bench) -> Rows:
    """Chunks on pud-zh-en, against those derived from its trees. Taggers are cross-validated"""
    for language in ("en", "zh"):
        texts = treebank(bench, language)
        trees = [tree(text) for text in texts]
        tagged = write_lines(bench.scratch / "gold.conllu", [text + "\n" for text in texts])
        words = [" ".join(word.form.replace(" ", "") for word in sentence) for sentence in trees]
        raw = [
            line.split(" = ", 1)[1] for text in texts for line in text.split("\n") if line[:9] == "# text = "
        ]
        runs = {"the treebank's tags": chunked(bench, "--source", tagged, "--source-language", language)}
        for dictionary, note in [(False, ""), (True, ", with a dictionary")][: 2 if language == "zh" else 1]:
            runs[f"the tagger's tags{note}"] = cross_validated(
                bench, language, dictionary, words, "--tokenized"
            )
            runs[f"raw text{note}"] = cross_validated(bench, language, dictionary, raw)
        scored = range(SEEN_SENTENCES, len(trees))
        gold = [[(word.form, word.tag) for word in sentence] for sentence in trees]
        wanted = {span for at in scored for span in spans(at, gold[at], derived(trees[at]))}
        for name, run in runs.items():
            found = {
                span
                for at in scored
                for span in spans(at, run[at]["source_words"], ranges(run[at]["source"]))
            }
            for measure, total in [("precision", found), ("recall", wanted)]:
                yield at_least(
                    f"{language}, {name}: {measure}, %", 100 * len(found & wanted) / len(total), 80, ".1f"
                )
            if name.startswith("the tagger's"):
                tags = [zip(run[at]["source_words"], gold[at], strict=True) for at in scored]
                right = [ours[1] == theirs[1] for sentence in tags for ours, theirs in sentence]
                yield Row(f"{language}, {name}: right, %", f"{100 * sum(right) / len(right):.1f}")


def judge(pairing: Any, links: str) -> tuple[int, int, int, int]:
    """Counts the right pairs, all pairs, the linked source chunks in right pairs, and all linked source chunks.

    A pair is right if a link joins its sides and no sure link leaves it.
    """
    every = [tuple(map(int, link.replace("p", "-").split("-"))) for link in links.split()]
    sure = [tuple(map(int, link.split("-"))) for link in links.split() if "-" in link]
    source, target = ranges(pairing["source"]), ranges(pairing["target"])
    right = [
        ours
        for ours, theirs in pairing["pairs"]
        if any(i in source[ours] and j in target[theirs] for i, j in every)
        and all((i in source[ours]) == (j in target[theirs]) for i, j in sure)
    ]
    kinds = [chunk["kind"] for chunk in pairing["source"]]
    # A merged chunk counts for as many as it was made of, and punctuation for none.
    sizes = [sum(part != "PUN" for part in kind.split("+")) for kind in kinds]
    linked = [at for at, chunk in enumerate(source) if any(i in chunk for i, _ in sure)]
    return (
        sum(sizes[at] > 0 for at in right),
        sum(sizes[at] > 0 for at, _ in pairing["pairs"]),
        sum(sizes[at] for at in linked if at in right),
        sum(sizes[at] for at in linked),
    )


def grammar(bench: Bench, side: str, language: str) -> list[str]:
    return [
        f"--{side}-language={language}",
        f"--{side}-tagger={tagger(bench, language, None, language == 'zh')}",
    ]


def grammars(bench: Bench) -> list[str]:
    return [*grammar(bench, "source", "zh"), *grammar(bench, "target", "en")]


def paired(bench: Bench, name: str, sides: list[Path], nbest: int) -> Rows:
    """Scores the first pairs of `sides`, which are those that have gold links."""
    links = read_lines(bench.data / GOLD / "test.align")
    options = [*grammars(bench), "--tokenized", f"--nbest={nbest}"]
    lines = bench.lines("chunk", "--format=jsonl", "--source", sides[0], "--target", sides[1], *options)
    scored = list(zip(map(json.loads, lines[: len(links)]), links, strict=True))[SEEN_PAIRS:]
    tallies = {name: [judge(result, links) for result, links in scored]}
    if nbest > 1:
        tallies[f"{name}, the best of {nbest} by the links"] = [
            max((judge(one, links) for one in result["nbest"]), key=lambda c: 2 * c[0] - c[1])
            for result, links in scored
        ]
    for what, counts in tallies.items():
        right, made, recalled, linked = map(sum, zip(*counts, strict=True))
        yield at_least(f"{what}: precision, %", 100 * right / made, 80, ".1f")
        yield at_least(f"{what}: recall, %", 100 * recalled / linked, 80, ".1f")
    lengths = [len(ranges(result["source"])[at]) for result, _ in scored for at, _ in result["pairs"]]
    yield Row(f"{name}: source words in a pair, on average", f"{sum(lengths) / len(lengths):.1f}")


def pairing(bench: Bench) -> Rows:
    """The pairing of chunks on tsinghua-zh-en. The aligner has pud-zh-en too, and then tatoeba-zh-en and massive"""
    sides, larger, options = [], [], [*grammars(bench), "--tokenized"]
    for language, suffix in [("zh", CHINESE.source), ("en", CHINESE.target)]:
        lines = read_lines(bench.data / GOLD / f"test.{language}")
        lines += [" ".join(word.form for word in tree(text)) for text in treebank(bench, language)]
        sides.append(write_lines(bench.scratch / f"pairs.{language}", lines))
        for path in (f"{CHINESE.folder}/train.{suffix}", f"massive/train.{language}"):
            more = chunked(bench, "--source", bench.data / path, *grammar(bench, "source", language))
            lines += [" ".join(word for word, _ in result["source_words"]) for result in more]
        larger.append(write_lines(bench.scratch / f"larger.{language}", lines))
    pairs = len(read_lines(sides[0]))
    yield from paired(bench, f"{pairs:,} pairs", sides, 10)
    yield from paired(bench, f"{len(lines):,} pairs", larger, 1)

    def command(copies: int) -> Any:
        source, target = (bench.repeated(side, copies) for side in sides)
        return bench.command("chunk", "--source", source, "--target", target, *options)

    yield at_least(
        "pairs a second, tagging and aligning included", pairs / net_seconds(command), 2000, ",.0f"
    )


def chunk_units(bench: Bench) -> Rows:
    """BLEU on tatoeba-zh-en with chunks, beside the other units"""
    test, references = CHINESE.input(bench.data, "test"), bench.references(CHINESE)
    for kind, names in [(["--plain"], ["words", "phrases", "chunks"]), ([], ["morphs", "chunks"])]:
        for units in names:
            options = [*kind, f"--units={units}", *(grammars(bench) if units == "chunks" else [])]
            model = bench.make(f"{CHINESE}{''.join(kind)}.{units}", *bench.training(CHINESE), *options)
            score = bleu(CHINESE, bench.translate(model, test), references)
            yield Row(f"{'plain' if kind else 'default'} model over {units}", f"{score:.2f}")
