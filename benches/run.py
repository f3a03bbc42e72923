"""Measures morphst against its targets, and prints them as Markdown.

    cargo build --release --bins --examples
    pip install -r benches/requirements.txt
    python benches/run.py DATA_FOLDER

Speeds are for one thread, in CPU seconds, less a run on empty input. The peers' recorded speeds
(baselines.toml) are carried to this machine by timing xz. Their outputs, for paired tests, are read
from a folder `baselines` beside the data folder if there is one. It needs Linux and Python 3.11.

These sections are slow, and run only when named:
    growth        a million pairs
    sweep         every command at three sizes; needs GNU time and espeak-ng
    interfaces    the same through C and Python; needs `cargo build --release -p morphst-c` and `pip install .`
    unseen        trains sil-thot too, once
    neural        up to two and a half hours of training
    comparisons   a quarter of an hour of it
    parser        trains CRFsuite too, once
    moses         needs Moses's programs and train-model.perl on the PATH, and trains it once
    kaldi, an4    need Kaldi's programs on the PATH
    acoustic-parts, digits
    two-languages, basque   need espeak-ng
    voices, hour  need Debian's asterisk-core-sounds-en, -en-wav and -es, and download wav2vec2

The aligner, the morphs, wav2vec2 and the network's speed have scripts of their own in benches/peers.
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from targets import (
    acoustic,
    audio,
    chunks,
    concepts,
    growth,
    interfaces,
    models,
    neural,
    spaces,
    speech,
    sweep,
    text,
)
from targets.bench import Bench
from targets.report import Rows, print_table

TARGET = Path(__file__).resolve().parent.parent / "target"

USUAL: dict[str, Callable[[Bench], Rows]] = {
    "text": text.text,
    "threads": text.threads,
    "length": growth.length,
    "morphs": models.morphs,
    "bare": models.bare_input,
    "plain": models.plain,
    "lattices": text.lattices,
    "speech": speech.speech,
    "paper": speech.paper,
    "stream": speech.stream,
    "target-morphs": models.target_morphs,
    "confidence": models.confidence,
    "spaces": spaces.spaces,
    "units": spaces.units,
    "misspellings": spaces.misspellings,
    "ablation": concepts.ablation,
    "concepts": concepts.concepts,
    "chunks": chunks.chunks,
    "pairing": chunks.pairing,
    "chunk-units": chunks.chunk_units,
}
SECTIONS = USUAL | {
    "growth": growth.growth,
    "sweep": sweep.sweep,
    "interfaces": interfaces.interfaces,
    "unseen": models.unseen,
    "neural": neural.neural,
    "comparisons": neural.comparisons,
    "moses": text.beside_moses,
    "kaldi": speech.beside_kaldi,
    "parser": concepts.parser,
    "an4": acoustic.beside_kaldi,
    "acoustic-parts": acoustic.parts,
    "digits": acoustic.digits,
    "two-languages": acoustic.two_languages,
    "basque": acoustic.basque,
    "voices": audio.voices,
    "hour": audio.hour,
}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path, metavar="DATA_FOLDER")
    parser.add_argument(
        "--only", nargs="+", choices=SECTIONS, default=USUAL, metavar="SECTION", help="%(choices)s"
    )
    parser.add_argument("--morphst", type=Path, default=TARGET / "release/morphst", metavar="BINARY")
    parser.add_argument(
        "--work", type=Path, default=TARGET / "bench", help="where models and peers' work are kept"
    )
    parser.add_argument(
        "--sounds", type=Path, default=Path("/usr/share"), help="where Asterisk's prompts are installed"
    )
    parser.add_argument(
        "--untuned-thot", action="store_true", help="do not tune sil-thot where that is still to do"
    )
    args = parser.parse_args()
    for path in (args.data, args.morphst):
        if not path.exists():
            parser.error(f"{path} does not exist")
    args.work.mkdir(parents=True, exist_ok=True)
    bench = Bench(
        args.data.resolve(), args.morphst.resolve(), args.work.resolve(), args.sounds, not args.untuned_thot
    )

    results: list[bool | None] = []
    failed = False
    for name in args.only:
        print(f"## {SECTIONS[name].__doc__}\n")
        try:
            results += [row.met for row in print_table(SECTIONS[name](bench))]
        except (RuntimeError, OSError) as error:
            print(f"\n**The section `{name}` failed:** {error}")
            failed = True
        print()
    print(f"{results.count(True)} targets met, {results.count(False)} missed.")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
