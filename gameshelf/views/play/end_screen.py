"""The end screen."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from gameshelf.controllers.memories import PastGame
from gameshelf.controllers.session import Session
from gameshelf.i18n import AnyText
from gameshelf.storage.plans import Player
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.game.standings_strip import standings_strip
from gameshelf.views.kit.confetti import Confetti
from gameshelf.views.kit.crown import draw_crown
from gameshelf.views.kit.input_guard import disable_until_calm
from gameshelf.views.kit.overlay import Dialog
from gameshelf.views.kit.painting import rounded, smooth_painter
from gameshelf.views.kit.pictures import art, draw_picture
from gameshelf.views.kit.portrait import Portrait
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.two_column_list import TwoColumnList
from gameshelf.views.kit.widgets import (
    STRETCH,
    Drawing,
    ElidedLabel,
    Part,
    Wide,
    add,
    button,
    column,
    giving_way,
    label,
    panel,
    row,
    show_picture,
)
from gameshelf.views.play.winners_picture import WinnersPicture
from gameshelf.views.table.table import Table
from gameshelf.views.theme import CALM_SECONDS

_TALLEST = 4  # Rows of results in a column.
_ICON = 128


class EndScreen(Dialog):
    pauses_play = False

    def __init__(self, shell: Shell, entry: WindowEntry, session: Session, table: Table[Any]) -> None:
        host, players = session.host, session.host.plan.players
        extra, summary = table.end_screen_extra(host.view), entry.summary(host.view(None))
        winners, prize = [players[seat] for seat in summary.winners], table.prize()
        super().__init__(
            shell, width=(1040 if extra else 900 if prize else 760) + (160 if len(players) > _TALLEST else 0)
        )
        self.setObjectName("ending")
        self.set_title(translated(summary.verdict()), "title")
        if any(each.is_person for each in winners):
            Confetti(self)

        standings = TwoColumnList(_TALLEST, narrowest=230)
        results = column(STRETCH, standings, STRETCH, gap=6)
        sides: list[Part] = [Wide(results), *([Wide(extra)] if extra else [])]
        if winners and prize:
            sides.insert(0, WinnersPicture(winners, prize))
        elif winners:
            results.insertLayout(1, row(STRETCH, WinnersPicture(winners, None), STRETCH))
        if early_end := summary.early_end():
            results.insertWidget(1, label(translated(early_end), "muted", wrap=True, centred=True))
        add(self.body, row(*sides, gap=20))
        standings.fill([_result(players[seat], text, seat in summary.winners) for seat, text in summary.standings()])

        self._choices = QWidget()
        self._choices.setLayout(
            giving_way(column(self._looking_back(shell, entry, session), self._going_on(shell, session), gap=8))
        )
        tonight = [standings_strip(leaders)] if (leaders := shell.standings.winners()) else []
        add(self.footer, Wide(giving_way(column(*tonight, self._choices))))

    def present_by_itself(self) -> None:
        """Whoever is pressing to hurry the end, or just for fun, must first see who has won."""
        disable_until_calm(self._choices, CALM_SECONDS)
        self.present()
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Space:  # It throws the dice, so it presses only a button that has been tabbed to.
            super().keyPressEvent(event)

    def _looking_back(self, shell: Shell, entry: WindowEntry, session: Session) -> QLayout:
        host, seating = session.host, session.seating
        game = PastGame(host.record_path, datetime.now(), entry, host.plan, host.view(None))
        keepsakes = entry.views().memories.buttons(shell, game)  # Unlike the choices, they leave the results on show.
        for each in keepsakes:
            each.setProperty("kind", "quiet")
        return row(
            STRETCH,
            button(tr("See the table"), self.dismiss, "quiet", glyph="zoom", name="see-table"),
            self._choice(tr("Replay"), partial(shell.show_replay, host.record_path), "quiet", "play", "replay"),
            *keepsakes,
            self._choice(
                tr("Change players"),
                lambda: shell.show_setup(game.plan.game, seating.rematch_plan()),
                "quiet",
                "edit",
                "reseat",
            ),
            self._choice(tr("Shelf"), shell.show_launcher, "quiet", "back", "shelf"),
            STRETCH,
            gap=6,
        )

    def _going_on(self, shell: Shell, session: Session) -> QLayout:
        """A button for each game, with the picture from its box. The same people play."""
        buttons = []
        for entry in sorted(shell.games.values(), key=lambda each: each is session.entry):
            if entry is session.entry:
                each = self._choice(
                    tr("Rematch"), lambda: shell.start_game(session.seating.rematch_plan()), "primary", "", "rematch"
                )
            else:
                title = translated(entry.box.title)
                each = self._choice(title, partial(shell.show_setup, entry.id), "", "", f"next-{entry.id}")
            show_picture(each, _box_icon(entry.id), "box")
            buttons.append(each)
        return row(STRETCH, label(tr("Play next"), "strong"), *buttons, STRETCH)

    def _choice(self, text: str, then: Callable[[], object], kind: str, glyph: str, name: str) -> QPushButton:
        def choose() -> None:
            self.dismiss()
            then()

        return button(text, choose, kind, glyph=glyph, name=name)


def _box_icon(game: str) -> QIcon:
    pixmap = QPixmap(_ICON, _ICON)
    pixmap.fill(Qt.GlobalColor.transparent)
    with smooth_painter(pixmap) as painter:
        draw_picture(painter, rounded(QRectF(pixmap.rect()), _ICON / 5), art(f"boxes/{game}"))
    return QIcon(pixmap)


def _result(player: Player, result: AnyText, has_won: bool) -> QWidget:
    crown = [Drawing(28, 21, draw_crown)] if has_won else []
    words = ElidedLabel(player.name, "lead"), *crown, label(translated(result), "won" if has_won else "")
    return panel(row(2, Portrait(player, 40), *words, 10, gap=8, margin=2), "row")
