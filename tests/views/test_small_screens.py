"""The real app on a virtual X screen, where a window's place is decided by the server and the window manager."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import pytest
from PySide6.QtCore import QRect

pytestmark = pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("openbox")), reason="needs Xvfb and openbox")

# Prints the window's frame in the screen's own pixels, once it has been painted and has stopped moving.
APP = """
import json
from PySide6.QtCore import QTimer
from gameshelf.app import run_app

def watch(window):
    window.show_launcher()
    frames = []

    def look():
        if window.windowHandle().isExposed():
            frames.append([round(each * window.devicePixelRatio()) for each in window.frameGeometry().getRect()])
        if frames[-5:] == frames[-1:] * 5 and frames:
            print(json.dumps(frames[-1]), flush=True)
            timer.stop()

    timer = QTimer(window, interval=50, timeout=look)
    timer.start()

run_app(watch)
"""


@contextmanager
def first_line_of(*command, **options):
    """The program goes on running."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, **options) as process:
        try:
            yield process.stdout.readline()
        finally:
            process.terminate()


def start_screen(stack, width, height):
    for number in range(25, 100):  # Clear of a desktop's own displays.
        options = "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{width}x{height}x24"
        if stack.enter_context(first_line_of("Xvfb", f":{number}", *options)):
            return f":{number}"
    pytest.fail("Xvfb did not start")


@pytest.mark.parametrize("has_window_manager", [False, True], ids=["bare", "openbox"])
@pytest.mark.parametrize(("width", "height", "scale"), [(1366, 768, 1.5), (1920, 1080, 2), (1366, 768, 1)])
def test_the_whole_window_is_on_the_screen(width, height, scale, has_window_manager):
    with ExitStack() as stack:
        display = start_screen(stack, width, height)
        environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "QT_SCALE_FACTOR": str(scale)}
        if has_window_manager:
            assert stack.enter_context(first_line_of("openbox", "--startup", "echo ready", env=environment))
        frame = QRect(*json.loads(stack.enter_context(first_line_of(sys.executable, "-c", APP, env=environment))))
    assert QRect(0, 0, width, height).adjusted(-2, -2, 2, 2).contains(frame)  # Qt rounds to whole scaled pixels.
    assert frame.width() > 0.9 * width
    assert frame.height() > 0.9 * height
