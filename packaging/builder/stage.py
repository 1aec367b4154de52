"""Makes what a package holds that the checkout does not: the models, and each system's icon."""

import os
import shutil
import sys
from pathlib import Path

from PIL import Image, ImageOps

from builder.project import ROOT, STAGE, BuildError, call, say
from gameshelf.bots.dixit import model
from gameshelf.decks.built_in_files import built_in_pictures
from gameshelf.errors import BadInput
from gameshelf.models.install import fetch
from gameshelf.models.manifest import MODELS
from gameshelf.models.store import files_of

ICON = ROOT / "resources" / "art" / "icon.png"


def prepare() -> None:
    say("Preparing the models and the icons")
    clear(STAGE)
    _stage_models(STAGE / "model")
    make_icons(STAGE)


def clear(folder: Path) -> None:
    """Spares the last build's vectors. They take minutes to make, and are named after their words and their model."""
    for file in folder.rglob("*"):
        if file.is_file() and file.parent.name != "vectors":
            file.unlink()


def copy_models(folder: Path) -> None:
    """From the builder's cache, into which they are fetched and shrunk if need be."""
    for each in MODELS:
        try:
            source = fetch(each, lambda done, total: None)
        except BadInput as problem:
            raise BuildError(f"a package must hold {each.repository}, but {problem}") from problem
        (folder / each.folder).mkdir(parents=True, exist_ok=True)
        for file in files_of(each, source):
            shutil.copyfile(file, folder / each.folder / file.name)


def _stage_models(folder: Path) -> None:
    copy_models(folder)
    # The cards' vectors are not copied: the builder's cache also holds those of their own decks.
    call(sys.executable, "-m", model.__name__, "--all", env=os.environ | {"GAMESHELF_MODEL_DIR": str(folder)})


def make_icons(folder: Path) -> None:
    with Image.open(ICON) as icon:
        icon.save(folder / "gameshelf.ico", sizes=[(side, side) for side in (16, 20, 24, 32, 48, 64, 256)])
        # Icons in the Dock leave a wider margin.
        framed = Image.new("RGBA", (1024, 1024))
        framed.paste(icon.resize((880, 880), Image.Resampling.LANCZOS), (72, 72))
        framed.save(folder / "gameshelf.icns")
    with Image.open(built_in_pictures()["candle-stag"]) as card:
        ImageOps.fit(card.convert("RGB"), (328, 628)).save(folder / "sidebar.bmp")  # For the Windows installer.
