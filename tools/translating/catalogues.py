"""From the source to gameshelf.pot, and from each CODE.po to the CODE.mo that the app reads."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel import Locale, localedata
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

import gameshelf
from gameshelf.i18n import ENGLISH
from gameshelf.storage.files import write_atomically
from tools.translating.extraction import KEYWORDS

PACKAGE = Path(gameshelf.__file__).parent
_METHOD = "tools.translating.extraction:find_sentences"


@dataclass
class CatalogueReport:
    notes: list[str] = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)


def extract(package: Path = PACKAGE) -> Catalog:
    template = Catalog(project="Gameshelf", version=gameshelf.__version__, header_comment="# Gameshelf's sentences.")
    for path in sorted(package.rglob("*.py")):
        for line, text, comments, context in extract_from_file(_METHOD, path, KEYWORDS):
            place = path.relative_to(package.parent).as_posix()
            message = template.add(text, locations=[(place, line)], auto_comments=comments, context=context)
            message.flags.discard("python-format")  # Babel guesses this from a percent sign.
    return template


def refresh(folder: Path, template: Catalog, new_codes: Iterable[str] = ()) -> CatalogueReport:
    """A translation with a mistake keeps the compiled file that it had."""
    report = CatalogueReport(notes=[f"gameshelf.pot: {len(template)} messages"])
    write_atomically(folder / "gameshelf.pot", _as_po(template))
    for code in sorted({*new_codes, *(path.stem for path in folder.glob("*.po"))}):
        path = folder / f"{code}.po"
        if not (re.fullmatch("[a-z]{2,3}", code) and localedata.exists(code)):
            report.mistakes.append(f"{path.name}: {code} is not a language's code, such as de or fr")
            continue
        if code == ENGLISH.code:
            report.mistakes.append(f"{path.name}: English is written in the source, and has no catalogue")
            continue
        try:
            catalogue = _read(path) if path.exists() else _new_catalogue(code, template)
        except (PoFileError, UnicodeError) as error:
            report.mistakes.append(f"{path.name} cannot be read: {error}")
            continue
        catalogue.update(template, update_creation_date=False)  # Or every run would change every file.
        write_atomically(path, _as_po(catalogue))
        done = [each for each in catalogue if each.id and not each.fuzzy and all(forms(each.string))]
        report.notes.append(f"{path.name}: {len(done)} of {len(template)} translated")
        mistakes = [f"{path.name}: {mistake}" for message in catalogue for mistake in _mistakes_in(message)]
        report.mistakes += mistakes
        if not mistakes:
            write_atomically(path.with_suffix(".mo"), compiled(catalogue))
    return report


def compiled(catalogue: Catalog) -> bytes:
    write_mo(file := BytesIO(), catalogue)
    return file.getvalue()


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """Babel gives a message without plural forms as a bare string."""
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _mistakes_in(message: Message) -> Iterator[str]:
    """A field that the English lacks would raise an error in the middle of a game."""
    if not message.id or message.fuzzy:
        return
    english = [each for form in forms(message.id) for each in _fields(form)]
    allowed = {*english, *((name, "") for name, _ in english)}  # A number may go without its separators.
    for form in forms(message.string):
        try:
            unknown = [name for name, layout in _fields(form) if (name, layout) not in allowed]
        except ValueError:
            yield f"“{form}” has a brace without its partner"
        else:
            yield from (f"“{form}” has a field {{{name}}} unlike any in the English" for name in unknown)


def _fields(text: str) -> list[tuple[str, str]]:
    """The name of each, and whatever follows the name."""
    parts = Formatter().parse(text)
    return [(name, (layout or "") + (conversion or "")) for _, name, layout, conversion in parts if name is not None]


def _new_catalogue(code: str, template: Catalog) -> Catalog:
    """It starts with the language's own name, or Settings would list it as a second "English"."""
    catalogue = Catalog(code, project=template.project, fuzzy=False)
    if "English" in template:
        catalogue.add("English", (Locale(code).display_name or code).capitalize())
    return catalogue


def _read(path: Path) -> Catalog:
    data = path.read_bytes().removeprefix(b"\xef\xbb\xbf")  # Some editors begin a file with a byte order mark.
    return read_po(BytesIO(data), locale=path.stem, abort_invalid=True)


def _as_po(catalogue: Catalog) -> bytes:
    write_po(file := BytesIO(), catalogue, width=120, include_lineno=False)
    return file.getvalue()
