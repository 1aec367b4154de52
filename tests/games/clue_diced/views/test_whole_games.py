import pytest

from gameshelf.selftest.play_game import play_to_the_end
from gameshelf.selftest.simulated_user import SimulatedUser
from gameshelf.storage.plans import Level, Plan, Player

ANN, BEN = Player("Ann", "red"), Player("Ben", "yellow")
BOTS = (Player.bot("Juno", "green", Level.EASY), Player.bot("Moss", "blue", Level.EASY))


@pytest.mark.parametrize("by_keyboard", [False, True], ids=["mouse", "keyboard"])
@pytest.mark.parametrize(
    ("variant", "players", "seed"),
    [("detective", (ANN, *BOTS), 5), ("master", (ANN, BEN, *BOTS), 3)],
    ids=["detective-alone", "master-shared"],
)
def test_a_game_is_played_from_the_deal_to_the_chart(window, by_keyboard, variant, players, seed):
    user = SimulatedUser(window, by_keyboard=by_keyboard)
    user.arrive()
    window.start_game(Plan("clue-diced", variant, players, first=0), seed)

    play_to_the_end(user)

    end = window.page.host.view(None)
    assert end.outcome.winners
    assert {"clue-diced-suggest", "clue-diced-chances", "clue-diced-secret", "clue-diced-reveal"} <= user.seen
    assert ("clue-diced-curtain" in user.seen) == (BEN in players)
    stage = window.page.table.stage
    assert stage.keys("solution:") == [f"solution:{card}" for card in end.envelope]
    chart = user.find("knowledge")
    user.wait_for(lambda: chart.series, "the chart")
    assert {len(line) for seat, line in enumerate(chart.series) if seat not in end.out} <= {end.turn + 1}
    assert (len(chart.series), max(map(len, chart.series))) == (len(players), end.turn + 1)
    assert all(player.name in chart.accessibleDescription() for player in players)
