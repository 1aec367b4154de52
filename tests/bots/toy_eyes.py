"""Stands in for the picture model. To it, a plain colour shows one of the bank's subjects, on the right."""

import threading
from pathlib import Path

import numpy as np
from PIL import Image

from gameshelf.bots.vision import picture_model
from gameshelf.bots.vision.phrase_bank import bank, places_in
from gameshelf.bots.vision.picture_embedding import bank_captions
from gameshelf.errors import BadInput
from gameshelf.importing.deck_import import import_pictures
from gameshelf.models import install, store
from gameshelf.models.manifest import PICTURES
from gameshelf.models.picture_embedders import EmbeddedPicture
from gameshelf.paths import home

SUBJECTS = ("a cat", "a motorbike", "an astronaut", "a pizza", "snow", "a violin")
SHOWN = (*SUBJECTS, *(phrase.english for phrase in bank()[100:130]))
_STEP = 7


def photo_deck(count=6, name="Photos", size=(200, 300)):
    """Its cards show `SUBJECTS`, in order, and then other things."""
    folder = home() / f"{name} originals"
    folder.mkdir()
    for number in range(count):
        Image.new("RGB", size, (number * _STEP,) * 3).save(folder / f"{number:02}.png")
    return import_pictures(name, [folder]).deck


class ToyEyes:
    def __init__(self, monkeypatch):
        self.state = "whole"  # Or "missing", "damaged" or "unloadable".
        self.can_fetch, self.fetches, self.looks = True, 0, 0
        self.may_go_on = threading.Event()
        self.may_go_on.set()
        toy = self

        class Reader:
            def __init__(self, folder):
                if toy.state == "unloadable":
                    raise RuntimeError("no such operator")

            def embed(self, given):
                if isinstance(given, str):
                    return vector_of(next((each for each in SHOWN if each.split()[-1] in given.split()), "a secret"))
                toy.may_go_on.wait(10)
                toy.looks += 1
                attention = np.zeros((12, 14, 14))
                attention[:, 5:9, 10:13] = 1
                return EmbeddedPicture(vector_of(SHOWN[round(given.getpixel((0, 0))[0] / _STEP)]), attention)

        def vector_of(phrase):
            return bank_captions()[places_in("en")[phrase]]

        def installed(model):
            return Path("toy") if model is PICTURES and self.state in ("whole", "unloadable") else None

        monkeypatch.setattr(picture_model, "PictureEmbedder", Reader)
        monkeypatch.setattr(picture_model, "CaptionEmbedder", Reader)
        monkeypatch.setattr(picture_model, "_caption_embedder", picture_model._caption_embedder.__wrapped__)
        monkeypatch.setattr(picture_model, "_in_use", type(picture_model._in_use)())
        monkeypatch.setattr(store, "installed", installed)  # So there is no language model either.
        monkeypatch.setattr(store, "is_present", lambda model: model is PICTURES and self.state != "missing")
        monkeypatch.setattr(install, "_fetch_and_shrink", self._fetch)
        monkeypatch.setattr(install, "_fetch_as_published", self._fetch)
        for switch in ("GAMESHELF_OFFLINE", "HF_HUB_OFFLINE"):
            monkeypatch.delenv(switch, raising=False)

    def _fetch(self, model, folder, progress):
        if model is not PICTURES or not self.can_fetch:
            raise BadInput("the site did not answer in time")
        progress(model.size // 2, model.size)
        self.fetches, self.state = self.fetches + 1, "whole"
