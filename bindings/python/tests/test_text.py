import multiprocessing
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from speaking import PLF, SOURCE, SPOKEN, TARGET

import morphst


def test_most_test_sentences_come_out_exactly(translator, corpus):
    assert sum(translator.translate(source) == target for source, target in corpus[2]) > 400


def test_batches_and_threads_agree_with_single_calls(translator, corpus):
    inputs = [source for source, _ in corpus[2]] + ["", morphst.Lattice.from_plf(PLF)]
    expected = [translator.translate(one) for one in inputs]
    assert translator.translate_batch(iter(inputs), threads=3) == expected
    assert [found[0].text for found in translator.decode_batch(inputs)] == expected
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(translator.translate, inputs)) == expected
    assert translator.translate_batch([]) == []


def test_training_gives_the_same_bytes_on_any_threads(corpus):
    one, three = (morphst.Translator.train(corpus[0][:150], threads=n).to_bytes() for n in (1, 3))
    assert one == three


def test_training_takes_options_and_reports_skipped_pairs():
    pairs = [("a b", "x y"), ("b", "y"), ("c", "")]
    with pytest.warns(UserWarning, match="skipped 1 pairs"):
        info = morphst.Translator.train(pairs, plain=True, units="words", tokenized=True).info()
    assert [info[key] for key in ("plain", "units", "tokenized", "pairs")] == [True, "words", True, 2]


def test_corpus_files_are_read(tmp_path):
    (tmp_path / "a").write_bytes("\ufeffbai\r\nez\r\n".encode())
    (tmp_path / "b").write_text("yes\nno\n")
    (tmp_path / "c.csv").write_text("en;eu\nyes;bai\nno;ez\n")
    expected = [("bai", "yes"), ("ez", "no")]
    assert morphst.read_parallel(tmp_path / "a", tmp_path / "b") == expected
    assert morphst.read_table(tmp_path / "c.csv", "eu", "en") == expected


def test_an_nbest_list_is_distinct_sorted_and_detailed(translator):
    found = translator.with_speed(20).decode(SOURCE, nbest=3)
    assert len({each.text for each in found}) == len(found) > 1
    assert [each.cost for each in found] == sorted(each.cost for each in found)
    assert (found[0].transcript, found[0].text) == (SOURCE, TARGET)
    assert (0, 0) in found[0].alignment
    assert len(found[0].confidence) == len(TARGET.split())
    assert pickle.loads(pickle.dumps(found)) == found


def test_the_translator_overrules_a_lattice(translator):
    lattice = morphst.Lattice.from_plf(PLF)
    assert lattice.best_words()[2] == "gero"
    assert translator.decode(lattice)[0].transcript == "bihar bilbon bero egingo du"


def test_a_lattice_keeps_its_costs_and_times(translator):
    arcs = [(0, 1, "bihar", 0.1, 2.0), (1, 2, None, 0.0, 0.0), (2, 3, "euria", 1 / 3, 0.0)]
    lattice = morphst.Lattice(arcs, times=[0.0, 0.5, 0.75, 1.0])
    assert lattice.arcs == [pytest.approx(arc) for arc in arcs]
    for copy in (pickle.loads(pickle.dumps(lattice)), morphst.Lattice.from_json(lattice.to_json())):
        assert copy.arcs == lattice.arcs
        assert translator.decode(copy)[0].times == [(0.0, 0.5), (0.75, 1.0)]
    assert morphst.Lattice([(5, 2**40, "bai", 0, 0)]).best_words() == ["bai"]
    assert translator.translate(morphst.Lattice([])) == ""


def test_reading_goes_on_after_a_bad_lattice(tmp_path):
    (tmp_path / "a.plf").write_text(f"(((\n{PLF}\n")
    reader = morphst.read_lattices(tmp_path / "a.plf")
    with pytest.raises(morphst.InputError, match="a.plf:1") as raised:
        next(reader)
    assert raised.value.id == "1"
    assert [(id, len(lattice.arcs)) for id, lattice in reader] == [("2", 6)]


def test_a_stream_adds_up_to_the_translation(translator):
    stream = translator.stream()
    updates = [stream.push(word) for word in f"{SOURCE} {SOURCE}".split()]
    assert any(update.text for update in updates)
    updates.append(stream.finish())
    assert "".join(update.text for update in updates) == f"{TARGET} {TARGET}"
    assert [sentence.text for update in updates for sentence in update.sentences] == [TARGET] * 2


def test_the_scorer_prefers_sense_and_refuses_stale_prefixes(translator):
    scorer = translator.scorer()
    empty = scorer.start()

    def read(words):
        prefix, total = empty, 0
        for word in words:
            prefix, cost = scorer.score(prefix, word)
            total += cost
        cost, translation = scorer.finish(prefix)
        return total + cost, translation.text

    assert read(SPOKEN.split())[0] < read(sorted(SPOKEN.split()))[0]
    assert "dos litros" in read(SPOKEN.split())[1]
    assert scorer.score(empty, "atzo") == scorer.score(empty, "atzo")
    assert scorer.key(empty) != scorer.key(scorer.score(empty, "atzo")[0])
    scorer.start()
    for stale in (scorer, translator.scorer()):
        with pytest.raises(morphst.UsageError, match="last start"):
            stale.score(empty, "atzo")


def test_a_pickle_keeps_the_glossary_and_the_speed(translator):
    changed = translator.with_glossary({"Atlantis": "la Atlántida"}).with_speed(0.0)
    copy = pickle.loads(pickle.dumps(changed))
    assert "la Atlántida" in copy.translate("Bihar Atlantis euria egingo du.")
    assert len(copy.decode(SOURCE, 50)) == len(changed.decode(SOURCE, 50))
    assert len(copy.decode(SOURCE, 50)) < len(copy.with_speed(8).decode(SOURCE, 50))
    assert pickle.loads(pickle.dumps(translator)).to_bytes() == translator.to_bytes()


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_forked_child_can_translate_batches(translator):
    translator.translate_batch([SOURCE] * 50)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(translator.translate_batch, ([SOURCE] * 50,)).get(120) == [TARGET] * 50


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda t: morphst.Translator("no such model"), FileNotFoundError, "no such model"),
        (lambda t: morphst.Translator.from_bytes(t.to_bytes()[:-9]), morphst.ModelError, "again"),
        (lambda t: morphst.Translator.train([]), morphst.InputError, "no pair"),
        (lambda t: morphst.Translator.train(["ab", "cd"]), TypeError, "pair"),
        (lambda t: morphst.Translator.train([("a", "b")], [("a", [])]), morphst.UsageError, "reference"),
        (lambda t: morphst.Translator.train([("a", "b")], units="x"), morphst.UsageError, "morphs"),
        (lambda t: morphst.Lattice([(0, 1, "a", 0, 0), (1, 0, "b", 0, 0)]), morphst.InputError, "cycle"),
        (lambda t: morphst.Lattice([(0, 1, "a", 0, 0)], [0]), morphst.UsageError, "node 1"),
        (lambda t: morphst.read_lattices("a.what"), morphst.UsageError, "format"),
        (lambda t: t.translate([SOURCE]), TypeError, "list"),
        (lambda t: t.translate("\ud800"), UnicodeError, "surrogate"),
        (lambda t: t.translate_batch(SOURCE), TypeError, "one str"),
        (lambda t: t.with_glossary("terms.tsv"), TypeError, "read_table"),
        (lambda t: t.speech("basque.am"), morphst.UsageError, "AcousticModel"),
        (lambda t: t.translate_batch([], threads=0), morphst.UsageError, "threads"),
        (lambda t: t.decode(SOURCE, nbest=0), morphst.UsageError, "nbest"),
        (lambda t: t.with_speed("slow"), morphst.UsageError, "fast"),
    ],
)
def test_errors_are_ordinary_exceptions(translator, call, error, message):
    with pytest.raises(error, match=message):
        call(translator)


def test_an_exception_from_progress_ends_training(corpus):
    with pytest.raises(ZeroDivisionError):
        morphst.Translator.train(corpus[0], progress=lambda stage, done, total: 1 / 0)


def test_other_threads_run_during_a_call(translator):
    """With switching all but off, the other thread can run only if the call releases the GIL."""
    gate, ran = threading.Lock(), []
    gate.acquire()
    thread = threading.Thread(target=lambda: gate.acquire() and ran.append(True))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        gate.release()
        for _ in range(100):
            if not ran:
                translator.translate(f"{SOURCE} " * 100)
        assert ran
    finally:
        sys.setswitchinterval(interval)
        thread.join()


@pytest.mark.parametrize(
    "job",
    [
        "morphst.Translator.train(train * 20, dev, threads=1)",
        "morphst.Translator(sys.argv[1]).with_speed(9).translate_batch([line] * 1_000_000)",
    ],
)
def test_ctrl_c_stops_a_long_job(model, job):
    # Ctrl-C comes only once the job has started a thread.
    program = f"""
import os, signal, sys, threading, time, morphst
def interrupt():
    while len(os.listdir("/proc/self/task")) < 3:
        time.sleep(0.01)
    os.kill(os.getpid(), signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
train, dev, _ = morphst.weather()
line = " ".join(source for source, _ in dev[:20])
threading.Thread(target=interrupt, daemon=True).start()
{job}
"""
    ended = subprocess.run(
        [sys.executable, "-c", program, model], capture_output=True, text=True, timeout=120
    )
    assert ended.returncode == -signal.SIGINT
    assert ended.stderr.endswith("KeyboardInterrupt\n")
