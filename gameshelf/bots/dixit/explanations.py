"""Explains why a clue fits a card: the storyteller's sentence after a round, and the phrase that decided a vote."""

import re
from collections import ChainMap
from collections.abc import Sequence
from itertools import islice

import numpy as np

from gameshelf.bots.dixit.card_knowledge import CardKnowledge
from gameshelf.bots.dixit.card_profile import CardProfile
from gameshelf.bots.dixit.keywords import stems
from gameshelf.bots.dixit.picture_clues import colour_clues, last_resort_clues, subject_clues
from gameshelf.bots.dixit.skills import SKILLS
from gameshelf.bots.dixit.taste import Taste
from gameshelf.bots.dixit.text_encoders import cosine_similarity
from gameshelf.bots.dixit.vote_remarks import VoteReason
from gameshelf.bots.vision.picture_embedding import PictureEmbedding
from gameshelf.decks.built_in_words import notes_on
from gameshelf.engine.dixit.scoring import Round
from gameshelf.engine.dixit.view import DixitView
from gameshelf.i18n import AnyText, quoted, say
from gameshelf.storage.plans import Level
from gameshelf.storage.translations import best_language

LONGEST = 180
_LONGEST_QUOTE = 60
_MOST_SENTENCES = 6
_RELATED = 0.35
_FAINT = 0.25  # A weaker match than this is chance.
_QUOTABLE = 3.0  # Standard deviations by which an association must be more like the clue than generic clues are.
_MOST_THOUGHTS = 3
_SUITS_THE_CARD = 1.0
_HEAD_START = 0.15  # A description's first sentence is its summary, so another must fit this much better.


def explain(knowledge: CardKnowledge, told: Round) -> str:
    """Plain text in the table's language, as the record keeps it."""
    return best_language([knowledge.language]).say(_reason(knowledge, knowledge.profile(told.card), told.clue))


def vote_reason_for(
    knowledge: CardKnowledge, view: DixitView, card: str, level: Level, *, children: bool = False
) -> VoteReason:
    """Why this seat voted for the card."""
    assert view.seat is not None
    clue, profile = view.clue or "", knowledge.profile(card)
    choices = [view.table[slot - 1] for slot in view.open_slots]
    fits = knowledge.fits(choices, clue, view.seat, level)
    if fits[choices.index(card)] < max(fits) or not clue.strip() or profile.is_blank:
        return VoteReason(clue, card, is_guess=True)
    taste, vector = Taste(view.seat, SKILLS[level].knowledge), knowledge.encode_clue(clue)
    thoughts = None
    if profile.embedding:
        words, picture = profile.shares(vector, taste, knowledge.caption(clue))
        if picture[0] > words[0] or not profile.phrases:
            thoughts = _seen_thoughts(knowledge, profile.embedding, clue)
    if thoughts is None:
        usual = cosine_similarity(vector, knowledge.generic.vectors)
        least = max(usual.mean() + _QUOTABLE * usual.std(), _RELATED)
        thoughts = [phrase for phrase, alike in profile.nearest_associations(vector, taste) if alike >= least]
    unsaid = notes_on(profile.card, knowledge.language).rare if children else frozenset()
    told = stems(clue, knowledge.language)
    quotable = (
        each
        for each in thoughts
        if len(each) <= _LONGEST_QUOTE and each not in unsaid and stems(each, knowledge.language) - told
    )
    is_guess = not thoughts and max(fits) < _SUITS_THE_CARD
    return VoteReason(clue, card, tuple(islice(quotable, _MOST_THOUGHTS)), is_guess)


def _reason(knowledge: CardKnowledge, profile: CardProfile, clue: str) -> AnyText:
    card = profile.card
    if not clue.strip():
        return say("I did not hear the clue, so your guess is as good as mine.")
    if reason := notes_on(card, knowledge.language).clues.get(clue):
        return reason
    for clues in (subject_clues, colour_clues, last_resort_clues):
        if reason := clues(profile, knowledge.language).get(clue):
            return reason
    if sentences := _sentences(card.description):
        sentence = _shortened(_most_fitting(knowledge, sentences, clue), LONGEST)
        return sentence if sentence[-1] in ".!?…" else say("The picture shows {words}.", words=_quoted(sentence))
    if clue in profile.learnt:
        return say("Somebody once said {clue} for this card, and I remembered.", clue=_quoted(clue))
    if card.title.strip():
        return say("This picture is called {title}.", title=_quoted(card.title))
    if near := _nearest_other_phrase(knowledge, profile, clue):
        return say("It reminds me of {words}, and so of {clue}.", words=_quoted(near), clue=_quoted(clue))
    if clue in profile.phrases:
        return say("This picture brings {clue} to my mind.", clue=_quoted(clue))
    return say("I know too little of this picture, so {clue} was a guess.", clue=_quoted(clue))


def _seen_thoughts(knowledge: CardKnowledge, embedding: PictureEmbedding, clue: str) -> list[str]:
    """The picture's phrases, the nearest to the clue first. Empty if the picture hardly fits the clue."""
    words = embedding.sure_words(knowledge.language)
    if not words or embedding.fit(knowledge.caption(clue))[0] < _SUITS_THE_CARD:
        return []
    known = ChainMap(knowledge.picture_clue_vectors, knowledge.projection.vectors)
    alike = cosine_similarity(knowledge.encode_clue(clue), np.vstack([known[word] for word in words]))[0]
    return [words[place] for place in np.argsort(-alike, kind="stable")[:2]]


def _sentences(description: str) -> list[str]:
    # A short word before a full stop may be "Mr" or "St".
    return list(filter(None, re.split(r"(?<=\w{3}[.!?])\s+", description.strip())))[:_MOST_SENTENCES]


def _most_fitting(knowledge: CardKnowledge, sentences: Sequence[str], clue: str) -> str:
    fits = cosine_similarity(
        knowledge.encode_clue(clue), np.vstack([knowledge.encode_clue(each) for each in sentences])
    )[0]
    best = int(fits.argmax())
    return sentences[best if fits[best] > max(fits[0] + _HEAD_START, _FAINT) else 0]


def _nearest_other_phrase(knowledge: CardKnowledge, profile: CardProfile, clue: str) -> str | None:
    alike = cosine_similarity(knowledge.encode_clue(clue), profile.vectors)[0]
    near = (profile.phrases[place] for place in np.argsort(-alike, kind="stable") if alike[place] >= _RELATED)
    return next(
        (phrase for phrase in near if stems(phrase, knowledge.language) - stems(clue, knowledge.language)), None
    )


def _quoted(phrase: str) -> AnyText:
    return quoted(_shortened(phrase, _LONGEST_QUOTE))


def _shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rsplit(' ', 1)[0].rstrip(',;:')}…"
