import json
from collections import Counter
from itertools import combinations, product

import pytest

from gameshelf.engine.clue_diced.notebook import Chance, chances
from gameshelf.engine.clue_diced.notebook.counting import tally
from gameshelf.engine.clue_diced.notebook.facts import Facts
from gameshelf.engine.clue_diced.notebook.sweeping import sweep
from gameshelf.engine.clue_diced.view import Accused, Passed, Peeked, Picked, Showed
from gameshelf.storage.plans import COLOURS, Plan, Player
from tests.engine.clue_diced.careless import begin, played, positions, scripted

HANDS = (
    "brains:yellow brains:green brawn:yellow",
    "brains:blue brawn:green brawn:blue",
    "brains:purple brains:white brawn:purple brawn:white",
)


def hand_fits(view, seat, hand):
    if seat == view.seat and hand != set(view.hand):
        return False
    if view.phase == "show" and view.waiting == (seat,) and hand.isdisjoint(view.dice.asked):
        return False
    for event in view.log:
        if isinstance(event, Passed) and event.seat == seat and not hand.isdisjoint(event.asked):
            return False
        if (
            isinstance(event, Showed)
            and event.seat == seat
            and hand.isdisjoint([event.card] if event.card else event.asked)
        ):
            return False
        if isinstance(event, Picked) and event.target == seat and event.card and event.card not in hand:
            return False
    return True


def envelope_fits(view, envelope, front):
    return (
        view.envelope in ((), envelope)
        and all(front.endswith(event.colour) for event in view.log if isinstance(event, Peeked) and event.colour)
        and all((event.cards == envelope) == event.right for event in view.log if isinstance(event, Accused))
    )


def brute_force(view):
    """Lists the deals one by one, as the rules define them, and shares no code with the notebook."""
    cards, counts = view.rules.cards, Counter()
    allowed = [
        [hand for hand in map(frozenset, combinations(cards, size)) if hand_fits(view, seat, hand)]
        for seat, size in enumerate(view.hand_sizes)
    ]

    def deal(options):
        if not options:
            yield ()
            return
        for hand in options[0]:
            rest = [[other for other in hands if other.isdisjoint(hand)] for hands in options[1:]]
            yield from ((hand, *others) for others in deal(rest))

    for envelope in product(*([card for card in cards if card.startswith(role)] for role in view.rules.roles)):
        fronts = [front for front in envelope if envelope_fits(view, envelope, front)]
        options = [[hand for hand in hands if hand.isdisjoint(envelope)] for hands in allowed] if fronts else [[]]
        for hands, _ in product(deal(options), fronts):
            counts.update((card, place) for place, hand in enumerate((*hands, envelope)) for card in hand)
            counts["all"] += 1
    seats = range(len(view.players))
    return {
        card: Chance(counts[card, len(seats)] / counts["all"], tuple(counts[card, s] / counts["all"] for s in seats))
        for card in cards
    }


@pytest.mark.parametrize("seed", range(12))
def test_a_seat_gets_what_a_listing_of_all_deals_gives(seed):
    match = begin(players=3 + seed % 2, seed=seed, first=seed % 3)
    for number in positions(match, 60, rashness=0.2):
        if number % 5 == seed % 5 or match.outcome:
            view = match.view(number % len(match.game.seats))
            assert chances(view) == brute_force(view)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("table", "seat", "moves"),
    [
        ({"variant": "master", "players": 3}, 1, 45),
        ({"variant": "master"}, 0, 70),
        ({"players": 3}, None, 25),
        ({}, None, 45),
        ({"roles": ["driver", "brains"], "bonus_die": ["eye"]}, 2, 25),
    ],
)
def test_so_do_other_tables_and_the_room(table, seat, moves, seed):
    view = played(begin(seed=seed, **table), moves).view(seat)
    assert chances(view) == brute_force(view)


@pytest.mark.parametrize("seed", range(4))
def test_both_ways_of_counting_agree_where_a_listing_would_take_too_long(seed):
    match = begin("master", seed=seed, bonus_die=["eye", "finger"])
    for number in positions(match, 40):
        if number % 6 == 1:
            facts = Facts.of(match.view(0))
            listed, swept = tally(facts), sweep(facts.settled())
            for card, weights in listed.items():
                assert [w * sum(swept[card]) for w in weights] == [w * sum(weights) for w in swept[card]]


def test_a_peek_counts_twice_for_an_envelope_with_two_cards_of_its_colour():
    turn = ("brains:yellow brawn:yellow eye", (0, "eye"))
    found = chances(scripted("brains:red brawn:red", HANDS, turn).view(0))
    # Red brains with 5 brawns, and red brawn with 4 brains: 9 fronts, of which two are the all-red envelope's.
    assert found["brains:red"].envelope == 6 / 9
    assert found["brawn:red"].envelope == 5 / 9


def test_a_pick_or_a_peek_that_the_seat_did_not_see_tells_it_nothing():
    for bonus, moves in (("eye", [(0, "eye")]), ("magnifier", [(0, "magnifier", 1), ("chance", "pick", "brawn:blue")])):
        opening = f"brains:yellow brawn:yellow {bonus}"
        before, after = (scripted("brains:red brawn:red", HANDS, (opening, *made)) for made in ([], moves))
        assert chances(after.view(2)) == chances(before.view(2))
        assert chances(after.view(0)) != chances(before.view(0))


def test_a_very_long_game_boils_down_to_a_few_facts():
    match = played(begin(), 3000, rashness=0)
    view = match.view(0)
    assert len(Facts.of(view).settled().one_of) < 10
    assert chances(view) == brute_force(view)


def test_the_open_view_is_certain():
    match = played(begin("master"), 5)
    found = chances(match.game.open_view(match.state))
    assert all(found[card].seats[seat] == 1 for seat, hand in enumerate(match.state.hands) for card in hand)


def test_replay_gives_the_chances_from_the_hand_sizes_before_the_deal(cli, tmp_path):
    record = tmp_path / "new.gameshelf"
    record.write_bytes(begin("master", first=1).record())
    status, out, _ = cli("replay", record, "--seat", 0, "--notebook", "--json")
    notebook = json.loads(out)["notebook"]
    assert (status, len(notebook)) == (0, 18)
    assert notebook["driver:red"] == {"envelope": 3 / 18, "seats": [4 / 18, 3 / 18, 4 / 18, 4 / 18]}


def test_replay_refuses_a_notebook_for_dixit(cli, tmp_path):
    record, players = tmp_path / "dixit.gameshelf", tuple(map(Player, ("Ann", "Ben", "Cy"), COLOURS))
    record.write_bytes(Plan("dixit", "standard", players).begin([f"c{n}" for n in range(84)]).record())
    status, out, _ = cli("replay", record, "--seat", 0, "--notebook", "--json")
    assert status == 1
    assert "--notebook is for Clue Diced" in json.loads(out)["error"]
