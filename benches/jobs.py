"""One job on a file, as a user of the Python package would do it: jobs.py JOB MODEL FILE [FILE]

For `scores`, each line of the first file names a matrix, and the second has the labels.
"""

import sys
from collections.abc import Iterable

import morphst


def lines(path: str) -> Iterable[str]:
    with open(path, encoding="utf-8") as file:
        yield from (line.removesuffix("\n") for line in file)


def run(job: str, model: str, path: str, other: str = "") -> Iterable[str]:
    if job == "train":
        morphst.Translator.train(morphst.read_parallel(path, other), threads=1).save(model)
        return []
    translator = morphst.Translator(model)
    if job == "lines":
        return map(translator.translate, lines(path))
    if job == "lattices":
        return (translator.translate(lattice) for _, lattice in morphst.read_lattices(path))
    if job == "scores":
        import numpy as np  # The other jobs do not pay for loading it.

        speech = translator.speech(other)
        return (speech.translate(np.load(name)) for name in lines(path))
    stream = translator.stream()
    return (
        "".join(stream.push(word).text for word in line.split()) + stream.finish().text
        for line in lines(path)
    )


if __name__ == "__main__":
    sys.stdout.writelines(f"{text}\n" for text in run(*sys.argv[1:]))
