"""What a wheel and a package hold."""

import re
import tomllib
import zipfile
from importlib import import_module
from importlib.metadata import distribution

import pytest
from builder import contents, licences
from builder.project import ROOT, VERSION, BuildError
from packaging.requirements import Requirement

from gameshelf.cli import COMMANDS
from gameshelf.decks.built_in_files import built_in_folders

WHEELS = "/venv/site-packages"


def test_a_wheel_holds_the_rules_fonts_art_phone_page_and_all_cards(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    name = import_module("hatchling.build").build_wheel(str(tmp_path))
    with zipfile.ZipFile(tmp_path / name) as wheel:
        held = {file.removeprefix("gameshelf/_data/") for file in wheel.namelist()}
    assert name.startswith(f"gameshelf-{VERSION}-")
    assert f"gameshelf-{VERSION}.dist-info/licenses/LICENSE" in held
    assert {"resources/rules/dixit.yaml", "resources/rules/clue-diced.yaml", "resources/NOTICES.txt"} <= held
    for folder in ("fonts", "art", "icons", "phone"):
        files = {file.relative_to(ROOT).as_posix() for file in (ROOT / "resources" / folder).rglob("*.*")}
        assert files
        assert files <= held
    for deck in built_in_folders().values():
        files = {file.relative_to(ROOT).as_posix() for file in deck.path.iterdir()}
        assert len(files) > 84
        assert files <= held
    assert not [file for file in held if file.startswith("card_art/") and file.endswith((".py", ".md"))]


def test_modules_that_are_imported_by_name_are_collected():
    wanted = {f"gameshelf.cli.{name}" for name in (*COMMANDS, "launch")}
    assert wanted | {"gameshelf.bots.dixit", "gameshelf.games.clue_diced.views.table"} <= set(contents.modules())


def test_data_goes_where_the_app_looks():
    decks = [f"card_art/{deck}" for deck in built_in_folders()]
    places = {place for _, place in contents.data()}
    assert places >= {f"gameshelf/_data/{part}" for part in ("resources", "resources/model", *decks)}


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("PySide6/Qt/plugins/platforms/libqoffscreen.so", True),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6\\plugins\\platforms\\qwindows.dll", True),
        ("PySide6\\plugins\\imageformats\\qwebp.dll", True),
        ("PySide6/Qt/plugins/imageformats/libqsvg.dylib", True),
        ("PySide6/Qt/lib/libicuuc.so.73", True),
        ("PySide6/Qt/lib/QtTest.framework/Versions/A/QtTest", True),
        ("onnxruntime/capi/onnxruntime_pybind11_state.so", True),
        ("gameshelf/_data/resources/translations/fr.mo", True),
        ("PySide6/Qt/translations/qtbase_fr.qm", True),
        ("PySide6\\translations\\qtbase_de.qm", True),
        ("gameshelf/_data/resources/translations/fr.po", False),
        ("gameshelf\\_data\\resources\\translations\\gameshelf.pot", False),
        ("PySide6/Qt/translations/qt_help_de.qm", False),
        ("PySide6/Qt/plugins/platforms/libqvnc.so", False),
        ("PySide6\\plugins\\tls\\qopensslbackend.dll", False),
        ("PySide6/Qt/lib/QtQuick.framework/Versions/A/QtQuick", False),
        ("PySide6\\opengl32sw.dll", False),
        ("PySide6\\translations\\qtbase_ja.qm", False),
        ("onnxruntime/capi/libonnxruntime.1.23.2.dylib", False),
        ("onnxruntime/capi/libonnxruntime.so.1.32.0", False),
        ("icuuc.dll", False),
        ("ucrtbase.dll", False),
    ],
)
def test_only_what_is_used_is_kept(name, kept, monkeypatch):
    monkeypatch.setattr(contents, "language_codes", lambda: ["en", "de", "fr"])
    assert bool(contents.pruned([(name, f"{WHEELS}/file", "BINARY")], "linux")) == kept


def test_a_link_goes_with_its_target():
    links = [(name, f"PySide6/Qt/lib/{name}.framework/Versions/A/{name}", "SYMLINK") for name in ("QtGui", "QtQml")]
    assert contents.pruned(links, "darwin") == links[:1]


def test_a_linux_desktop_keeps_its_own_libraries():
    names = ("libxcb-cursor.so.0", "libssl.so.3", "libstdc++.so.6", "libfontconfig.so.1", "libglib-2.0.so.0")
    entries = [(name, f"/usr/lib/{name}", "BINARY") for name in names]
    assert contents.pruned(entries, "linux") == entries[:2]


def test_the_notices_name_every_dependency_and_font():
    dependencies = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    names = [Requirement(each).name.lower() for each in dependencies]
    fonts = [file.name.partition("_")[0].lower() for file in (ROOT / "resources" / "fonts").glob("*.ttf")]
    assert licences.missing_from_notices([*names, *fonts, "left-out"]) == ["left-out"]


def test_the_licences_are_those_of_what_is_bundled(tmp_path):
    modules = [(name, import_module(name).__file__, "PYMODULE") for name in ("pillow_heif", "shiboken6", "gameshelf")]
    files = {name for name, _, _ in licences.gather(modules, tmp_path)}
    wanted = ("pillow-heif", "shiboken6", "LGPL-3.0", "GPL-2.0", "GPL-3.0", "Python", "Nunito-OFL", "Gameshelf")
    assert {f"licences/{name}.txt" for name in wanted} <= files
    assert "licences/numpy.txt" not in files
    assert "libde265" in (tmp_path / "pillow-heif.txt").read_text(encoding="utf-8")


def test_a_licence_outside_a_wheels_metadata_is_found():
    assert "ThirdPartyNotices.txt" in licences.texts_of(distribution("onnxruntime"))


def test_rust_libraries_are_named_with_a_licence_text_that_ships(tmp_path, monkeypatch):
    assert re.search(r"\nserde [\d.]+\. Copyright .+ see Apache-2.0.txt", licences.texts_of(distribution("tokenizers")))
    monkeypatch.setattr(licences, "PACKAGING", tmp_path)
    with pytest.raises(BuildError, match="add the text"):
        licences.texts_of(distribution("tokenizers"))


@pytest.mark.parametrize("library", ["resvg-py", "safetensors", "tokenizers"])
def test_the_notices_give_every_licence_of_a_librarys_crates(library):
    (line,) = (line for line in licences.NOTICES.read_text(encoding="utf-8").splitlines() if line.startswith(library))
    used = set(re.findall(r"([\w.-]+)\.txt", "\n".join(licences.crates_in(distribution(library)))))
    assert "MIT" in used
    assert {licence for licence in used if licence not in line} == set()
    assert f"{library}.txt" in line


def test_what_comes_inside_other_wheels_has_its_notices(tmp_path):
    licences.gather([], tmp_path)
    qt = (tmp_path / "Qt-third-party.txt").read_text(encoding="utf-8")
    assert all(name in qt for name in ("FreeType", "HarfBuzz", "pcre2", "libwebp", "ICU", "double-conversion"))
    assert "Lockless" in (tmp_path / "libwinpthread.txt").read_text(encoding="utf-8")


def test_a_library_that_the_notices_do_not_name_stops_the_build(tmp_path):
    with pytest.raises(BuildError, match="would hold pytest"):
        licences.gather([("pytest", pytest.__file__, "PYMODULE")], tmp_path)
