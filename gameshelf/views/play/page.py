"""A game being played: joins the host, the shared screen, the director and the game's own table."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from gameshelf.controllers.seen_tips import SeenTips
from gameshelf.controllers.session import Session
from gameshelf.controllers.table.cues import ShowSecret
from gameshelf.engine.moves import PlayerMove, Seat
from gameshelf.engine.refusals import Refusal
from gameshelf.i18n import percent, say
from gameshelf.presenters.typed_answer import parse_typed_answer
from gameshelf.storage.plans import Driver
from gameshelf.storage.saves import Save
from gameshelf.views import garbage_collection
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.kit import sound
from gameshelf.views.kit.overlay import Overlay, overlay_signals
from gameshelf.views.kit.page import Fade, Page
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import announce, problem_text, tooltip, tr, translated
from gameshelf.views.kit.widgets import STRETCH, Headline, Wide, button, column, row
from gameshelf.views.play.end_screen import EndScreen
from gameshelf.views.save_problem_dialogs import ask_if_unsaved
from gameshelf.views.table.ask_who import ask_who
from gameshelf.views.table.audience import AudienceBadge
from gameshelf.views.table.bot_move_dialog import BotMoveDialog, TimerButton
from gameshelf.views.table.curtain import CurtainOverlay
from gameshelf.views.table.director import Director
from gameshelf.views.table.indexing_gauge import IndexingGauge
from gameshelf.views.table.pause_menu import PauseMenu
from gameshelf.views.table.speech_bubble import SpeechBubble
from gameshelf.views.table.take_back_button import TakeBackButton
from gameshelf.views.table.tip_bar import TipBar
from gameshelf.views.theme import Speed, em, ms, tuning

if TYPE_CHECKING:
    from gameshelf.views.phones.table_phones import TablePhones


class TablePage(Page):
    is_a_game = True

    def __init__(self, shell: Shell, entry: WindowEntry, save: Save) -> None:
        super().__init__(shell, save.plan.game)
        self.entry, self._save = entry, save
        self.session = Session(entry, save, SeenTips(lambda: shell.settings, shell.store_settings), self)
        self.host, self.shared_screen = self.session.host, self.session.screen
        self.table = entry.views().table(self.session.presenter, self.host)
        self.director = Director(self.table, self)
        self.phones: TablePhones | None = None
        self._tips = TipBar(self.table, self.session.tips)
        self._bubble = SpeechBubble(self.table, self.session)
        self._audience = AudienceBadge(self)
        self._looking = IndexingGauge(shell, self.host)
        self._has_ended = False

        self._headline = Headline()
        self._headline.setObjectName("headline")
        self._hide_cards = button(
            tr("Hide my cards"), self.shared_screen.hide_cards, "quiet", glyph="cards", name="hide-cards"
        )
        self._see_cards = button(tr("My cards"), self._ask_who, "quiet", glyph="cards", name="see-cards")
        self._skip = button(tr("Skip to the end"), self.host.hurry, "primary", name="skip-to-end")
        self._ahead = button(tr("Skip ahead"), self._skip_ahead, "quiet", glyph="step-forward", name="skip-ahead")
        self._ahead.setToolTip(tooltip(tr("The bots play on at once, until a person must move.")))
        self._results = button(tr("Results"), self._show_ending, "primary", name="results")
        self._timer = self._timer_button()
        self._lines = QWidget()
        self._lines.setLayout(column(STRETCH, self._headline, self._tips, STRETCH, gap=0))
        self.top_bar = row(
            3,
            button(tr("Menu"), self.back, "icon", glyph="menu", name="menu"),
            self._audience,
            Wide(self._lines),
            self._looking,
            self._timer,
            self._ahead,
            TakeBackButton(shell, self.session, self),
            self._hide_cards,
            self._see_cards,
            self._skip,
            self._results,
            button(tr("How to play"), self.show_help, "icon", glyph="help", name="help"),
            3,
            gap=8,
            margin=2,
        )
        self.setLayout(column(3, self.top_bar, Wide(self.table), gap=0))

        self.shared_screen.cued.connect(self.director.cue)
        self.director.busy_changed.connect(self._director_busy)
        self.director.curtain_made.connect(self._connect_curtain)
        self.director.skipped.connect(self._tips.learnt_to_skip)
        self.director.confided.connect(self._confided)
        self.table.answered.connect(self._submit)
        self.table.ballot.answered.connect(self._submit_blind)
        self.table.ballot.passed.connect(self.shared_screen.ask_first)
        self.table.ballot.curtain_wanted.connect(self.shared_screen.pass_to)
        self.table.hint_wanted.connect(lambda seat: self.session.hints.ask(seat, self.table.show_hint))
        self.table.said.connect(self._say)
        self.table.drawn.connect(self._show_audience)
        self.table.redrafted.connect(self._show_audience)
        self.table.drawn.connect(self._show_buttons)
        self.session.patience.ran_out.connect(self._remind)
        self.host.paused_changed.connect(self._paused_changed)
        self.host.troubled.connect(self._show_trouble)
        self.host.fetching.connect(self._show_fetching)
        self.refreshed()  # Before it is shown, so that the deal's cards are drawn at their final size.

    def entered(self) -> None:
        overlay_signals().presented.connect(self._pause_for)
        if fades := [each for each in self.shell.findChildren(Fade) if each.isVisible()]:
            self.host.hold("fade", True)  # Cards that flew while the last page faded would stutter.
            fades[-1].ended.connect(self._faded_in)
        self._apply_talk_setting()
        self._apply_throw_setting()
        self.session.start()
        if not self.host.has_moves and tuning.pace and (prologue := self.table.prologue()):
            self.host.hold("prologue", True)
            prologue.dismissed.connect(lambda: self.host.hold("prologue", False))
        self.shell.settings_applied.connect(self._apply_talk_setting)
        self.shell.settings_applied.connect(self._apply_throw_setting)
        self.shell.settings_applied.connect(self._tips.refresh)
        if self.host.plan.phones:
            self.show_phones()
        self._looking.begin()

    def _faded_in(self) -> None:
        self.host.hold("fade", False)

    def may_leave(self, leave: Callable[[], object]) -> bool:
        return ask_if_unsaved(self.shell, self._save, leave) is None

    def left(self) -> None:
        overlay_signals().presented.disconnect(self._pause_for)
        if self.phones:
            self.phones.close()
        self.session.close()
        self.director.close_down()
        self.table.close_down()
        garbage_collection.collect_all()

    def may_reopen(self, reopen: Callable[[], object]) -> bool:
        """An unfinished game is carried over in memory, so a full disk costs it nothing."""
        return not self.host.view(None).outcome or self.may_leave(reopen)

    def way_back(self) -> Callable[[], object]:
        if self.host.view(None).outcome:
            return super().way_back()
        return partial(self.shell.show_table, self._save)

    def refreshed(self) -> None:
        self.host.thinking_ms = ms(Speed.THINK)
        self._lines.setFixedHeight(em(52))  # With or without a tip, so that the table never jumps.
        self.table.refreshed()

    def back(self) -> None:
        self.shared_screen.hide_cards()  # Whoever comes back to a paused game may not be who left it.
        menu = PauseMenu(self.shell, self.session)
        menu.help_wanted.connect(self.show_help)
        menu.phones_wanted.connect(self.show_phones)
        menu.stand_in_wanted.connect(self._offer_bot)
        menu.present()

    def show_help(self) -> None:
        plan = self.host.plan
        self.shell.show_help(plan.game, self.host.rules, len(plan.players))

    def show_phones(self) -> None:
        from gameshelf.views.phones.table_phones import TablePhones

        if not self.phones:
            self.phones = TablePhones(self.shell, self.entry, self.session, self.table, self.top_bar)
        self.phones.show_invitation()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Enter) and not event.isAutoRepeat():
            if not self.director.skip() and self.table.hasFocus():
                self.table.controls.press_primary()
        elif event.key() == Qt.Key.Key_F1:
            self.show_help()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.director.skip()

    def _pause_for(self, overlay: Overlay) -> None:
        if overlay.pauses_play and overlay.window() is self.window():
            reason = f"overlay {id(overlay)}"
            self.host.pause(reason, True)
            overlay.dismissed.connect(lambda: self.host.pause(reason, False))

    def _paused_changed(self) -> None:
        self.director.set_paused(self.host.is_paused)
        self._end_if_due()

    def _apply_talk_setting(self) -> None:
        self.session.company.switch(self.shell.settings.bots_remark)

    def _apply_throw_setting(self) -> None:
        self.host.let_people_throw(None if self.shell.settings.auto_throw else self.session.presenter.chance_question)

    def _submit(self, move: PlayerMove, prompt_id: str) -> None:
        self.director.skip()
        self._tips.learnt()
        try:
            self.host.submit(move, prompt_id)
        except Refusal as refusal:
            self._show_trouble(refusal)

    def _submit_blind(self, seat: Seat, typed: str) -> None:
        prompt, question = self.host.view(seat).prompt, self.table.ballot.question
        if prompt and (move := parse_typed_answer(prompt, typed)):
            self._submit(move, prompt.id)
        elif question:
            self.shell.say(translated(question.refusal))

    def _confided(self, cue: ShowSecret) -> None:
        self.shared_screen.bookmarks.heard(cue.snapshot.view)
        self._tips.recap(cue.recap)

    def _show_audience(self) -> None:
        seat, players = self.table.snapshot.view.seat, self.table.snapshot.players
        is_shared = self.shared_screen.is_shared and self.shared_screen.has_secrets
        holder = None if seat is None or self.table.step.shows_no_secret else players[seat]
        self._audience.set_holder(holder, is_shared=is_shared)

    def _ask_who(self) -> None:
        people = {seat: self.host.plan.players[seat] for seat in self.shared_screen.people}
        if len(people) == 1:
            self.shared_screen.pass_to(*people)
            return
        text = tr("The curtain will come down first, so that the others can look away.")
        ask_who(self.shell, tr("Who wants to look?"), text, people, self.shared_screen.pass_to, "visit")

    def _timer_button(self) -> TimerButton:
        timer = TimerButton(self.session)
        timer.hide()
        timer.clicked.connect(self._offer_bot)
        return timer

    def _remind(self) -> None:
        if self.table.snapshot.view.seat is None or not self.shared_screen.is_shared:  # A sound makes the room look.
            sound.play("chime")

    def _offer_bot(self) -> None:
        self.shared_screen.hide_cards()
        if self.host.awaited:
            BotMoveDialog(self.shell, self.host).present()

    def _skip_ahead(self) -> None:
        self.table.take_focus()
        self.host.skip_ahead()
        self.director.skip()

    def _connect_curtain(self, curtain: CurtainOverlay) -> None:
        curtain.lifted.connect(self.shared_screen.lift)
        curtain.passed.connect(self.shared_screen.pass_to)
        curtain.menu_wanted.connect(self.back)
        self._timer_button().pin_to(curtain)
        curtain.second_thoughts = partial(TakeBackButton, self.shell, self.session, curtain)
        self.host.paused_changed.connect(curtain.guard_again)

    def _director_busy(self, busy: bool) -> None:
        self.host.hold("director", busy)
        self._end_if_due()

    def _end_if_due(self) -> None:
        if not (self.director.busy or self.host.is_paused or self._has_ended) and self.table.snapshot.view.outcome:
            self._show_ending()

    def _show_ending(self) -> None:
        self._has_ended = True
        self._show_buttons()
        EndScreen(self.shell, self.entry, self.session, self.table).present()
        if self.phones and self.phones.service:
            self.phones.service.hub.ending_shown()

    def _show_buttons(self) -> None:
        view, plan = self.table.snapshot.view, self.host.plan
        people = set(plan.seats(Driver.AT_COMPUTER) + plan.seats(Driver.ON_PHONE)) - set(
            self.session.presenter.spectators(view)
        )
        self._hide_cards.setVisible(self.shared_screen.is_shared and view.seat is not None)
        have_cards = self.shared_screen.has_secrets and bool(self.shared_screen.people)
        self._see_cards.setVisible(have_cards and view.seat is None and not view.outcome)
        self._skip.setVisible(not people and not view.outcome and not self.host.hurrying)
        self._ahead.setVisible(
            bool(people) and not view.outcome and self.session.presenter.may_skip_ahead(self.table.snapshot)
        )
        self._results.setVisible(self._has_ended)

    def _say(self, text: str) -> None:
        if text != self._headline.text():
            self._headline.setText(text)
            announce(self._headline, text)

    def _show_trouble(self, trouble: Refusal) -> None:
        self.shell.say(problem_text(trouble))

    def _show_fetching(self, done: int, total: int) -> None:
        text = say("The bots are getting ready to understand clues: {share}", share=percent(done / max(total, 1)))
        self.shell.say(translated(text))
