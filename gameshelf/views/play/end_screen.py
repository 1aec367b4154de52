"""The end screen."""

from datetime import datetime
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from gameshelf.controllers.memories import PastGame
from gameshelf.controllers.session import Session
from gameshelf.i18n import AnyText
from gameshelf.storage.plans import Player
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit.confetti import Confetti
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.overlay import Dialog, DialogButton, offer
from gameshelf.views.kit.pawns_and_emblems import draw_pawn
from gameshelf.views.kit.portrait import Portrait
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr, translated
from gameshelf.views.kit.two_column_list import TwoColumnList
from gameshelf.views.kit.widgets import STRETCH, Drawing, ElidedLabel, Wide, add, column, label, panel, row
from gameshelf.views.table.table import Table
from gameshelf.views.theme import QUIET_SECONDS

_TALLEST = 6  # Rows of results in a column.


class EndScreen(Dialog):
    pauses_play = False

    def __init__(self, shell: Shell, entry: WindowEntry, session: Session, table: Table[Any]) -> None:
        host, players = session.host, session.host.plan.players
        end_screen_extra, summary = table.end_screen_extra(host.view), entry.summary(host.view(None))
        super().__init__(shell, width=(1040 if end_screen_extra else 600) + (160 if len(players) > _TALLEST else 0))
        self.setObjectName("ending")
        self.set_title(translated(summary.verdict()), "title")
        if early_end := summary.early_end():
            add(self.body, label(translated(early_end), "muted", centred=True))
        winners = summary.winners
        if any(players[seat].is_person for seat in winners):
            Confetti(self)

        pawns = [_winner(players[seat]) for seat in winners]
        standings = TwoColumnList(_TALLEST, narrowest=170)
        results = column(STRETCH, row(STRETCH, *pawns, STRETCH, gap=0), standings, STRETCH, gap=6)
        add(self.body, row(Wide(results), Wide(end_screen_extra), gap=20) if end_screen_extra else results)
        standings.fill([_result(players[seat], result, seat in winners) for seat, result in summary.standings()])
        game = PastGame(host.record_path, datetime.now(), entry, host.plan, host.view(None))
        keepsakes = entry.views().memories.buttons(shell, game)
        offer(
            self,
            [
                DialogButton(tr("Shelf"), shell.show_launcher, name="shelf"),
                DialogButton(tr("See the table"), name="see-table"),
                DialogButton(tr("Replay"), partial(shell.show_replay, host.record_path), name="replay"),
                DialogButton(
                    tr("Change players"),
                    lambda: shell.show_setup(host.plan.game, session.seating.rematch_plan()),
                    name="reseat",
                ),
                DialogButton(
                    tr("Rematch"), lambda: shell.start_game(session.seating.rematch_plan()), "primary", "rematch"
                ),
            ],
        )
        for each in keepsakes:  # Unlike the choices, they leave the results on show.
            self.footer.insertWidget(self.footer.count() - 2, each)
        screen_changed(shell, quiet=QUIET_SECONDS)  # Whoever is pressing Space to hurry the end wants no rematch yet.


def _winner(player: Player) -> QWidget:
    return Drawing(52, 78, partial(draw_pawn, owner=player)) if player.is_person else Portrait(player, 78)


def _result(player: Player, result: AnyText, has_won: bool) -> QWidget:
    badge = Portrait(player, 42)
    return panel(
        row(badge, ElidedLabel(player.name, "lead"), label(translated(result), "won" if has_won else ""), 10, margin=2),
        "row",
    )
