"""Asks before the picture model is downloaded, and shows how far the indexing of pictures has come."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame, QProgressBar

from gameshelf.controllers.picture_indexer import NO, YES, PictureIndexer
from gameshelf.decks.deck import Card
from gameshelf.i18n import say
from gameshelf.models.manifest import PICTURES
from gameshelf.views.kit.overlay import Dialog, DialogButton, ask
from gameshelf.views.kit.painting import draw_glyph
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import joined, tr, translated
from gameshelf.views.kit.widgets import Drawing, Wide, button, column, label, row


def indexer_of(shell: Shell) -> PictureIndexer:
    """One for the whole window, made when it is first wanted."""
    return shell.findChild(PictureIndexer) or PictureIndexer(shell)


def index_if_allowed(shell: Shell, cards: Sequence[Card]) -> bool:
    return indexer_of(shell).index_if_allowed(cards, shell.settings.bots_look)


def offer_indexing(shell: Shell, cards: Sequence[Card], agreed: Callable[[], object] = lambda: None) -> Dialog | None:
    """Asks first if that means a download."""

    def agree(answer: str = YES) -> None:
        shell.settings.bots_look = answer
        shell.settings_changed()
        index_if_allowed(shell, cards)
        agreed()

    if not indexer_of(shell).needs_download:
        agree("")  # No download was agreed to.
        return None
    text = joined(
        say("They can only guess at cards without words, but a picture model lets them see."),
        say(
            "It is a download of {size:,} MB, of which {kept:,} MB stay on this computer.",
            size=PICTURES.megabytes,
            kept=PICTURES.kept_megabytes,
        ),
        say("No picture ever leaves the computer, and you can play in the meantime."),
    )
    choices = [
        DialogButton(tr("No, thanks"), lambda: decline_indexing(shell), name="no-looking"),
        DialogButton(tr("Fetch the model"), agree, "primary", "fetch-model"),
    ]
    return ask(shell, tr("Let the bots see your pictures?"), text, choices)


def decline_indexing(shell: Shell) -> None:
    shell.settings.bots_look = NO
    shell.settings_changed()
    indexer_of(shell).stop()


def eye_icon() -> Drawing:
    return Drawing(24, 24, lambda painter, rect: draw_glyph(painter, rect, "bonus-eye"))


class IndexingProgress(QProgressBar):
    """How far the bots have come. `status` puts it in words."""

    def __init__(self, indexer: PictureIndexer) -> None:
        super().__init__(textVisible=False)
        self.setObjectName("looking-progress")
        self.status = ""
        self._indexer = indexer
        indexer.progressed.connect(self._show_progress)
        self._show_progress()

    def _show_progress(self) -> None:
        self.status = translated(self._indexer.status)
        self.setAccessibleName(self.status)
        self.setValue(round(100 * self._indexer.share_done))


class IndexingBar(QFrame):
    """Starts the indexing of a page's cards, and shows its progress, or why it is not running."""

    def __init__(self, shell: Shell, *, offers: bool = True) -> None:
        super().__init__()
        self.setProperty("kind", "row")
        self._shell, self._offers, self._indexer = shell, offers, indexer_of(shell)
        self._cards: Sequence[Card] = ()
        self._status = label("", "muted", wrap=True)
        self._status.setObjectName("looking-status")
        self._progress = IndexingProgress(self._indexer)
        self._look = button(tr("Let them look"), lambda: offer_indexing(shell, self._cards), name="let-look")
        self._stop = button(tr("Stop"), lambda: decline_indexing(shell), "quiet", name="stop-looking")
        state = column(self._status, self._progress, gap=2)
        self.setLayout(row(4, eye_icon(), Wide(state), self._look, self._stop, margin=8))
        self._indexer.progressed.connect(self._show_state)
        self.hide()

    def show_cards(self, cards: Sequence[Card]) -> None:
        if cards != self._cards:
            self._cards = cards
            # After a failure, only the button tries again.
            if self._indexer.problem or not index_if_allowed(self._shell, cards):
                self._show_state()

    def _show_state(self) -> None:
        indexer = self._indexer
        self._progress.setVisible(indexer.is_busy)
        self._stop.setVisible(indexer.is_busy)
        self._look.setVisible(self._offers and not indexer.is_busy)
        if indexer.is_busy:
            self._status.setText(self._progress.status)
            self.show()
            return
        notice = indexer.idle_notice(self._cards)
        self._status.setText(translated(notice or ""))
        self.setVisible(notice is not None and (self._offers or bool(indexer.problem)))
