import io
import random
import struct
import threading
import zlib

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps, PngImagePlugin

from gameshelf.errors import BadInput
from gameshelf.pictures.reading import MemoryBudget, encode, read_picture
from tests.pictures import making
from tests.pictures.making import CORNERS, SAMPLES, corners, near, opened, quarters, saved

WHITE = (255, 255, 255)


def read(data, **options):
    return read_picture(io.BytesIO(data), **options)


def exif(orientation):
    tags = Image.Exif()
    tags[ExifTags.Base.Orientation] = orientation
    return tags


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF"])
@pytest.mark.parametrize(("pixels", "size"), [(10**6, (120, 80)), (600, (30, 20))])
def test_every_format_keeps_its_shape_and_colours(kind, pixels, size):
    image = read(saved(quarters(), kind), pixels=pixels)
    assert (image.mode, image.size) == ("RGB", size)
    assert near(corners(image), CORNERS)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_every_exif_turn_comes_out_upright(kind, orientation):
    upright = ImageOps.exif_transpose(opened(saved(quarters(), exif=exif(orientation))))
    image = read(saved(quarters(), kind, exif=exif(orientation)))
    assert image.size == upright.size
    assert near(corners(image), corners(upright))


def test_a_heic_is_turned_once_though_it_says_so_twice():
    image = read((SAMPLES / "turned.heic").read_bytes())
    assert image.size == (80, 120)
    assert near(corners(image), corners(quarters().rotate(-90, expand=True)))


def test_a_ten_bit_heic_that_only_names_display_p3():
    assert near(corners(read((SAMPLES / "display-p3.heic").read_bytes())), [(215, 93, 31)] * 4, 4)


def test_a_two_picture_file_gives_its_first():
    data = saved(quarters(), "MPO", save_all=True, append_images=[Image.new("RGB", (120, 80))], exif=exif(3))
    assert near(corners(read(data, pixels=2400)), CORNERS[::-1])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
def test_a_colour_profile_is_applied(kind):
    image = read(saved(quarters(), kind, icc_profile=making.red_for_blue_profile()))
    assert near(corners(image), [colour[::-1] for colour in CORNERS])


@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_cmyk_with_and_without_a_profile(kind):
    inks = quarters().convert("CMYK")
    assert near(corners(read(saved(inks, kind))), CORNERS)
    assert near(corners(read(saved(inks, kind, icc_profile=making.grey_press_profile()))), [(119, 119, 119)] * 4)


@pytest.mark.parametrize(
    "metadata", [{"icc_profile": b"junk"}, {"icc_profile": making.grey_press_profile()}, {"exif": b"Exif\0\0junk"}]
)
def test_broken_metadata_does_not_cost_the_picture(metadata):
    assert near(corners(read(saved(quarters(), "JPEG", **metadata))), CORNERS)


def test_adobe_rgb_named_only_in_exif():
    tags = Image.Exif()
    tags[ExifTags.IFD.Exif] = {ExifTags.IFD.Interop: {ExifTags.Interop.InteropIndex: "R03"}}
    image = read(saved(Image.new("RGB", (16, 16), (200, 100, 50)), "JPEG", exif=tags))
    assert near(corners(image), [(227, 100, 42)] * 4, 4)


def test_a_png_in_linear_light():
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    assert read(saved(Image.new("L", (4, 4), 128), pnginfo=chunks)).getpixel((0, 0)) == (188, 188, 188)


@pytest.mark.parametrize("pixels", [10**6, 100])
@pytest.mark.parametrize(
    ("mode", "fill", "options", "expected"),
    [
        ("RGBA", (0, 0, 0, 0), {}, WHITE),
        ("RGBA", (255, 0, 0, 128), {}, (255, 127, 127)),
        ("LA", (0, 0), {}, WHITE),
        ("P", 0, {"transparency": 0}, WHITE),
        ("P", 0, {"kind": "GIF", "transparency": 0}, WHITE),
        ("RGB", (1, 2, 3), {"transparency": (1, 2, 3)}, WHITE),
        ("1", 1, {}, WHITE),
        ("I;16", 100 * 257, {}, (100, 100, 100)),
        ("I;16", 300, {"transparency": 300}, WHITE),
        ("I;16B", 100 * 257, {"kind": "TIFF"}, (100, 100, 100)),
        ("I", 100 * 257, {"kind": "TIFF"}, (100, 100, 100)),
        ("F", 0.5, {"kind": "TIFF"}, (128, 128, 128)),
        ("LAB", (128, 128, 128), {"kind": "TIFF"}, (119, 119, 119)),
    ],
)
def test_transparency_and_depth(mode, fill, options, expected, pixels):
    image = read(saved(Image.new(mode, (60, 60), fill), **options), pixels=pixels)
    assert near(corners(image), [expected] * 4, 2)


def test_a_picture_reduced_in_strips_has_no_seams():
    slope = Image.linear_gradient("L").resize((1501, 3001))
    image = read(saved(slope, "BMP"), pixels=150 * 300)
    assert np.abs(np.asarray(image, int)[..., 0] - np.asarray(slope.resize(image.size))).max() <= 2


def test_no_metadata_is_stored():
    tags = exif(1)
    tags[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSAreaInformation: b"secret"}
    original = saved(quarters(), "JPEG", exif=tags, comment="secret", xmp=b"secret")
    assert original.count(b"secret") == 3
    stored = encode(read(original))
    assert b"secret" not in stored
    assert not opened(stored).getexif()


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [15_812, 100_000])
def test_too_many_pixels_are_refused_from_the_header(side):
    data = bytearray(saved(quarters()))
    data[16:24] = struct.pack(">II", side, side)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    with pytest.raises(BadInput, match="250 megapixels"):
        read(data)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "is empty"),
        (b"shopping list", "not a picture"),
        (b"<!DOCTYPE html>", "web page"),
        (b"\0\0\0\x14ftypqt  ", "video"),
        (b"Rar!\x1a\x07", "unpack"),
        (saved(quarters(), "JPEG")[:-200], "cut short"),
        (saved(quarters())[:20], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_reason_is_named(data, reason):
    with pytest.raises(BadInput, match=reason):
        read(data)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF", "BMP", "GIF", "HEIC"])
def test_a_file_cut_anywhere_is_read_or_refused(kind):
    whole = (SAMPLES / "turned.heic").read_bytes() if kind == "HEIC" else saved(quarters(), kind)
    outcomes = set()
    for length in [*random.Random(1).sample(range(len(whole)), 20), len(whole)]:
        try:
            outcomes.add(read(whole[:length]).mode)
        except BadInput:
            outcomes.add("refused")
    assert outcomes == {"RGB", "refused"}


def test_a_heic_whose_metadata_has_a_garbled_type_keeps_its_picture():
    whole = (SAMPLES / "turned.heic").read_bytes()
    assert read(whole.replace(b"Exif", b"Exi\xcd", 1)).tobytes() == read(whole).tobytes()


def test_a_picture_waits_until_there_is_memory_for_it():
    budget, entered = MemoryBudget(10), threading.Event()

    def read_a_giant():
        with budget.claim(99):
            entered.set()

    with budget.claim(1):
        threading.Thread(target=read_a_giant).start()
        assert not entered.wait(0.05)
    assert entered.wait(10)
