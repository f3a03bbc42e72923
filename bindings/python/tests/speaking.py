"""Inputs that several test files share."""

from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[3]
# A wav2vec2 model with random weights, and a recording.
AUDIO = ROOT / "tests" / "fixtures" / "audio"
LABELS = ["<pad>", "|", *"abcdefghijklmnopqrstuvwxyz"]

# A pair of the weather corpus's test set.
SOURCE = "Atzo bi litro bildu ziren hegoaldeko estazioan."
TARGET = "Ayer se recogieron dos litros en la estación del sur."
SPOKEN = "atzo bi litro bildu ziren hegoaldeko estazioan"

# The recogniser prefers gero (later), but only bero (heat) makes a forecast.
PLF = (
    "((('bihar',0,1),),(('bilbon',0,1),),(('gero',-0.6,1),('bero',-0.8,1),),(('egingo',0,1),),(('du',0,1),),)"
)


def logits(text):
    """Each letter for one frame, and a blank after it."""
    columns = [column for letter in text.replace(" ", "|") + "|" for column in (LABELS.index(letter), 0)]
    return 12 * np.eye(len(LABELS), dtype=np.float32)[columns]
