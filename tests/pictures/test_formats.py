"""Files as people have them: RAW, HDR, drawings, scans, photo libraries and exports."""

import base64
import gzip
import io
from contextlib import nullcontext
from fnmatch import fnmatchcase
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image, PngImagePlugin, TiffImagePlugin

from gameshelf.errors import BadInput
from gameshelf.importing import archives
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from gameshelf.pictures import svg
from gameshelf.pictures.reading import read_picture
from tests.english import english
from tests.pictures.making import CORNERS, SAMPLES, corners, near, numbered, opened, quarters, saved, write, zipped

Tag = ExifTags.Base
VIDEO = b"\0\0\0\x14ftypqt  "
WHITE = (255, 255, 255)


def read(data, pixels=60_000):
    return read_picture(io.BytesIO(data), pixels)


def drop(*drops):
    return import_pictures("Test", drops)


def raw_file(preview=b"", tags=None):
    """As most cameras write it: a TIFF whose first picture is a thumbnail."""
    tags = {Tag.DNGVersion: b"\1\4\0\0", Tag.NewSubfileType: 1, **(tags or {})}
    return saved(Image.new("RGB", (160, 107)), "TIFF", tiffinfo=tags) + preview


LARGE = saved(quarters(900, 600), "JPEG")
SMALL = saved(Image.new("RGB", (160, 120)), "JPEG")


@pytest.mark.parametrize(
    "start", [raw_file(), b"FUJIFILMCCD-RAW ", b"\0\0\0\x18ftypcrx ", b"IIRO\x08\0\0\0\0\0\0\0\0\0"], ids=range(4)
)
def test_a_raw_file_gives_its_large_preview_and_never_its_thumbnail(start):
    image = read(start + SMALL + LARGE + bytes(99), 10**6)
    assert (image.size, near(corners(image), CORNERS)) == ((900, 600), True)
    with pytest.raises(BadInput, match="RAW file with no large preview"):
        read(start + SMALL)


def test_a_raw_files_preview_is_turned_as_the_camera_was():
    assert near(corners(read(raw_file(LARGE, {Tag.Orientation: 3}))), CORNERS[::-1])


def test_a_raw_files_preview_need_not_be_a_jpeg():
    data = saved(quarters(900, 600), "TIFF", tiffinfo={Tag.DNGVersion: b"\1\4\0\0"})
    assert near(corners(read(data)), CORNERS)


def test_a_raw_file_and_its_jpeg_make_one_card(tmp_path):
    report = drop(write(tmp_path, {"1.DNG": raw_file(LARGE), "1.jpg": numbered(1), "b/1.dng": raw_file(LARGE)}))
    assert [Path(each.source).relative_to(tmp_path).as_posix() for each in report.added] == ["1.jpg", "b/1.dng"]
    assert [each.reason for each in report.skipped] == ["is the RAW file of the photo beside it"]


@pytest.mark.parametrize("packed", [False, True])
def test_programs_own_previews_are_left_out(tmp_path, packed):
    wanted = ["Masters of disguise/1.png", "New.photoslibrary/originals/A/1.png", "Old.photolibrary/Masters/1.png"]
    previews = [
        "New.photoslibrary/resources/derivatives/masters/A/1.png",
        "Old.photolibrary/Thumbnails/1.png",
        "Lightroom/Catalog Previews.lrdata/1/1.png",
        "MVI_1.THM",
    ]
    files = {name: numbered(number) for number, name in enumerate(wanted + previews)}
    top = write(tmp_path, {"x.zip": zipped(files)}) / "x.zip" if packed else write(tmp_path, files)
    report = drop(top)
    assert ([Path(each.source).relative_to(top).as_posix() for each in report.added], report.skipped) == (wanted, [])


def test_what_was_filled_into_a_pdf_form_shows():
    form = b"""%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R/AcroForm<</Fields[4 0 R]>>>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 20 30]/Annots[4 0 R]>> endobj
4 0 obj <</Type/Annot/Subtype/Widget/FT/Btn/Ff 65536/T(art)/F 4/Rect[0 0 20 30]/AP<</N 5 0 R>>>> endobj
5 0 obj <</Subtype/Form/BBox[0 0 20 30]/Length 23>> stream
1 0 0 rg 0 0 20 30 re f
endstream endobj
trailer <</Root 1 0 R>>"""
    (added,) = drop(FileContent("form", form)).added
    assert near(corners(opened(added.card.image.read_bytes())), [(255, 0, 0)] * 4)


def test_a_tiff_gives_a_card_a_page_but_none_for_a_thumbnail():
    file = io.BytesIO()
    with TiffImagePlugin.AppendingTiffWriter(file) as writer:
        for colour, kind in zip(CORNERS, (2, 1, 2, 0), strict=True):
            Image.new("RGB", (20, 30), colour).save(writer, "TIFF", tiffinfo={Tag.NewSubfileType: kind})
            writer.newFrame()
    report = drop(FileContent("scan", file.getvalue()))
    assert english([each.source for each in report.added]) == ["scan, page 1", "scan, page 2", "scan, page 3"]
    shown = [opened(each.card.image.read_bytes()).getpixel((5, 5)) for each in report.added]
    assert near(shown, [CORNERS[0], *CORNERS[2:]])
    torn = import_pictures("Torn", [FileContent("scan", file.getvalue()[:-900])])
    assert english((len(torn.added), [each.source for each in torn.skipped])) == (2, ["scan, page 3"])


@pytest.mark.parametrize("curve", ["pq", "hlg"])
@pytest.mark.parametrize("pixels", [10**6, 600])
def test_an_hdr_heic_has_its_true_colours(curve, pixels):
    assert near(corners(read((SAMPLES / f"{curve}.heic").read_bytes(), pixels)), CORNERS, 5)


def test_hdr_highlights_stay_apart_and_shadows_stay_put():
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"cICP", bytes([9, 16, 0, 1]))
    steps = Image.fromarray(np.array([[108, 148, 166, 192]], np.uint8))  # 43, 203, 395 and 1,000 candelas.
    image = read(saved(steps.resize((64, 8), Image.Resampling.NEAREST), pnginfo=chunks))
    grey, paper, bright, sun = (image.getpixel((x, 4))[1] for x in range(8, 64, 16))
    assert abs(grey - 126) <= 3
    assert 235 < paper < bright < sun == 255


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}], ids=str)
def test_a_jpeg_may_lack_its_end_marker_but_no_part_of_its_picture(options):
    noise = Image.fromarray(np.random.default_rng(1).integers(0, 255, (48, 64, 3), np.uint8))
    whole = saved(noise, "JPEG", **options)
    for ending in (whole[:-2], whole[:-1]):
        assert read(ending).tobytes() == read(whole).tobytes()
    markers = [at for at in range(len(whole) - 2) if whole[at] == 255 and whole[at + 1]]
    for length in [*markers, *range(len(whole) - 30, 700, -97)]:
        for padding in (b"", bytes(len(whole) - length + 64)):
            if not padding or not options:
                with pytest.raises(BadInput):
                    read(whole[:length] + padding)


def drawing(content, attributes='viewBox="0 0 20 30"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {attributes}>{content}</svg>"


RED = '<rect width="100%" height="50%" fill="#f00"/>'


@pytest.mark.parametrize(
    "data",
    [
        drawing(RED).encode(),
        drawing(RED, 'width="20mm" height="3cm"').encode("utf-16"),
        f'<?xml version="1.0"?>\n<!-- Mine -->\n<!DOCTYPE svg [<!ENTITY a "b">]>\n{drawing(RED)}'.encode("utf-8-sig"),
        f'<svg viewBox="0,0,2,3" width="100%">{RED}</svg>'.encode(),
        gzip.compress(drawing(RED).encode()),
    ],
    ids=range(5),
)
def test_a_drawing_is_drawn_at_full_size_on_white(data):
    image = read(data)
    assert (image.size, corners(image)) == ((200, 300), [(255, 0, 0)] * 2 + [WHITE] * 2)


def test_a_drawings_text_shows_even_in_an_unknown_font(monkeypatch):
    monkeypatch.setattr(svg.paths, "shipped", SAMPLES.parents[2].joinpath)
    assert read(drawing('<text y="25" font-family="No Such Face">Hi</text>').encode()).getextrema()[0][0] == 0


def test_a_drawing_loads_nothing_outside_its_file(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"private.png": saved(quarters())}))

    def showing(link, attribute="href"):
        return drawing(f'<image width="20" height="30" preserveAspectRatio="none" {attribute}="{link}"/>').encode()

    def embedded(kind, content):
        return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"

    private = tmp_path / "private.png"
    assert near(corners(read(showing(embedded("png", private.read_bytes())))), CORNERS)
    for data in (
        showing(private),
        showing("private.png", "xlink:href"),
        showing(embedded("svg+xml", showing(private))),
    ):
        assert corners(read(data)) == [WHITE] * 4


@pytest.mark.parametrize("space", ["\u00a0", "\u0085", "\u2003", "\u2028", "\u3000"], ids=ascii)
@pytest.mark.parametrize("element", ["image", "feImage"])
def test_a_path_disguised_as_a_data_link_is_not_loaded(tmp_path, monkeypatch, space, element):
    """Windows resolves `..` after a folder that does not exist. Here the folder is made, to the same effect."""
    write(tmp_path, {"private.png": saved(quarters())})
    (tmp_path / "work" / f"{space}data:,").mkdir(parents=True)
    monkeypatch.setattr(svg.tempfile, "TemporaryDirectory", lambda **_: nullcontext(tmp_path / "work"))
    content = f'<{element} width="20" height="30" href="{space}data:,/../../private.png"/>'
    if element == "feImage":
        content = f'<filter id="f">{content}</filter><rect width="20" height="30" fill="white" filter="url(#f)"/>'
    assert read(drawing(content).encode()).getextrema() == ((255, 255),) * 3


@pytest.mark.parametrize("content", ["<g>", "<g>" * 3000 + "</g>" * 3000], ids=["torn", "bottomless"])
def test_a_broken_drawing_is_refused(content):
    with pytest.raises(BadInput, match="damaged"):
        read(drawing(content).encode())


def test_a_drawing_that_takes_too_much_memory_is_given_up(monkeypatch):
    monkeypatch.setattr(svg, "MAX_MEMORY", 10**6)
    with pytest.raises(BadInput, match="more memory"):
        read(
            drawing(
                '<filter id="f"><feTurbulence numOctaves="99"/></filter><rect width="20" height="30" filter="url(#f)"/>'
            ).encode()
        )


def test_a_drawing_that_takes_too_long_is_given_up(monkeypatch):
    monkeypatch.setattr(svg, "MAX_SECONDS", 0.2)
    endless = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="99999999"/></filter>'
    with pytest.raises(BadInput, match=r"limit of 0\.2 seconds"):
        read(drawing(f'{endless}<rect width="20" height="30" filter="url(#f)"/>').encode())


@pytest.mark.parametrize("packed", [False, True])
def test_an_exports_videos_and_data_files_take_one_line_and_count_for_no_limit(tmp_path, monkeypatch, packed):
    monkeypatch.setattr(archives.UnpackBudget.__init__, "__defaults__", (10**6, 10, 100))
    files = {"Photos/misnamed.json": numbered(99), "Photos/torn.jpg": b""}
    for number in range(8):
        files |= {f"Photos/{number}.png": numbered(number), f"Photos/{number}.MOV": VIDEO, f"{number}.png.json": b"{}"}
    top = write(tmp_path, {"x.zip": zipped(files)}) / "x.zip" if packed else write(tmp_path, files)
    report = drop(top)
    assert len(report.added) == 9
    assert [(Path(each.source), each.reason) for each in report.skipped] == [
        (top / "Photos" / "torn.jpg", "is empty"),
        (top, "holds 16 videos and data files, which are not pictures"),
    ]


def test_videos_alone_are_a_failure_but_not_beside_pictures_that_are_there_already(tmp_path):
    assert drop(write(tmp_path, {"1.mov": VIDEO})).failed
    write(tmp_path, {"1.png": numbered(1)})
    assert [drop(tmp_path).failed for _ in range(2)] == [False, False]


def test_the_file_dialog_lists_all_that_can_be_read(monkeypatch):
    from gameshelf.views.studio import file_dialogs

    filters = []
    monkeypatch.setattr(
        file_dialogs.QFileDialog, "getOpenFileNames", lambda *given: filters.append(given[3]) or ([], "")
    )
    file_dialogs.choose_pictures()
    patterns = filters[0].partition("(")[2].partition(")")[0].split()
    formats = ("JPEG", "PNG", "AVIF", "WEBP", "TIFF", "BMP", "GIF")
    suffixes = [suffix for suffix, kind in Image.registered_extensions().items() if kind in formats]
    names = [*suffixes, ".heic", ".heif", ".HIF", ".JPG", ".svg", ".NEF", ".pdf", ".zip", ".gameshelf-deck"]
    assert [name for name in names if not any(fnmatchcase(f"a{name}", each) for each in patterns)] == []
