"""Pictures and archives to test with."""

import io
import struct
import zipfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms

SAMPLES = Path(__file__).parents[1] / "samples" / "decks"
CORNERS = [(200, 40, 40), (40, 180, 60), (40, 60, 200), (230, 220, 60)]


def quarters(width=120, height=80):
    """Four colours, so that every turn and mirroring looks different."""
    image = Image.new("RGB", (2, 2))
    image.putdata(CORNERS)
    return image.resize((width, height), Image.Resampling.NEAREST)


def corners(image):
    return [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]


def near(colours, expected, tolerance=8):
    pairs = zip(colours, expected, strict=True)
    return all(abs(a - b) <= tolerance for got, want in pairs for a, b in zip(got, want, strict=True))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def opened(data):
    return Image.open(io.BytesIO(data))


def numbered(number):
    """A different picture for each number, though barely."""
    return saved(Image.new("RGB", (8, 12), (number % 256, number // 256, 90)))


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def red_for_blue_profile():
    """An RGB profile whose first channel is blue, and whose third is red."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def grey_press_profile():
    """A CMYK profile for a press on which every mix of coloured inks comes out at half lightness, with no colour."""
    ramp = bytes(range(256))
    identity = struct.pack(">9i", 65536, 0, 0, 0, 65536, 0, 0, 0, 65536)
    inks = bytes([128, 128, 128, 0, 128, 128]) * 8  # Lab, without black ink and with it.
    table = b"mft1" + bytes([0, 0, 0, 0, 4, 3, 2, 0]) + identity + ramp * 4 + inks + ramp * 3
    header = struct.pack(">I4xI4s4s4s12x4s", 144 + len(table), 0x02100000, b"prtr", b"CMYK", b"Lab ", b"acsp")
    return header.ljust(128, b"\0") + struct.pack(">I4sII", 1, b"A2B0", 144, len(table)) + table


def painting(seed, size=(200, 300)):
    """A different picture for each seed, with soft shapes, some detail and no straight edge."""
    random = np.random.default_rng(seed)
    broad, fine = (Image.fromarray(random.integers(0, 230, (3 * n, 2 * n, 3), np.uint8)) for n in (2, 12))
    return Image.blend(broad.resize(size), fine.resize(size), 0.3)


def difference(one, other):
    """The mean difference of two pictures, of 255, whatever their sizes."""
    one, other = (np.asarray(each.convert("RGB").resize((40, 60)), int) for each in (one, other))
    return np.abs(one - other).mean()
