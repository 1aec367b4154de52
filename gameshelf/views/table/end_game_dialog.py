"""Asks before a game is ended early."""

from functools import partial

from gameshelf.controllers.session import Session
from gameshelf.views.kit.overlay import DialogButton, ask
from gameshelf.views.kit.shell import Shell
from gameshelf.views.kit.translation import tr, translated


def ask_to_end_game(shell: Shell, session: Session) -> None:
    """The main button never ends it at once, so that a stray Enter costs nothing."""
    room, last_round = session.host.view(None), session.last_round
    now = DialogButton(tr("End it now"), session.host.stop, "danger", "end-now", "close")

    def call_last_round() -> None:
        if last_round.can_be_called(session.host.view(None)):
            last_round.set_called(True)
        else:  # A phone has finished the round meanwhile.
            session.host.stop()

    if last_round.is_called:
        play_on = DialogButton(
            tr("Play more rounds"), partial(last_round.set_called, False), name="play-on", glyph="play"
        )
        choices = [play_on, now, DialogButton(tr("Finish this round"), kind="primary", name="last-round", glyph="moon")]
    elif last_round.can_be_called(room):
        play_on = DialogButton(tr("Play on"), name="play-on", glyph="play")
        choices = [play_on, now, DialogButton(tr("After this round"), call_last_round, "primary", "last-round", "moon")]
    else:
        choices = [now, DialogButton(tr("Play on"), kind="primary", name="play-on", glyph="play")]
    ask(
        shell,
        tr("End the game?"),
        translated(session.presenter.stopping_rule(room)),
        choices,
        name="end-game-question",
        dim=0.9,
    )
