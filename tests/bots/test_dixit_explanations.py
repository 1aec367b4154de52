"""The clues that bots tell, their explanations, and their remarks."""

from dataclasses import replace
from pathlib import Path

import pytest

from gameshelf import paths
from gameshelf.bots.autoplay import next_move
from gameshelf.bots.characters import CHARACTERS, characters_at
from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.bots.dixit.card_knowledge import CardKnowledge
from gameshelf.bots.dixit.explanations import LONGEST, explain, vote_reason_for
from gameshelf.bots.dixit.remark_templates import REMARK_TEMPLATES
from gameshelf.bots.dixit.storyteller import tell
from gameshelf.bots.dixit.vote_remarks import VoteReason, VoteRemarks
from gameshelf.decks.built_in_words import notes_on
from gameshelf.decks.deck import Card, default_deck
from gameshelf.engine.dixit.scoring import Result, Round
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.luck import Luck
from gameshelf.games.dixit.options import CHILDREN
from gameshelf.models import store
from gameshelf.storage.plans import COLOURS, Driver, Level, Plan, Player, bot_names
from tests.english import english

DREAMS = {card.id: card for card in default_deck().cards}
PLAYERS = tuple(
    Player.bot(each.name, colour, Level.NORMAL) for each, colour in zip(CHARACTERS, COLOURS[:4], strict=False)
)
PLAN = Plan("dixit", "standard", PLAYERS, first=0)
SPEAKERS = characters_at(PLAYERS)


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    monkeypatch.setattr(store, "installed", lambda model: None)


def view_of(**changes):
    match = PLAN.begin(list(DREAMS), 1)
    match.play(match.automatic_move())
    return replace(match.view(1), **changes)


def round_of(card, clue, votes=(None, 1, 3, 2)):
    return Round(0, clue, (card, "b", "c", "d"), (0, 1, 2, 3), votes, Result.SOME_FOUND, ())


def knowledge_of(*cards):
    return CardKnowledge({card.id: card for card in cards}, [], None)


def test_only_clues_with_reasons_are_told_and_rare_ones_seldom_and_never_to_children():
    road = DREAMS["serpent-road"]
    knowledge, view, notes = knowledge_of(road), view_of(hand=(road.id,)), notes_on(road)
    knowledge.learnt = {road.id: ("Zog",)}

    def told(**table):
        return [tell(knowledge, view, Level.EASY, Luck(number), **table)[1] for number in range(300)]

    to_adults = told()
    assert set(to_adults) <= set(notes.clues)
    assert 0 < sum(clue in notes.rare for clue in to_adults) < 18
    assert set(told(children=True)) == notes.clues.keys() - notes.rare


def test_words_that_a_person_added_to_a_built_in_card_are_told_too():
    road = replace(DREAMS["serpent-road"], associations=(*DREAMS["serpent-road"].associations, "Grandpa"))
    knowledge, view = knowledge_of(road), view_of(hand=(road.id,))
    told = {tell(knowledge, view, Level.EASY, Luck(number))[1] for number in range(100)}
    assert told - notes_on(road).clues.keys() == {"Grandpa"}


def test_details_and_rare_references_are_still_understood():
    knowledge = knowledge_of(*DREAMS.values())
    cards = ["boot-ark", "robot-heart", "cuckoo-nest-egg"]
    assert [knowledge.ranked(cards, clue, 1, Level.EXPERT, Luck())[0] for clue in ("rivets", "Momo")] == cards[1:]


def test_a_persons_own_words_are_ideas():
    knowledge = knowledge_of(Card("photo", Path(), associations=("rivets", "Momo")))
    told = {tell(knowledge, view_of(hand=("photo",)), Level.EASY, Luck(each), children=True)[1] for each in range(10)}
    assert told == {"rivets", "Momo"}


def test_a_plan_keeps_the_choice_and_one_from_before_it_still_opens():
    stored = PLAN.with_options(children=True).encode()
    assert CHILDREN.is_on(Plan.decode(stored))
    del stored["children"]
    assert Plan.decode(stored) == PLAN


@pytest.mark.parametrize("language", ["en", "de"])
def test_each_clue_is_explained_by_its_own_reason(language):
    knowledge, clues = CardKnowledge(DREAMS, [], None, language), notes_on(DREAMS["serpent-road"], language).clues
    assert len(clues) >= 12
    assert {clue: explain(knowledge, round_of("serpent-road", clue)) for clue in clues} == clues


@pytest.mark.parametrize(
    ("words", "clue", "expected"),
    [
        ({"description": "An owl reads a book."}, "wisdom", "An owl reads a book."),
        ({"description": "Mr. Fox sleeps. Snow falls outside!"}, "snow", "Snow falls outside!"),
        ({"description": "our {cat}"}, "purr", "The picture shows “our {cat}”."),
        ({"title": "Tom"}, "purr", "This picture is called “Tom”."),
        ({"associations": ("sea", "sea breeze")}, "sea", "It reminds me of “sea breeze”, and so of “sea”."),
        ({"associations": ("sea", "milk")}, "sea", "This picture brings “sea” to my mind."),
        ({}, "hope", "I know too little of this picture, so “hope” was a guess."),
        ({"title": "Tom"}, " ", "I did not hear the clue, so your guess is as good as mine."),
    ],
)
def test_any_other_card_is_explained_from_the_words_that_it_has(words, clue, expected):
    assert explain(knowledge_of(Card("photo", Path(), **words)), round_of("photo", clue)) == expected


def test_a_borrowed_clue_is_owned_up_to():
    knowledge = knowledge_of()
    knowledge.learnt = {"photo": ("Zog",)}
    assert explain(knowledge, round_of("photo", "Zog")) == "Somebody once said “Zog” for this card, and I remembered."


@pytest.mark.parametrize("description", ["word " * 500, "x" * 500, "It is long" + ", and long" * 90 + "."])
def test_an_explanation_stays_short(description):
    assert 20 < len(explain(knowledge_of(Card("photo", Path(), "", description)), round_of("photo", "x"))) <= LONGEST


def test_an_explanation_is_in_the_tables_language():
    knowledge = knowledge_of(Card("photo", Path(), "Tom"))
    knowledge.language = "fr"
    assert "«\u00a0Tom\u00a0»" in explain(knowledge, round_of("photo", "chat")).replace("\u202f", "\u00a0")


def test_every_bot_has_a_face_and_a_manner_of_its_own():
    assert [each.name for each in CHARACTERS] == list(bot_names([])) == list(REMARK_TEMPLATES)
    assert len({paths.resource("art", f"{each.face}.webp").read_bytes() for each in CHARACTERS}) == 12
    assert len({line for templates in REMARK_TEMPLATES.values() for line in vars(templates).values()}) == 60
    for templates in REMARK_TEMPLATES.values():
        assert all("Zog" in english(line(number=2, thought="Zog")) for line in (templates.found, templates.fooled))
        assert all(line(number=2) for line in (templates.guessed, templates.agrees, templates.understands))


def test_a_renamed_bot_has_a_character_too_and_a_stand_in_has_none():
    renamed, pip = Player.bot("Robo", "red", Level.EASY), Player.bot("pip", "blue", Level.EASY)
    characters = characters_at([renamed, pip, Player("Dot", "green", driver=Driver.BOT)])
    assert {seat: each.name for seat, each in characters.items()} == {0: "Quince", 1: "Pip"}


def reason_for(knowledge, clue, card, table, **options):
    return vote_reason_for(knowledge, view_of(clue=clue, table=table), card, Level.EXPERT, **options)


def test_the_grounds_of_a_vote_are_real_associations_that_add_to_the_clue():
    cake = Card("cake", Path(), "Treat", "A red party cake.", ("dessert", "birthday party", "icing"))
    knowledge = knowledge_of(cake, Card("owl", Path(), associations=("wisdom", "a party line", "night")))

    def reason(clue, card="cake"):
        found = reason_for(knowledge, clue, card, ("owl", "cake"))
        return found.thoughts, found.is_guess

    assert reason("my birthday") == (("birthday party",), False)
    assert reason("red") == reason("Treat") == reason("the icing") == ((), False)
    assert reason("my birthday", "owl") == reason("") == ((), True)  # Only a whim could have picked the weaker match.


def test_children_hear_no_rare_reference_in_a_remark():
    knowledge, vote = knowledge_of(*DREAMS.values()), ("Max", "serpent-road", ("serpent-road",))
    assert reason_for(knowledge, *vote).thoughts == ("Mad Max",)
    assert reason_for(knowledge, *vote, children=True).thoughts == ()


def remark_on(told, reasons, speakers=SPEAKERS):
    remarks = VoteRemarks()
    for seat, reason in reasons.items():
        remarks.note(seat, reason)
    remark = remarks.make(told, speakers)
    return remark and english((remark.seat, remark.text))


@pytest.mark.parametrize(
    ("seat", "reason", "text"),
    [
        (1, VoteReason("a storm", "a", ("gale",)), "One thought of “gale”, and all was clear."),
        (2, VoteReason("a storm", "c", ("gale",)), "Card 3 had me thinking of “gale”… Ah, well."),
        (1, VoteReason("a storm", "a", is_guess=True), "It pleased us to guess."),
        (3, VoteReason("a storm", "b"), None),
        (1, VoteReason("a storm", "d", ("gale",)), None),
        (1, VoteReason("last round's clue", "a", ("gale",)), None),
    ],
)
def test_a_remark_is_true_to_the_vote(seat, reason, text):
    assert remark_on(round_of("a", "a storm"), {seat: reason}) == (text and (seat, text))


def test_thoughts_come_before_guesses_and_nothing_is_said_twice_even_at_another_table():
    reasons = {1: VoteReason("a storm", "a", is_guess=True), 2: VoteReason("a storm", "c", ("gale", "Gale", "rain"))}
    assert [remark_on(round_of("a", "a storm"), reasons) for _ in range(4)] == [
        (2, "Card 3 had me thinking of “gale”… Ah, well."),
        (2, "Card 3 had me thinking of “rain”… Ah, well."),
        (1, "It pleased us to guess."),
        None,
    ]


@pytest.mark.parametrize(
    ("bots", "explanation", "answer"),
    [
        ([1], "It blew.", (1, "Well told. We chose wisely.")),
        ([2], "It blew.", (2, "Ah… I'd have got there by spring.")),
        ([1], " ", None),
        ([0, 1], "It blew.", None),
    ],
)
def test_a_bot_answers_a_persons_explanation_as_it_voted(bots, explanation, answer):
    told = replace(round_of("a", "a storm"), explanation=explanation)
    assert remark_on(told, {}, {seat: SPEAKERS[seat] for seat in bots}) == answer


def test_bots_speak_only_after_a_reveal_and_never_repeat_themselves():
    bots, match, said = DixitBots(), PLAN.begin(list(DREAMS), 3), []
    while not match.outcome:
        match.play(next_move(match, bots, [Level.NORMAL] * 4))
        room = match.view(None)
        if remark := bots.remark(room, {seat: SPEAKERS[seat] for seat in (0, 1, 2)}):
            assert room.revealed
            assert remark.seat not in (room.storyteller, 3)
            assert room.phase is Phase.EXPLAIN or room.revealed.storyteller == 3
            said.append(english(remark.text))
    assert len(set(said)) == len(said) > 3


def test_a_bot_rests_a_turn_of_phrase_for_four_rounds():
    remarks, spoke = VoteRemarks(), []
    for number in range(11):
        remarks.note(1, VoteReason("a storm", "a", (f"thought {number}",)))
        if remarks.make(round_of("a", "a storm"), SPEAKERS):
            spoke.append(number)
    assert spoke == [0, 5, 10]
