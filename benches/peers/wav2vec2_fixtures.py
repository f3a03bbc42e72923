"""Writes tests/fixtures/audio: tiny random wav2vec2 models with the logits that `transformers` gives
them, and a tone in each audio format.

    python benches/peers/wav2vec2_fixtures.py

Needs torch, transformers and soundfile.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import torch
from safetensors.torch import load_file, save_file
from transformers import Wav2Vec2Config, Wav2Vec2FeatureExtractor, Wav2Vec2ForCTC

FOLDER = Path(__file__).resolve().parents[2] / "tests/fixtures/audio"
RATE = 16_000
SIZES: dict[str, Any] = {
    "conv_dim": (12, 10, 14),
    "conv_kernel": (10, 3, 2),
    "conv_stride": (5, 2, 2),
    "hidden_size": 24,
    "intermediate_size": 40,
    "num_attention_heads": 3,
    "num_hidden_layers": 2,
    "num_conv_pos_embeddings": 8,
    "num_conv_pos_embedding_groups": 4,
    "vocab_size": 6,
    # Far from the default, to show which normalisations use it.
    "layer_norm_eps": 1e-2,
}
STABLE: dict[str, Any] = {"do_stable_layer_norm": True, "feat_extract_norm": "layer", "conv_bias": True}


def vocabulary(letters: str) -> dict[str, int]:
    return {label: index for index, label in enumerate(["<pad>", "|", *letters])}


def random_model(**settings: Any) -> Wav2Vec2ForCTC:
    """Gains and biases are random too: at their initial ones and zeros, leaving them out would not show."""
    model = Wav2Vec2ForCTC(Wav2Vec2Config(**SIZES | settings)).eval()
    for name, tensor in model.named_parameters():
        spread = 0.3 if tensor.dim() == 1 else tensor[0].numel() ** -0.5
        tensor.data = spread * torch.randn_like(tensor) + float(name.endswith("norm.weight"))
    return model


def save(model: Wav2Vec2ForCTC, name: str, labels: dict[str, Any], normalize: bool = True) -> Path:
    folder = FOLDER / name
    model.save_pretrained(folder)
    Wav2Vec2FeatureExtractor(do_normalize=normalize).save_pretrained(folder)
    (folder / "vocab.json").write_text(json.dumps(labels) + "\n", encoding="utf-8")
    return folder


def save_logits(folder: Path, language: str | None = None) -> None:
    model = Wav2Vec2ForCTC.from_pretrained(folder).float().eval()
    if language:
        model.load_adapter(language)
    samples, _ = soundfile.read(FOLDER / "input.wav", dtype="float32")
    inputs = Wav2Vec2FeatureExtractor.from_pretrained(folder)(
        samples, sampling_rate=RATE, return_tensors="pt"
    )
    with torch.inference_mode():
        np.save(folder / f"{language or 'logits'}.npy", model(inputs.input_values).logits[0].numpy())


def write_models() -> None:
    time = np.arange(4321) / RATE
    sound = 0.1 + 0.4 * np.sin(9000 * time**2 + 800 * time) * np.sin(40 * time)
    soundfile.write(
        FOLDER / "input.wav", sound + 0.05 * np.random.default_rng(0).normal(size=len(time)), RATE
    )

    base = save(random_model(), "base", vocabulary("abcd"))
    # The names that weight normalisation had when the published models were saved.
    tensors = {
        name.replace("parametrizations.weight.original0", "weight_g").replace(
            "parametrizations.weight.original1", "weight_v"
        ): tensor.clone()
        for name, tensor in load_file(base / "model.safetensors").items()
    }
    save_file(tensors, base / "model.safetensors", metadata={"format": "pt"})
    save_logits(base)

    xlsr = random_model(**STABLE, num_conv_pos_embeddings=7, vocab_size=8).half()
    save_logits(save(xlsr, "xlsr", vocabulary("abcd"), normalize=False))

    languages = {"eng": vocabulary("abcd"), "eus": vocabulary("aeiouxz")}
    mms = save(random_model(**STABLE, adapter_attn_dim=5), "mms", languages)
    for language, labels in languages.items():
        donor = random_model(**STABLE, adapter_attn_dim=5, vocab_size=len(labels)).state_dict()
        adapter = {
            name: tensor for name, tensor in donor.items() if "adapter_layer" in name or "lm_head" in name
        }
        save_file(adapter, mms / f"adapter.{language}.safetensors", metadata={"format": "pt"})
        save_logits(mms, language)


def write_tone(name: str, rate: int, seconds: float, gains: list[float], **options: str) -> None:
    """440 Hz, whose channels average to an amplitude of one half."""
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(round(seconds * rate)) / rate)
    soundfile.write(FOLDER / "tones" / name, np.outer(tone, gains), rate, **options)


def write_tones() -> None:
    (FOLDER / "tones").mkdir()
    stereo = [1.5, 0.5]
    for subtype in ["PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE", "ULAW", "ALAW"]:
        write_tone(f"{subtype.lower()}.wav", 8000, 0.1, [1], subtype=subtype)
    write_tone("ima_adpcm.wav", 8000, 505 * 2 / 8000, [1], subtype="IMA_ADPCM")
    write_tone("surround.wav", 11_025, 0.08, [1.8, 0.2, 0, 1.5, 1.5, 1], format="WAVEX")
    write_tone("rf64.wav", 22_050, 0.1, stereo, format="RF64")
    write_tone("little.sph", 16_000, 0.1, [1], format="NIST", endian="LITTLE")
    write_tone("big.sph", 16_000, 0.1, stereo, format="NIST", endian="BIG")
    write_tone("ulaw.sph", 8000, 0.1, stereo, format="NIST", subtype="ULAW")
    write_tone("tone.flac", 44_100, 0.5, stereo)
    write_tone("tone.mp3", 44_100, 0.5, stereo)
    write_tone("tone.ogg", 48_000, 0.5, stereo)
    write_tone("tone.opus", 48_000, 0.5, stereo, format="OGG", subtype="OPUS")


if __name__ == "__main__":
    torch.manual_seed(0)
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    write_models()
    write_tones()
