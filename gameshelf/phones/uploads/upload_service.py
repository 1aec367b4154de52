"""Takes photos from phones into the studio's open deck, under an address that lasts until it is closed."""

from functools import partial
from typing import IO, TYPE_CHECKING

from gameshelf.controllers.deck_studio import DeckStudio
from gameshelf.controllers.worker import Worker
from gameshelf.i18n import AnyText, say
from gameshelf.importing.drops import OpenFile
from gameshelf.phones.network_service import NetworkService
from gameshelf.phones.stay_awake import StayAwake
from gameshelf.phones.uploads.inbox import Inbox, SentPhoto
from gameshelf.storage.address_secret import new_secret

if TYPE_CHECKING:
    from gameshelf.importing.deck_import import ImportReport
    from gameshelf.phones.uploads.upload_site import UploadSite

USUAL_PORT = 8790  # Clear of a table's, which its phones keep trying.


class UploadService(NetworkService):
    def __init__(self, studio: DeckStudio, listen: tuple[str, int] | None) -> None:
        """Only the host of `listen` counts, since its port is the table's. Raises `BadInput`, with nothing started."""
        self._studio = studio
        self.deck = studio.deck
        self.inbox = Inbox(self.deck)
        self._has_imported = False
        self._window = Worker()  # Only to post to the window's thread.
        super().__init__(new_secret(), listen, liked_port=0 if listen else USUAL_PORT)
        self._stay_awake = StayAwake()

    @property
    def is_busy(self) -> bool:
        return any(sender.under_way for sender in self.inbox.senders)

    def close(self) -> None:
        """Photos that have arrived whole are still added."""
        self._server.stop("closed")
        self._stay_awake.end()

    def _make_site(self) -> "UploadSite":
        from gameshelf.phones.uploads.upload_site import UploadSite

        return UploadSite(
            self.secret,
            self.inbox,
            lambda photo, file: self._window.post(partial(self._import, photo, file)),
            lambda photo: self._window.post(partial(self._take_back, photo)),
        )

    def _import(self, photo: SentPhoto, file: IO[bytes]) -> None:
        def imported(report: "ImportReport | None") -> None:
            file.close()
            # After the studio has read the deck again, or the new card would seem to have been removed.
            self._studio.run(lambda: report, partial(self._settle, photo))

        self._studio.importer.start([OpenFile(photo.name, file)], self.deck, imported, counts_on=self._has_imported)
        self._has_imported = True

    def _settle(self, photo: SentPhoto, report: "ImportReport | None") -> None:
        why: AnyText = say("{file} was stopped at the computer.", file=photo.name)
        if report and report.skipped:
            why = report.skipped[0].problem.about(photo.name)
        self.inbox.settle(photo, frozenset(each.card.id for each in report.added) if report else frozenset(), why)
        if photo.is_taken_back:
            self._take_back(photo)

    def _take_back(self, photo: SentPhoto) -> None:
        def refused() -> None:
            photo.is_taken_back = False
            self.inbox.on_change()

        if photo.card_ids:
            self._studio.withdraw(self.deck.id, photo.card_ids, refused)
