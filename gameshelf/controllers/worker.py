"""Slow work away from the window's thread."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any, ClassVar, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

T = TypeVar("T")


class Worker:
    """Runs jobs in order on one thread, and hands each result to the window's thread. Create it on that thread."""

    unfinished: ClassVar[set[Future[Any]]] = set()  # Of all workers: the self-test waits for these before it looks.

    def __init__(self) -> None:
        self.closed = False
        self._courier = _courier()
        self._executor = ThreadPoolExecutor(max_workers=1)

    def run(self, job: Callable[[], T], done: Callable[[T], object] = lambda _: None) -> None:
        """A job's exception is raised on the window's thread, where the app's hook reports it."""

        def finished(future: Future[T]) -> None:
            self.post(lambda: done(future.result()))
            self._courier.posted.emit(lambda: self.unfinished.discard(future))

        if not self.closed:
            self.unfinished.add(future := self._executor.submit(job))
            future.add_done_callback(finished)

    def post(self, call: Callable[[], object]) -> None:
        """From any thread: makes the call on the window's thread, unless the worker is closed by then."""
        if not self.closed:
            self._courier.posted.emit(lambda: self.closed or call())

    def close(self) -> None:
        self.closed = True
        self._executor.shutdown(wait=False, cancel_futures=True)


class _Courier(QObject):
    posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @Slot(object)
    def _deliver(self, call: Callable[[], object]) -> None:
        call()


@cache
def _courier() -> _Courier:
    """Lives as long as the app, so that a job which outlasts its owner never emits from a deleted object."""
    return _Courier()
