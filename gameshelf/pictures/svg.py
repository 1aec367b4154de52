"""Reads an SVG drawing as a picture. Nothing that it links to is loaded."""

import gzip
import re
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import IO
from xml.etree import ElementTree

from gameshelf import paths
from gameshelf.i18n import wording
from gameshelf.pictures import formats, svg_renderer
from gameshelf.pictures.bad_file import DAMAGED, BadFile
from gameshelf.pictures.subprocesses import run_decoder

MAX_BYTES = 30_000_000
MAX_SECONDS = 30
MAX_MEMORY = 2 * 10**9

_NAMESPACE = "http://www.w3.org/2000/svg"
# resvg reads as a path whatever it cannot parse as a data link, and skips only ASCII white space before one.
_INTERNAL_LINK = re.compile(r"[ \t\r\n]*(#[^/\\]*\Z|data:[^,#]*,)")
_LENGTH = re.compile(r"\s*([\d.]+(?:e[-+]?\d+)?)\s*(px|pt|pc|mm|cm|in|)\s*")
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def is_svg_or_svgz(head: bytes) -> bool:
    if formats.is_gzip(head):
        with suppress(zlib.error):
            head = zlib.decompressobj(wbits=31).decompress(head, formats.HEAD_BYTES)
    return formats.is_svg(head)


def render(file: IO[bytes], size_for: Callable[[float, float], tuple[int, int]]) -> bytes:
    """A PNG. `size_for` is given the drawing's own width and height."""
    drawing = _parse(file)
    _remove_external_links(drawing)
    width, height = _set_view_box(drawing)
    for name, length in zip(("width", "height"), size_for(width, height), strict=True):
        drawing.set(name, str(length))
    with tempfile.TemporaryDirectory(prefix="gameshelf-", ignore_cleanup_errors=True) as folder:
        source, target = Path(folder, "drawing.svg"), Path(folder, "drawing.png")
        source.write_bytes(ElementTree.tostring(drawing, "utf-8"))
        files = source, target, paths.resource("fonts")
        run_decoder(
            svg_renderer.__file__,
            svg_renderer.FLAG,
            *files,
            max_seconds=MAX_SECONDS,
            max_memory=MAX_MEMORY,
            failure=DAMAGED,
        )
        return target.read_bytes()


def _parse(file: IO[bytes]) -> ElementTree.Element:
    packed = formats.is_gzip(file.read(2))
    file.seek(0)
    data = (gzip.GzipFile(fileobj=file, mode="rb") if packed else file).read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BadFile(wording("{file} is larger than the limit of {size} MB for a drawing."), size=MAX_BYTES // 10**6)
    drawing = ElementTree.fromstring(data.lstrip(b" \t\r\n"))  # This parser never fetches an entity.
    if drawing.tag == "svg":  # As it is when copied out of a web page.
        drawing.set("xmlns", _NAMESPACE)
    return drawing


def _remove_external_links(drawing: ElementTree.Element) -> None:
    """The renderer would read any file on this computer that a drawing names."""
    for element in drawing.iter():
        for name, value in list(element.items()):
            if name.rpartition("}")[2] == "href" and not _INTERNAL_LINK.match(value):
                del element.attrib[name]


def _set_view_box(drawing: ElementTree.Element) -> tuple[float, float]:
    """Lets the drawing be scaled, and gives its shape."""
    width, height = (_length(drawing.get(name, "")) for name in ("width", "height"))
    with suppress(ValueError):
        _, _, across, down = map(float, drawing.get("viewBox", "").replace(",", " ").split())
        if across > 0 and down > 0:
            return (width, height) if width and height else (across, down)
    width, height = width or 300, height or 150  # As in a browser.
    drawing.set("viewBox", f"0 0 {width} {height}")
    return width, height


def _length(text: str) -> float:
    found = _LENGTH.fullmatch(text)
    return float(found[1]) * _PIXELS_IN[found[2]] if found else 0
