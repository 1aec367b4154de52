"""Where a packaged Gameshelf starts: undoes what freezing changes, and then runs the command line."""

import os
import sys
from collections.abc import Callable, MutableMapping
from pathlib import Path

from gameshelf.cli import COMMANDS, main
from gameshelf.pictures import heic_decoder, svg_renderer

# Debian's and Arch's, Fedora's, openSUSE's, and that of macOS.
CERTIFICATES = (
    "/etc/ssl/certs/ca-certificates.crt",
    "/etc/pki/tls/certs/ca-bundle.crt",
    "/etc/ssl/ca-bundle.pem",
    "/etc/ssl/cert.pem",
)
LOAD_FLAG = "--load-device-libraries"
DECODERS: dict[str, Callable[..., int]] = {heic_decoder.FLAG: heic_decoder.main, svg_renderer.FLAG: svg_renderer.main}


def fix_environment(environment: MutableMapping[str, str]) -> None:
    # The bundled OpenSSL looks for certificates where the computer that built it kept them.
    if found := next((path for path in CERTIFICATES if Path(path).is_file()), None):
        environment.setdefault("SSL_CERT_FILE", found)
    # A browser or a file manager that the app opens must not load the bundle's libraries. This process still does:
    # its loader has read the search path already, and PyInstaller also tells Qt of its plugins in a qt.conf.
    for name in ("LD_LIBRARY_PATH", "QT_PLUGIN_PATH", "QML2_IMPORT_PATH"):
        environment.pop(name, None)
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = original


def open_streams(words: list[str]) -> None:
    """Windows gives a windowed program no output. A command borrows the terminal that it was typed in."""
    is_command = bool(words) and (words[0] in COMMANDS or words[0].startswith("-"))
    target = "CONOUT$" if is_command and _attach_console() else os.devnull
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(target, "w", encoding="utf-8", buffering=1))  # noqa: PTH123, SIM115


def _attach_console() -> bool:
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.AttachConsole(-1))  # That of the parent process.
    return False


def load_device_libraries() -> int:
    """For the build's checks. The self-test makes no sound, so it would not notice that a package lacked these."""
    import miniaudio  # type: ignore[import-untyped]  # noqa: F401
    import prism
    import wakepy  # noqa: F401

    prism.Context()
    return 0


def _decode(flag: str, *words: str) -> int:
    """On Windows, an error that escaped would open a dialog."""
    try:
        return DECODERS[flag](*words)
    except BaseException:  # A panic in Rust is not an `Exception`.
        return 1


if __name__ == "__main__":
    if sys.argv[1:] and sys.argv[1] in DECODERS:
        sys.exit(_decode(*sys.argv[1:]))
    if sys.argv[1:] == [LOAD_FLAG]:
        sys.exit(load_device_libraries())
    if sys.platform == "linux":
        fix_environment(os.environ)
    elif sys.platform == "darwin":
        os.environ.setdefault("SSL_CERT_FILE", CERTIFICATES[-1])
    open_streams(sys.argv[1:])
    sys.exit(main())
