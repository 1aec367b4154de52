"""Turns whatever was dropped into a flat list of pictures still to be read. Kinds of file are told by content."""

import io
import stat
import tempfile
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import IO, Self

from PIL import Image

from gameshelf.decks.card_words import tidy_associations, tidy_line
from gameshelf.decks.deck import MAX_CARDS, Card
from gameshelf.decks.print_layout import CREATOR_WITH_BACKS
from gameshelf.i18n import AnyText, say, wording
from gameshelf.importing import archives, companion_files, deck_file, documents, edited_photos, folders, sidecars
from gameshelf.importing.drops import FileContent, OpenFile, SkipKind, SkippedFile
from gameshelf.pictures import formats, pdf
from gameshelf.pictures.bad_file import BadFile, unreadable
from gameshelf.pictures.metadata import Metadata
from gameshelf.pictures.reading import HEADER_BYTES, Quality, pages_of, quality_of, read_picture
from gameshelf.storage.names import natural_order
from gameshelf.text_encoding import decode_text

MAX_TEXT_BYTES = 1_000_000
_SPOOL_BYTES = 16_000_000

_Entry = tuple[str, zipfile.ZipInfo]


@dataclass(frozen=True)
class SourceFile:
    """A file on disk, in an archive or in memory."""

    name: str
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    head: Callable[[int], bytes]
    path: Path | None = None

    def render(self, pixels: int, page: int = 0) -> Image.Image:
        with self.open() as stream:
            return read_picture(stream, pixels, page)

    def quality(self) -> Quality | None:
        """An archive's entry is unpacked only if its first bytes do not tell."""
        with suppress(BadFile, OSError):
            if not self.path and (quality := quality_of(io.BytesIO(self.head(HEADER_BYTES)))):
                return quality
            with self.open() as stream:
                return quality_of(stream)
        return None


@dataclass(frozen=True)
class PictureSource:
    """One card to be. `details` holds its words and frame, and its id if it comes from a deck file."""

    name: AnyText
    render: Callable[[int], Image.Image]  # Given about how many pixels are wanted.
    file: SourceFile | None = None
    details: Card | None = None
    sidecars: Metadata = field(default_factory=Metadata)
    quality: Quality | None = None
    originals: tuple["PictureSource", ...] = ()  # If it is an edit of other photos in the drop.
    shows_backs: bool = False


Found = PictureSource | SkippedFile


def skip(name: AnyText, error: BadFile | OSError) -> SkippedFile:
    return SkippedFile(name, unreadable(error, name))


class SourceFinder:
    """Finds sources, which can be read from any thread until the `with` block ends."""

    def __init__(self, cancelled: Callable[[], bool] = lambda: False) -> None:
        self._cancelled = cancelled
        self._archives = archives.ArchiveReader()
        self._scratch = tempfile.TemporaryDirectory(prefix="gameshelf-", ignore_cleanup_errors=True)
        self._texts_by_folder: dict[Path, dict[str, SourceFile]] = {}
        self._texts_claimed: dict[str, SkippedFile | None] = {}  # With the reason, if one could not be used.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._archives.close()
        self._scratch.cleanup()

    def gather(self, drops: Iterable[Path | FileContent | OpenFile]) -> list[Found]:
        found: list[Found] = []
        for drop in drops:
            if isinstance(drop, FileContent):
                found += self._from_outermost(_in_memory(drop), {})
            elif isinstance(drop, OpenFile):
                found += self._from_outermost(_already_open(drop), {})
            elif not folders.is_litter(drop.name):
                found += self._from_path(drop)
        claimed, self._texts_claimed = self._texts_claimed, {}
        found = [
            each for each in found if (each.name if isinstance(each, PictureSource) else each.source) not in claimed
        ]
        return _with_edits_paired(_without_companions(found)) + [problem for problem in claimed.values() if problem]

    def _from_path(self, top: Path) -> Iterator[Found]:
        for path in folders.walk(top):
            if self._cancelled():
                return
            if isinstance(path, OSError):
                yield skip(str(path.filename), path)
            else:
                yield from self._from_outermost(_on_disk(path), self._texts_in(path.parent))

    def _from_outermost(self, file: SourceFile, texts: Mapping[str, SourceFile]) -> list[Found]:
        try:
            return self._from_file(file, texts, archives.UnpackBudget(), depth=0)
        except archives.OverLimit as error:
            return [skip(file.name, error)]

    def _from_file(
        self, file: SourceFile, texts: Mapping[str, SourceFile], left: archives.UnpackBudget, depth: int
    ) -> list[Found]:
        try:
            head = file.head(formats.HEAD_BYTES)
            if formats.is_zip(head):
                return self._from_archive(file, left, depth + 1)
            if formats.is_pdf(head):
                return self._from_pdf(file)
            if companion := companion_files.as_companion(file.name, head):
                return [companion]
            if formats.is_tiff(head) and (pages := self._from_pages(file, texts)):
                return pages
            words, metadata = self._words_beside(file, texts), self._metadata_beside(file, texts)
            return [PictureSource(file.name, file.render, file, words, metadata, file.quality())]
        except archives.OverLimit:
            raise
        except (BadFile, OSError) as error:
            return [skip(file.name, error)]

    def _from_pdf(self, file: SourceFile) -> list[Found]:
        path = self._path_of(file)
        two_sided = pdf.creator_of(path) == CREATOR_WITH_BACKS
        return [
            PictureSource(
                _page_name(file, page), partial(pdf.render_page, path, page), shows_backs=two_sided and page % 2 == 1
            )
            for page in range(pdf.count_pages(path))
        ]

    def _from_pages(self, tiff: SourceFile, texts: Mapping[str, SourceFile]) -> list[Found]:
        """Nothing for an ordinary TIFF, of one picture."""
        with tiff.open() as stream:
            pages = pages_of(stream, 2 * MAX_CARDS + 1)  # Enough to overfill a deck, even with a thumbnail each.
        if pages == [0]:
            return []
        render = _on_disk(self._path_of(tiff)).render
        if len(pages) == 1:
            return [PictureSource(tiff.name, partial(render, page=pages[0]), details=self._words_beside(tiff, texts))]
        return [PictureSource(_page_name(tiff, index), partial(render, page=page)) for index, page in enumerate(pages)]

    def _from_archive(self, archive: SourceFile, left: archives.UnpackBudget, depth: int) -> list[Found]:
        if depth > archives.MAX_DEPTH:
            too_deep = wording("{file} holds archives in archives, more than the limit of {depth} deep.")
            raise archives.OverLimit(too_deep, depth=archives.MAX_DEPTH)
        path = self._path_of(archive)
        everything = self._archives.entries(path)
        entries = [(name, entry) for name, entry in everything if not folders.is_litter(name)]
        entries, left_out = self._without_document_parts(archive.name, path, entries, left)
        extras = {
            entry for name, entry in entries if companion_files.may_be_companion(name) and name != deck_file.MANIFEST
        }
        left.pass_over(len(extras))
        left.spend([entry for _, entry in entries if entry not in extras])
        left.spend([entry for entry in extras if self._may_hold_pictures(path, entry)])
        entries.sort(key=lambda named: natural_order(named[0]))
        files = [self._in_archive(f"{archive.name}/{name}", path, entry) for name, entry in entries]
        by_name = {file.name.removeprefix(f"{archive.name}/"): file for file in files}
        if deck_file.MANIFEST in by_name:
            return list(_from_deck_file(archive.name, by_name))
        xmp = [(name, entry) for name, entry in everything if name.lower().endswith(sidecars.XMP)]
        texts = _texts_among([*files, *(self._in_archive(f"{archive.name}/{name}", path, each) for name, each in xmp)])
        found = [each for file in files if not self._cancelled() for each in self._from_file(file, texts, left, depth)]
        return found + left_out

    def _without_document_parts(
        self, name: str, path: Path, entries: list[_Entry], left: archives.UnpackBudget
    ) -> tuple[list[_Entry], list[Found]]:
        """Of an office document, only what was put in it. Any other archive keeps all its entries."""
        parts = dict(entries)
        if not documents.is_document(parts):
            return entries, []
        left.pass_over(len(parts))
        content = [(part, entry) for part, entry in entries if documents.is_content(part)]
        if not content:
            raise BadFile(wording("{file} is a document with no pictures in it. Save it as a PDF to use its pages."))

        def read(part: str) -> bytes:
            left.spend_bytes(min(parts[part].file_size, MAX_TEXT_BYTES))
            return self._archives.read(path, parts[part], MAX_TEXT_BYTES)

        template = documents.template_pictures(parts, read)
        decoration = BadFile(wording("{file} is part of the document's background or heading."))
        return [each for each in content if each[0] not in template], [
            SkippedFile(f"{name}/{part}", decoration, SkipKind.NO_CARD) for part, _ in content if part in template
        ]

    def _may_hold_pictures(self, path: Path, entry: zipfile.ZipInfo) -> bool:
        with suppress(BadFile):
            return formats.may_hold_pictures(self._archives.read(path, entry, formats.HEAD_BYTES))
        return False

    def _in_archive(self, name: str, path: Path, entry: zipfile.ZipInfo) -> SourceFile:
        @contextmanager
        def unpacked() -> Iterator[IO[bytes]]:
            with tempfile.SpooledTemporaryFile(_SPOOL_BYTES) as copy:
                self._archives.copy(path, entry, copy)
                copy.seek(0)
                yield copy

        return SourceFile(name, unpacked, partial(self._archives.read, path, entry))

    def _path_of(self, file: SourceFile) -> Path:
        """Where a zip or PDF can be opened again and again. One that is not on disk is put there."""
        if file.path:
            return file.path
        with file.open() as stream, tempfile.NamedTemporaryFile(dir=self._scratch.name, delete=False) as copy:
            copy.writelines(iter(partial(stream.read, _SPOOL_BYTES), b""))
        return Path(copy.name)

    def _texts_in(self, folder: Path) -> dict[str, SourceFile]:
        if folder not in self._texts_by_folder:
            self._texts_by_folder[folder] = {}
            with suppress(OSError):
                texts = (
                    path
                    for path in sorted(folder.iterdir())
                    if path.suffix.lower() in sidecars.SUFFIXES and path.is_file()
                )
                self._texts_by_folder[folder] = _texts_among(map(_on_disk, texts))
        return self._texts_by_folder[folder]

    def _words_beside(self, picture: SourceFile, texts: Mapping[str, SourceFile]) -> Card | None:
        """Reads 7.txt, or 7.png.txt, for 7.png."""
        if not (text := _sidecar(picture, texts, sidecars.TEXT)):
            return None
        try:
            data = text.head(MAX_TEXT_BYTES + 1)
            if len(data) > MAX_TEXT_BYTES:
                too_long = wording("{file} is larger than the limit of {size} MB for a card's words.")
                raise BadFile(too_long, size=MAX_TEXT_BYTES // 10**6)
        except (BadFile, OSError) as error:
            self._texts_claimed[text.name] = skip(text.name, error)
            return None
        self._texts_claimed[text.name] = None
        description, *associations = decode_text(data).splitlines() or [""]
        return Card("", Path(), description=tidy_line(description), associations=tidy_associations(associations))

    def _metadata_beside(self, picture: SourceFile, texts: Mapping[str, SourceFile]) -> Metadata:
        found = Metadata()
        for suffix in (sidecars.XMP, sidecars.JSON):
            with suppress(BadFile, OSError):
                if sidecar := _sidecar(picture, texts, suffix):
                    found += (metadata := sidecars.parse(sidecar.head(MAX_TEXT_BYTES), suffix))
                    if metadata.captions or metadata.keywords:
                        self._texts_claimed[sidecar.name] = None
        return found


def _sidecar(picture: SourceFile, texts: Mapping[str, SourceFile], suffix: str) -> SourceFile | None:
    found = (texts[key] for key in sidecars.names_for(picture.name, suffix) if key in texts)
    return next((each for each in found if each.name != picture.name), None)


def _with_edits_paired(found: list[Found]) -> list[Found]:
    """Each edit takes its originals along, in place of their own turns."""
    photos = {each.file.name: each for each in found if isinstance(each, PictureSource) and each.file}
    edits = edited_photos.originals_of(list(photos))
    superseded = {name for names in edits.values() for name in names}
    result: list[Found] = []
    for each in found:
        name = each.file.name if isinstance(each, PictureSource) and each.file else ""
        if name in edits:
            result.append(replace(photos[name], originals=tuple(photos[original] for original in edits[name])))
        elif name not in superseded:
            result.append(each)
    return result


def _without_companions(found: list[Found]) -> list[Found]:
    twins = companion_files.raw_twins(
        [each.file.name for each in found if isinstance(each, PictureSource) and each.file]
    )
    found = [
        twins.get(each.file.name, each) if isinstance(each, PictureSource) and each.file else each for each in found
    ]
    extras = [each for each in found if isinstance(each, SkippedFile) and each.kind is SkipKind.COMPANION]
    if (lines := companion_files.in_few_lines(extras)) is extras:
        return found
    return [*(each for each in found if isinstance(each, PictureSource) or each.kind is not SkipKind.COMPANION), *lines]


def _page_name(file: SourceFile, index: int) -> AnyText:
    return say("{file}, page {number}", file=file.name, number=index + 1)


def _from_deck_file(name: str, files: Mapping[str, SourceFile]) -> Iterator[Found]:
    deck = deck_file.parse_manifest(files[deck_file.MANIFEST].head(deck_file.MAX_MANIFEST_BYTES))
    for card in deck.cards:
        if file := files.get(card.image.name):
            yield PictureSource(file.name, file.render, file, card)
        else:
            yield SkippedFile(f"{name}/{card.image.name}", BadFile(wording("{file} is missing from the deck file.")))


def _on_disk(path: Path) -> SourceFile:
    def opened() -> IO[bytes]:
        if not stat.S_ISREG(path.stat().st_mode):  # Opening a pipe would wait for ever.
            raise BadFile(wording("{file} is not an ordinary file."))
        return path.open("rb")

    def head(limit: int) -> bytes:
        with opened() as stream:
            return stream.read(limit)

    return SourceFile(str(path), opened, head, path)


def _in_memory(data: FileContent) -> SourceFile:
    return SourceFile(data.name, partial(io.BytesIO, data.content), lambda limit: data.content[:limit])


def _already_open(file: OpenFile) -> SourceFile:
    def rewound() -> IO[bytes]:
        file.stream.seek(0)
        return file.stream

    return SourceFile(file.name, lambda: nullcontext(rewound()), lambda limit: rewound().read(limit))


def _texts_among(files: Iterable[SourceFile]) -> dict[str, SourceFile]:
    return {sidecars.key(file.name): file for file in files if file.name.lower().endswith(sidecars.SUFFIXES)}
