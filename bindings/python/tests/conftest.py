import json

import pytest
from speaking import AUDIO, LABELS

import morphst


@pytest.fixture(scope="session")
def corpus():
    return morphst.weather()


@pytest.fixture(scope="session")
def translator(corpus):
    train, dev, _ = corpus
    return morphst.Translator.train(train[:5000], dev[:100])


@pytest.fixture(scope="session")
def model(translator, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "weather.mst"
    translator.save(path)
    return path


@pytest.fixture(scope="session")
def speech(translator):
    return translator.speech(LABELS)


@pytest.fixture(scope="session")
def babble():
    """A translator whose words are the few letters of the acoustic fixture."""
    letters = [
        name.lower() for name in json.loads((AUDIO / "base" / "vocab.json").read_bytes()) if name.isalpha()
    ]
    return morphst.Translator.train([(letter, f"letter {letter}") for letter in letters])
