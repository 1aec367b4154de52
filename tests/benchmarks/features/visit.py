"""Runs the app in this process, as its command line would, and takes one tour of it."""

import os
import sys
import traceback
from contextlib import redirect_stdout
from io import StringIO

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from gameshelf.cli import main as gameshelf
from tests.benchmarks.features.inputs import SIZES
from tests.benchmarks.features.timing import save_timings
from tests.benchmarks.features.tours import TOURS
from tests.benchmarks.features.visitor import Visitor


def main(name, size, is_release):
    tour, printed = TOURS[name], StringIO()

    def visit():
        try:
            visitor = Visitor(printed, is_release=is_release)
            tour.steps(visitor, size)
            save_timings(visitor.timings)
        except Exception:
            traceback.print_exc()
            os._exit(1)
        os._exit(0)  # Closing the window could ask a question.

    def exec_with_visitor(app):
        app.styleHints().setMouseDoubleClickInterval(1)  # The visitor is quicker than a person, and never clicks twice.
        QTimer.singleShot(0, visit)
        return plain_exec()

    plain_exec, QApplication.exec = QApplication.exec, exec_with_visitor
    with redirect_stdout(printed):
        return gameshelf(tour.arguments(size))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], SIZES[sys.argv[2]], sys.argv[3] == "1"))
