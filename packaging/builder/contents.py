"""What goes into a package, and what stays out."""

import re
import tomllib
from importlib import metadata
from pathlib import Path, PurePosixPath

from builder.project import ROOT, STAGE
from gameshelf.decks.built_in_files import built_in_folders
from gameshelf.storage.translations import language_codes

# PyInstaller's description of a file: its name in the bundle, where it is now (or what it links to), and its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    *("hf_xet", "fsspec"),  # Parts of huggingface_hub that downloading does not use.
    *("anyio", "h2", "socksio", "trio"),  # For httpx2's asynchronous client, and its extras.
    *(f"safetensors.{part}" for part in ("flax", "mlx", "paddle", "tensorflow", "torch")),
    *(f"onnxruntime.{part}" for part in ("backend", "datasets", "quantization", "tools", "transformers")),
    *(f"PIL.{part}" for part in ("ImageQt", "ImageTk", "ImageFont", "_imagingft", "_imagingtk")),
    *("scipy", "pywt"),  # For kinds of hash in ImageHash that are not used.
    *("coloredlogs", "sympy"),  # For the tools of the last onnxruntime for Intel Macs.
    *("numpy.f2py", "numpy.testing", "setuptools", "pkg_resources", "distutils", "pycparser"),
    *("curses", "pydoc_data", "readline", "sqlite3", "tkinter", "unittest"),
    # Development tools that share the environment, and that some libraries import if they can.
    *("click", "hypothesis", "mypy", "pygments", "pytest", "rich"),
]

QT_PLUGINS = {
    "iconengines": "svgicon",
    "imageformats": "gif|jpeg|svg|webp",
    "platforminputcontexts": "composeplatforminputcontextplugin|ibusplatforminputcontextplugin",
    "platforms": "cocoa|offscreen|wayland.*|windows|xcb",
    "platformthemes": "xdgdesktopportal",  # The desktop's own file dialog.
    "printsupport": "cupsprintersupport",  # Windows and macOS have theirs built in.
    "wayland-decoration-client": ".*",
    "wayland-shell-integration": "xdg-shell",
}
_UNUSED_FILES = re.compile(
    r"opengl32sw\.dll|\.pot?$"
    r"|Qt6?(Egl|OpenGL|Pdf|Qml|Quick|VirtualKeyboard|WlShell)"
    r"|(^|/)(lib)?onnxruntime(\.so[.\d]*|[.\d]*\.dylib|\.dll)$"  # For C programs: the Python module has its own copy.
    r"|(?i:(^|/)(icu\w*|ucrtbase|api-ms-win-[\w-]+|bcryptprimitives)\.dll$)"  # Parts of Windows 10.
)
# A Linux desktop's own C++, font, GLib and graphics libraries must be used, since its drivers and settings are made
# for them. These are the ones that it may lack, or have in another version.
_CARRIED_LIBRARIES = re.compile(
    r"lib(python3.*|ssl|crypto|ffi|bz2|lzma|zstd|mpdec|xkbcommon(-x11)?"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb))\.so"
)


def modules() -> list[str]:
    """All of the app, since it imports commands, bots and tables by name."""
    files = sorted(file.relative_to(ROOT).with_suffix("") for file in (ROOT / "gameshelf").rglob("*.py"))
    return [".".join(file.parts).removesuffix(".__init__") for file in files if file.name != "__main__"]


def data() -> list[tuple[str, str]]:
    """The folders that a wheel holds, in the same places, the games' phone scripts and the models."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    folders = wheel["force-include"]
    shipped = [(str(ROOT / source), place) for source, place in folders.items()]
    decks = [deck.path for deck in built_in_folders().values()]
    shipped += [(str(folder), f"{wheel['sources']['card_art']}/{folder.name}") for folder in decks]
    scripts = [(str(folder), folder.relative_to(ROOT).as_posix()) for folder in ROOT.glob("gameshelf/games/*/phone")]
    return [*shipped, *scripts, (str(STAGE / "model"), f"{folders['resources']}/model")]


def binaries() -> list[tuple[str, str]]:
    """Prism finds its compiled parts by a path of its own, which PyInstaller cannot follow."""
    files = (file for file in metadata.files("prismatoid") or () if file.parent.as_posix() == "prism/_native")
    return [(str(file.locate()), "prism/_native") for file in files if file.suffix in (".so", ".dylib", ".dll", ".pyd")]


def pruned(entries: list[Entry], system: str) -> list[Entry]:
    kept = [entry for entry in entries if _is_used(entry[0]) and not _is_left_to_the_desktop(entry, system)]
    return [(name, source, kind) for name, source, kind in kept if kind != "SYMLINK" or _is_used(source)]


def is_from_a_wheel(source: str) -> bool:
    return "site-packages" in Path(source).parts


def _is_used(name: str) -> bool:
    path = PurePosixPath(name.replace("\\", "/"))
    if path.parts[0] == "PySide6" and path.parent.parent.name == "plugins":
        wanted = QT_PLUGINS.get(path.parent.name)
        return bool(wanted and re.fullmatch(f"(lib)?q?({wanted})", path.stem))
    if path.parts[0] == "PySide6" and path.parent.name == "translations":
        return path.name in (f"qtbase_{code}.qm" for code in language_codes())
    return not _UNUSED_FILES.search(str(path))


def _is_left_to_the_desktop(entry: Entry, system: str) -> bool:
    name, source, kind = entry
    return system == "linux" and kind == "BINARY" and not is_from_a_wheel(source) and not _CARRIED_LIBRARIES.match(name)
