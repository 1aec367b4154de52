"""The captions and keywords in a picture's EXIF, IPTC and XMP. Broken metadata gives nothing, and costs nothing."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from defusedxml import ElementTree
from PIL import ExifTags, Image, ImageFile, IptcImagePlugin

from gameshelf.text_encoding import decode_text

_Tag = ExifTags.Base
_IPTC_CAPTION, _IPTC_HEADLINE, _IPTC_TITLE, _IPTC_KEYWORDS = 120, 105, 5, 25
_IPTC_PLACES = (27, 90, 92, 95, 101)
_DUBLIN_CORE = "{http://purl.org/dc/elements/1.1/}"
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_XMP_NAMES = {
    *("PersonInImage", "PersonName", "PersonDisplayName", "Name"),  # The last is that of a face's region.
    *("Location", "Sublocation", "LocationName", "City", "State", "ProvinceState", "Country", "CountryName"),
    "CountryCode",
}
_XMP_KEYWORD_TREES = {"hierarchicalSubject", "TagsList", "LastKeywordXMP", "CatalogSets"}
# Where photo programs file people and places, in the languages that they come in.
_BRANCH_OF_NAMES = re.compile(
    r"\W*(people|persons?|faces|names|family|friends|who|places?|locations?|where|countries|cities"
    r"|personnes?|gens|famille|amis|lieux?|endroits|personen|leute|familie|freunde|orte?"
    r"|personas?|gente|familia|amigos|lugar(es)?|persone|luoghi|pessoas|locais|mensen|plaatsen)\W*",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Metadata:
    captions: tuple[str, ...] = ()  # The most trusted first.
    titles: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    names: tuple[str, ...] = ()  # Of the people and places that it is tagged with.
    camera: str = ""

    def __add__(self, other: "Metadata") -> "Metadata":
        return Metadata(
            self.captions + other.captions,
            self.titles + other.titles,
            self.keywords + other.keywords,
            self.names + other.names,
            self.camera or other.camera,
        )


def embedded_in(image: Image.Image) -> Metadata:
    found = from_xmp(packet) if (packet := image.info.get("xmp")) else Metadata()
    for read in (_from_iptc, _from_exif, _from_png_text):
        with suppress(Exception):
            found += read(image)
    return found


def from_xmp(packet: bytes) -> Metadata:
    try:
        root = ElementTree.fromstring(packet.strip(b"\0 \r\n\t"))
    except (SyntaxError, ValueError, LookupError, TypeError):
        return Metadata()
    properties = list(_properties(root))

    def values(*wanted: str) -> tuple[str, ...]:
        return tuple(text for name, text in properties if name in wanted or name.rpartition("}")[2] in wanted)

    paths = [re.split(r"[|/]", path) for path in values(*_XMP_KEYWORD_TREES)]
    filed = (part for path in paths if any(map(_BRANCH_OF_NAMES.fullmatch, path[:-1])) for part in path)
    return Metadata(
        values(f"{_DUBLIN_CORE}description"),
        values(f"{_DUBLIN_CORE}title", "Headline"),
        values(f"{_DUBLIN_CORE}subject"),
        (*values(*_XMP_NAMES), *filed),
    )


def _properties(root: Element) -> Iterator[tuple[str, str]]:
    """A value may be written as an attribute, as an element's text, or as a list."""
    for element in root.iter():
        yield from element.attrib.items()
        items = sorted(element.iterfind("*/{*}li"), key=lambda item: item.get(_LANGUAGE) != "x-default")
        yield from ((element.tag, each.text) for each in items or [element] if each.text and each.text.strip())


def _from_iptc(image: Image.Image) -> Metadata:
    records = (IptcImagePlugin.getiptcinfo(image) if isinstance(image, ImageFile.ImageFile) else None) or {}

    def values(*numbers: int) -> tuple[str, ...]:
        found = (records.get((2, number)) or [] for number in numbers)
        return tuple(_text(each) for value in found for each in (value if isinstance(value, list) else [value]))

    return Metadata(
        values(_IPTC_CAPTION), values(_IPTC_HEADLINE, _IPTC_TITLE), values(_IPTC_KEYWORDS), values(*_IPTC_PLACES)
    )


def _from_exif(image: Image.Image) -> Metadata:
    exif = image.getexif()

    def windows(tag: int) -> str:
        return bytes(exif.get(tag, b"")).decode("utf-16-le", "ignore").rstrip("\0")

    comment = exif.get_ifd(ExifTags.IFD.Exif).get(_Tag.UserComment)
    return Metadata(
        (_text(exif.get(_Tag.ImageDescription)), windows(_Tag.XPTitle), windows(_Tag.XPComment), _comment(comment)),
        (windows(_Tag.XPSubject),),
        tuple(windows(_Tag.XPKeywords).split(";")),
        camera=f"{_text(exif.get(_Tag.Make))} {_text(exif.get(_Tag.Model))}",
    )


def _from_png_text(image: Image.Image) -> Metadata:
    return Metadata((str(image.info.get("Description", "")),), (str(image.info.get("Title", "")),))


def _comment(value: object) -> str:
    """Its first eight bytes name its encoding. Under any other name, cameras keep data of their own there."""
    if isinstance(value, bytes) and value.startswith(b"UNICODE\0"):
        text = value[8:]
        big_endian = text.startswith(b"\xfe\xff") or text[::2].count(0) > text[1::2].count(0)
        return text.decode("utf-16-be" if big_endian else "utf-16-le", "ignore").strip("\0\ufeff")
    return _text(value[8:]) if isinstance(value, bytes) and value.startswith(b"ASCII\0") else ""


def _text(value: object) -> str:
    """These fields are meant to be ASCII, and hold UTF-8 or a code page. Pillow reads them as Latin-1."""
    data = value.encode("latin-1") if isinstance(value, str) else value if isinstance(value, bytes) else b""
    data = data.partition(b"\0")[0]
    return data.decode() if data.isascii() else decode_text(data)
