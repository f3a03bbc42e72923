"""CPU time of `morphst translate` beside OpenFst's tools on the exported model, and how often they agree.

Usage: openfst.py MORPHST_BINARY PLAIN_MODEL SOURCE_TEXT

OpenFst gets the one composed machine with epsilon back-off, sorted and in its fastest layout, and
ready-made acceptors of source units; none of that is timed. morphst is timed from raw text to raw text,
with opening its model. Both run on one thread. OpenFst is timed in two ways:

  each    `fstcompose | fstshortestpath` for each sentence, which loads the machine every time
  batch   one `fstcompose` of many sentences' union, which loads it once for them all. The search for the
          best paths is one `fstshortestpath` over that union: it visits every state, but writes one path.
"""

import argparse
import re
import resource
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import unquote

# A union of more sentences than this would only cost OpenFst memory.
BATCH = 250
SEARCH = "fstcompose {} model.const | fstshortestpath > {}"


def shell(command: str, folder: Path, text: str = "") -> str:
    arguments = ["bash", "-o", "pipefail", "-c", command]
    return subprocess.check_output(arguments, cwd=folder, input=text, encoding="utf-8")


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def timed(command: str, folder: Path) -> tuple[str, float]:
    before = children_seconds()
    return shell(command, folder), children_seconds() - before


def lines_of(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n")


def union(sentences: list[list[int]]) -> str:
    """An acceptor of the sentences in AT&T text. Common starts are shared, which saves OpenFst work."""
    states: dict[tuple[int, int], int] = {}
    finals = set()
    for labels in sentences:
        state = 0
        for label in labels:
            state = states.setdefault((state, label), len(states) + 1)
        finals.add(state)
    arcs = [f"{state} {to} {label}\n" for (state, label), to in states.items()]
    return "".join(arcs + [f"{state}\n" for state in sorted(finals)])


def compile_all(groups: list[list[list[int]]], name: str, folder: Path) -> str:
    """Compiles an acceptor for each group, and returns a command that runs the search on them all."""
    for at, group in enumerate(groups):
        shell(f"fstcompile --acceptor > {name}.{at}.in", folder, union(group))
    search = SEARCH.format(f"{name}.$at.in", f"{name}.$at.out")
    return f"set -e; for at in $(seq 0 {len(groups) - 1}); do {search}; done"


def best_tokens(path: str, folder: Path) -> list[str]:
    arcs = [line.split("\t") for line in lines_of(shell(f"fsttopsort {path} | fstprint", folder))]
    return [arc[3] for arc in arcs if len(arc) > 3 and arc[3] != "<eps>"]


def agrees(tokens: list[str], translation: str) -> bool:
    """Spacing and capitals are morphst's own last step, and a copy stands for any one word."""
    parts = [
        r"\S+" if token in ("<copy>", "<literal>") else re.escape(unquote(token.strip("+")))
        for token in tokens
    ]
    return re.fullmatch(" ?".join(parts), translation, re.IGNORECASE) is not None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    for name in ("morphst", "model", "text"):
        parser.add_argument(name, type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        (folder / "morphst").symlink_to(options.morphst.resolve())
        (folder / "model.mst").symlink_to(options.model.resolve())
        (folder / "text.txt").symlink_to(options.text.resolve())
        shell("./morphst export -m model.mst --composed -o .", folder)
        shell("fstarcsort model.fst | fstconvert --fst_type=const > model.const", folder)
        ids = dict(line.split("\t") for line in lines_of((folder / "source.syms").read_text("utf-8")))
        units = lines_of(shell("./morphst export -m model.mst --units text.txt", folder))
        sentences = [[int(ids[unit]) for unit in line.split()] for line in units]
        each = compile_all([[sentence] for sentence in sentences], "each", folder)
        batches = [sentences[at : at + BATCH] for at in range(0, len(sentences), BATCH)]
        batch = compile_all(batches, "batch", folder)

        translations, own = timed("./morphst translate --threads 1 -m model.mst text.txt", folder)
        print(f"{len(sentences)} sentences\nmorphst translate  {own:8.3f} s")
        for name, command in (("each", each), ("batch", batch)):
            _, seconds = timed(command, folder)
            print(f"OpenFst, {name:<9} {seconds:8.3f} s  {seconds / own:7.1f} times as long")
        pairs = enumerate(lines_of(translations))
        same = sum(agrees(best_tokens(f"each.{at}.out", folder), line) for at, line in pairs)
        print(f"same translation   {same} of {len(sentences)}")


if __name__ == "__main__":
    main()
