"""A replay: the game's own table and director, fed from a record instead of a host."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from gameshelf.controllers.replay import Onlooker, Replay, Viewpoint
from gameshelf.controllers.seen_captions import SeenCaptions
from gameshelf.i18n import shortened
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit.overlay import top_overlay
from gameshelf.views.kit.page import Page
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import listed, tooltip, tr, translated
from gameshelf.views.kit.widgets import Part, Wide, button, column, dropdown, icon, label
from gameshelf.views.replay.cue_feed import CueFeed
from gameshelf.views.replay.timeline import Timeline
from gameshelf.views.table.directed_table import DirectedTable
from gameshelf.views.table.top_bar import TopBar
from gameshelf.views.theme import GOLD, Speed, ms

_READING_MS_PER_LETTER = 45


class ReplayPage(Page):
    def __init__(self, shell: Shell, entry: WindowEntry, replay: Replay, record: Path) -> None:
        super().__init__(shell, replay.plan.game)
        self.replay = replay
        self.playing = False
        self.table = entry.views().table(entry.presenter(replay.plan), replay)
        self.table.use_captions(SeenCaptions(self))
        self._directed = DirectedTable(self.table, self, lingers=False)
        self.director = self._directed.director
        self.feed = CueFeed(replay, self.table, self.director)
        self._focus_before_draw: QWidget | None = None
        self._pause_between_moves = QTimer(self, singleShot=True)
        self._pause_between_moves.timeout.connect(self._play_on)

        self._place = label("", "muted")
        self._place.setObjectName("place")
        self._play = button(tr("Play (Space)"), self._toggle, "icon", glyph="play", name="play")
        self._play.setStyleSheet(f"#play:!focus {{ border-color: {GOLD}; }}")
        self._timeline = Timeline(replay.length)
        top_bar = TopBar(
            button(tr("Back"), self.back, "icon", glyph="back", name="back"),
            10,
            button(tr("Previous move (←)"), self._step_back, "icon", glyph="step-back", name="step-back"),
            self._play,
            button(tr("Next move (→)"), self._step, "icon", glyph="step-forward", name="step-forward"),
            self._place,
            self._directed.headline,
            *(entry.views().memories.replay_buttons(shell, record) if replay.outcome else ()),
            *self._viewpoint_choice(record),
            height=50,
        )
        self.setLayout(column(top_bar, self._timeline, Wide(self.table), gap=0))

        replay.cued.connect(self.feed.cue)
        replay.moved.connect(self._show_position)
        self._timeline.valueChanged.connect(self._seek)
        self.director.busy_changed.connect(self._director_busy)
        self.table.drawn.connect(self._note_focus)
        self._add_shortcuts()

    def entered(self) -> None:
        self.replay.seek(self.replay.position)

    def left(self) -> None:
        self._set_playing(False)
        self._directed.close_down()

    def refreshed(self) -> None:
        self.table.refreshed()

    def back(self) -> None:
        self.shell.show_memories()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Space: self._toggle,
            Qt.Key.Key_Home: partial(self._seek, 0),
            Qt.Key.Key_End: partial(self._seek, self.replay.length),
            Qt.Key.Key_F1: self._show_help,
        }
        if action := keys.get(event.key()):
            action()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.director.skip()

    def _add_shortcuts(self) -> None:
        """Not `keyPressEvent`, since a button with the focus would take the arrows for itself."""
        for key, action in (
            (Qt.Key.Key_Left, self._step_back),
            (Qt.Key.Key_Right, self._step),
            (Qt.Key.Key_PageUp, partial(self._paused, self.replay.previous_turn)),
            (Qt.Key.Key_PageDown, partial(self._paused, self.replay.next_turn)),
        ):
            QShortcut(QKeySequence(key), self, action, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def _viewpoint_choice(self, record: Path) -> list[Part]:
        replay, has_secrets = self.replay, self.table.presenter.has_secrets
        if not replay.outcome:
            play_on = button(tr("Play on"), partial(self.shell.resume_game, record), "primary", name="play-on")
            return [label(tr("Secrets stay hidden"), "muted"), play_on] if has_secrets else [play_on]
        if not has_secrets:
            return []
        names = [self._viewpoint_name(each) for each in replay.viewpoints]
        choice = dropdown(tr("Whose cards to show"), names, 0, lambda at: replay.look_as(replay.viewpoints[at]))
        choice.setObjectName("viewpoint")
        choice.setMinimumContentsLength(13)
        choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return [choice]

    def _viewpoint_name(self, viewpoint: Viewpoint) -> str:
        if isinstance(viewpoint, Onlooker):
            return tr("All cards open") if viewpoint is Onlooker.OPEN else tr("As the room")
        names = dict.fromkeys(self.replay.players_at(at)[viewpoint].name for at in (0, self.replay.length))
        return tr("As {name}").format(name=listed([shortened(name, 14) for name in names]))

    # The transport.

    def _toggle(self) -> None:
        self._set_playing(not self.playing)
        if self.playing and self.replay.at_end:
            self.replay.seek(0)
        elif self.playing and not self.feed.busy:
            self._play_on()

    def _step(self) -> None:
        self._paused(self.replay.step)

    def _step_back(self) -> None:
        self._seek(self.replay.position - 1)

    def _seek(self, position: int) -> None:
        self._paused(partial(self.replay.seek, position))

    def _paused(self, move: Callable[[], object]) -> None:
        self._set_playing(False)
        self.director.skip()
        move()

    def _set_playing(self, playing: bool) -> None:
        self.playing = playing
        self._pause_between_moves.stop()
        text = tr("Pause (Space)") if playing else tr("Play (Space)")
        self._play.setIcon(icon("pause" if playing else "play"))
        self._play.setAccessibleName(text)
        self._play.setToolTip(tooltip(text))

    def _play_on(self) -> None:
        if top_overlay(self.shell):  # Someone is looking at a card, or reading the rules.
            self._pause_between_moves.start(Speed.BEAT)
        else:
            self.replay.step()

    def _director_busy(self, busy: bool) -> None:
        if busy:
            return
        self._give_focus_back()
        if self.feed.busy:
            return
        if self.replay.at_end:
            self._set_playing(False)
            self._say_who_won()
        elif self.playing:
            reading = _READING_MS_PER_LETTER * len(translated(self.table.panel.aside))
            self._pause_between_moves.start(ms(Speed.BEAT + min(reading, Speed.LINGER)))

    # What is shown.

    def _note_focus(self) -> None:
        self._focus_before_draw = self.shell.focusWidget()

    def _give_focus_back(self) -> None:
        """A table takes the focus at each new position, but here it has nothing to ask."""
        before, self._focus_before_draw = self._focus_before_draw, None
        if before and isValid(before) and before.isVisible():
            before.setFocus()

    def _show_position(self) -> None:
        replay = self.replay
        self._pause_between_moves.stop()
        with QSignalBlocker(self._timeline):
            self._timeline.setValue(replay.position)
        self._place.setText(translated(replay.summary.turn_name(replay.turn_at(replay.position), replay.turns)))

    def _say_who_won(self) -> None:
        if self.replay.outcome:
            self._directed.say(translated(self.replay.summary.result()))

    def _show_help(self) -> None:
        plan = self.replay.plan
        self.shell.show_help(plan.game, self.replay.rules, len(plan.players))
