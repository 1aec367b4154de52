"""The list of players in set-up."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from gameshelf.presenters.entry import GameEntry
from gameshelf.presenters.setup.plan_draft import PlanDraft
from gameshelf.presenters.setup.variants import seat_limits
from gameshelf.storage.plans import LONGEST_NAME, Level
from gameshelf.views.kit.input_guard import screen_changed
from gameshelf.views.kit.portrait import Portrait
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr
from gameshelf.views.kit.two_column_list import TwoColumnList
from gameshelf.views.kit.widgets import STRETCH, Wide, button, column, dropdown, label, reveal, row, scrolling
from gameshelf.views.setup.known_people import KnownPeople
from gameshelf.views.setup.pawn_picker import BADGE_WIDTH, PawnButton, choose_pawn
from gameshelf.views.theme import px

SHORT_LIST = 7  # More players than this sit in two columns, if there is room.


class PlayerList(QWidget):
    def __init__(self, shell: Shell, draft: PlanDraft, entry: GameEntry) -> None:
        super().__init__()
        self._draft, self._entry = draft, entry
        self._known = KnownPeople(shell, draft)
        self._rows: list[_PlayerListRow] = []
        self._list = TwoColumnList(SHORT_LIST, narrowest=330)
        self._adders = (
            button(tr("Add a player"), self._add_person, glyph="plus", name="add-player"),
            button(tr("Add a bot"), self._add_bot, glyph="bot", name="add-bot"),
        )
        self.limit = label("", "muted", wrap=True)  # For the page to put beside its heading.
        self._area = scrolling(column(self._list, row(*self._adders, STRETCH, gap=8), self._known, STRETCH, gap=8))
        self.setLayout(column(self._area))
        draft.on_change(self._show_plan)
        self._show_plan()

    def _add_person(self) -> None:
        self._draft.add_person()
        self._rows[-1].ask_for_name()
        self._reveal_last()

    def _add_bot(self) -> None:
        self._draft.add_bot()
        self._reveal_last()

    def _reveal_last(self) -> None:
        """Once the new row has its place, which is where the button was."""
        screen_changed(self)
        QTimer.singleShot(0, self, lambda: reveal(self._adders[0]))

    def _show_plan(self) -> None:
        plan = self._draft.plan
        if len(self._rows) != len(plan.players):
            kept = self._rows[: len(plan.players)]  # A row shows whoever has its seat, so only the last come and go.
            self._rows = kept + [_PlayerListRow(self._draft, seat) for seat in range(len(kept), len(plan.players))]
            self._list.fill(self._rows)
        stops = [stop for each in self._rows for stop in each.stops]
        for pair in pairwise([self._area, *stops, *self._adders, *self._known.buttons]):
            QWidget.setTabOrder(*pair)
        for each in self._rows:
            each.show_player(has_levels=self._entry.has_bot_levels(plan))
        counts = seat_limits(plan)
        is_full = len(plan.players) >= counts.stop - 1
        for adder in self._adders:
            adder.setEnabled(not is_full)
        limits = tr("{min} to {max} players, in turn order.").format(min=counts.start, max=counts.stop - 1)
        self.limit.setText(tr("The table is full.") if is_full else limits)


class _PlayerListRow(QWidget):
    def __init__(self, draft: PlanDraft, seat: int) -> None:
        super().__init__()
        self._draft, self._seat = draft, seat
        self._pawn = PawnButton(f"colour-{seat}", self._choose_pawn)
        self._name = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Name"))
        self._name.setObjectName(f"name-{seat}")
        self._name.setAccessibleName(tr("Name of player {number}").format(number=seat + 1))
        self._name.textEdited.connect(partial(draft.rename, seat))
        self._face = Portrait(draft.plan.players[seat], BADGE_WIDTH)
        self._face.setObjectName(f"face-{seat}")
        self._levels: list[Level] = []
        self._kind = dropdown(tr("Who plays seat {number}").format(number=seat + 1), [], 0, self._set_kind)
        self._kind.setObjectName(f"kind-{seat}")
        self._list_kinds(list(Level))
        remove = tr("Remove player {number}").format(number=seat + 1)
        self._remove = button(remove, partial(draft.remove_player, seat), "icon", glyph="close", name=f"remove-{seat}")
        self.stops = (self._pawn, self._name, self._kind, self._remove)
        self.setLayout(row(self._pawn, self._face, Wide(self._name), self._kind, self._remove, gap=5))

    def show_player(self, *, has_levels: bool) -> None:
        plan = self._draft.plan
        player = plan.players[self._seat]
        self._pawn.set_colour(player.colour)
        if self._name.text() != player.name:
            self._name.setText(player.name)
            self._name.setCursorPosition(0)
        self._list_kinds(list(Level) if has_levels else [player.level])
        self._kind.setCurrentIndex(0 if player.is_person else 1 + self._levels.index(player.level))
        self._pawn.setVisible(player.is_person)
        self._face.setVisible(not player.is_person)
        self._face.show_player(player)
        self._remove.setVisible(len(plan.players) > seat_limits(plan).start)

    def _list_kinds(self, levels: list[Level]) -> None:
        if levels != self._levels:
            self._levels = levels
            bots = [tr("Easy bot"), tr("Normal bot"), tr("Expert bot")] if len(levels) > 1 else [tr("Bot")]
            self._kind.clear()
            self._kind.addItems([tr("Person"), *bots])
            self._fit_kinds()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_kinds()

    def _fit_kinds(self) -> None:
        """A list asks for more room than its words need, and in two columns the name has none to spare."""
        kinds = map(self._kind.itemText, range(self._kind.count()))
        self._kind.setFixedWidth(max(map(self._kind.fontMetrics().horizontalAdvance, kinds)) + px(46))

    def ask_for_name(self) -> None:
        self._name.setFocus()
        self._name.selectAll()

    def _choose_pawn(self) -> None:
        choose_pawn(self.window(), self._draft.plan, self._seat, partial(self._draft.pick_pawn, self._seat))

    def _set_kind(self, index: int) -> None:
        if index == 0:
            self._draft.make_person(self._seat)
            self.ask_for_name()
        else:
            self._draft.make_bot(self._seat, self._levels[index - 1])
