from gameshelf.i18n import say
from gameshelf.presenters.night_standings import NightStandings
from gameshelf.storage.plans import Level, Player
from tests.english import english

ANN, BEN, BOT = Player("Ann", "red"), Player("Ben", "blue"), Player.bot("Ann", "green", Level.EASY)
DIXIT, CLUE = say("Dixit"), say("Clue Diced")


def listed(standings):
    return [(each.player, english(each.text)) for each in standings.winners()]


def test_there_are_no_standings_until_two_games_have_been_decided():
    standings = NightStandings()
    standings.add(DIXIT, [ANN, BEN], [0])
    assert listed(standings) == []
    standings.add(CLUE, [ANN, BEN], [])
    assert listed(standings) == [(ANN, "Dixit")]


def test_wins_follow_a_person_through_seats_pawns_and_names():
    standings, again = NightStandings(), Player("BEN", "pink")
    standings.add(DIXIT, [ANN, BEN], [0, 1])
    standings.add(CLUE, [BEN, BOT], [1])
    standings.add(CLUE, [BEN, BOT], [0])
    standings.add(DIXIT, [again, ANN], [0])
    assert listed(standings) == [(again, "2 × Dixit, Clue Diced"), (ANN, "Dixit"), (BOT, "Clue Diced")]
    standings.rename("ben", "Benjamin")
    standings.rename("Ann", None)
    assert [(each.player.name, len(each.games)) for each in standings.winners()] == [("Benjamin", 3), ("Ann", 1)]
