"""Text as people's editors and zip tools really save it."""

import codecs
import locale
import os
import re
import sys
from contextlib import suppress

# UTF-32's marks come first: one of them begins like UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_CONTROL_BYTE = re.compile(rb"[\x01-\x08\x0e-\x19\x1c-\x1f]")
# What Windows uses in these languages: for text files, and for names in a zip.
_CODE_PAGES = {
    ("ru", "uk", "be", "bg"): ("cp1251", "cp866"),
    ("pl", "cs", "sk", "hu", "sl", "hr", "ro"): ("cp1250", "cp852"),
    ("el",): ("cp1253", "cp737"),
    ("tr",): ("cp1254", "cp857"),
    ("he",): ("cp1255", "cp862"),
    ("ar",): ("cp1256", "cp720"),
    ("ja",): ("cp932", "cp932"),
    ("ko",): ("cp949", "cp949"),
    ("zh_TW", "zh_HK"): ("cp950", "cp950"),
    ("zh",): ("gbk", "gbk"),
}


def decode_text(data: bytes) -> str:
    """Programs written in C may end a file with zero bytes, and old ones with Ctrl+Z."""
    encoding = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None) or _wide_encoding(data)
    if encoding is None:
        text = _first_that_fits(data, "utf-8", _code_pages()[0], "cp1252", "mac-roman")
    else:
        text = (data + bytes(-len(data) % 4)).decode(encoding, "replace")  # Or a lone zero is a broken character.
    return text.rstrip("\0\x1a")


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 without its mark, told from narrow text with a stray zero byte in it or after it."""
    body = data.rstrip(b"\0")
    zeros = body.count(0)
    latin = zeros * 5 > len(body)  # Every other byte is zero.
    alphabet = b"\0" in data and _CONTROL_BYTE.search(body)  # Greek, Cyrillic and the like have low numbers.
    spaced = re.search(rb"[ \r\n]\0|\0[ \r\n]", body) and not _is_utf8(body)
    if not (latin or alphabet or spaced):
        return None
    counted = body if zeros else data
    return "utf-16-le" if counted[1::2].count(0) >= counted[::2].count(0) else "utf-16-be"


def _is_utf8(data: bytes) -> bool:
    return "\ufffd" not in data.decode("utf-8", "replace")


def decode_zip_name(data: bytes) -> str:
    """A name that its archive does not mark as UTF-8, though macOS and Linux write just that."""
    return _first_that_fits(data, "utf-8", _code_pages()[1], "cp850")


def _first_that_fits(data: bytes, *encodings: str) -> str:
    for encoding in encodings[:-1]:
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    return data.decode(encodings[-1], "replace")


def _code_pages() -> tuple[str, str]:
    """A legacy file does not name its encoding. The best guess is that of the user's own language."""
    if sys.platform == "win32":
        return locale.getencoding(), "oem"
    language = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
    return next((pages for tongues, pages in _CODE_PAGES.items() if language.startswith(tongues)), ("cp1252", "cp850"))
