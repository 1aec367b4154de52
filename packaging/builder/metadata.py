"""How the app describes itself to Windows and to macOS."""

import re
from collections.abc import Iterable
from typing import Any

from builder.project import VERSION
from gameshelf.storage.translations import language_codes

AUTHORS = "The Gameshelf authors"
COPYRIGHT = f"© {AUTHORS}. MIT licence. Unofficial."
IDENTIFIER = "org.gameshelf.Gameshelf"
# The suffix, the name that people see, and the media type.
DOCUMENTS = (
    ("gameshelf", "Gameshelf game", "application/x-gameshelf"),
    ("gameshelf-deck", "Gameshelf deck", "application/x-gameshelf-deck"),
)


def version_numbers(version: str = VERSION) -> tuple[int, ...]:
    """Both systems want three plain numbers, also of 1.2rc1."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0)[:3]


def windows_version_info() -> Any:
    from PyInstaller.utils.win32 import versioninfo as info  # type: ignore[import-untyped, import-not-found, unused-ignore]

    strings = {
        "CompanyName": AUTHORS,
        "FileDescription": "Gameshelf",  # The name in Task Manager and in the firewall's question.
        "FileVersion": VERSION,
        "InternalName": "Gameshelf",
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": "Gameshelf.exe",
        "ProductName": "Gameshelf",
        "ProductVersion": VERSION,
    }
    numbers = (*version_numbers(), 0)
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in strings.items()])  # English, Unicode.
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [0x0409, 0x04B0])])],
    )


def oldest_macos(wheel_files: Iterable[str], declared: Iterable[tuple[int, ...]] = ()) -> str:
    """The first macOS that runs every library, from the text of their WHEEL files and what the binaries declare.

    A wheel's tag is not enough: PySide 6.11.3's says 13, and its binaries say 15.
    """
    needs = [(13, 0), *(version[:2] for version in declared)]  # The first is Qt's own.
    for text in wheel_files:
        if tags := re.findall(r"-macosx_(\d+)_(\d+)_", text):
            needs.append(min((int(major), int(minor)) for major, minor in tags))
    return "{}.{}".format(*max(needs))


def info_plist(oldest_system: str) -> dict[str, object]:
    version = ".".join(map(str, version_numbers()))
    own_types = [
        {
            "CFBundleTypeName": name,
            "CFBundleTypeRole": "Viewer",
            "CFBundleTypeIconFile": "gameshelf.icns",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [f"{IDENTIFIER}.{suffix}"],
        }
        for suffix, name, _ in DOCUMENTS
    ]
    # These may be dropped on the Dock icon, but a double click goes on opening them where it did.
    other_types = [
        {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate", **kind}
        for kind in (
            {"CFBundleTypeName": "House rules", "CFBundleTypeExtensions": ["yaml", "yml"]},
            {
                "CFBundleTypeName": "Pictures for cards",
                "LSItemContentTypes": ["public.image", "com.adobe.pdf", "public.zip-archive", "public.folder"],
            },
        )
    ]
    return {
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "CFBundleDocumentTypes": [*own_types, *other_types],
        # Without these, macOS shows its own dialogs in English, and offers no language for the app in System Settings.
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": language_codes(),
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": oldest_system,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSLocalNetworkUsageDescription": "Gameshelf lets phones on your Wi-Fi join the game and show players' cards.",
        "NSPrincipalClass": "NSApplication",
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": f"{IDENTIFIER}.{suffix}",
                "UTTypeDescription": name,
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeIconFile": "gameshelf.icns",
                "UTTypeTagSpecification": {"public.filename-extension": [suffix], "public.mime-type": [media_type]},
            }
            for suffix, name, media_type in DOCUMENTS
        ],
    }
