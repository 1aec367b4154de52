"""The only files that the server gives out. A request picks from this list, and never names a path."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from gameshelf.decks import skins
from gameshelf.paths import resource
from gameshelf.presenters.entry import GameEntry

StaticFiles: TypeAlias = dict[str, Callable[[], Path]]

# Not `mimetypes`: on Windows it reads the registry, where JavaScript is often plain text.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".webp": "image/webp",
    ".jpg": "image/jpeg",
    ".png": "image/png",
}


def public_files(entry: GameEntry | None = None) -> StaticFiles:
    """By address. Art is looked up at each request, since the user may replace it."""
    page, art = resource("phone"), resource("art")
    fixed = {file.relative_to(page).as_posix(): file for file in page.rglob("*") if file.suffix in TYPES}
    fixed |= {f"fonts/{file.name}": file for file in resource("fonts").glob("*.ttf")}
    if entry and entry.phone_folder:
        fixed |= {
            f"games/{entry.id}/{file.name}": file for file in entry.phone_folder.iterdir() if file.suffix in TYPES
        }
    files: StaticFiles = {name: partial(Path, file) for name, file in fixed.items()}
    for file in art.rglob("*.webp"):
        name = file.relative_to(art).with_suffix("").as_posix()
        files[f"art/{name}"] = partial(skins.picture, name)
    return files
