"""A cache with a budget in bytes, so that memory stays flat however many pictures go by."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from PySide6.QtGui import QImage, QPixmap

Image = TypeVar("Image", QImage, QPixmap)


class ImageCache(Generic[Image]):
    def __init__(self, megabytes: int) -> None:
        self._budget = self._room = megabytes * 2**20
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._lock = Lock()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._images

    def clear(self) -> None:
        with self._lock:
            self._images.clear()
            self._room = self._budget

    def get(self, key: Hashable, make: Callable[[], Image]) -> Image:
        with self._lock:
            if key in self._images:
                self._images.move_to_end(key)
                return self._images[key]
        image = make()
        with self._lock:
            if key not in self._images:
                self._images[key] = image
                self._room -= 4 * image.width() * image.height()
            while self._room < 0 and len(self._images) > 1:  # The newest stays, however large the screen.
                _, oldest = self._images.popitem(last=False)
                self._room += 4 * oldest.width() * oldest.height()
        return image
