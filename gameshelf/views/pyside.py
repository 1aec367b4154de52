"""Imports PySide without two costs that the app has no use for: together, an eighth of its start-up.

Both savings lean on PySide's insides, so run `tests/views/test_pyside.py` on any version that is newly allowed.
"""

import builtins
import sys
from builtins import compile as compile_now
from typing import Any

# PySide compiles these from source at every start, but needs them only to word a TypeError or to write type stubs.
# `mapping` must not join them: C++ reads its dictionary directly, and aborts if that is empty.
_RARELY_USED = {
    f"shibokensupport/signature/{name}.py"
    for name in ("errorhandler", "layout", "parser", "lib/enum_sig", "lib/pyi_generator", "lib/tool")
}


def import_pyside() -> None:
    """Leaves PySide as it is if someone else has imported it first."""
    if "shiboken6" in sys.modules:
        return
    vars(builtins)["compile"] = _compile_on_first_use
    try:
        import PySide6  # noqa: F401
    finally:
        vars(builtins)["compile"] = compile_now
    # For the sake of `from __feature__ import`, which we never write, PySide reads the source of every later import.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _compile_on_first_use(source: Any, filename: Any, *arguments: Any, **options: Any) -> Any:
    if filename not in _RARELY_USED:
        return compile_now(source, filename, *arguments, **options)
    module = sys.modules[filename.removesuffix(".py").replace("/", ".")]

    def load(name: str) -> object:
        if name.startswith("__"):  # The import system probes for such names.
            raise AttributeError(name)
        del module.__getattr__
        exec(compile_now(source, filename, "exec"), vars(module))
        return getattr(module, name)

    vars(module)["__getattr__"] = load
    return compile_now("", filename, "exec")
