"""Keeps Linux's allocator from hoarding the room of pictures that are gone. Other systems give it back themselves."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # From glibc's malloc.h.
_LARGE_BYTES = 2**20


def release_unused() -> None:
    """From now on a large picture's room goes back as soon as it is freed, and new threads get no heap of their own."""
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
        libc.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE_BYTES)
        libc.mallopt(_M_ARENA_MAX, 1)
        libc.malloc_trim(0)
