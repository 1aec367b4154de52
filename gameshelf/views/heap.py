"""Keeps Linux's allocator from hoarding the room of pictures that are gone. Other systems give it back themselves."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # From glibc's malloc.h.
_LARGE_BYTES = 2**20


def release_unused() -> None:
    """Gives back what is free now. From then on, a large picture's room goes back as soon as it is freed."""
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        libc.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE_BYTES)
        libc.malloc_trim(0)
