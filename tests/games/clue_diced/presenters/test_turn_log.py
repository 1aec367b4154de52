from gameshelf.engine.clue_diced.moves import End, Roll, Skip, Suggest
from gameshelf.games.clue_diced.presenters.turn_log import PhoneLog, events_in_common, log_lines
from gameshelf.i18n import sentences
from tests.english import english
from tests.games.clue_diced.deals import DEAL, SHOWN, played


def test_a_phone_gets_every_turn_of_a_long_log_and_only_the_latest_at_each_move():
    match, accounts = played(DEAL), PhoneLog()
    for turn in range(50):
        for move in (
            Roll(("white", "purple", "red"), "eye"),
            Suggest(turn % 3, DEAL.envelope),
            Skip(turn % 3),
            End(turn % 3),
        ):
            match.play(move)
    recent, filed = accounts.recent(match.view(0)), accounts.older(match.view(0))
    firsts = [english(account.lines[0].text).partition(":")[0] for account in (*recent, *filed)]
    assert firsts == [f"Turn {number}" for number in range(50, 0, -1)]
    assert len(recent) < 30


def test_the_window_and_a_phone_read_the_same_lines_and_only_their_own_secrets():
    match = played(DEAL, *SHOWN)
    for seat, secrets in ((0, ["Secret: Rita Ember (brawn)."]), (1, [])):
        _deal, *lines = log_lines(match.view(seat))
        (turn,) = PhoneLog().recent(match.view(seat))
        assert [each.text for each in turn.lines] == [sentences(each.public, each.secret) for each in lines]
        assert english([each.secret for each in lines if each.secret]) == secrets


def test_lines_stay_on_the_screen_only_for_the_same_reader():
    before, after = played(DEAL, SHOWN[0]).view(0), played(DEAL, *SHOWN)
    assert [events_in_common(before, after.view(seat)) for seat in (0, 1, None)] == [len(before.log), 0, 0]
