import errno
import logging
import threading
from unittest.mock import Mock

from gameshelf.views import logging_setup as module


def test_warnings_from_anywhere_and_faults_on_threads_are_logged(logbook, monkeypatch):
    # pytest's own handlers would keep the lone surrogate, which its workers cannot send back.
    ours = [each for each in logging.getLogger().handlers if "pytest" not in type(each).__module__]
    monkeypatch.setattr(logging.getLogger(), "handlers", ours)
    assert not logbook.exists()
    logging.getLogger("gameshelf.controllers.table.host").warning("The game cannot be saved")
    logging.getLogger("aiohttp.server").error("Error handling request \ud800")
    thread = threading.Thread(target=lambda: 1 / 0)
    thread.start()
    thread.join()
    text = logbook.read_text(encoding="utf-8")
    assert all(words in text for words in ("cannot be saved", "Error handling request", "ZeroDivisionError"))


def test_the_log_is_rotated(logbook, monkeypatch):
    monkeypatch.setattr(module, "LARGEST_LOG", 500)
    for number in range(60):
        logging.warning("entry %d", number)
    sizes = {path.name: path.stat().st_size for path in logbook.parent.iterdir()}
    assert sorted(sizes) == ["gameshelf.log", "gameshelf.log.1", "gameshelf.log.2"]
    assert max(sizes.values()) < 520
    assert "entry 59" in logbook.read_text(encoding="utf-8")


def test_a_home_that_cannot_be_written_does_no_harm(logbook, tmp_path, monkeypatch, capsys):
    (tmp_path / "file").touch()
    monkeypatch.setenv("GAMESHELF_HOME", str(tmp_path / "file" / "home"))
    logging.warning("The game cannot be saved", exc_info=OSError())
    assert capsys.readouterr().err == "The game cannot be saved\n"


def test_logging_raises_nothing_when_the_error_output_is_on_the_full_disk_too(logbook, monkeypatch):
    logbook.mkdir()
    full = Mock(**{"write.side_effect": OSError(errno.ENOSPC, "No space left on device")})
    monkeypatch.setattr("sys.stderr", full)
    logging.warning("The game cannot be saved")
    full.write.assert_called_with("The game cannot be saved")
