"""Reads pictures as people really have them: by content, upright, in sRGB, uncropped and without metadata."""

import io
import math
import re
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import IO

from PIL import ExifTags, Image, UnidentifiedImageError

from gameshelf.i18n import wording
from gameshelf.pictures import camera_raw, colour, formats, hdr, heic, jpeg, metadata, svg
from gameshelf.pictures.bad_file import DAMAGED, BadFile, unreadable
from gameshelf.pictures.scaling import scaled

MAX_PIXELS = 250_000_000
CARD_PIXELS = 1600 * 1200

# A picture up to this much larger than wanted is kept as it is. A 12-megapixel JPEG decoded at half size is one.
_RESIZE_THRESHOLD = 1.75
_MAX_SIDE = 16384
_MEMORY_FOR_DECODING = 500_000_000
_FORMATS = ("JPEG", "PNG", "AVIF", "WEBP", "TIFF", "BMP", "GIF")
HEADER_BYTES = 128_000  # Nearly every picture states its size within these.
_METADATA = "gameshelf-metadata"
_THUMBNAIL_OR_MASK = 0b101  # In a TIFF's NewSubfileType.
_GAMUTS = {9: colour.REC_2020, 12: colour.DISPLAY_P3}  # By their numbers in ITU-T H.273.
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

Image.init()  # Before any thread needs a format's plug-in.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS
# Pillow warns of sizes and broken metadata, both of which are dealt with here.
warnings.filterwarnings("ignore", module=r"PIL\.(Image|\w+ImagePlugin)$", category=UserWarning)
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


class MemoryBudget:
    """Makes threads wait until their pictures fit. One that is larger than the whole budget is read alone."""

    def __init__(self, total: int) -> None:
        self._total = self._free = total
        self._change = threading.Condition()

    @contextmanager
    def claim(self, size: int) -> Iterator[None]:
        size = min(size, self._total)
        with self._change:
            self._change.wait_for(lambda: self._free >= size)
            self._free -= size
        try:
            yield
        finally:
            with self._change:
                self._free += size
                self._change.notify_all()


_memory = MemoryBudget(_MEMORY_FOR_DECODING)


def read_picture(file: IO[bytes], pixels: int = CARD_PIXELS, page: int = 0) -> Image.Image:
    """The picture in RGB, reduced to about this many pixels and never enlarged. Raises BadFile with the reason."""
    head = file.read(formats.HEAD_BYTES)
    with _as_bad_file(head):
        if heic.is_heic(head):
            return _decode_heic(head + file.read(), pixels)
        picture = _open(file, head, pixels)
        if page:
            picture.seek(page)
        _check_size(*picture.size)
        if not head.startswith(b"\xff\xd8"):
            return _decode(picture, head, pixels)
        if not jpeg.ends_in_zeros(file):
            with suppress(OSError):
                return _decode(picture, head, pixels)
        file.seek(0)
        return _decode(Image.open(io.BytesIO(jpeg.with_end_marker(file.read()))), head, pixels)


def metadata_of(picture: Image.Image) -> metadata.Metadata:
    """What the file said of a picture that `read_picture` gave."""
    found: metadata.Metadata = picture.info.get(_METADATA, metadata.Metadata())
    return found


@dataclass(frozen=True)
class Quality:
    width: int
    height: int
    coarseness: float = 0  # How hard a JPEG was compressed: its mean quantisation step. 0 for other formats.

    def __post_init__(self) -> None:
        if min(self.width, self.height) < 1:
            raise ValueError("no pixels")

    @property
    def pixels(self) -> int:
        return self.width * self.height

    @property
    def shape(self) -> float:
        """The same whichever way up the picture is stored."""
        return max(self.width, self.height) / min(self.width, self.height)


def quality_of(file: IO[bytes]) -> Quality | None:
    """From the header alone. None if it does not tell, or is damaged."""
    with suppress(Exception):
        if heic.is_heic(head := file.read(formats.HEAD_BYTES)):
            return Quality(*heic.declared_size(head + file.read(HEADER_BYTES)))
        if not camera_raw.is_raw(file, head):
            image = Image.open(file, formats=_FORMATS)
            steps = getattr(image, "quantization", {}).get(0, [0])
            return Quality(*image.size, sum(steps) / len(steps))
    return None


def pages_of(tiff: IO[bytes], limit: int) -> list[int]:
    """The pages of a TIFF, for `read_picture`. One that cannot be reached is the last, so that it is reported."""
    pages = []
    with suppress(Exception):
        if not camera_raw.is_raw(tiff, tiff.read(formats.HEAD_BYTES)):
            image = Image.open(tiff, formats=["TIFF"])
            for page in range(limit):
                pages.append(page)
                try:
                    image.seek(page)
                except EOFError:
                    pages.pop()
                    break
                if image.getexif().get(ExifTags.Base.NewSubfileType, 0) & _THUMBNAIL_OR_MASK:
                    pages.pop()
    return pages or [0]


def _open(file: IO[bytes], head: bytes, pixels: int) -> Image.Image:
    if camera_raw.is_raw(file, head):
        return camera_raw.largest_preview(file)
    file.seek(0)
    if svg.is_svg_or_svgz(head):
        file = io.BytesIO(svg.render(file, lambda width, height: fitted(width, height, pixels)))
    return Image.open(file, formats=_FORMATS)


@contextmanager
def _as_bad_file(head: bytes) -> Iterator[None]:
    try:
        yield
    except BadFile:
        raise
    except UnidentifiedImageError as error:
        raise BadFile(formats.why_unreadable(head)) from error
    except Image.DecompressionBombError as error:
        raise BadFile(
            wording("{file} is larger than the limit of {limit} megapixels."), limit=MAX_PIXELS // 10**6
        ) from error
    except MemoryError as error:
        raise BadFile(wording("{file} is too large for this computer's memory.")) from error
    except Exception as error:  # On damaged data, decoders raise nearly every kind of error.
        if isinstance(error, OSError) and error.errno:
            raise unreadable(error) from error
        raise BadFile(DAMAGED) from error


def encode(image: Image.Image, quality: int = 90) -> bytes:
    """A JPEG that holds pixels and nothing else."""
    image.info = {}
    stored = io.BytesIO()
    # Colour at half resolution would blur the lines of a small drawing.
    subsampling = "4:2:0" if image.width * image.height > CARD_PIXELS * 1.1 else "4:4:4"
    image.save(stored, "JPEG", quality=quality, subsampling=subsampling)
    return stored.getvalue()


def fitted(width: float, height: float, pixels: int) -> tuple[int, int]:
    """The size of this shape that has about this many pixels. Going by area keeps a panorama sharp."""
    scale = min(math.sqrt(pixels / (width * height)), _MAX_SIDE / max(width, height))
    return scaled(width, height, scale)


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        too_large = wording("{file} is larger than the limit of {limit} megapixels ({width:,} × {height:,}).")
        raise BadFile(too_large, limit=MAX_PIXELS // 10**6, width=width, height=height)


def _decode(original: Image.Image, head: bytes, pixels: int) -> Image.Image:
    full = original.width * original.height
    original.draft(None, fitted(*original.size, pixels))  # A JPEG then decodes at a half, a quarter or an eighth.
    coefficients = 6 * full if original.info.get("progressive") else 0
    with _memory.claim(_memory_needed(original.format, original.width * original.height, pixels) + coefficients):
        original.load()
        return _to_upright_srgb(original, head, pixels)


def _decode_heic(data: bytes, pixels: int) -> Image.Image:
    head, (width, height) = data[: formats.HEAD_BYTES], heic.declared_size(data)
    _check_size(width, height)
    with _memory.claim(_memory_needed("HEIF", width * height, pixels)):
        picture, samples = heic.decode(data)
        if picture.mode != "RGB" or not isinstance(space := _colour_space(picture, head), hdr.ToneMapper):
            return _to_upright_srgb(picture, head, pixels)
        # HDR needs all its bits: eight would shift the colours and band the sky.
        factor = max(1, math.isqrt(picture.width * picture.height // pixels))
        image = _shrink(space.render(samples, min(factor, *picture.size)), pixels)
        image.info[_METADATA] = metadata.embedded_in(picture)
        return image


def _to_upright_srgb(original: Image.Image, head: bytes, pixels: int) -> Image.Image:
    """Call it after loading: a PNG's EXIF may follow its pixels, and Pillow turns a TIFF itself as it loads."""
    turn, space = _orientation(original), _colour_space(original, head)
    image = colour.to_srgb(_shrink(original, pixels), space)
    if turn is not None:
        image = image.transpose(turn)
    if image is original:
        image = image.copy()
    image.info[_METADATA] = metadata.embedded_in(original)
    original.close()  # Frees its pixels before the claim on memory ends.
    return image


def _memory_needed(kind: str | None, decoded: int, pixels: int) -> int:
    """Bytes, roughly. Pillow keeps four a pixel; some decoders keep whole copies of their own beside them."""
    copies = 4 if kind in ("WEBP", "AVIF", "HEIF") else 2 if kind == "TIFF" else 1
    return 4 * decoded * copies + 24 * min(pixels, decoded)


def _shrink(image: Image.Image, pixels: int) -> Image.Image:
    white = colour.white_level(image)
    if image.width * image.height <= pixels * _RESIZE_THRESHOLD and max(image.size) <= _MAX_SIDE:
        return colour.to_eight_bits(image, white)
    size = fitted(*image.size, pixels)
    factor = max(1, min(image.width // size[0], image.height // size[1]))
    # In strips, so that a huge picture is never in memory twice.
    rows = factor * max(1, 2_000_000 // (image.width * factor))
    mode = colour.to_eight_bits(image.crop((0, 0, 1, 1)), white).mode
    reduced = Image.new(mode, (math.ceil(image.width / factor), math.ceil(image.height / factor)))
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        reduced.paste(colour.to_eight_bits(strip, white).reduce(factor), (0, top // factor))
    return reduced.resize(size, Image.Resampling.BICUBIC)


def _orientation(image: Image.Image) -> Image.Transpose | None:
    with suppress(Exception):  # Broken metadata must not cost the picture.
        return _UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    return None


def _colour_space(image: Image.Image, head: bytes) -> colour.Space:
    profile = image.info.get("icc_profile")
    primaries, curve = _cicp_codes(image, head)
    # A photo with a gain map names an HDR curve too, but its own pixels are the ordinary ones of its profile.
    if curve in (hdr.PQ, hdr.HLG) and not (profile and b"tmap" in head):
        return hdr.ToneMapper(curve, _GAMUTS.get(primaries, colour.Gamut(colour.SRGB_PRIMARIES)))
    if profile and isinstance(profile, bytes):
        return profile
    if primaries:
        return _GAMUTS.get(primaries)
    gamma = image.info.get("gamma")
    if gamma and "srgb" not in image.info and abs(gamma - 1 / 2.2) > 0.02:
        return colour.Gamut(colour.SRGB_PRIMARIES, 1 / gamma)
    with suppress(Exception):  # A camera set to Adobe RGB says so in EXIF alone.
        if image.getexif().get_ifd(ExifTags.IFD.Interop).get(ExifTags.Interop.InteropIndex) == "R03":
            return colour.ADOBE_RGB
    return None


def _cicp_codes(image: Image.Image, head: bytes) -> tuple[int, int]:
    """The numbers of its primaries and its curve in ITU-T H.273, or zeros."""
    if named := image.info.get("nclx_profile"):
        return named["color_primaries"], named["transfer_characteristics"]
    box = rb"\0\0\0\x04cICP(.)(.)" if image.format == "PNG" else rb"colrnclx\0(.)\0(.)"
    found = re.search(box, head, re.DOTALL) if image.format in ("PNG", "HEIF", "AVIF") else None
    return (found[1][0], found[2][0]) if found else (0, 0)
