import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from gameshelf.bots.autoplay import next_move, play_out
from gameshelf.bots.dixit import explanations, memory
from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.bots.dixit.card_knowledge import CardKnowledge
from gameshelf.bots.dixit.generic_clues import GENERIC_CLUES
from gameshelf.bots.dixit.keywords import stems
from gameshelf.bots.dixit.storyteller import tell
from gameshelf.bots.dixit.taste import Taste, with_taste
from gameshelf.bots.dixit.text_encoders import WordEncoder, stable_hash
from gameshelf.decks.built_in_words import notes_on
from gameshelf.decks.deck import Card, default_deck
from gameshelf.engine.dixit.moves import Explain, Tell
from gameshelf.engine.dixit.scoring import Result, Round, Score
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.luck import Luck
from gameshelf.engine.refusals import IllegalMove
from gameshelf.models import store
from gameshelf.models.manifest import ENGLISH
from gameshelf.storage.plans import COLOURS, Level, Plan, Player

EASY, NORMAL, EXPERT = Level
DREAMS = {card.id: card for card in default_deck().cards[:42]}
MODEL = store.installed(ENGLISH)
needs_model = pytest.mark.skipif(not MODEL, reason="needs the model: python -m gameshelf.bots.dixit.model")


def cards_of(**words):
    return {name: Card(name, Path(), "", text, tuple(rest)) for name, (text, *rest) in words.items()}


CARDS = cards_of(
    ship=["A ship tosses in a gale.", "ships", "boat", "seasick", "voyage", "rough weather"],
    cake=["A cake with candles.", "birthday", "dessert", "party"],
    owl=["An owl reads a book.", "wisdom", "library", "studying"],
    plain=["A child builds a snowman."],
    blank=[""],
)


@pytest.fixture(autouse=True)
def offline(monkeypatch):
    monkeypatch.setenv("GAMESHELF_OFFLINE", "1")


@pytest.fixture
def no_model(monkeypatch):
    monkeypatch.setattr(store, "installed", lambda model: None)


@pytest.fixture(scope="module")
def dreamer():
    return CardKnowledge(DREAMS, list(DREAMS), MODEL)


def begin(count, seed=1, deck=DREAMS, **rules):
    players = tuple(Player(f"P{seat}", COLOURS[seat]) for seat in range(count))
    return Plan("dixit", "standard", players, first=0, house_rules=rules).begin(list(deck), seed)


def play_until(match, bots, phase):
    while match.view(None).phase is not phase:
        match.play(next_move(match, bots, [EXPERT] * 12))


def clues_told(knowledge, hand, level=EXPERT, times=20, **changes):
    match = begin(4)
    play_until(match, None, Phase.TELL)
    view = replace(match.view(0), hand=hand, **changes)
    return {tell(knowledge, view, level, Luck(number)) for number in range(times)}


def round_of(card, clue, result=Result.SOME_FOUND):
    scores = tuple(Score(seat == 1, 0, 0, ()) for seat in range(3))
    return Round(0, clue, (card, "x", "y"), (0, 1, 2), (None, 1, 2), result, scores)


def favourite(knowledge, clue, cards=("ship", "cake", "owl", "plain")):
    return knowledge.ranked(cards, clue, 1, EXPERT, Luck())[0]


def test_importing_and_watching_load_nothing_heavy():
    script = """
import sys
from gameshelf.bots.dixit.bots import DixitBots
from gameshelf.storage.plans import Plan, Player
players = tuple(Player(name, name) for name in ("red", "blue", "green"))
match = Plan("dixit", "standard", players).begin(list(map(str, range(30))))
DixitBots(remember=True).watch(match.view(None), [0])
print(sorted({"numpy", "onnxruntime", "tokenizers"} & set(sys.modules)))"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


@pytest.mark.parametrize(
    ("count", "deck", "rules"),
    [
        (3, DREAMS, {}),
        (6, DREAMS, {}),
        (4, [f"lost {number}" for number in range(30)], {}),
        (3, DREAMS, {"hand_size": 1, "cards_given": 1}),
        (4, DREAMS, {"cards_given": 3}),
    ],
)
def test_any_table_plays_to_its_end_unprepared_and_without_the_model(no_model, count, deck, rules):
    match = begin(count, deck=deck, target_score=10, **rules)
    play_out(match, DixitBots(), [EXPERT, NORMAL, EASY] * 2)
    for each in match.view(None).rounds:
        assert each.clue
        if each.card in DREAMS:
            assert each.explanation in notes_on(DREAMS[each.card]).clues.get(each.clue, DREAMS[each.card].description)
        else:
            assert each.clue in each.explanation


@needs_model
def test_a_seed_gives_the_same_game_whatever_is_cached(tmp_path, monkeypatch):
    def record():
        match = begin(3, deck=list(DREAMS)[:6], hand_size=1, cards_given=1, target_score=6)
        play_out(match, DixitBots(), [NORMAL, EXPERT, EASY])
        return match.record()

    monkeypatch.setattr("gameshelf.bots.dixit.card_knowledge._SAMPLE_SIZE", 4)
    monkeypatch.setattr(store, "installed", lambda model: tmp_path)
    monkeypatch.setenv("GAMESHELF_MODEL_DIR", str(tmp_path))
    for part in ENGLISH.files:
        (tmp_path / part.name).write_bytes((MODEL / part.name).read_bytes())
    cold = record()
    assert list((tmp_path / "vectors").iterdir())
    assert record() == cold


def test_only_cards_in_view_are_read(monkeypatch):
    read, encode = [], WordEncoder.encode
    monkeypatch.setattr(WordEncoder, "encode", lambda self, phrases: read.append(phrases) or encode(self, phrases))
    cards = cards_of(**{f"c{number}": ["", f"word{number}"] for number in range(2000)})
    clues_told(CardKnowledge(cards, list(cards), None), ("c1", "c2"))
    assert 2 < len(read) < 30


@needs_model
@pytest.mark.parametrize(
    ("clue", "card"),
    [("sailors in trouble", "ship"), ("MAKE A WISH!", "cake"), ("revising for exams", "owl"), ("winter", "plain")],
)
def test_meaning_is_understood_with_no_word_in_common(clue, card):
    knowledge = CardKnowledge(CARDS, [], MODEL)
    fits = {each: knowledge.profile(each).fit(knowledge.encode_clue(clue))[0] for each in CARDS if each != "blank"}
    assert max(fits, key=fits.get) == card


def test_without_the_model_words_are_matched():
    knowledge = CardKnowledge(CARDS, [], None)
    assert [favourite(knowledge, clue) for clue in ("Birthdays", "my long voyage", "reading")] == [
        "cake",
        "ship",
        "owl",
    ]


def test_a_card_without_words_is_picked_only_when_the_others_do_not_fit():
    knowledge = CardKnowledge(CARDS, [], None)
    assert [favourite(knowledge, clue, ("blank", "ship")) for clue in ("voyage", "giraffe")] == ["ship", "blank"]


@pytest.mark.parametrize("folder", [None, pytest.param(MODEL, marks=needs_model)], ids=["words", "model"])
def test_any_text_is_a_clue(folder):
    knowledge = CardKnowledge(CARDS, [], folder)
    for clue in ["", " ", "?!", "🎂", "海", "\ud83d", "\0", "{clue} <b>", "[SEP]", "word " * 20_000]:
        assert favourite(knowledge, clue) in CARDS
        assert 0 < len(explanations.explain(knowledge, round_of("ship", clue))) <= explanations.LONGEST


@needs_model
def test_stored_associations_are_usually_understood_and_the_levels_differ(dreamer):
    def share_found(level):
        trials = [(card, clue) for card in DREAMS.values() for clue in card.associations[::30]]
        found = 0
        for card, clue in trials:
            luck = Luck(card.id, clue)
            rivals = luck.shuffled(each for each in DREAMS if each != card.id)[:8]
            found += dreamer.ranked([*rivals, card.id], clue, 1, level, luck)[0] == card.id
        return found / len(trials)

    easy, normal, expert = map(share_found, Level)
    assert 2 / 9 < easy < normal - 0.1  # Chance is one in nine.
    assert 0.6 < normal < expert - 0.05
    assert expert < 0.97


@needs_model
def test_three_experts_split_on_clues_that_fit_no_card_well_and_agree_on_plain_ones(dreamer):
    def votes(clue, card):
        table = [card, *Luck(clue).shuffled(each for each in DREAMS if each != card)[:2]]
        return {dreamer.ranked(table, clue, seat, EXPERT, Luck())[0] for seat in (1, 2, 3)}

    loose = GENERIC_CLUES[:100]
    assert 40 < sum(len(votes(clue, Luck(clue, "card").pick(list(DREAMS)))) > 1 for clue in loose) < 85
    assert all(votes(card.description, card.id) == {card.id} for card in DREAMS.values())


def test_a_taste_reorders_only_the_cards_that_are_nearly_as_good_as_the_best():
    fits, deck = np.array([2.0, 1.8, 0.5]), np.array([-0.5, 0.5])
    liked = with_taste(fits, fits, np.array([-1.0, 1.0, 50.0]), deck)
    assert list(np.argsort(-liked)) == [1, 0, 2]
    assert (liked.max(), liked[2]) == (2.0, 0.5)


@pytest.mark.parametrize("first", [0, 4, 8])
def test_four_seats_divide_a_cards_words_between_them(first):
    hashes = np.array([stable_hash(clue) for clue in GENERIC_CLUES], np.uint64)
    neglected = np.array([Taste(first + place).neglects(hashes) for place in range(4)])
    assert set(neglected.sum(axis=0)) == {1}
    assert neglected.mean(axis=1).min() > 0.15


@needs_model
def test_a_card_that_matches_everything_is_not_always_picked():
    cards = list(DREAMS.values())
    hoard = cards_of(hoard=["", *(each for card in cards[10:30] for each in card.associations[:20])])
    knowledge = CardKnowledge(CARDS | hoard, [], MODEL)
    picks = [favourite(knowledge, clue, ("hoard", "ship", "cake", "owl")) for clue in cards[0].associations]
    assert picks.count("hoard") / len(picks) < 0.5


@needs_model
def test_experts_split_the_table():
    bots, rounds = DixitBots(), []
    for seed in range(6):
        match = begin(5, seed)
        play_out(match, bots, [EXPERT] * 5)
        rounds += match.view(None).rounds
    # Loose enough for so few games. The benchmark holds the real targets.
    assert sum(each.result is Result.SOME_FOUND for each in rounds) / len(rounds) > 0.6
    assert len({(each.card, each.clue) for each in rounds}) / len(rounds) > 0.8
    assert not any(stems(each.clue) & stems(DREAMS[each.card].description) for each in rounds)
    assert len({each.explanation[:12] for each in rounds}) > 10
    assert max(len(each.explanation) for each in rounds) <= explanations.LONGEST


@needs_model
def test_no_clue_names_the_picture_even_by_a_synonym():
    told = {clue for _, clue in clues_told(CardKnowledge(CARDS, [], MODEL), ("ship",), EASY)}
    assert "seasick" in told
    assert not told & {"ships", "boat"}


def test_a_clue_is_not_told_twice_in_a_game():
    history = (round_of("cake", "Birthday"), round_of("cake", "party"))
    assert clues_told(CardKnowledge(CARDS, [], None), ("cake",), history=history) == {("cake", "dessert")}


@pytest.mark.parametrize("level", Level)
def test_the_storyteller_prefers_cards_that_it_can_talk_about(level):
    knowledge = CardKnowledge(CARDS, list(CARDS), None)
    assert {card for card, _ in clues_told(knowledge, ("blank", "plain", "owl"), level)} == {"owl"}
    assert {card for card, _ in clues_told(knowledge, ("blank", "plain"), level)} == {"plain"}
    guesses = {clue for _, clue in clues_told(knowledge, ("blank",), level)}
    assert len(guesses) > 10
    assert guesses <= set(GENERIC_CLUES)


def test_a_clue_must_be_typed():
    DixitBots().check_bots_can_follow(Tell(0, "c1", "hope"))
    with pytest.raises(IllegalMove, match="type the clue"):
        DixitBots().check_bots_can_follow(Tell(0, "c1", " "))


def test_a_persons_clue_is_learnt_at_the_reveal_and_only_then(no_model):
    bots, match = DixitBots(remember=True), begin(4)
    play_until(match, bots, Phase.TELL)
    card = match.view(0).hand[0]
    match.play(Tell(0, card, "Uncle Zog"))
    while not match.view(None).revealed:
        bots.watch(match.view(None), [0])
        assert memory.remembered_count() == 0
        match.play(next_move(match, bots, [NORMAL] * 4))

    bots.watch(match.view(None), [1, 2, 3])
    DixitBots().watch(match.view(None), [0])
    assert memory.remembered_count() == 0
    bots.watch(match.view(None), [0])
    assert memory.recall() == {card: ("Uncle Zog",)}

    memory.forget_all()
    match.play(Explain(0, ""))
    bots.watch(match.view(None), [0])
    assert memory.remembered_count() == 0


@pytest.mark.parametrize("level", Level)
def test_what_was_learnt_is_used_unless_left_out_or_forgotten(no_model, level):
    match = begin(4, deck=[f"photo {number}" for number in range(30)])
    play_until(match, None, Phase.TELL)
    match.play(Tell(0, match.view(0).hand[0], "uncle Zog again"))
    view, learner = match.view(1), DixitBots(remember=True)

    def given(bots):
        return {bots.choose(view, level, Luck(number)).cards[0] for number in range(10)}

    guesses = given(learner)
    assert len(guesses) > 1
    memory.remember(view.hand[3], "Uncle Zog")
    assert given(learner) == {view.hand[3]}
    assert given(DixitBots()) == guesses
    memory.forget_all()
    assert given(learner) == guesses


@needs_model
def test_one_learnt_clue_outweighs_a_hundred_associations(dreamer, monkeypatch):
    card = dreamer.ranked(list(DREAMS), "Uncle Zog's tax return", 1, EXPERT, Luck())[20]
    monkeypatch.setattr(dreamer, "learnt", {card: ("Uncle Zog's tax return",)})
    assert favourite(dreamer, "uncle zog's tax return!", list(DREAMS)) == card


@pytest.mark.parametrize(("count", "kinds"), [(6, {1}), (12, {1, 2})])
def test_bots_add_a_second_vote_when_in_doubt_and_only_where_it_is_allowed(no_model, count, kinds):
    match = begin(count, deck=[card.id for card in default_deck().cards], target_score=1)
    match.play(match.automatic_move())
    match.play(match.automatic_move())
    card = next(each for each in default_deck().cards if each.id == match.view(0).hand[0])
    match.play(Tell(0, card.id, card.description))
    bots = DixitBots()
    play_until(match, bots, Phase.VOTE)
    views = [replace(match.view(1), clue=clue) for clue in (card.description, "xyzzy")]
    assert {1 + bool(bots.choose(view, EXPERT, Luck(1)).also) for view in views} == kinds
