"""Letter-to-sound errors and CPU time of `morphst pronounce` beside Phonetisaurus, on CMUdict.

Stress is removed, and a tenth of the words, chosen by a hash, is held out with all their variants.
A word is right if it equals any of its variants. Phonetisaurus runs with the options of its own README.
"""

import argparse
import hashlib
import os
import platform
import re
import resource
import subprocess
import sys
import tempfile
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

import jiwer

Lexicon = dict[str, list[str]]


class Run(NamedTuple):
    phones: dict[str, str]
    training: float
    decoding: float


def read_cmudict(path: Path) -> Lexicon:
    lexicon: Lexicon = {}
    for line in path.read_text(encoding="utf-8").splitlines():
        word, phones = line.split(" #")[0].split(" ", 1)
        variants, phones = lexicon.setdefault(re.sub(r"\(\d+\)$", "", word), []), re.sub(r"\d", "", phones)
        if phones not in variants:
            variants.append(phones)
    return lexicon


def write_split(lexicon: Lexicon, split: str, folder: Path) -> Lexicon:
    """Writes `train.lex` and `words.txt`, and returns the held-out words. `dev` never sees the test tenth."""
    tenth = {word: int(hashlib.sha256(word.encode()).hexdigest(), 16) % 10 for word in lexicon}
    held = ("test", "dev").index(split)
    rows = (f"{word}\t{phones}\n" for word in lexicon if tenth[word] > held for phones in lexicon[word])
    (folder / "train.lex").write_text("".join(rows), encoding="utf-8")
    gold = {word: variants for word, variants in lexicon.items() if tenth[word] == held}
    (folder / "words.txt").write_text("".join(f"{word}\n" for word in gold), encoding="utf-8")
    return gold


def timed(command: list[str], folder: Path, environment: dict[str, str] | None) -> tuple[str, float]:
    """The output of a command, and the CPU seconds of all its processes and threads."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def run(train: list[str], decode: list[str], folder: Path, environment: dict[str, str] | None = None) -> Run:
    _, training = timed(train, folder, environment)
    output, decoding = timed(decode, folder, environment)
    rows = (line.split("\t") for line in output.splitlines())
    return Run({row[0]: row[-1].strip() for row in rows}, training, decoding)


def run_phonetisaurus(folder: Path) -> Run:
    package = Path(str(distribution("phonetisaurus").locate_file("phonetisaurus")))
    programs, libraries = (package / part / platform.machine() for part in ("bin", "lib"))
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    return run(
        [sys.executable, str(programs / "phonetisaurus-train"), "--lexicon", "train.lex", "--seq2_del"],
        ["phonetisaurus-g2pfst", "--model=train/model.fst", "--wordlist=words.txt"],
        folder,
        {**os.environ, "PATH": path, "LD_LIBRARY_PATH": str(libraries)},
    )


def run_morphst(program: Path, folder: Path) -> Run:
    pronounce = [str(program.resolve()), "--threads", "1", "pronounce"]
    return run(
        [*pronounce, "train", "train.lex", "-o", "g2p.model"],
        [*pronounce, "--model", "g2p.model", "--nbest", "1", "words.txt"],
        folder,
    )


def row(name: str, result: Run, gold: Lexicon) -> str:
    wrong = edits = length = 0
    for word, variants in gold.items():
        guess = result.phones.get(word, "")
        counts = [jiwer.process_words(variant, guess) for variant in variants if guess not in variants]
        costs = [(c.substitutions + c.deletions + c.insertions, len(c.references[0])) for c in counts]
        errors, phones = min(costs, default=(0, len(guess.split())))
        wrong, edits, length = wrong + (errors > 0), edits + errors, length + phones
    rates = f"{wrong / len(gold):.2%} | {edits / length:.2%}"
    return f"| {name} | {rates} | {result.training:.2f} | {result.decoding:.3f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds lexicons/cmudict.dict")
    parser.add_argument("--morphst", type=Path, default=Path("target/release/morphst"))
    parser.add_argument("--split", choices=("dev", "test"), default="test")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        gold = write_split(read_cmudict(args.data / "lexicons/cmudict.dict"), args.split, folder)
        print(f"{len(gold)} held-out words\n")
        print("| tool | word errors | phone errors | training, CPU s | decoding, CPU s |")
        print("| --- | --- | --- | --- | --- |")
        print(row("morphst", run_morphst(args.morphst, folder), gold), flush=True)
        print(row("Phonetisaurus", run_phonetisaurus(folder), gold))


if __name__ == "__main__":
    main()
