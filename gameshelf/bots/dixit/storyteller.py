"""Chooses a card and a clue: simulates rounds for each candidate, and picks one that some, but not all, would find."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from gameshelf.bots.dixit.card_knowledge import CardKnowledge
from gameshelf.bots.dixit.card_profile import CardProfile
from gameshelf.bots.dixit.keywords import stems
from gameshelf.bots.dixit.picture_clues import colour_clues, last_resort_clues, subject_clues
from gameshelf.bots.dixit.skills import SKILLS, numpy_random
from gameshelf.bots.dixit.taste import Taste
from gameshelf.bots.dixit.text_encoders import Floats, Vectors, cosine_similarity
from gameshelf.bots.dixit.variant_clues import open_table_finders, together_chances
from gameshelf.decks.built_in_words import added_associations, notes_on
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.luck import Luck
from gameshelf.storage.plans import Level

_SYNONYM = 0.62  # A clue this similar to something in the picture merely names it.
_FOREIGN_SYNONYM = 0.75  # To the multilingual model, all short phrases are more alike.
_SIMULATED_ROUNDS = 100
_SIMULATED_NOISE = 0.35
# Not the tastes of the bots at the table, which would let bots collude.
_SIMULATED_LISTENERS = tuple(Taste(seat) for seat in range(100, 104))
_NEARLY_AS_GOOD = 0.8  # Of the best clue's points. Any higher, and a card would always get the same few clues.
_GENERIC_CHOICES = 8
_SUBJECT_CHOICES = 2  # Given all the clues of a subject, an expert would always tell the same one.
_MOST_MEASURED = 3  # Measuring the colours of a picture takes time.
_RARE_TURNS = 0.1  # The share of turns on which obscure references may be used, if no children play.


@dataclass(frozen=True)
class ClueCandidate:
    profile: CardProfile
    clue: str
    vector: Vectors


def tell(
    knowledge: CardKnowledge, view: DixitView, level: Level, luck: Luck, *, children: bool = False
) -> tuple[str, str]:
    """A card from the hand, or from the open table, and its clue."""
    hand = [knowledge.profile(card) for card in luck.shuffled(view.tellable)]
    used = {each.clue.casefold() for each in view.history}
    count = SKILLS[level].candidates
    each_card = -(-count // len(hand))
    with_rare = luck.random() < _RARE_TURNS and not children
    thoughts = (_candidates(knowledge, card, used, luck, with_rare=with_rare) for card in hand)
    candidates = [candidate for each in thoughts for candidate in islice(each, each_card)]
    if not candidates:
        candidates = _colour_candidates(knowledge, hand, used, luck)
    if not candidates:
        readable = [card for card in hand if not card.is_blank] or hand[:1]
        candidates = [_generic_candidate(knowledge, card, used, luck) for card in readable]
    candidates = candidates[:count]
    if len(candidates) > 1:
        points = _simulated_points(knowledge, view, candidates, luck)
        candidates = [
            candidate
            for candidate, worth in zip(candidates, points, strict=True)
            if worth >= points.max() * _NEARLY_AS_GOOD
        ]
    candidate = luck.pick(candidates)
    return candidate.profile.card.id, candidate.clue


def names_the_picture(knowledge: CardKnowledge, candidate: ClueCandidate) -> bool:
    """Whether the clue takes a word from what the picture is said or seen to show, or is a synonym of one."""
    profile, language = candidate.profile, knowledge.language
    subjects = profile.embedding.subjects(language) if profile.embedding else []
    visible = np.vstack(
        [profile.vectors[: profile.visible_count], *(knowledge.projection.vectors[s] for s in subjects)]
    )
    named = " ".join([profile.card.title, profile.card.description, *subjects])
    synonym = _SYNONYM if language == "en" else _FOREIGN_SYNONYM
    return bool(
        stems(candidate.clue, language) & stems(named, language)
        or (cosine_similarity(candidate.vector[None], visible) >= synonym).any()
    )


def _candidates(
    knowledge: CardKnowledge, profile: CardProfile, used: Collection[str], luck: Luck, *, with_rare: bool
) -> Iterator[ClueCandidate]:
    """A built-in card's clues, which have reasons. Any other card's own words, then the clues of its subject."""
    untold = frozenset() if with_rare else notes_on(profile.card, knowledge.language).rare
    places = luck.shuffled(range(profile.visible_count, len(profile.phrases)))
    candidates = [ClueCandidate(profile, profile.phrases[place], profile.vectors[place]) for place in places]
    if profile.clues.phrases:
        added = added_associations(profile.card, knowledge.language)
        candidates = luck.shuffled(
            [
                *(
                    ClueCandidate(profile, *each)
                    for each in zip(profile.clues.phrases, profile.clues.vectors, strict=True)
                ),
                *(candidate for candidate in candidates if candidate.clue in added),
            ]
        )
    else:
        seen = (clue for clue in subject_clues(profile, knowledge.language) if clue not in profile.phrases)
        candidates += luck.shuffled([_picture_candidate(knowledge, profile, clue) for clue in seen])[:_SUBJECT_CHOICES]
    return (
        candidate
        for candidate in candidates
        if candidate.clue not in untold and _is_tellable(knowledge, candidate, used)
    )


def _colour_candidates(
    knowledge: CardKnowledge, hand: Sequence[CardProfile], used: Collection[str], luck: Luck
) -> list[ClueCandidate]:
    """For a hand in which no subject is plain to see. A clue is told twice sooner than one that has no reason."""
    seen = [card for card in hand if card.embedding][:_MOST_MEASURED]
    measured, last_resorts = (
        luck.shuffled(
            [_picture_candidate(knowledge, card, clue) for card in seen for clue in clues(card, knowledge.language)]
        )
        for clues in (colour_clues, last_resort_clues)
    )
    for candidates in (measured, last_resorts):
        if fresh := [candidate for candidate in candidates if candidate.clue.casefold() not in used]:
            return fresh
    return measured or last_resorts


def _picture_candidate(knowledge: CardKnowledge, profile: CardProfile, clue: str) -> ClueCandidate:
    return ClueCandidate(profile, clue, knowledge.picture_clue_vectors[clue])


def _generic_candidate(
    knowledge: CardKnowledge, profile: CardProfile, used: Collection[str], luck: Luck
) -> ClueCandidate:
    """One of the generic clues that fit the card best. For a card with no words, any of them."""
    clues, vectors = knowledge.generic.phrases, knowledge.generic.vectors
    fits = profile.fit(vectors, None, knowledge.projection.captions(clues, vectors) if profile.embedding else None)
    places = sorted(luck.shuffled(range(len(clues))), key=lambda place: -fits[place])
    candidates = [ClueCandidate(profile, clues[place], vectors[place]) for place in places]
    return luck.pick(
        list(
            islice(
                (candidate for candidate in candidates if _is_tellable(knowledge, candidate, used)), _GENERIC_CHOICES
            )
        )
        or candidates
    )


def _is_tellable(knowledge: CardKnowledge, candidate: ClueCandidate, used: Collection[str]) -> bool:
    return (
        bool(candidate.clue.strip())
        and candidate.clue.casefold() not in used
        and (candidate.clue in candidate.profile.clues.phrases or not names_the_picture(knowledge, candidate))
    )


def _simulated_points(
    knowledge: CardKnowledge, view: DixitView, candidates: Sequence[ClueCandidate], luck: Luck
) -> Floats:
    """The storyteller's mean points for each candidate, against simulated listeners with random hands."""
    if view.rules.is_open:
        others = [knowledge.profile(card) for card in view.table]
    else:
        others = [card for card in knowledge.sample() if card.card.id not in view.hand]
    if not others:
        return np.ones(len(candidates))
    rules, listeners, random = view.rules, len(view.players) - 1, numpy_random(luck)
    clues, captions = np.array([candidate.vector for candidate in candidates]), None
    if any(card.embedding for card in [*others, *(candidate.profile for candidate in candidates)]):
        captions = knowledge.projection.captions([candidate.clue for candidate in candidates], clues)

    # From here on the axes are: candidate, simulated round, listener, and then any cards.
    seats = (_SIMULATED_ROUNDS, listeners)
    other_fits = np.column_stack([card.fit(clues, None, captions) for card in others])

    def told_fits() -> Floats:
        fits = _fits_for_listeners(candidates, clues, captions)[
            :, random.randint(len(_SIMULATED_LISTENERS), size=seats)
        ]
        return fits + random.normal(0, _SIMULATED_NOISE, seats)

    if rules.is_together:
        return together_chances(rules, told_fits(), other_fits, _SIMULATED_NOISE, random)
    if rules.is_open:
        is_own = [[card.card.id == candidate.profile.card.id for card in others] for candidate in candidates]
        rivals = np.where(is_own, -np.inf, other_fits)
        return _mean_points(view, open_table_finders(told_fits(), rivals, _SIMULATED_NOISE, random))
    hands = other_fits[:, random.randint(len(others), size=(*seats, rules.hand_size))]
    given = np.sort(hands)[..., -rules.cards_given :].reshape(len(candidates), _SIMULATED_ROUNDS, 1, -1)
    decoys = given + random.normal(0, _SIMULATED_NOISE, (*seats, given.shape[-1]))
    own = np.eye(listeners, dtype=bool).repeat(rules.cards_given, axis=1)
    best_decoy = np.where(own, -np.inf, decoys).max(axis=-1)
    return _mean_points(view, (told_fits() > best_decoy).sum(axis=-1))


def _mean_points(view: DixitView, finders: Floats) -> Floats:
    """The storyteller's, given how many find the card in each imagined round."""
    rules, listeners = view.rules, len(view.players) - 1
    points = [rules.none_found.storyteller, *[rules.some_found.storyteller] * (listeners - 1)]
    return np.asarray(np.array([*points, rules.all_found.storyteller])[finders.astype(int)].mean(axis=-1), np.float64)


def _fits_for_listeners(candidates: Sequence[ClueCandidate], clues: Vectors, captions: Floats | None) -> Floats:
    fits = np.empty((len(candidates), len(_SIMULATED_LISTENERS)))
    for profile in dict.fromkeys(candidate.profile for candidate in candidates):
        rows = [row for row, candidate in enumerate(candidates) if candidate.profile is profile]
        own = None if captions is None else captions[rows]
        fits[rows] = np.column_stack([profile.fit(clues[rows], listener, own) for listener in _SIMULATED_LISTENERS])
    return fits
