"""A PDF's pages as pictures."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import pypdfium2
from PIL import Image

from gameshelf.i18n import wording
from gameshelf.pictures.bad_file import BadFile
from gameshelf.pictures.reading import fitted

_one_at_a_time = threading.Lock()  # PDFium is not thread-safe, even across documents.


def count_pages(path: Path) -> int:
    with _opened(path) as document:
        return len(document)


def creator_of(path: Path) -> str:
    with _opened(path) as document, suppress(UnicodeError):
        return str(document.get_metadata_value("Creator"))
    return ""


def render_page(path: Path, index: int, pixels: int) -> Image.Image:
    with _opened(path) as document, closing(document[index]) as page:
        _trim(page)
        width, height = page.get_size()
        across, down = fitted(width, height, pixels)
        with closing(page.render(scale=min(across / width, down / height))) as bitmap:
            picture: Image.Image = bitmap.to_pil().convert("RGB")
            return picture


def _trim(page: pypdfium2.PdfPage) -> None:
    """A page made for a printer says where it is to be cut. Outside that lie its bleed and crop marks."""
    if trim := page.get_trimbox(fallback_ok=False):
        (left, right), (bottom, top), shown = sorted(trim[::2]), sorted(trim[1::2]), page.get_bbox()
        box = max(left, shown[0]), max(bottom, shown[1]), min(right, shown[2]), min(top, shown[3])
        if box[2] - box[0] >= 1 and box[3] - box[1] >= 1:
            page.set_cropbox(*box)


@contextmanager
def _opened(path: Path) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with _one_at_a_time, path.open("rb") as file, closing(pypdfium2.PdfDocument(file)) as document:
            document.init_forms()  # Or what was filled in is left out.
            yield document
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise BadFile(wording("{file} is a PDF locked with a password.")) from error
        raise BadFile(wording("{file} is a damaged PDF.")) from error
