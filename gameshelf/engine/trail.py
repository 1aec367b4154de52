"""An append-only list that successive immutable states share."""

from collections.abc import Iterable, Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class Trail(Generic[T]):
    """An immutable sequence that grows in constant time, so that a long game replays in linear time.

    A longer trail appends to the list of the shorter one, which reads only its first `_length` items.
    """

    __slots__ = ("_items", "_length")

    def __init__(self, items: list[T] | None = None) -> None:
        self._items = [] if items is None else items
        self._length = len(self._items)

    def then(self, more: Iterable[T]) -> "Trail[T]":
        items = self._items if len(self._items) == self._length else self._items[: self._length]
        items.extend(more)
        return Trail(items)

    def __iter__(self) -> Iterator[T]:
        return iter(self._items[: self._length])

    def __len__(self) -> int:
        return self._length

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trail) and list(self) == list(other)
