"""Translates English speech through PocketSphinx's word lattices.

Usage: pocketsphinx_lattices.py MODEL RECORDING.wav...

MODEL translates from English. Recordings are 16 kHz, 16-bit mono. Needs `pip install pocketsphinx`.
"""

import argparse
import tempfile
import wave
from pathlib import Path

import pocketsphinx

import morphst


def recognise(decoder: pocketsphinx.Decoder, path: Path) -> tuple[str, morphst.Lattice]:
    """PocketSphinx's own transcript, and its lattice."""
    with wave.open(str(path)) as recording:
        if recording.getparams()[:3] != (1, 2, 16_000):
            raise SystemExit(f"{path}: PocketSphinx needs 16 kHz, 16-bit mono; convert the recording")
        samples = recording.readframes(recording.getnframes())
    if not samples:
        return "", morphst.Lattice([])
    decoder.start_utt()
    decoder.process_raw(samples, full_utt=True)
    decoder.end_utt()
    # Asking for the transcript also computes the posteriors that the lattice carries.
    best = decoder.hyp()
    if best is None:
        return "", morphst.Lattice([])
    with tempfile.TemporaryDirectory() as folder:
        decoder.get_lattice().write_htk(f"{folder}/lattice.slf")
        [(_, lattice)] = morphst.read_lattices(f"{folder}/lattice.slf")
    return best.hypstr, lattice


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("recordings", type=Path, nargs="+")
    arguments = parser.parse_args()
    translator, decoder = morphst.Translator(arguments.model), pocketsphinx.Decoder(loglevel="ERROR")
    for path in arguments.recordings:
        heard, lattice = recognise(decoder, path)
        best = translator.decode(lattice)[0]
        print(f"{path.stem}: {len(lattice.arcs)} arcs")
        print(f"  PocketSphinx  {heard}\n  chosen path   {best.transcript}\n  translation   {best.text}")


if __name__ == "__main__":
    main()
