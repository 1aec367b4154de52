"""Stops the computer from sleeping, since nobody touches it while phones play."""

import logging
import threading

_log = logging.getLogger(__name__)


class StayAwake:
    """Keeps the computer and its screen on until it is ended."""

    def __init__(self) -> None:
        self._ended = threading.Event()
        # Asking the system may be slow, and the request must be withdrawn by the thread that made it.
        threading.Thread(target=self._keep, name="stay-awake", daemon=True).start()

    def end(self) -> None:
        self._ended.set()

    def _keep(self) -> None:
        from wakepy import keep

        with keep.presenting(on_fail="pass") as mode:
            if not mode.active:
                _log.info("This system offers no way to keep the computer awake")
            self._ended.wait()
