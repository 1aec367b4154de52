"""Gathers the full licence texts of whatever a package turns out to hold."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

from builder.contents import Entry, is_from_a_wheel
from builder.project import PACKAGING, ROOT, BuildError, make_empty_folder

NOTICES = ROOT / "resources" / "NOTICES.txt"
# These wheels bring no text of their own.
STANDARD_TEXTS = {"pyside6-essentials": "LGPL-3.0", "shiboken6": "LGPL-3.0", "tokenizers": "Apache-2.0"}
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def gather(entries: list[Entry], folder: Path) -> list[Entry]:
    """Writes the texts to `folder`, and returns them as files for the bundle."""
    shutil.copytree(PACKAGING / "licences", make_empty_folder(folder), dirs_exist_ok=True)
    shutil.copy(ROOT / "LICENSE", folder / "Gameshelf.txt")
    for font_licence in (ROOT / "resources" / "fonts").glob("*-OFL.txt"):
        shutil.copy(font_licence, folder)
    shutil.copy(_python_licence(), folder / "Python.txt")

    libraries = owners(source for _, source, _ in entries)
    if missing := missing_from_notices(name_of(library) for library in libraries):
        raise BuildError(f"the package would hold {', '.join(missing)}, which {NOTICES.name} does not name")
    for library in libraries:
        (folder / f"{name_of(library)}.txt").write_text(texts_of(library), encoding="utf-8")
    for _, source, kind in entries:
        if kind == "BINARY" and not is_from_a_wheel(source):
            _copy_debian_copyright(Path(source), folder)
    return [(f"licences/{file.name}", str(file), "DATA") for file in sorted(folder.iterdir())]


def owners(sources: Iterable[str]) -> list[Distribution]:
    """The installed libraries that these files belong to."""
    wanted = set(map(Path, sources))
    return [
        library
        for library in distributions()
        if name_of(library) != "gameshelf"
        and any(Path(str(library.locate_file(file))) in wanted for file in library.files or ())
    ]


def name_of(library: Distribution) -> str:
    return re.sub(r"[-_.]+", "-", library.name).lower()


def missing_from_notices(names: Iterable[str]) -> list[str]:
    words = set(re.findall(r"[\w-]+", NOTICES.read_text(encoding="utf-8").lower()))
    return sorted(set(names) - words)


def texts_of(library: Distribution) -> str:
    files = [
        file
        for file in library.files or ()
        if _LICENCE_FILE.search(str(file)) and (file.parts[0].endswith(".dist-info") or file.suffix in ("", ".txt"))
    ]
    texts = [f"----- {file} -----\n\n{file.read_binary().decode(errors='replace')}" for file in files]
    if standard := STANDARD_TEXTS.get(name_of(library)):
        texts.insert(0, f"It is used under the licence in {standard}.txt. See also {NOTICES.name}.")
    if texts and (crates := crates_in(library)):
        texts.append("\n".join(["----- The Rust libraries that are compiled into it -----", "", *crates]))
    if not texts:
        raise BuildError(f"{library.name} brings no licence text: add it to STANDARD_TEXTS in {__file__}")
    return "\n\n".join([f"{library.name} {library.version}", *texts]).replace("\r\n", "\n") + "\n"


def crates_in(library: Distribution) -> list[str]:
    """A line for each, from the wheel's bill of materials. The build stops at a licence whose text is not here."""
    bills = (file for file in library.files or () if file.parent.name == "sboms" and file.suffix == ".json")
    parts = (part for bill in bills for part in json.loads(bill.read_binary()).get("components", ()))
    lines = set()
    for crate in (part for part in parts if part.get("purl", "").startswith("pkg:cargo/")):
        name, authors = f"{crate['name']} {crate['version']}", crate.get("author") or f"the {crate['name']} authors"
        terms = " AND ".join(each.get("expression") or each["license"]["id"] for each in crate.get("licenses", ()))
        texts = ", ".join(_text_for(name, either) for either in terms.split(" AND "))
        source = f"https://crates.io/crates/{crate['name']}/{crate['version']}"
        lines.add(f"{name}. Copyright {authors}. {terms}: see {texts}. Source: {source}")
    return sorted(lines)


def _text_for(name: str, alternatives: str) -> str:
    """An exception, such as LLVM's, only allows more."""
    for licence in sorted(re.split(r" OR |/", alternatives.strip("()"))):
        if (text := PACKAGING / "licences" / f"{licence.partition(' WITH ')[0]}.txt").exists():
            return text.name
    raise BuildError(f"{name} is under {alternatives or 'no stated licence'}: add the text to {PACKAGING / 'licences'}")


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if found := sorted(Path(folder).glob("LICENSE*.txt")):
            return found[0]
    raise BuildError(f"the Python in {sys.base_prefix} has no LICENSE.txt to pass on")


def _copy_debian_copyright(library: Path, folder: Path) -> None:
    if shutil.which("dpkg"):
        owner = subprocess.run(["dpkg", "--search", f"*/{library.name}"], capture_output=True, text=True).stdout
        package = owner.partition(":")[0]
        if package and (text := Path("/usr/share/doc", package, "copyright")).exists():
            shutil.copyfile(text, folder / f"{package}.txt")
