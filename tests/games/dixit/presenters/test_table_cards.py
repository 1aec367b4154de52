from gameshelf.engine.dixit.moves import Vote
from gameshelf.games.dixit.presenters.table_cards import table_cards
from tests.engine.dixit.test_game import dealt, lay_in_seat_order


def after_one_vote():
    """Each seat's card lies in the slot of its own number, from 1. Ben has voted for slot 3."""
    match = dealt(4)
    lay_in_seat_order(match)
    match.play(Vote(1, 3))
    return match


def test_until_the_reveal_a_seat_knows_only_its_own_card_and_vote_and_the_room_nothing():
    match = after_one_vote()
    for seat, own, voted in ((1, [2], [3]), (2, [3], []), (None, [], [])):
        cards = table_cards(match.view(seat))
        assert [each.slot for each in cards if each.is_own] == own
        assert [each.slot for each in cards if each.has_own_vote] == voted
        assert [(each.owner, each.is_sought, each.voters) for each in cards] == [(None, False, ())] * 4


def test_the_reveal_tells_everyone_the_same_owners_and_votes():
    match = after_one_vote()
    match.play(Vote(2, 1))
    match.play(Vote(3, 1))
    cards = table_cards(match.view(None))
    assert [(each.owner, each.is_sought, each.voters) for each in cards] == [
        (0, True, (2, 3)),
        (1, False, ()),
        (2, False, (1,)),
        (3, False, ()),
    ]
    assert table_cards(match.view(1)) == cards
