"""A game being played: lays out the game's table and the top bar, and connects them to the session."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QPushButton

from gameshelf.controllers.session import Session
from gameshelf.controllers.table.cues import ShowSecret
from gameshelf.controllers.table.holds import Hold
from gameshelf.controllers.table.top_bar import TopBarButton, offered_buttons
from gameshelf.engine.moves import PlayerMove, Seat
from gameshelf.engine.refusals import Refusal
from gameshelf.i18n import percent, say
from gameshelf.presenters.typed_answer import parse_typed_answer
from gameshelf.storage import results
from gameshelf.storage.plans import Plan
from gameshelf.storage.saves import Save
from gameshelf.views.game.entry import WindowEntry
from gameshelf.views.game.paper_choice import paper_choice
from gameshelf.views.kit import sound
from gameshelf.views.kit.page import Page, fade_over
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import problem_text, tooltip, tr, translated
from gameshelf.views.kit.widgets import Wide, add, button, column
from gameshelf.views.play.end_screen import EndScreen
from gameshelf.views.save_problem_dialogs import ask_if_unsaved
from gameshelf.views.table.ask_who import ask_who
from gameshelf.views.table.audience import AudienceBadge
from gameshelf.views.table.bot_move_dialog import BotMoveDialog
from gameshelf.views.table.curtain import CurtainOverlay
from gameshelf.views.table.dialog_watcher import DialogWatcher
from gameshelf.views.table.directed_table import DirectedTable
from gameshelf.views.table.end_game_dialog import ask_to_end_game
from gameshelf.views.table.indexing_gauge import IndexingGauge
from gameshelf.views.table.pause_menu import PauseMenu
from gameshelf.views.table.speech_bubble import SpeechBubble
from gameshelf.views.table.table_voice import TableVoice
from gameshelf.views.table.take_back_button import TakeBackButton
from gameshelf.views.table.timer_button import TimerButton
from gameshelf.views.table.tip_bar import TipBar
from gameshelf.views.table.top_bar import TopBar
from gameshelf.views.theme import Speed, ms, tuning

if TYPE_CHECKING:
    from gameshelf.views.phones.table_phones import TablePhones


class TablePage(Page):
    is_a_game = True

    def __init__(self, shell: Shell, entry: WindowEntry, save: Save) -> None:
        super().__init__(shell, save.plan.game)
        self.entry, self._save = entry, save
        self.session = Session(entry, save, shell.settings, shell.evening, self)
        self.host, self.shared_screen = self.session.host, self.session.screen
        self.table = entry.views().table(self.session.presenter, self.session.autosave)
        self._directed = DirectedTable(self.table, self, lingers=True)
        self.director = self._directed.director
        self.phones: TablePhones | None = None
        self._trouble_text = ""
        self.table.drawn.connect(self._report_drawn)  # First, since the others ask what is on the screen.
        self._tips = TipBar(self.table, self.session.tips)
        self._bubble = SpeechBubble(self.table, self.session)
        self._voice = TableVoice(shell, self.session, self._directed, self._tips)
        self._audience = AudienceBadge(self)
        self._indexing = IndexingGauge(shell, self.session)
        self._dialogs = DialogWatcher(shell, self.session.holds, self)

        self._buttons = self._make_buttons()
        self.top_bar = TopBar(
            button(tr("Menu"), self.back, "icon", glyph="menu", name="menu"),
            self._audience,
            Wide(column(Wide(self._directed.headline), self._tips, gap=0)),
            self._indexing,
            self._buttons[TopBarButton.LAST_ROUND],
            self._timer_button(),
            self._buttons[TopBarButton.SKIP_AHEAD],
            TakeBackButton(shell, self.session, self),
            self._buttons[TopBarButton.HIDE_CARDS],
            self._buttons[TopBarButton.SEE_CARDS],
            self._buttons[TopBarButton.SKIP_TO_END],
            self._buttons[TopBarButton.RESULTS],
            button(tr("How to play"), self.show_help, "icon", glyph="help", name="help"),
            height=56,
        )
        self.setLayout(column(3, self.top_bar, Wide(self.table), gap=0))

        self.session.cued.connect(self.director.cue)
        self.session.paused_changed.connect(self.director.set_paused)
        self.session.holds_changed.connect(self._show_ending_if_due)
        self.session.display_changed.connect(self._show_buttons)
        self.session.last_round_changed.connect(self._show_buttons)
        self.session.moved.connect(self._count_result)
        self.session.timer_expired.connect(self._chime)
        self.session.troubled.connect(self._show_trouble)
        self.session.save_mended.connect(self._hide_trouble)
        self.session.bots_loading.connect(self._show_bots_loading)
        self.director.busy_changed.connect(self._director_busy)
        self.director.curtain_made.connect(self._connect_curtain)
        self.director.skipped.connect(self._tips.learnt_to_skip)
        self.director.secrets_read.connect(self._secrets_read)
        self.table.use_captions(self.session.seen)
        self.table.large_text_changed.connect(shell.set_large_print)
        self.table.answered.connect(self._submit)
        self.table.curtain_wanted.connect(self.shared_screen.confirm_in_private)
        self.table.screen_wanted.connect(self.shared_screen.keep_screen)
        self.table.ballot.answered.connect(self._submit_typed)
        self.table.ballot.completed.connect(self._submit_typed)
        self.table.ballot.passed.connect(self.shared_screen.ask_first)
        self.table.ballot.curtain_wanted.connect(self.shared_screen.pass_to)
        self.table.hint_wanted.connect(lambda seat: self.session.hints.ask(seat, self.table.show_hint))
        self.table.drawn.connect(self._show_audience)
        self.table.redrafted.connect(self._show_audience)
        self.refreshed()  # Before it is shown, so that the deal's cards are drawn at their final size.

    def entered(self) -> None:
        holds = self.session.holds
        self._dialogs.start()
        self._voice.begin()
        if fade := fade_over(self):
            holds.set(Hold.PAGE_FADE, True)
            fade.ended.connect(self._faded_in)
        self.session.start()
        if not self.host.has_moves and tuning.pace and (prologue := self.table.prologue()):
            holds.set(Hold.PROLOGUE, True)
            prologue.dismissed.connect(partial(holds.set, Hold.PROLOGUE, False))
        self.shell.settings_applied.connect(self.session.apply_settings)
        self.shell.settings_applied.connect(self._tips.refresh)
        if self.host.plan.phones or self.shell.phones:
            self.show_phones()
        self._indexing.begin()

    def may_leave(self, leave: Callable[[], object]) -> bool:
        self._hide_trouble()  # If the game is still not saved, a dialog says so.
        return ask_if_unsaved(self.shell, self._save, leave) is None

    def left(self) -> None:
        self._dialogs.stop()
        if self.phones:
            self.phones.close()
        self.session.close()
        self._hide_trouble()
        self._directed.close_down()
        self._voice.close()

    def may_reopen(self, reopen: Callable[[], object]) -> bool:
        """Until its ending has been shown, a game is carried over in memory, so a full disk costs it nothing."""
        return not self.shared_screen.is_ending_shown or self.may_leave(reopen)

    def way_back(self) -> Callable[[], object]:
        if self.shared_screen.is_ending_shown:
            return super().way_back()
        return partial(self.shell.show_table, self._save)

    def refreshed(self) -> None:
        self.session.scheduler.thinking_ms = ms(Speed.THINK)
        self.table.refreshed()

    def back(self) -> None:
        self.shared_screen.hide_cards()  # Whoever comes back to a paused game may not be who left it.
        menu = PauseMenu(self.shell, self.session)
        menu.help_wanted.connect(self.show_help)
        menu.phones_wanted.connect(self.show_phones)
        menu.bot_move_wanted.connect(self._offer_bot)
        if self.host.plan.can_use_paper and not self.host.view(None).outcome:
            add(menu.body, *paper_choice(self.shell, self.entry, self._plan_in_play, self.session.seating.use_paper))
        menu.present()

    def show_help(self) -> None:
        plan = self.host.plan
        self.shell.show_help(plan.game, self.host.rules, len(plan.players))

    def show_phones(self) -> None:
        from gameshelf.views.phones.table_phones import TablePhones

        if not self.phones:
            self.phones = TablePhones(self.shell, self.entry, self.session, self._directed, self.top_bar.row)
        self.phones.show_invitation()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.table.keep_typing_after_click(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.table.ballot.question and event.text().isdigit():  # Tab may have left the focus anywhere.
            self.table.take_focus()
            self.table.ballot.field.keyPressEvent(event)
        # A click on the top bar leaves the focus with the page.
        elif not self._directed.handle_key(event, may_confirm=self.table.hasFocus() or self.hasFocus()):
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.director.skip()

    def _make_buttons(self) -> dict[TopBarButton, QPushButton]:
        ahead = button(tr("Skip ahead"), self._skip_ahead, "quiet", glyph="step-forward", name="skip-ahead")
        ahead.setToolTip(tooltip(tr("The bots play on at once, until a person must move.")))
        hide = tr("Hide my cards") if self.session.presenter.has_hands else tr("Hide my choice")
        return {
            TopBarButton.SKIP_AHEAD: ahead,
            TopBarButton.HIDE_CARDS: button(
                hide, self.shared_screen.hide_cards, "quiet", glyph="cards", name="hide-cards"
            ),
            TopBarButton.SEE_CARDS: button(tr("My cards"), self._ask_who, "quiet", glyph="cards", name="see-cards"),
            TopBarButton.SKIP_TO_END: button(
                tr("Skip to the end"), self.session.autoplay.skip_to_end, "primary", name="skip-to-end"
            ),
            TopBarButton.RESULTS: button(tr("Results"), self._show_ending, "primary", name="results"),
            TopBarButton.LAST_ROUND: button(
                tr("Last round"), self._ask_to_end, "quiet", glyph="moon", name="is-last-round"
            ),
        }

    def _plan_in_play(self) -> Plan:
        return replace(self.host.plan, house_rules=self.host.rules)

    def _faded_in(self) -> None:
        self.session.holds.set(Hold.PAGE_FADE, False)

    def _report_drawn(self) -> None:
        self.shared_screen.report_drawn(self.table.snapshot.view)

    def _submit(self, move: PlayerMove, prompt_id: str) -> None:
        self.director.skip()
        self._tips.learnt()
        try:
            self.host.submit(move, prompt_id)
        except Refusal as refusal:
            self._show_trouble(refusal)
            self._voice.narrator.refuse_move()

    def _submit_typed(self, seat: Seat, typed: str, text: str | None = None) -> None:
        prompt, ballot = self.host.view(seat).prompt, self.table.ballot
        if not prompt or not ballot.question:
            return
        if not (move := parse_typed_answer(prompt, typed, text or "")):
            ballot.refuse()
        elif ballot.question.then and text is None:
            ballot.ask_for_text(typed)
        else:
            self._submit(move, prompt.id)

    def _secrets_read(self, cue: ShowSecret) -> None:
        self.shared_screen.report_secrets_read(cue)
        self._tips.recap(cue.recap)

    def _show_audience(self) -> None:
        seat, players = self.table.snapshot.view.seat, self.table.snapshot.players
        holder = None if seat is None or self.table.step.shows_no_secret else players[seat]
        self._audience.set_holder(holder, is_shared=self.shared_screen.uses_curtain)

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

    def _chime(self) -> None:
        if self.shared_screen.may_draw_attention:
            sound.play("chime")

    def _offer_bot(self) -> None:
        self.shared_screen.hide_cards()
        if self.host.awaited:
            BotMoveDialog(self.shell, self.session).present()

    def _ask_to_end(self) -> None:
        self.shared_screen.hide_cards()
        ask_to_end_game(self.shell, self.session)

    def _skip_ahead(self) -> None:
        self.table.take_focus()
        self.session.autoplay.skip_ahead()
        self.director.skip()

    def _connect_curtain(self, curtain: CurtainOverlay) -> None:
        curtain.lifted.connect(self.shared_screen.lift)
        curtain.passed.connect(self.shared_screen.pass_to)
        curtain.menu_wanted.connect(self.back)
        self._timer_button().pin_to(curtain)
        curtain.make_take_back = partial(TakeBackButton, self.shell, self.session, curtain)
        self.session.paused_changed.connect(curtain.guard_again)

    def _director_busy(self, busy: bool) -> None:
        self.session.holds.set(Hold.ANIMATION, busy)

    def _count_result(self) -> None:
        if (room := self.host.view(None)).outcome and (summary := self.entry.summary(room)).is_decided:
            self.shell.standings.add(self.entry.box.title, self.host.plan.players, summary.winners)
            result = results.ResultNote(time.time(), summary.winners)
            self.session.autosave.set_note(results.NOTE, results.FORMAT.to_json(result))

    def _show_ending_if_due(self) -> None:
        if self.shared_screen.is_ending_due:
            self.shared_screen.report_ending_shown()
            EndScreen(self.shell, self.entry, self.session, self.table).present_by_itself()

    def _show_ending(self) -> None:
        EndScreen(self.shell, self.entry, self.session, self.table).present()

    def _show_buttons(self) -> None:
        session = self.session
        offered = offered_buttons(
            self.table.snapshot,
            session.screen,
            session.presenter,
            session.autoplay.pace,
            is_last_round=session.last_round.is_called,
        )
        for kind, widget in self._buttons.items():
            widget.setVisible(kind in offered)

    def _show_trouble(self, trouble: Refusal) -> None:
        self._trouble_text = problem_text(trouble)
        self.shell.say(self._trouble_text)

    def _hide_trouble(self) -> None:
        self.shell.unsay(self._trouble_text)

    def _show_bots_loading(self, done: int, total: int) -> None:
        text = say("The bots are getting ready to understand clues: {share}", share=percent(done / max(total, 1)))
        self.shell.say(translated(text))
