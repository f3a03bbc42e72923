"""Ray Data jobs, on a Ray instance of their own."""

import os
import signal
import tempfile
from pathlib import Path

import pytest
from speaking import AUDIO, SOURCE, TARGET

import morphst


@pytest.fixture(scope="module")
def ray():
    with pytest.MonkeyPatch.context() as patch, tempfile.TemporaryDirectory() as home:
        # Keep Ray on loopback. Without this file it asks cloud metadata services where it is running.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        patch.setenv("HOME", home)
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        import ray

        ray.init("local", num_cpus=3, include_dashboard=False, object_store_memory=2**28, _temp_dir=home)
        yield ray
        ray.shutdown()


@pytest.fixture(scope="module")
def distributed(ray):
    from morphst import distributed

    return distributed


def test_every_utterance_comes_out_once_when_a_worker_dies(distributed, translator, model, corpus, tmp_path):
    sentences = [source for source, _ in corpus[0][:3000]]
    lines = [repr(tuple(((word, 0, 1),) for word in sentence.split())) for sentence in sentences]
    lines[7] = "((("
    for name, part in {"a.plf": lines[:2000], "b.plf": lines[2000:]}.items():
        (tmp_path / name).write_text("\n".join(part), encoding="utf-8")
    opened, killed = tmp_path / "opened", tmp_path / "killed"

    class Doomed(distributed._Worker):
        """The first worker to reach line 1000 is killed there, in the middle of a batch."""

        def __init__(self, *arguments):
            super().__init__(*arguments)
            with opened.open("a") as log:
                print(os.getpid(), file=log)

        def decode(self, kind, value):
            if value == fatal and not killed.exists():
                killed.write_text(str(os.getpid()))
                os.kill(os.getpid(), signal.SIGKILL)
            return super().decode(kind, value)

    fatal = morphst.Lattice.from_plf(lines[999]).to_json()
    with pytest.MonkeyPatch.context() as patch:
        lattices = distributed.read_lattices(tmp_path.glob("*.plf"))
        patch.setattr(distributed, "_Worker", Doomed)
        rows = distributed.translate(lattices, model, workers=2).take_all()

    found = sorted((Path(row["file"]).name, int(row["id"]), row["translation"]) for row in rows)
    ids = [("a.plf", n + 1) for n in range(2000)] + [("b.plf", n + 1) for n in range(1000)]
    texts = translator.translate_batch(sentences)
    texts[7] = None
    assert found == [(*id, text) for id, text in zip(ids, texts, strict=True)]
    assert [(row["id"], "a.plf:8" in row["error"]) for row in rows if row["error"]] == [("8", True)]
    # Two workers and at most one replacement opened the model, each once, for a dozen batches.
    pids = opened.read_text().split()
    assert killed.read_text() in pids
    assert len(pids) == len(set(pids)) <= 3


def test_text_keeps_its_columns(ray, distributed, translator):
    rows = ray.data.from_items([{"key": 5, "text": SOURCE}])
    [row] = distributed.translate(rows, translator).take_all()
    assert row == {"key": 5, "text": SOURCE, "transcript": SOURCE, "translation": TARGET, "error": None}


def test_recordings_are_translated_and_a_missing_one_is_reported(distributed, babble):
    recordings = distributed.read_recordings([AUDIO / "input.wav", AUDIO / "missing.wav"])
    rows = distributed.translate(recordings, babble, acoustic=AUDIO / "base", workers=1).take_all()
    heard, missing = sorted(rows, key=lambda row: row["id"])
    expected = babble.speech(morphst.AcousticModel(AUDIO / "base")).translate(AUDIO / "input.wav")
    assert (heard["id"], heard["translation"], heard["error"]) == ("input", expected, None)
    assert "missing.wav" in missing["error"]
