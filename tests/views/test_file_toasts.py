from threading import Thread

from PySide6.QtWidgets import QLabel

from gameshelf.i18n import say
from gameshelf.storage.file_warnings import warn_once


def test_warnings_from_a_worker_share_one_toast_of_bounded_size(window, qtbot, tmp_path):
    warnings = [say("{file}: {cause}", file=f"{tmp_path.name}-{number}", cause="damaged") for number in range(50)]
    worker = Thread(target=lambda: list(map(warn_once, warnings)))
    worker.start()
    worker.join()
    qtbot.waitUntil(lambda: window.findChild(QLabel, "toast") is not None)
    assert window.findChild(QLabel, "toast").text().split("\n\n") == list(map(str, warnings[:3]))
