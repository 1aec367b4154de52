"""What the state machines need of an event loop."""

from collections.abc import Callable
from typing import Protocol, TypeAlias, TypeVar

T = TypeVar("T")
Callback: TypeAlias = Callable[[], object]


class SingleShotTimer(Protocol):
    """The part of `QTimer` that is used."""

    def start(self, milliseconds: int, /) -> None: ...
    def isActive(self) -> bool: ...


class JobQueue(Protocol):
    """The part of `Worker` that is used."""

    closed: bool

    def run(self, job: Callable[[], T], done: Callable[[T], object]) -> None: ...
    def post(self, call: Callback) -> None: ...
