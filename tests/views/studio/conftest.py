import threading

import pytest

from gameshelf.importing.stored_picture import CardPreparer
from tests.pictures.making import numbered, write


@pytest.fixture
def photos(tmp_path):
    return write(tmp_path / "Italy <b>& Ünal", {f"{number}.png": numbered(number) for number in range(5)})


@pytest.fixture
def stalled(monkeypatch):
    """Lets only the first picture of an import be read, until the event is set."""
    go_on, prepare = threading.Event(), CardPreparer.prepare

    def slowly(self, source):
        assert source.name.endswith("0.png") or go_on.wait(30)
        return prepare(self, source)

    monkeypatch.setattr(CardPreparer, "prepare", slowly)
    yield go_on
    go_on.set()
