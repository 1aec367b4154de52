"""Office documents are zip archives. This tells the pictures that someone put in one from the document's own parts."""

import posixpath
import re
from collections.abc import Callable, Collection

from gameshelf.pictures import formats

_SIGNS = {"[Content_Types].xml", "mimetype", "Index/Document.iwa"}  # Microsoft's, OpenDocument or EPUB, and Apple's.
_MEDIA_FOLDER = re.compile(r"(^|/)(media|Pictures|Data)/")
_PREVIEW = re.compile(
    r"(docProps|Thumbnails|ObjectReplacements)/.*|preview[\w-]*\.\w+|.*\.wdp"
    r"|Data/([ms]t\d*-.*|PresetImageFill.*|.*-small(-\d+)?\.\w+)"
)
_TEMPLATE_LINKS = re.compile(r"(Masters|Layouts|theme)/_rels/|/(header|footer|numbering)\d*\.xml\.rels$")
_TARGET = re.compile(rb"""Target=["']([^"']*)""")


def is_document(names: Collection[str]) -> bool:
    return not _SIGNS.isdisjoint(names)


def is_content(name: str) -> bool:
    """A picture, or some other thing that was inserted and may be missed, such as a video."""
    is_media = _MEDIA_FOLDER.search(name) or name.lower().endswith((*formats.PICTURE_SUFFIXES, ".svg"))
    return bool(is_media) and not _PREVIEW.fullmatch(name)


def template_pictures(names: Collection[str], read: Callable[[str], bytes]) -> set[str]:
    """Backgrounds, logos and bullets: what only the masters, the theme and the headers link to."""
    in_template: set[str] = set()
    in_body: set[str] = set()
    for name in names:
        if name.endswith(".rels"):
            targets = (posixpath.basename(each.decode(errors="replace")) for each in _TARGET.findall(read(name)))
            (in_template if _TEMPLATE_LINKS.search(name) else in_body).update(targets)
    only_there = in_template - in_body
    return {name for name in names if posixpath.basename(name) in only_there}
