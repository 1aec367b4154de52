"""Tells by their names which photos are edits of others, as photo services and programs export them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from gameshelf.importing.sidecars import key, split_folder

# Google Photos, Apple Photos, Lightroom and others name an edit in the user's language.
_WORDS = (
    *("edited", "edit", "modified", "bearbeitet", "bearbeiten", "bearbeitung", "modifié", "modifiée", "modifier"),
    *("ha editado", "editado", "editada", "editar", "modificado", "editat", "modificato", "modificata", "modifica"),
    *("bewerkt", "bewerken", "edytowane", "edytowany", "redigerad", "redigert", "redigeret", "muokattu"),
    *("upraveno", "upravené", "szerkesztett", "szerkesztve", "düzenlendi", "düzenlenmiş", "uređeno", "diedit"),
    *("изменено", "измененный", "отредактировано", "змінено", "відредаговано", "επεξεργασμένο", "đã chỉnh sửa"),
    *("編集済み", "編集", "已修改", "已编辑", "已編輯", "编辑", "修改", "수정됨", "편집됨", "편집", "แก้ไข", "ערוך"),
)
_ANY_WORD = "|".join(map(key, _WORDS))
_EDIT = re.compile(rf"(.+?)(?:[-_ ]+(?:{_ANY_WORD})(?:-\d)?| ?\((?:{_ANY_WORD})\)|~\d)( ?\(\d+\))?")
_IPHONE_EDIT = re.compile(r"(img_|[a-z]{4})e(\d{4}.*)")
_SHORTEST_CUT_NAME = 46  # Google cuts a longer name short, in the middle of the word if need be.
_TAKEOUT_PART = re.compile(r"(takeout[^/\\]*)-\d{3}(\.zip)?(?=[/\\])")  # A large export comes in several archives.


def originals_of(names: Sequence[str]) -> dict[str, list[str]]:
    """For each edit that is not itself superseded, the earlier versions in its folder, the nearest first."""
    by_stem = defaultdict(list)
    for name in names:
        by_stem[_place(name)].append(name)
    earlier = {}
    for name in names:
        folder, stem = _place(name)
        if found := [original for each in _earlier_stems(stem) for original in by_stem.get((folder, each), ())]:
            earlier[name] = found
    superseded = {original for found in earlier.values() for original in found}
    edits: dict[str, list[str]] = {}
    taken: set[str] = set()  # Two edits of one photo are both kept, and the first answers for it.
    for name, found in earlier.items():
        if name not in superseded:
            edits[name] = [each for each in found if each not in taken]
            taken.update(found)
    return edits


def _place(name: str) -> tuple[str, str]:
    folder, file = split_folder(key(name))
    return _TAKEOUT_PART.sub(r"\1", folder), file.rpartition(".")[0] or file


def _earlier_stems(stem: str) -> Iterator[str]:
    start, _, ending = stem.rpartition("-")
    if edit := _EDIT.fullmatch(stem):
        before = edit[1] + (edit[2] or "")
    elif edit := _IPHONE_EDIT.fullmatch(stem):
        before = edit[1] + edit[2]
    elif start and len(stem) >= _SHORTEST_CUT_NAME and any(key(word).startswith(ending) for word in _WORDS):
        before = start
    else:
        return
    yield before
    yield from _earlier_stems(before)
