"""The storyteller: thinks of clues, imagines how each would go down, and tells one that should split the table."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from gameshelf.bots.dixit.encoders import Floats, Vectors, likeness
from gameshelf.bots.dixit.impressions import Impression
from gameshelf.bots.dixit.mind import Mind
from gameshelf.bots.dixit.tastes import SKILLS, Taste, dice
from gameshelf.bots.dixit.words import stems
from gameshelf.decks.built_in_words import notes_on
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.luck import Luck
from gameshelf.storage.plans import Level

_SYNONYM = 0.62  # A phrase this like a thing in the picture is only another name for it.
_FOREIGN_SYNONYM = 0.75  # To the multilingual model, all short phrases are more alike.
_IMAGINED_ROUNDS = 100
_IMAGINED_WHIM = 0.5
# Strangers, never the tastes of the bots at the table: a clue must work by itself.
_STRANGERS = tuple(Taste(f"stranger {number}") for number in range(12))
_NEARLY_AS_GOOD = 0.92
_STOCK_CHOICES = 8
_RARE_TURNS = 0.1  # The share of turns on which rare references occur to a storyteller among grown-ups.


@dataclass(frozen=True)
class Idea:
    impression: Impression
    clue: str
    vector: Vectors


def tell(mind: Mind, view: DixitView, level: Level, luck: Luck, *, children: bool = False) -> tuple[str, str]:
    """A card from the hand, and its clue."""
    hand = [mind.impression(card) for card in luck.shuffled(view.hand)]
    used = {each.clue.casefold() for each in view.history}
    count = SKILLS[level].ideas
    each_card = -(-count // len(hand))
    with_rare = luck.random() < _RARE_TURNS and not children
    thoughts = (_ideas(mind, card, used, luck, with_rare=with_rare, children=children) for card in hand)
    ideas = [idea for each in thoughts for idea in islice(each, each_card)]
    if not ideas:
        readable = [card for card in hand if not card.is_blank] or hand[:1]
        ideas = [_stock_idea(mind, card, used, luck) for card in readable]
    ideas = ideas[:count]
    if len(ideas) > 1:
        points = _imagined_points(mind, view, ideas, luck)
        ideas = [idea for idea, worth in zip(ideas, points, strict=True) if worth >= points.max() * _NEARLY_AS_GOOD]
    idea = luck.pick(ideas)
    return idea.impression.card.id, idea.clue


def names_the_picture(mind: Mind, idea: Idea) -> bool:
    """Whether the clue takes a word from what the picture is said or seen to show, or is a synonym of one."""
    impression, language = idea.impression, mind.language
    subjects = impression.embedding.subjects(language) if impression.embedding else []
    sights = np.vstack([impression.vectors[: impression.sight_count], *(mind.bridge.vectors[s] for s in subjects)])
    named = " ".join([impression.card.title, impression.card.description, *subjects])
    synonym = _SYNONYM if language == "en" else _FOREIGN_SYNONYM
    return bool(
        stems(idea.clue, language) & stems(named, language) or (likeness(idea.vector[None], sights) >= synonym).any()
    )


def _ideas(
    mind: Mind, impression: Impression, used: Collection[str], luck: Luck, *, with_rare: bool, children: bool
) -> Iterator[Idea]:
    """From the card's own words while they last, and then from what the picture brings to mind."""
    notes = notes_on(impression.card, mind.language)
    untold = notes.details if with_rare else notes.details | notes.rare
    places = luck.shuffled(range(impression.sight_count, len(impression.phrases)))
    ideas = [Idea(impression, impression.phrases[place], impression.vectors[place]) for place in places]
    if impression.embedding:
        seen = [
            clue
            for clue in impression.embedding.ideas(mind.language, children=children)
            if clue not in impression.phrases
        ]
        ideas += [Idea(impression, clue, mind.bridge.vectors[clue]) for clue in luck.shuffled(seen)]
    return (idea for idea in ideas if idea.clue not in untold and _is_tellable(mind, idea, used))


def _stock_idea(mind: Mind, impression: Impression, used: Collection[str], luck: Luck) -> Idea:
    """One of the stock clues that suit the card best. To a card with no words, they are all alike."""
    clues, vectors = mind.stock.phrases, mind.stock.vectors
    fits = impression.fit(vectors, None, mind.bridge.captions(clues, vectors) if impression.embedding else None)
    places = sorted(luck.shuffled(range(len(clues))), key=lambda place: -fits[place])
    ideas = [Idea(impression, clues[place], vectors[place]) for place in places]
    return luck.pick(list(islice((idea for idea in ideas if _is_tellable(mind, idea, used)), _STOCK_CHOICES)) or ideas)


def _is_tellable(mind: Mind, idea: Idea, used: Collection[str]) -> bool:
    return bool(idea.clue.strip()) and idea.clue.casefold() not in used and not names_the_picture(mind, idea)


def _imagined_points(mind: Mind, view: DixitView, ideas: Sequence[Idea], luck: Luck) -> Floats:
    """What each idea would earn, on average, among strangers who hold random cards."""
    others = [card for card in mind.sample() if card.card.id not in view.hand]
    if not others:
        return np.ones(len(ideas))
    rules, listeners, random = view.rules, len(view.players) - 1, dice(luck)
    clues, captions = np.array([idea.vector for idea in ideas]), None
    if any(card.embedding for card in [*others, *(idea.impression for idea in ideas)]):
        captions = mind.bridge.captions([idea.clue for idea in ideas], clues)

    # From here on the axes are: idea, imagined round, listener, and then any cards.
    seats = (_IMAGINED_ROUNDS, listeners)
    other_fits = np.column_stack([card.fit(clues, None, captions) for card in others])
    hands = other_fits[:, random.randint(len(others), size=(*seats, rules.hand_size))]
    given = np.sort(hands)[..., -rules.cards_given :].reshape(len(ideas), _IMAGINED_ROUNDS, 1, -1)
    decoys = given + random.normal(0, _IMAGINED_WHIM, (*seats, given.shape[-1]))
    own = np.eye(listeners, dtype=bool).repeat(rules.cards_given, axis=1)
    best_decoy = np.where(own, -np.inf, decoys).max(axis=-1)

    told = _fits_for_strangers(ideas, clues, captions)[:, random.randint(len(_STRANGERS), size=seats)]
    finders = (told + random.normal(0, _IMAGINED_WHIM, seats) > best_decoy).sum(axis=-1)
    points = [rules.none_found.storyteller, *[rules.some_found.storyteller] * (listeners - 1)]
    return np.asarray(np.array([*points, rules.all_found.storyteller])[finders].mean(axis=-1), np.float64)


def _fits_for_strangers(ideas: Sequence[Idea], clues: Vectors, captions: Floats | None) -> Floats:
    fits = np.empty((len(ideas), len(_STRANGERS)))
    for impression in dict.fromkeys(idea.impression for idea in ideas):
        rows = [row for row, idea in enumerate(ideas) if idea.impression is impression]
        own = None if captions is None else captions[rows]
        fits[rows] = np.column_stack([impression.fit(clues[rows], stranger, own) for stranger in _STRANGERS])
    return fits
