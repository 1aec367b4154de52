"""When the bots look at pictures: the question about their model, and how far they have come."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame, QProgressBar

from gameshelf.bots.looking.sightings import CANNOT_SEE, has_few_words, seen_cards
from gameshelf.controllers.looker import Looker
from gameshelf.decks.deck import Card
from gameshelf.i18n import percent, say, say_n
from gameshelf.models import store
from gameshelf.models.manifest import PICTURES
from gameshelf.views.kit.overlay import Dialog, DialogButton, ask
from gameshelf.views.kit.painting import draw_glyph
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import joined, tr, translated
from gameshelf.views.kit.widgets import Drawing, Wide, button, column, label, row

YES, NO = "yes", "no"


def looker_of(shell: Shell) -> Looker:
    """The window's one, made when it is first wanted."""
    return shell.findChild(Looker) or Looker(shell)


def look_if_allowed(shell: Shell, cards: Sequence[Card]) -> bool:
    """Unless the player has said no, or has yet to agree to the download."""
    answer = shell.settings.bots_look
    if allowed := any(map(has_few_words, cards)) and (answer == YES or (answer != NO and store.is_present(PICTURES))):
        looker_of(shell).look_at(cards, may_fetch=answer == YES)
    return allowed


def offer_to_look(shell: Shell, cards: Sequence[Card], agreed: Callable[[], object] = lambda: None) -> Dialog | None:
    """Asks first if that means a download."""

    def agree(answer: str = YES) -> None:
        shell.settings.bots_look = answer
        shell.settings_changed()
        look_if_allowed(shell, cards)
        agreed()

    if store.is_present(PICTURES) and not looker_of(shell).problem:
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
        DialogButton(tr("No, thanks"), lambda: decline(shell), name="no-looking"),
        DialogButton(tr("Fetch the model"), agree, "primary", "fetch-model"),
    ]
    return ask(shell, tr("Let the bots see your pictures?"), text, choices)


def decline(shell: Shell) -> None:
    shell.settings.bots_look = NO
    shell.settings_changed()
    looker_of(shell).stop()


def eye() -> Drawing:
    return Drawing(24, 24, lambda painter, rect: draw_glyph(painter, rect, "bonus-eye"))


class LookingProgress(QProgressBar):
    """How far the bots have come. `status` puts it in words."""

    def __init__(self, looker: Looker) -> None:
        super().__init__(textVisible=False)
        self.setObjectName("looking-progress")
        self.status = ""
        self._looker = looker
        looker.progressed.connect(self._show_progress)
        self._show_progress()

    def _show_progress(self) -> None:
        looker = self._looker
        if looker.fetched is None:
            status = say(
                "The bots are looking at the pictures: {done:,} of {total:,}", done=looker.done, total=looker.total
            )
        elif looker.fetched < 1:
            status = say("Fetching the bots’ picture model: {share}", share=percent(looker.fetched))
        else:
            status = say("Getting the bots’ picture model ready…")
        self.status = translated(status)
        self.setAccessibleName(self.status)
        self.setValue(round(100 * (looker.fetched or looker.done / max(looker.total, 1))))


class LookingBar(QFrame):
    """Has the bots look at a page's cards, and shows how that goes, or why it does not."""

    def __init__(self, shell: Shell, *, offers: bool = True) -> None:
        super().__init__()
        self.setProperty("kind", "row")
        self._shell, self._offers, self._looker = shell, offers, looker_of(shell)
        self._cards: Sequence[Card] = ()
        self._status = label("", "muted", wrap=True)
        self._status.setObjectName("looking-status")
        self._progress = LookingProgress(self._looker)
        self._look = button(tr("Let them look"), lambda: offer_to_look(shell, self._cards), name="let-look")
        self._stop = button(tr("Stop"), lambda: decline(shell), "quiet", name="stop-looking")
        state = column(self._status, self._progress, gap=2)
        self.setLayout(row(4, eye(), Wide(state), self._look, self._stop, margin=8))
        self._looker.progressed.connect(self._show_state)
        self.hide()

    def show_cards(self, cards: Sequence[Card]) -> None:
        if cards != self._cards:
            self._cards = cards
            # After a failure, only the button tries again.
            if self._looker.problem or not look_if_allowed(self._shell, cards):
                self._show_state()

    def _show_state(self) -> None:
        looker = self._looker
        self._progress.setVisible(looker.is_busy)
        self._stop.setVisible(looker.is_busy)
        self._look.setVisible(self._offers and not looker.is_busy)
        if looker.is_busy:
            self._status.setText(self._progress.status)
            self.show()
            return
        known = seen_cards() | looker.unreadable
        unseen = sum(has_few_words(card) and card.id not in known for card in self._cards)
        notice = say_n(
            "The bots have not seen {count:,} of these pictures.",
            "The bots have not seen {count:,} of these pictures.",
            unseen,
        )
        self._status.setText(translated(CANNOT_SEE(cause=looker.problem.message) if looker.problem else notice))
        self.setVisible(unseen > 0 and (self._offers or bool(looker.problem)))
