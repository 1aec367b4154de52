"""Why the clue fits: a word on how the round went, what the picture shows, and the thought that led on from it."""

import re

import numpy as np

from gameshelf.art.decks import Card
from gameshelf.bots.dixit.encoders import likeness
from gameshelf.bots.dixit.impressions import Impression
from gameshelf.bots.dixit.mind import Mind
from gameshelf.bots.dixit.words import key_words, stems
from gameshelf.engine.dixit.scoring import Result, Round
from gameshelf.engine.luck import Luck

LONGEST = 300
_LONGEST_SCENE = 180
_LONGEST_QUOTE = 60
_RELATED = 0.35

_ALL_FOUND = (
    "Was I so obvious?",
    "You read me like a book.",
    "So much for being mysterious.",
    "Oh dear, every one of you.",
    "I may as well have pointed.",
    "And I thought I was being sly.",
)
_NONE_FOUND = (
    "Nobody? Truly?",
    "It made perfect sense in my head.",
    "I see I wandered off alone.",
    "Too clever by half, it seems.",
    "Hear me out.",
    "Not one of you! Let me try again.",
)
_SOME_FOUND = (
    "Well spotted, {finders}.",
    "I knew I could count on {finders}.",
    "{finders} saw it too.",
    "Thank you, {finders}!",
    "Great minds, {finders}.",
    "A bow to {finders}.",
    "Nothing gets past {finders}.",
)
_SCENES = (
    "Look: {scene}",
    "Just look: {scene}",
    "Here is what I saw: {scene}",
    "It is all there: {scene}",
    "See for yourselves: {scene}",
    "This caught my eye: {scene}",
    "Take another look: {scene}",
)
_TITLES = ("I call this one {title}.", "To me this is {title}.", "This is {title}.")
_TWO_STEPS = (
    "I thought of {far}, then {near}, and landed on {clue}.",
    "From {far} my mind hopped to {near}, and on to {clue}.",
    "It says {far} and {near} to me, so: {clue}.",
    "I had {far} and {near} on the tip of my tongue, but {clue} won.",
    "Stir {far} into {near}, and you get {clue}.",
)
_ONE_STEP = (
    "It whispers {near}, and from there it is one step to {clue}.",
    "I nearly said {near}, but {clue} was more fun.",
    "First I thought {near}, and then, of course, {clue}.",
    "That means {near} to me, hence {clue}.",
    "Start at {near}, follow your nose, and there is {clue}.",
)
_NO_STEP = (
    "If that isn't {clue}, what is?",
    "What could I say but {clue}?",
    "It has {clue} written all over it.",
    "One glance, and I thought: {clue}.",
)
_LEARNT = (
    "One of you once said {clue} for this card, and I never forgot.",
    "I learnt {clue} at this very table.",
    "I confess that I borrowed {clue} from one of you.",
)
_GUESSED = (
    "Nobody has told me what is on this card, so {clue} was pure daydream.",
    "I have no words for this picture yet. I shut my eyes and thought of {clue}.",
    "This card is a mystery to me, and {clue} was a shot in the dark.",
)
_UNHEARD = ("I did not hear the clue, so your guess is as good as mine.",)


def explain(mind: Mind, told: Round, players: tuple[str, ...], luck: Luck) -> str:
    impression = mind.impression(told.card)
    reaction = _reaction(told, players, luck)
    reason = " ".join(
        filter(None, [_picture(mind, impression.card, told.clue, luck), _thought(mind, impression, told.clue, luck)])
    )
    return f"{reaction} {reason}" if len(reaction) + len(reason) < LONGEST else reason


def _reaction(told: Round, players: tuple[str, ...], luck: Luck) -> str:
    if told.result is not Result.SOME_FOUND:
        return luck.pick(_ALL_FOUND if told.result is Result.ALL_FOUND else _NONE_FOUND)
    *others, last = (name for name, score in zip(players, told.scores, strict=True) if score.found)
    return luck.pick(_SOME_FOUND).format(finders=f"{', '.join(others)} and {last}" if others else last)


def _picture(mind: Mind, card: Card, clue: str, luck: Luck) -> str:
    """Of the description's first two sentences, the one that has more to do with the clue."""
    # A short word before a full stop may be "Mr" or "St".
    sentences = re.split(r"(?<=\w{3}[.!?])\s+", card.description.strip())[:2]
    if not sentences[0]:
        return luck.pick(_TITLES).format(title=_quoted(card.title)) if card.title.strip() else ""
    closest = int(likeness(mind.hear(clue), np.vstack([mind.hear(each) for each in sentences])).argmax())
    scene = _shortened(sentences[closest], _LONGEST_SCENE)
    opener = scene.split()[0]
    if opener != "I" and not key_words(opener):  # Any other word may be a name, and keeps its capital.
        scene = scene[0].lower() + scene[1:]
    return luck.pick(_SCENES).format(scene=scene if scene[-1] in ".!?…" else f"{scene}.")


def _thought(mind: Mind, impression: Impression, clue: str, luck: Luck) -> str:
    steps = _stepping_stones(mind, impression, clue)
    if not clue.strip():
        wordings: tuple[str, ...] = _UNHEARD
    elif clue in impression.learnt:
        wordings = _LEARNT
    elif not impression.phrases:
        wordings = _GUESSED
    else:
        wordings = (_NO_STEP, _ONE_STEP, _ONE_STEP + _TWO_STEPS)[len(steps)]
    quotes = dict(zip(("near", "far"), map(_quoted, steps), strict=False))
    return luck.pick(wordings).format(clue=_quoted(clue), **quotes)


def _stepping_stones(mind: Mind, impression: Impression, clue: str) -> list[str]:
    """Up to two of the card's other associations that are close to the clue, the closest first."""
    phrases = impression.phrases[impression.sight_count :]
    alike = likeness(mind.hear(clue), impression.vectors[impression.sight_count :])[0]
    steps: list[str] = []
    said = stems(clue)
    for place in np.argsort(-alike, kind="stable"):
        if alike[place] < _RELATED or len(steps) == 2:
            break
        if (words := stems(phrases[place])) and not words & said:
            steps.append(phrases[place])
            said |= words
    return steps


def _quoted(phrase: str) -> str:
    return f"“{_shortened(phrase, _LONGEST_QUOTE)}”"


def _shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[:limit].rsplit(' ', 1)[0].rstrip(',;:')}…"
