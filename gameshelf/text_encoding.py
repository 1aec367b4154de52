"""Turns the bytes of a file that a person saved into text."""

from collections.abc import Sequence

# What editors and zip tools write. With fewer to choose from, a short text is misread less often.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_EAST_ASIAN = ("cp932", "cp949", "gb18030", "big5")
TEXT_FILES = (*_UNICODE, *_EAST_ASIAN, *(f"cp{page}" for page in range(1250, 1257)))
ZIP_NAMES = ("utf-8", *_EAST_ASIAN, "cp850", "cp852", "cp866")


def detect_encoding(data: bytes, among: Sequence[str]) -> str:
    import chardet  # Slow to import.

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=among, no_match_encoding="utf-8")
    return found["encoding"] or "utf-8"  # It names none for binary data.


def decode_text(data: bytes) -> str:
    """Programs written in C may end a file with zero bytes, and old ones with Ctrl+Z. Neither is part of the text."""
    body = data.rstrip(b"\0")
    padded = body + bytes(-len(body) % 4)  # The last character of wide text may end in zero bytes of its own.
    return padded.decode(detect_encoding(padded if 0 in body else body, TEXT_FILES), "replace").rstrip("\0\x1a")
