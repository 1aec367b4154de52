"""Kinds of file, by their first bytes and by their usual names. Free of Pillow, so that file dialogs can use it."""

import re

from gameshelf.i18n import Wording, wording

HEAD_BYTES = 4096
UNDECODABLE = wording("{file} is damaged, or stored in a way that cannot be read.")

# Content decides what is read. These are for file dialogs, and for telling which files belong together.
PICTURE_SUFFIXES = (
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".jif", ".jfi", ".pjpeg", ".pjp", ".mpo", ".png", ".apng", ".gif", ".webp"),
    *(".heic", ".heif", ".hif", ".heics", ".heifs", ".avif", ".avifs", ".tif", ".tiff", ".bmp", ".dib"),
)
RAW_SUFFIXES = (".dng", ".cr2", ".cr3", ".nef", ".nrw", ".arw", ".sr2", ".raf", ".orf", ".rw2", ".rwl", ".pef", ".srw")
DOCUMENT_SUFFIXES = (".svg", ".svgz", ".pdf")
OFFICE_SUFFIXES = (".pptx", ".ppsx", ".docx", ".xlsx", ".odp", ".odt", ".ods", ".odg", ".key", ".pages", ".epub")
# What cameras and photo services put beside pictures: videos, and files of data.
COMPANION_SUFFIXES = (
    *(".mov", ".mp4", ".mp", ".m4v", ".3gp", ".avi", ".mkv", ".webm", ".mpg", ".mts", ".wmv", ".lrv"),
    *(".json", ".csv", ".xml", ".html", ".plist"),
)

_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8|II\*\0|MM\0\*|RIFF....WEBP|....ftyp(hei.|avi.|mif1)", re.DOTALL)
_SVG = re.compile(rb"[^<]{0,8}\s*(<[?!].*?>\s*)?<(\w+:)?svg[\s>]", re.DOTALL)
_WEB_PAGE = re.compile(rb"<!doctype html|<html", re.IGNORECASE)


def is_zip(head: bytes) -> bool:
    return head.startswith((b"PK\3\4", b"PK\5\6"))


def is_pdf(head: bytes) -> bool:
    return head.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"%PDF-")


def is_tiff(head: bytes) -> bool:
    return head.startswith((b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"))


def is_gzip(head: bytes) -> bool:
    return head.startswith(b"\x1f\x8b")


def is_svg(head: bytes) -> bool:
    text = head.replace(b"\0", b"")  # It may be in UTF-16.
    return bool(_SVG.match(text)) and not _WEB_PAGE.search(text.partition(b"<svg")[0])


def may_hold_pictures(head: bytes) -> bool:
    return bool(_PICTURE.match(head)) or head.startswith(b"BM") or is_zip(head) or is_pdf(head) or is_svg(head)


def why_unreadable(head: bytes) -> Wording:
    """For a file that no decoder would take."""
    if not head:
        return wording("{file} is empty.")
    if _PICTURE.match(head):
        return UNDECODABLE
    if head[4:8] == b"ftyp" and head[8:11] in (b"qt ", b"mp4", b"iso", b"3gp", b"M4V"):
        return wording("{file} is a video, not a picture.")
    if _WEB_PAGE.search(head):
        return wording("{file} is a web page, not a picture.")
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        return wording("{file} is an old or locked Office document: save it as a PDF, or in today's format.")
    if head.startswith((b"Rar!", b"7z\xbc\xaf")) or is_gzip(head):
        return wording("{file} is an archive but not a zip: unpack it first.")
    return wording(
        "{file} is not a picture that can be read (JPEG, PNG, HEIC, AVIF, WebP, TIFF, BMP, GIF, SVG or PDF)."
    )
