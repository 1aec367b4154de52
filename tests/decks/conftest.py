import json

import pytest

from gameshelf import paths
from tests.pictures.making import quarters


@pytest.fixture(autouse=True)
def small_built_in_deck(tmp_path_factory, monkeypatch):
    """Two cards in place of the shipped ones, one of them without words."""
    root = tmp_path_factory.mktemp("shipped")
    folder = root / "card_art" / "dreams"
    folder.mkdir(parents=True)
    (folder / "deck.toml").write_text('order = 1\nname.en = "Dreams"')
    quarters(40, 60).save(folder / "moon.webp")
    quarters(20, 30).save(folder / "moon-boat.webp")
    words = {"title": "Moon", "description": "A full moon", "associations": ["night"]}
    (folder / "moon.json").write_text(json.dumps({"en": words}))
    real = paths.shipped
    monkeypatch.setattr(paths, "shipped", lambda *at: root.joinpath(*at) if at[0] == "card_art" else real(*at))
