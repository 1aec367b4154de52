"""Why a clue fits a card: a short, true sentence from the storyteller, and the thought behind a vote."""

import re
from collections.abc import Sequence
from itertools import chain, repeat

import numpy as np

from gameshelf.bots.dixit.encoders import likeness
from gameshelf.bots.dixit.impressions import Impression
from gameshelf.bots.dixit.mind import Mind
from gameshelf.bots.dixit.remarks import Grounds
from gameshelf.bots.dixit.words import stems
from gameshelf.bots.vision.picture_embedding import PictureEmbedding
from gameshelf.decks.built_in_words import CardNotes, notes_on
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
_SUITS_THE_PICTURE = 1.0
_ON_THEME = 0.55
_HEAD_START = 0.15  # A description's first sentence gives the heart of the picture: another must fit this much better.


def explain(mind: Mind, told: Round) -> str:
    """Plain text in the table's language, as the record keeps it."""
    return best_language([mind.language]).say(_reason(mind, mind.impression(told.card), told.clue))


def grounds_for(mind: Mind, view: DixitView, card: str, level: Level, *, children: bool = False) -> Grounds | None:
    """What won this seat's vote for the card. None if that is too long to say, or not for this table's ears."""
    assert view.seat is not None
    clue, impression = view.clue or "", mind.impression(card)
    choices = [view.table[slot - 1] for slot in view.open_slots]
    fits = mind.fits(choices, clue, view.seat, level)
    is_whim = fits[choices.index(card)] < max(fits)
    if is_whim or not clue.strip() or impression.is_blank:
        return Grounds(clue, card)
    taste = mind.taste(view.seat, level)
    if impression.embedding:
        words, picture = impression.shares(mind.hear(clue), taste, mind.caption(clue))
        if picture[0] > words[0] or not impression.phrases:
            return Grounds(clue, card, _seen_thought(mind, impression.embedding, clue, children=children))
    phrase, alike = impression.best_match(mind.hear(clue), taste)
    if alike < _FAINT:
        return Grounds(clue, card)
    if len(phrase) > _LONGEST_QUOTE or (children and phrase in notes_on(impression.card, mind.language).rare):
        return None
    return Grounds(clue, card, phrase)


def _reason(mind: Mind, impression: Impression, clue: str) -> AnyText:
    card = impression.card
    if not clue.strip():
        return say("I did not hear the clue, so your guess is as good as mine.")
    if (notes := notes_on(card, mind.language)).statements:
        return _statement(mind, notes, clue)
    if sentences := _sentences(card.description):
        sentence = _shortened(_most_fitting(mind, sentences, clue), LONGEST)
        return sentence if sentence[-1] in ".!?…" else say("The picture shows {words}.", words=_quoted(sentence))
    if clue in impression.learnt:
        return say("Somebody once said {clue} for this card, and I remembered.", clue=_quoted(clue))
    if card.title.strip():
        return say("This picture is called {title}.", title=_quoted(card.title))
    if impression.embedding and (subjects := impression.embedding.subjects(mind.language)):
        thing = _nearest_in_bank(mind, subjects, clue)
        # Translators: {thing} is such as "a cat" or "flowers", in the nominative.
        return say("I see {thing} in it, and that made me think of {clue}.", thing=thing, clue=_quoted(clue))
    if near := _nearest_other_phrase(mind, impression, clue):
        return say("It reminds me of {words}, and so of {clue}.", words=_quoted(near), clue=_quoted(clue))
    if clue in impression.phrases or (impression.embedding and clue in impression.embedding.ideas(mind.language)):
        return say("This picture brings {clue} to my mind.", clue=_quoted(clue))
    return say("I know too little of this picture, so {clue} was a guess.", clue=_quoted(clue))


def _seen_thought(mind: Mind, embedding: PictureEmbedding, clue: str, *, children: bool) -> str | None:
    """Of what the picture brings to mind, the phrase nearest the clue. None if the picture hardly suits the clue."""
    words = embedding.words(mind.language, children=children)
    suits = embedding.fit(mind.caption(clue))[0] >= _SUITS_THE_PICTURE
    return _nearest_in_bank(mind, words, clue) if words and suits else None


def _nearest_in_bank(mind: Mind, phrases: Sequence[str], clue: str) -> str:
    alike = likeness(mind.hear(clue), np.vstack([mind.bridge.vectors[phrase] for phrase in phrases]))[0]
    return phrases[int(alike.argmax())]


def _statement(mind: Mind, notes: CardNotes, clue: str) -> str:
    """The one with a theme close to the clue. Failing that the first, which gives the heart of the picture."""
    fits = {
        statement: likeness(mind.hear(clue), np.vstack([mind.hear(each) for each in (statement, *themes)])).max()
        for statement, themes in zip(notes.statements, chain(notes.themes, repeat(())), strict=False)
    }
    close = [statement for statement, fit in fits.items() if fit >= _ON_THEME]
    return max(close, key=fits.__getitem__, default=notes.statements[0])


def _sentences(description: str) -> list[str]:
    # A short word before a full stop may be "Mr" or "St".
    return list(filter(None, re.split(r"(?<=\w{3}[.!?])\s+", description.strip())))[:_MOST_SENTENCES]


def _most_fitting(mind: Mind, sentences: Sequence[str], clue: str) -> str:
    fits = likeness(mind.hear(clue), np.vstack([mind.hear(each) for each in sentences]))[0]
    best = int(fits.argmax())
    return sentences[best if fits[best] > max(fits[0] + _HEAD_START, _FAINT) else 0]


def _nearest_other_phrase(mind: Mind, impression: Impression, clue: str) -> str | None:
    alike = likeness(mind.hear(clue), impression.vectors)[0]
    near = (impression.phrases[place] for place in np.argsort(-alike, kind="stable") if alike[place] >= _RELATED)
    return next((phrase for phrase in near if stems(phrase, mind.language) - stems(clue, mind.language)), None)


def _quoted(phrase: str) -> AnyText:
    return quoted(_shortened(phrase, _LONGEST_QUOTE))


def _shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rsplit(' ', 1)[0].rstrip(',;:')}…"
