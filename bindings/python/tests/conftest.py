import pytest
from speaking import LABELS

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
