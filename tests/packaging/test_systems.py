"""The parts of each system's build that can run on any."""

import hashlib
import os
import plistlib
import shlex
import subprocess
import sys
import tarfile

import pytest
import start
import yaml
from builder import checks, linux, macos, metadata, project, stage
from builder.project import PACKAGING, VERSION, BuildError
from PIL import Image

from gameshelf.engine import record
from gameshelf.games.catalogue import GAMES
from gameshelf.importing import deck_file

needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs a shell and symbolic links")


def test_a_download_gets_its_checksum(tmp_path):
    (tmp_path / "a.zip").write_bytes(b"cards")
    (published,) = project.publish([tmp_path / "a.zip"], tmp_path / "dist")
    assert published.read_bytes() == b"cards"
    assert (tmp_path / "dist" / "a.zip.sha256").read_text() == f"{hashlib.sha256(b'cards').hexdigest()}  a.zip\n"


def test_a_download_over_350_mb_is_refused(tmp_path):
    with (tmp_path / "a.zip").open("wb") as file:
        file.truncate(350_000_001)
    with pytest.raises(BuildError, match="the limit is 350"):
        project.publish([tmp_path / "a.zip"], tmp_path / "dist")
    assert not (tmp_path / "dist").exists()


def test_a_tag_must_name_the_version():
    done = subprocess.run([sys.executable, PACKAGING / "build.py", "--tag", "v0.0"], capture_output=True, text=True)
    assert done.returncode == 1
    assert f"this is v{VERSION}" in done.stderr


def test_a_package_that_fails_says_why(tmp_path):
    with pytest.raises(BuildError, match=r"status 1:\s+no Qt"):
        checks.check([sys.executable, "-c", "raise SystemExit('no ' + 'Qt')"], tmp_path, os.environ)


@pytest.mark.parametrize(("version", "numbers"), [("1.2.3", (1, 2, 3)), ("1.2rc1", (1, 2, 0)), ("2.0.dev4", (2, 0, 0))])
def test_version_numbers(version, numbers):
    assert metadata.version_numbers(version) == numbers


def test_every_system_opens_the_files_that_the_app_writes():
    plist = plistlib.loads(plistlib.dumps(metadata.info_plist("13.0")))
    suffixes = {
        kind["UTTypeIdentifier"]: kind["UTTypeTagSpecification"]["public.filename-extension"][0]
        for kind in plist["UTExportedTypeDeclarations"]
    }
    owned = [kind for kind in plist["CFBundleDocumentTypes"] if kind["LSHandlerRank"] == "Owner"]
    assert [f".{suffixes[kind['LSItemContentTypes'][0]]}" for kind in owned] == [record.SUFFIX, deck_file.SUFFIX]
    for suffix, _, media_type in metadata.DOCUMENTS:
        assert f'!insertmacro Associate ".{suffix}"' in (PACKAGING / "windows" / "installer.nsi").read_text()
        assert f'"*.{suffix}"' in (PACKAGING / "linux" / "gameshelf-types.xml").read_text()
        assert f"{media_type};" in (PACKAGING / "linux" / "gameshelf.desktop").read_text()


def test_icons(tmp_path):
    stage.make_icons(tmp_path)
    with Image.open(tmp_path / "gameshelf.ico") as windows, Image.open(tmp_path / "gameshelf.icns") as mac:
        assert {(16, 16), (32, 32), (256, 256)} <= windows.info["sizes"]
        assert mac.size == (1024, 1024)


def test_a_mac_app_asks_for_the_system_that_its_newest_library_needs():
    either = "Tag: cp311-cp311-macosx_11_0_arm64\nTag: cp311-cp311-macosx_15_0_arm64"
    assert metadata.oldest_macos([either, "Tag: py3-none-any"]) == "13.0"
    assert metadata.oldest_macos([either, "Tag: cp311-cp311-macosx_14_0_arm64"]) == "14.0"
    assert metadata.oldest_macos(["Tag: cp310-abi3-macosx_13_0_universal2"], [(11, 0, 0), (15, 0, 0)]) == "15.0"


def test_a_mac_app_says_why_it_wants_the_network_and_may_call_back_from_c():
    assert "phones" in metadata.info_plist("13.0")["NSLocalNetworkUsageDescription"]
    entitlements = plistlib.loads((PACKAGING / "macos" / "entitlements.plist").read_bytes())
    assert entitlements["com.apple.security.cs.allow-unsigned-executable-memory"]


def test_a_mac_app_declares_its_languages():
    assert {"en", "de", "es", "fr"} <= set(metadata.info_plist("13.0")["CFBundleLocalizations"])


def test_notarising_needs_all_the_secrets_or_none():
    secrets = {"MACOS_SIGNING_IDENTITY": "Ann", "APPLE_ID": "a", "APPLE_TEAM_ID": "t", "APPLE_APP_PASSWORD": "p"}
    assert macos.notary_arguments(secrets) == ["--apple-id", "a", "--team-id", "t", "--password", "p"]
    assert macos.notary_arguments(dict.fromkeys(secrets, "")) == []
    with pytest.raises(BuildError, match="needs APPLE_TEAM_ID"):
        macos.notary_arguments(secrets | {"APPLE_TEAM_ID": ""})


@needs_posix
def test_the_disk_image_shows_the_app_beside_applications(tmp_path):
    (tmp_path / "Gameshelf.app").mkdir()
    volume = macos.lay_out(tmp_path / "Gameshelf.app", tmp_path / "volume")
    assert {file.name for file in volume.iterdir()} == {"Gameshelf.app", "Applications", "NOTICES.txt"}
    assert str((volume / "Applications").readlink()) == "/Applications"


@pytest.fixture
def bundle(tmp_path):
    folder = tmp_path / "Zoë's $5 games"
    folder.mkdir()
    (folder / "gameshelf").touch(0o700)
    linux.add_desktop_files(folder)
    return folder


@pytest.mark.skipif(sys.platform != "linux", reason="needs xz")
def test_the_linux_archive_is_one_folder_that_anyone_can_run(bundle, tmp_path):
    with tarfile.open(linux.pack(bundle, tmp_path / "gameshelf-1.2.3-linux-x86_64.tar.xz", quick=True)) as archive:
        modes = {member.name: member.mode for member in archive}
    assert {name.partition("/")[0] for name in modes} == {"gameshelf-1.2.3-linux-x86_64"}
    wanted = {"gameshelf": 0o755, "add-to-menu.sh": 0o755, "gameshelf.desktop": 0o644, "gameshelf.png": 0o644}
    assert {name: modes[f"gameshelf-1.2.3-linux-x86_64/{name}"] for name in wanted} == wanted


@needs_posix
def test_the_menu_entry_comes_and_goes(bundle, tmp_path):
    def script(*words):
        environment = os.environ | {"XDG_DATA_HOME": str(tmp_path / "share")}
        subprocess.run([bundle / "add-to-menu.sh", *words], env=environment, check=True)

    script()
    entry = tmp_path / "share" / "applications" / "gameshelf.desktop"
    (command,) = [line[5:] for line in entry.read_text(encoding="utf-8").splitlines() if line.startswith("Exec=")]
    assert shlex.split(command.replace(r"\\$", "$")) == [str(bundle / "gameshelf"), "%f"]
    script("--remove")
    assert not entry.exists()


def test_other_programs_do_not_inherit_the_bundles_libraries(tmp_path, monkeypatch):
    (tmp_path / "here.pem").touch()
    monkeypatch.setattr(start, "CERTIFICATES", (str(tmp_path / "absent.pem"), str(tmp_path / "here.pem")))
    environment = {"LD_LIBRARY_PATH": "/bundle:/own", "LD_LIBRARY_PATH_ORIG": "/own", "QT_PLUGIN_PATH": "/bundle"}
    start.fix_environment(environment)
    assert environment == {"LD_LIBRARY_PATH": "/own", "SSL_CERT_FILE": str(tmp_path / "here.pem")}


def test_a_windowed_program_can_print(monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    start.open_streams([])
    with sys.stderr as stream:
        assert stream.write("Zoë") == 3


def test_one_systems_failed_build_does_not_hold_back_the_others():
    jobs = yaml.safe_load((project.ROOT / ".github" / "workflows" / "release.yml").read_bytes())["jobs"]
    assert jobs["package"]["strategy"]["fail-fast"] is False
    assert all(part in jobs["release"]["if"] for part in ("!cancelled()", "needs.test.result == 'success'"))


def test_a_package_must_play_every_game_and_have_every_language(monkeypatch):
    monkeypatch.setattr(checks, "language_codes", lambda: ["en", "de"])
    lines = [*(f"{game}: played to the end" for game in GAMES), "languages, with Qt's own dialogs: en, de"]
    checks.check_self_test("\r\n".join(lines))
    for lacking in ("\n".join(lines[1:]), "\n".join(lines).removesuffix(", de")):
        with pytest.raises(BuildError, match="should be"):
            checks.check_self_test(lacking)


def test_only_the_vectors_outlast_a_build(tmp_path):
    (tmp_path / "model" / "vectors").mkdir(parents=True)
    for name in ("model/vectors/1a", "model/retired.onnx", "gameshelf.ico"):
        (tmp_path / name).touch()
    stage.clear(tmp_path)
    assert [file.name for file in tmp_path.rglob("*") if file.is_file()] == ["1a"]
