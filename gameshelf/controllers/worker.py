"""Slow work away from the window's thread."""

import atexit
import weakref
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from functools import cache, partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, ClassVar, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Qt, Signal, Slot

T = TypeVar("T")
P = ParamSpec("P")


class Worker:
    """Runs jobs in order on one thread, and hands each result to the window's thread. Create it on that thread."""

    unfinished: ClassVar[set[Future[Any]]] = set()  # Of all workers: the self-test waits for these before it looks.

    def __init__(self, *, may_hang: bool = False) -> None:
        """With `may_hang`, the program ends without waiting more than a second for a job."""
        self.closed = False
        self._courier = _courier()
        self._executor = _DaemonExecutor() if may_hang else ThreadPoolExecutor(max_workers=1)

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


class _DaemonExecutor(Executor):
    """Python joins a `ThreadPoolExecutor`'s threads before it exits, however long they take."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread = Thread(target=_run_each, args=(self._jobs,), daemon=True)
        weakref.finalize(self, self._jobs.put, None)

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        self._jobs.put(partial(_fulfil, future, partial(job, *args, **kwargs)))
        if not self._thread.ident:
            self._thread.start()
        return future


def _run_each(jobs: SimpleQueue[Callable[[], object] | None]) -> None:
    for job in iter(jobs.get, None):
        job()
        del job  # It holds the executor, whose end is what ends this thread.


def _fulfil(future: Future[T], job: Callable[[], T]) -> None:
    try:
        result = job()
    except Exception as error:
        future.set_exception(error)
    else:
        future.set_result(result)


@atexit.register
def _let_jobs_end() -> None:
    """Such as the one that silences the voice. Those of ordinary workers have ended by now."""
    wait([each for each in Worker.unfinished if not each.done()], timeout=1)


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
