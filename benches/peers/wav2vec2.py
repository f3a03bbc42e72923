"""Times morphst's wav2vec2 beside PyTorch's on one thread, and compares their logits and word errors.

    cargo build --release --example acoustic_scores
    python benches/peers/wav2vec2.py DATA...

Each DATA is a Kaldi folder with `wav.scp` and `text`, whose recordings are mono and at the model's rate.
Times are processor seconds for reading and scoring every recording, the best of the rounds.
Needs torch, transformers, soundfile and jiwer.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import jiwer
import numpy as np
import soundfile
import torch
from numpy.typing import NDArray
from transformers import Wav2Vec2ForCTC, Wav2Vec2Processor


@dataclass
class Run:
    seconds: float
    logits: list[NDArray[np.float32]]
    note: str = ""


def read_table(path: Path) -> dict[str, str]:
    rows = (line.partition(" ") for line in path.read_text(encoding="utf-8").splitlines() if line.strip())
    return {key: value.strip() for key, _, value in rows}


def read_data(folders: list[Path]) -> tuple[list[Path], list[str]]:
    recordings, transcripts = [], []
    for folder in folders:
        text = read_table(folder / "text")
        for utterance, name in read_table(folder / "wav.scp").items():
            recordings.append(folder / name if (folder / name).exists() else folder.parent / name)
            transcripts.append(text[utterance].lower())
    return recordings, transcripts


def run_pytorch(model: torch.nn.Module, processor: Wav2Vec2Processor, recordings: list[Path]) -> Run:
    start, logits = time.process_time(), []
    with torch.inference_mode():
        for path in recordings:
            samples, rate = soundfile.read(path, dtype="float32")
            inputs = processor(samples, sampling_rate=rate, return_tensors="pt").input_values
            logits.append(model(inputs).logits[0].numpy())
    return Run(time.process_time() - start, logits)


def run_morphst(program: Path, model: str, options: list[str], recordings: list[Path]) -> Run:
    with tempfile.TemporaryDirectory() as folder:
        command = [str(program), *options, model, folder, *map(str, recordings)]
        environment = os.environ | {"RAYON_NUM_THREADS": "1"}
        report = json.loads(
            subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
        )
        logits = [np.load(Path(folder) / f"{path.stem}.npy") for path in recordings]
    return Run(
        report["score_seconds"],
        logits,
        f"ran in {report['precision']}, opened in {report['open_seconds']:.2f} s",
    )


def print_table(runs: dict[str, Run], errors: Callable[[Run], float]) -> None:
    reference = next(iter(runs.values()))
    expected = np.concatenate(reference.logits)
    print("| system | seconds | speed | largest logit error | mean | same best label | WER | |")
    print("| --- " * 8 + "|")
    for name, run in runs.items():
        logits = np.concatenate(run.logits)
        error = np.abs(logits - expected[:, : logits.shape[1]])
        agreement = np.mean(logits.argmax(axis=1) == expected.argmax(axis=1))
        print(
            f"| {name} | {run.seconds:.2f} | {reference.seconds / run.seconds:.2f} | {error.max():.2g} "
            f"| {error.mean():.2g} | {agreement:.2%} | {100 * errors(run):.2f} | {run.note} |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", nargs="+", type=Path)
    parser.add_argument("--model", default="facebook/wav2vec2-base-960h")
    parser.add_argument("--program", type=Path, default=Path("target/release/examples/acoustic_scores"))
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    recordings, transcripts = read_data(arguments.data)
    processor = Wav2Vec2Processor.from_pretrained(arguments.model)
    model = Wav2Vec2ForCTC.from_pretrained(arguments.model).eval()
    quantized = torch.ao.quantization.quantize_dynamic(model, {torch.nn.Linear}, dtype=torch.qint8)
    for warmed in (model, quantized):
        run_pytorch(warmed, processor, recordings[:1])
    systems: dict[str, Callable[[], Run]] = {
        "PyTorch, float32": lambda: run_pytorch(model, processor, recordings),
        "PyTorch, dynamic int8": lambda: run_pytorch(quantized, processor, recordings),
        "morphst, float32": lambda: run_morphst(arguments.program, arguments.model, [], recordings),
        "morphst, int8": lambda: run_morphst(arguments.program, arguments.model, ["--int8"], recordings),
    }
    rounds = [{name: system() for name, system in systems.items()} for _ in range(arguments.rounds)]

    def word_errors(run: Run) -> float:
        return float(
            jiwer.wer(transcripts, [processor.decode(rows.argmax(axis=1)).lower() for rows in run.logits])
        )

    seconds = sum(soundfile.info(path).duration for path in recordings)
    words = sum(len(transcript.split()) for transcript in transcripts)
    print(f"{len(recordings)} recordings, {seconds:.1f} s, {words} words; PyTorch {torch.__version__}\n")
    print_table(
        {name: min((runs[name] for runs in rounds), key=lambda run: run.seconds) for name in systems},
        word_errors,
    )


if __name__ == "__main__":
    main()
