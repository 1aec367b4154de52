"""Files as people have them: edits, resized copies, captions and office documents."""

import json
import shutil
import struct
import unicodedata
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from gameshelf.decks.deck import thumbnails_folder
from gameshelf.importing.deck_import import import_pictures
from gameshelf.importing.drops import FileContent
from gameshelf.importing.edited_photos import originals_of
from tests.pictures.making import numbered, painting, saved, write, zipped

Tag = ExifTags.Base


def drop(files):
    return import_pictures("Test", [FileContent("drop.zip", zipped(files))])


def names(outcomes):
    return [Path(each.source).name for each in outcomes]


def photo(seed=1, size=(200, 300), tags=None, kind="JPEG", **options):
    exif = Image.Exif()
    exif.update(tags or {})
    return saved(painting(seed, size), kind, **{"quality": 92, "exif": exif, **options})


def xmp(caption="", keywords=(), more=""):
    items = "".join(f"<rdf:li>{each}</rdf:li>" for each in keywords)
    return (
        '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:o="other">'
        '<rdf:Description xmlns:dc="http://purl.org/dc/elements/1.1/" o:City="Brest"><dc:description><rdf:Alt>'
        f'<rdf:li xml:lang="x-default">{caption}</rdf:li></rdf:Alt></dc:description>'
        f"<dc:subject><rdf:Bag>{items}</rdf:Bag></dc:subject>{more}</rdf:Description></rdf:RDF>"
    ).encode()


def words(files):
    [added] = drop(files).added
    return added.card.description, added.card.associations


@pytest.mark.parametrize(
    ("original", "edit"),
    [
        *(("a.jpg", f"a-{word}.jpg") for word in ("edited", "bearbeitet", "ha editado", "編集済み", "Edit-2")),
        ("a.jpg", unicodedata.normalize("NFD", "a-modifié.jpg")),
        ("a.HEIC", "a_edited.jpeg"),
        ("a.jpg", "a (Edited).jpg"),
        ("a(1).jpg", "a-edited(1).jpg"),
        ("IMG_1234.HEIC", "IMG_E1234.JPG"),
        ("x" * 43 + ".jpg", "x" * 43 + "-edi.jpg"),
        ("takeout-9-001.zip/a.jpg", "takeout-9-002.zip/a-edited.jpg"),
    ],
)
def test_edits_are_known_by_name(original, edit):
    assert originals_of([original, edit, "b.jpg"]) == {edit: [original]}


def test_other_names_are_not_edits():
    assert originals_of(["a.jpg", "a-2.jpg", "a (1).jpg", "a-credit.jpg", "b-edited.jpg", "other/a-edited.jpg"]) == {}


def test_the_edit_wins_and_has_the_originals_words():
    report = drop({"a.jpg": photo(1, tags={Tag.ImageDescription: "A gull"}), "a-edited.jpg": photo(2)})
    assert (names(report.added), names(report.skipped)) == (["a-edited.jpg"], ["a.jpg"])
    assert "edited version" in report.skipped[0].reason
    assert report.added[0].card.description == "A gull"


def test_a_damaged_edit_gives_way_to_its_original():
    report = drop({"a.jpg": photo(1), "a-edited.jpg": photo(2)[:900]})
    assert (names(report.added), names(report.skipped)) == (["a.jpg"], ["a-edited.jpg"])


def test_the_larger_copy_is_kept_wherever_it_comes_and_the_order_holds():
    report = drop(
        {
            "1.jpg": photo(1, (200, 300), {Tag.ImageDescription: "A gull"}, quality=60),
            "2.jpg": photo(2, (200, 300)),
            "3.jpg": photo(1, (600, 900)),
            "4.png": photo(1, (333, 500), kind="PNG"),
            "5.jpg": photo(1, (600, 900), quality=50),
        }
    )
    assert names(report.added) == ["2.jpg", "3.jpg"]
    assert [card.id for card in report.deck.cards] == [each.card.id for each in report.added]
    assert [each.reason for each in report.skipped] == ["is a smaller copy of 3.jpg"] * 3
    assert report.deck.cards[1].description == "A gull"


def test_photos_that_are_only_similar_are_all_kept():
    scene = painting(1, (630, 930))
    waving = scene.copy()
    waving.paste("white", (300, 300, 320, 330))
    frames = [scene.crop((0, 0, 600, 900)), scene.crop((1, 0, 601, 900))]
    frames += [scene.crop((12, 12, 612, 912)).resize((400, 600)), waving.crop((0, 0, 600, 900)).resize((300, 450))]
    assert len(drop({f"{n}.jpg": saved(each, "JPEG", quality=90) for n, each in enumerate(frames)}).added) == 4


@pytest.mark.parametrize("cached", [True, False])
def test_a_card_in_the_deck_is_not_replaced_by_a_larger_copy(cached):
    before = drop({"small.jpg": photo(1)}).deck
    if not cached:
        shutil.rmtree(thumbnails_folder())
    report = drop({"large.jpg": photo(1, (600, 900))})
    assert (report.deck, report.failed) == (before, False)
    assert report.skipped[0].reason == "is already in this deck, at another size"


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "AVIF"])
def test_a_caption_and_keywords_come_from_xmp(kind):
    assert words({"a": photo(kind=kind, xmp=xmp("Mémé", ["été", "mer"]))}) == ("Mémé", ("été", "mer"))


def test_they_come_from_exif_in_any_encoding():
    tags = {Tag.ImageDescription: "Mémé à la plage".encode(), Tag.XPKeywords: "été;mer\0".encode("utf-16-le")}
    assert words({"a.jpg": photo(tags=tags)}) == ("Mémé à la plage", ("été", "mer"))


def test_they_come_from_iptc():
    fields = [(120, b"A gull"), (25, b"sea"), (25, b"Brest"), (90, b"Brest")]
    records = b"".join(struct.pack(">BBBH", 0x1C, 2, number, len(text)) + text for number, text in fields)
    block = b"Photoshop 3.0\x008BIM\4\4\0\0" + struct.pack(">I", len(records)) + records
    assert words({"a.jpg": photo(extra=b"\xff\xed" + struct.pack(">H", len(block) + 2) + block)}) == (
        "A gull",
        ("sea",),
    )


@pytest.mark.parametrize("packed", [False, True])
@pytest.mark.parametrize(
    "sidecar", ["a(1).xmp", "a(1).jpg.XMP", "a(1).jpg.json", "a.jpg(1).json", "a.jpg.supplemental-metadata(1).json"]
)
def test_they_come_from_a_sidecar(tmp_path, sidecar, packed):
    takeout = json.dumps({"title": "a.jpg", "description": "A gull", "people": [{"name": "Ann"}]}).encode()
    files = {"a(1).jpg": photo(xmp=xmp("Older", ["Ann"] if "json" in sidecar else []))}
    files[sidecar] = takeout if "json" in sidecar else xmp("A gull")
    report = drop(files) if packed else import_pictures("Test", [write(tmp_path / "in", files)])
    assert [(card.description, card.associations) for card in report.deck.cards] == [("A gull", ())]
    assert report.skipped == []


def test_a_text_file_wins_and_broken_metadata_costs_nothing():
    files = {"a.jpg": photo(xmp=b"<x", tags={Tag.ImageDescription: "Older"}), "a.txt": b"Mine", "a.xmp": b"\xff<"}
    assert words(files) == ("Mine", ())


@pytest.mark.parametrize(
    "caption",
    [
        "OLYMPUS DIGITAL CAMERA   ",
        "SONY DSC",
        "   ",
        "default",
        "DCIM\\100GOPRO",
        "IMG_0042",
        "cof",
        "Acme Z9",
        "<S630>",
    ],
)
def test_a_cameras_boilerplate_is_no_caption(caption):
    assert words({"a.jpg": photo(tags={Tag.ImageDescription: caption, Tag.Make: "ACME", Tag.Model: "Z9"})}) == ("", ())


@pytest.mark.parametrize("caption", ["Grandad's first digital camera", "Sony the cat", "Created with love by Ann"])
def test_a_persons_caption_is_not_taken_for_boilerplate(caption):
    assert words({"a.jpg": photo(tags={Tag.ImageDescription: caption})}) == (caption, ())


def test_tags_of_people_and_places_are_no_associations():
    more = (
        "<o:PersonInImage><rdf:Bag><rdf:li>Ann</rdf:li></rdf:Bag></o:PersonInImage><o:Region o:Name='Ben'/>"
        "<o:hierarchicalSubject><rdf:Bag><rdf:li>Lieux|France</rdf:li><rdf:li>Animals|gull</rdf:li></rdf:Bag>"
        "</o:hierarchicalSubject>"
    )
    keywords = ["ann", "Ben", "Brest", "France", "gull", "geo:lat=48.4"]
    assert words({"a.jpg": photo(xmp=xmp("", keywords, more))}) == ("", ("gull",))


@pytest.mark.parametrize(
    ("sign", "folder", "preview"),
    [
        ("[Content_Types].xml", "word/media", "docProps/thumbnail.jpeg"),
        ("mimetype", "Pictures", "Thumbnails/thumbnail.png"),
        ("Index/Document.iwa", "Data", "preview-web.jpg"),
    ],
)
def test_a_document_gives_its_pictures_and_no_complaint(sign, folder, preview):
    parts = {sign: b"x", preview: numbered(9), "_rels/.rels": b"<a/>", "settings.bin": b"x", "content.xml": b"<a/>"}
    report = drop(parts | {f"{folder}/image{n}.png": numbered(n) for n in (10, 2)})
    assert (names(report.added), report.skipped) == (["image2.png", "image10.png"], [])


def test_a_slide_masters_logo_is_left_out():
    links = '<Relationship Target="../media/{}.png"/>'
    report = drop(
        {
            "[Content_Types].xml": b"",
            "ppt/slideMasters/_rels/slideMaster1.xml.rels": links.format("logo") + links.format("cat"),
            "ppt/slides/_rels/slide1.xml.rels": links.format("cat"),
            "ppt/media/logo.png": numbered(1),
            "ppt/media/cat.png": numbered(2),
        }
    )
    assert (names(report.added), names(report.skipped)) == (["cat.png"], ["logo.png"])


def test_a_document_without_pictures_says_so_once():
    report = drop({"[Content_Types].xml": b"", "word/document.xml": b"<a/>"})
    assert ["no pictures" in each.reason for each in report.skipped] == [True]
