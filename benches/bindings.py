"""What a call costs from Rust, C and Python, on the same model and sentences.

Usage: bindings.py MODEL TEXT

It builds the Rust and C programs in bindings/c/benches, and uses the installed Python package, which must
be a build of the same source and profile. The three take turns at a round of three passes over the text:
translating each line, scoring its words once, and scoring them 21 times. The last 20 are looked up, so they
show the cost of the call itself. Each figure is the least CPU time of any round.
"""

import argparse
import json
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import morphst

BINDING = Path(__file__).resolve().parents[1] / "bindings" / "c"
MOST_LINES, MOST_WORDS, REPEATS = 1000, 100, 20

# The bytes of the translations, and the seconds of each pass.
Round = tuple[float, ...]


def build(profile: str, folder: Path) -> tuple[Path, Path]:
    """The Rust program and the C program."""
    cargo = ["cargo", "build", "--lib", "--bench=calls", f"--profile={profile}", "--message-format=json"]
    messages = [json.loads(line) for line in subprocess.check_output(cargo, cwd=BINDING).splitlines()]
    rust = next(message["executable"] for message in messages if message.get("executable"))
    built = (name for message in messages for name in message.get("filenames", []))
    library = next(name for name in built if name.endswith("libmorphst_c.so"))
    compiler = ["cc", "-O2", f"-I{BINDING / 'include'}", "-o", str(folder / "calls")]
    subprocess.run([*compiler, BINDING / "benches" / "calls.c", library], check=True)
    return Path(rust), folder / "calls"


def native_rounds(program: Path, model: Path, text: Path) -> Iterator[Round]:
    pipe = subprocess.PIPE
    with subprocess.Popen([program, model, text], stdin=pipe, stdout=pipe, text=True) as process:
        assert process.stdin and process.stdout
        while True:
            print(file=process.stdin, flush=True)
            if not (figures := process.stdout.readline().split()):
                raise SystemExit(f"{program} failed")
            yield tuple(map(float, figures))


def python_rounds(model: Path, lines: list[str]) -> Iterator[Round]:
    translator = morphst.Translator(model)
    scorer, sentences = translator.scorer(), [line.split() for line in lines]

    def score(repeats: int) -> float:
        started = time.thread_time()
        for words in sentences:
            empty = scorer.start()
            for _ in range(repeats):
                prefix = empty
                for word in words:
                    prefix, _cost = scorer.score(prefix, word)
        return time.thread_time() - started

    while True:
        started = time.thread_time()
        texts = [translator.translate(line) for line in lines]
        translating = time.thread_time() - started
        yield len("".join(texts).encode()), translating, score(1), score(1 + REPEATS)


def report(rounds: dict[str, list[Round]], sentences: int, words: int) -> None:
    if len({figures[0] for each in rounds.values() for figures in each}) != 1:
        raise SystemExit("the translations differ: install the Python package from this source")
    costs = {}
    for name, each in rounds.items():
        _, translating, once, repeated = (1e6 * min(column) for column in zip(*each, strict=True))
        costs[name] = translating / sentences, once / words, (repeated - once) / (REPEATS * words)
    print(f"{sentences} sentences of {words} words, in microseconds, and against Rust\n")
    print(f"{'':8}{'translate':>19}{'score, new':>19}{'score, repeated':>19}")
    for name, (line, new, repeat) in costs.items():
        base = costs["Rust"]
        print(f"{name:8}{line:11.1f}{line / base[0] - 1:+8.1%}", end="")
        print(f"{new:11.2f}{new - base[1]:+8.2f}{repeat:11.3f}{repeat - base[2]:+8.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("text", type=Path)
    parser.add_argument("--profile", default="release")
    parser.add_argument("--rounds", type=int, default=30)
    arguments = parser.parse_args()
    split = [line.split() for line in arguments.text.read_text(encoding="utf-8").splitlines()]
    lines = [" ".join(words) for words in split if 0 < len(words) <= MOST_WORDS][:MOST_LINES]
    with tempfile.TemporaryDirectory() as folder:
        text = Path(folder) / "text"
        text.write_text("\n".join(lines), encoding="utf-8")
        rust, c = (
            native_rounds(each, arguments.model, text) for each in build(arguments.profile, text.parent)
        )
        sides = {"Rust": rust, "C": c, "Python": python_rounds(arguments.model, lines)}
        turns = [{name: next(side) for name, side in sides.items()} for _ in range(arguments.rounds)]
    words = sum(len(line.split()) for line in lines)
    report({name: [turn[name] for turn in turns] for name in sides}, len(lines), words)


if __name__ == "__main__":
    main()
