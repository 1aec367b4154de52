"""Our quicker import of PySide, against the plain one. Each runs in a fresh process."""

import subprocess
import sys

import pytest

QUICK, PLAIN = "import gameshelf.views", "import PySide6"
PROBE = """
from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QColor
from PySide6.support.signature import get_signature
try:
    print({call})
except Exception as error:
    print(type(error).__name__, error)
"""


def output(*lines):
    return subprocess.run([sys.executable, "-c", "\n".join(lines)], capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("QTimer().setInterval('soon')", "Supported signatures"),
        ("QSize().scaled()", "TypeError"),
        ("QColor(1, 2, 3, shade=4)", "shade"),
        ("get_signature(QTimer.setInterval)", "msec"),
    ],
)
def test_the_first_need_of_a_signature_goes_as_in_plain_pyside(call, words):
    said = output(QUICK, PROBE.format(call=call))
    assert words in said
    assert said == output(PLAIN, PROBE.format(call=call))


def test_both_savings_are_made():
    probe = (
        "import colorsys, linecache, sys",
        "print(colorsys.__file__ in linecache.cache)",
        "print('pyside_type_init' in vars(sys.modules['shibokensupport.signature.parser']))",
    )
    assert output(PLAIN, *probe).split() == ["True", "True"]
    assert output(QUICK, *probe).split() == ["False", "False"]


def test_python_gets_its_own_compile_back():
    assert output("before = compile", QUICK, "print(compile is before)").strip() == "True"


def test_a_program_that_imported_pyside_first_keeps_its_features():
    script = "from PySide6.QtCore import QTimer", QUICK, "from __feature__ import snake_case"
    assert output(*script, "print(QTimer().is_active())").strip() == "False"
