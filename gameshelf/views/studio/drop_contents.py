"""Reads the files, pictures and links that a drop or a paste holds."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from html import unescape
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias
from urllib.parse import unquote_to_bytes

from PySide6.QtCore import QBuffer, QMimeData, QUrl
from PySide6.QtGui import QImage, QImageWriter

from gameshelf.i18n import wording
from gameshelf.importing import windows_virtual_files
from gameshelf.importing.drops import FileContent
from gameshelf.pictures.bad_file import DAMAGED, BadFile
from gameshelf.views.kit.overlay import DialogButton, ask
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import listed, tr, tr_n
from gameshelf.views.studio.drop_targets import DropHandler

if TYPE_CHECKING:
    from gameshelf.controllers.deck_importer import DeferredContent

Receiver: TypeAlias = "Callable[[Sequence[Path | FileContent | DeferredContent]], object]"

# The picture's own bytes come before any that the system converted, which have lost their turn and colour profile.
_PICTURE_TYPES = ("jpeg", "heic", "heif", "avif", "webp", "gif", "png", "tiff")
_IMAGE_SOURCE = re.compile(r"""<img\s(?:[^<>]*?\s)?src\s*=\s*(["'])(.+?)\1""", re.IGNORECASE | re.DOTALL)
_MOST_LINES = 2000
_VIRTUAL_LIST = 'application/x-qt-windows-mime;value="FileGroupDescriptorW"'
_VIRTUAL_CONTENT = 'application/x-qt-windows-mime;value="FileContents";index={}'
_MOST_VIRTUAL_BYTES = 500_000_000  # They can be had only during the drop, so all are in memory at once.


def drop_handler(shell: Shell, data: QMimeData) -> DropHandler | None:
    return handler_for(shell, data, tr("Drop to make a new deck"), shell.make_deck)


def import_paths(shell: Shell, paths: Sequence[Path]) -> None:
    shell.make_deck([path.resolve() if path.name in ("", "..") else path for path in paths])


def handler_for(shell: Shell, data: QMimeData, caption: str, receiver: Receiver) -> DropHandler | None:
    """None if this cannot hold pictures. Nothing is read or fetched until the result is called."""
    if data.hasImage() or _picture_format(data) or _virtual_files(data) or any(map(_is_usable, _addresses(data))):
        return DropHandler(caption, partial(_receive, shell, data, receiver))
    return None


def local_files(data: QMimeData) -> list[Path]:
    return [_path_of(url) for url in _addresses(data) if url.isLocalFile()]


def _path_of(url: QUrl) -> Path:
    """On POSIX a name is bytes, which Qt would spoil if they are not UTF-8."""
    encoded = url.path(QUrl.ComponentFormattingOption.FullyEncoded)
    return Path(os.fsdecode(unquote_to_bytes(encoded)) if os.name == "posix" else url.toLocalFile())


def _receive(shell: Shell, data: QMimeData, receiver: Receiver) -> None:
    name = tr("Pasted or dragged picture")
    # Files first: a file manager sends their icon along as a picture.
    if files := local_files(data):
        receiver(files)
    elif (kind := _picture_format(data)) and (content := bytes(data.data(kind).data())):
        receiver([FileContent(name, content)])
    elif any(contents := _virtual_contents(data)):
        receiver(_virtual_arrivals(data, contents))
    elif data.hasImage() and isinstance(image := data.imageData(), QImage) and not image.isNull():
        receiver([partial(_encode, name, image)])
    elif links := _picture_links(data):
        _ask_to_fetch(shell, links, receiver)
    else:
        shell.say(tr("No picture arrived. Save it as a file, and drop that."))


def _virtual_files(data: QMimeData) -> list[windows_virtual_files.VirtualFile]:
    return (
        windows_virtual_files.listed_in(bytes(data.data(_VIRTUAL_LIST).data()))
        if _VIRTUAL_LIST in data.formats()
        else []
    )


def _virtual_contents(data: QMimeData) -> list[bytes]:
    """Empty for each file that its program does not hand over, or that there is no more room for."""
    contents, room = [], _MOST_VIRTUAL_BYTES
    for file in _virtual_files(data):
        fits = (file.size or 0) < room
        contents.append(
            bytes(data.data(_VIRTUAL_CONTENT.format(file.index)).data())[: file.size or None] if fits else b""
        )
        room -= len(contents[-1])
    return contents


def _virtual_arrivals(data: QMimeData, contents: list[bytes]) -> "list[FileContent | DeferredContent]":
    def withheld(name: str, cancelled: Callable[[], bool]) -> FileContent:
        raise BadFile(wording("{file} did not come with the drop: save it as a file, and drop that."), name)

    return [
        FileContent(file.name, content) if content else partial(withheld, file.name)
        for file, content in zip(_virtual_files(data), contents, strict=True)
    ]


def _picture_format(data: QMimeData) -> str | None:
    offered = data.formats()
    own = [f"image/{kind}" for kind in _PICTURE_TYPES if f"image/{kind}" in offered]
    dragged_from_chrome = [kind for kind in offered if kind.startswith("application/octet-stream;name=")]
    # For a bitmap, the system offers every type and converts on demand: then PNG loses nothing.
    if "image/png" in own and "image/bmp" in offered:
        own = ["image/png"]
    return next(iter(dragged_from_chrome + own), None)


def _addresses(data: QMimeData) -> list[QUrl]:
    """Text counts if every line of it is a link or a full path."""
    if data.hasUrls():
        return data.urls()
    lines = [line.strip().strip('"') for line in data.text().split("\n", _MOST_LINES) if line.strip()]
    urls = [QUrl.fromLocalFile(line) if Path(line[:100]).is_absolute() else QUrl(line) for line in lines]
    return urls if all(map(_is_usable, urls)) else []


def _is_usable(url: QUrl) -> bool:
    return url.isLocalFile() or url.scheme() == "data" or (url.scheme() in ("http", "https") and bool(url.host()))


def _picture_links(data: QMimeData) -> list[QUrl]:
    """A picture that is also a link is dragged as the page that it leads to. Only its markup names the picture."""
    shown = [QUrl(unescape(found[2])) for found in _IMAGE_SOURCE.finditer(data.html())]
    for urls in (shown, _addresses(data)):
        if links := [url for url in urls if _is_usable(url) and not url.isLocalFile()]:
            return links
    return []


def _ask_to_fetch(shell: Shell, links: list[QUrl], receiver: Receiver) -> None:
    arrivals = [_Link(bytes(link.toEncoded().data()).decode()) for link in links]
    remote = [link for link in links if link.scheme() != "data"]
    if not remote:
        receiver(arrivals)
        return
    hosts = list(dict.fromkeys(link.host(QUrl.ComponentFormattingOption.FullyEncoded) for link in remote))
    text = tr_n(
        "This is a link, not a picture. Gameshelf would have to go online and download it from {sites}.",
        "These are links, not pictures. Gameshelf would have to go online and download them from {sites}.",
        len(remote),
    )
    choices = [
        DialogButton(tr("No"), name="decline"),
        DialogButton(tr("Download"), partial(receiver, arrivals), "primary", "fetch"),
    ]
    ask(shell, tr("Download from the web?"), text.format(sites=listed(hosts)), choices)


@dataclass(frozen=True)
class _Link:
    address: str

    def __call__(self, cancelled: Callable[[], bool]) -> FileContent:
        from gameshelf.importing import links

        if self.address.startswith("data:"):
            return links.embedded(self.address, tr("Dragged picture"))
        return links.fetch(self.address, cancelled=cancelled)


def _encode(name: str, image: QImage, cancelled: Callable[[], bool]) -> FileContent:
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"png")
    writer.setQuality(90)  # For PNG this only means quick.
    if not writer.write(image):
        raise BadFile(DAMAGED, name)
    return FileContent(name, bytes(buffer.data().data()))
