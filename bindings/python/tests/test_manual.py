"""The code of docs/python.md, but for that of Ray, which test_distributed.py covers."""

import json
import re
import shutil

from speaking import LABELS, ROOT, SPOKEN, TARGET, logits


def test_the_manual_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    (tmp_path / "vocab.json").write_text(json.dumps(LABELS))
    # A file takes precedence over the hub's model of that name.
    (tmp_path / "facebook").mkdir()
    shutil.copy(ROOT / "assets" / "weather.am", tmp_path / "facebook" / "wav2vec2-base-960h")
    shutil.copy(ROOT / "assets" / "forecast.wav", tmp_path / "talk.mp3")
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text("utf-8"), re.DOTALL)
    exec("".join(block for block in blocks if "distributed" not in block), {"scores": logits(SPOKEN)})
    printed = capsys.readouterr().out
    assert "Bilbao" in printed.splitlines()[0]
    assert TARGET.removesuffix(".") in printed
    assert "Bilbao" in printed.splitlines()[-1]
