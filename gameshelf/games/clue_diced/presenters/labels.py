"""The captions, tooltips and accessible names of what the window draws for Clue Diced."""

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.game import ClueDiced
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import ClueRules, Face
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.accusation import warnings
from gameshelf.games.clue_diced.presenters.case_stories.story import CaseStory
from gameshelf.games.clue_diced.presenters.display_names import FACES, ROLES
from gameshelf.games.clue_diced.presenters.status_text import stakes
from gameshelf.i18n import AnyText, Message, say, series, shortened
from gameshelf.presenters.panel import Draft, PanelStep

# The table.
IN_YOUR_HAND = say("In your hand")
IN_THE_ENVELOPE = say("In the envelope")
SEALED_ENVELOPE = say("The sealed envelope holds one card of each role.")
EMPTY_SOCKET = say("Pick up a die first, or drag one here.")
BONUS_DIE = say("Bonus die")
SHEET_KEYS = say("Detective sheet. The arrow keys move, and Space marks.")
WRONG = say("Wrong")
NOT_IN_ENVELOPE = say("Not in the envelope")
GOT_IT = say("Got it")
SEE_SHEET = say("See my sheet on the screen")
OPEN_SHEET = say("Open my sheet")
CLOSE_SHEET = say("Close the sheet")
SOLUTION_TITLE = say("What really happened")
HINT = say("Hint")
TAKE_HINT = say("Set it up for me")
CLOSE = say("Close")
CHART = say("Chart")

# The log and the case file.
LOG_TITLE = say("The case so far")
OPEN_LOG = say("Open the whole log (L)")
CLOSE_LOG = say("Close the log")
CASE_FILE = say("Case file")
UNSOLVED = say("Unsolved")
OPEN_CASE_FILE = say("Read the case file (C)")
CLOSE_CASE_FILE = say("Close the file")
TAKE_CASE = say("Take the case")

# Sheets on paper.
PAPER_TITLE = say("Detective sheets")
PAPER_HOW = say(
    "Each player needs a sheet and a pencil. Put a tick where you know that a card is, and a cross where it is not."
    " A card that nobody holds is in the envelope."
)
PAPER_COPY = say("No printer? Copy this one: a line for each card, and a column for each player and for the envelope.")
PAPER_PRINT = say("Print or save as PDF")
PAPER_CUT = say("Four sheets fit on a page. Cut along the dashed lines.")
PAPER_OWNER = say("Name:")
PAPER_NOTES = say("Notes")
DONE = say("Done")

# The lesson.
OFFER_LESSON = say("New detective? Learn in three minutes")
START_LESSON = say("First case")
LESSON_TITLE = say("Your first case")
LEAVE_LESSON = say("Leave the lesson")

# The casebook.
CHOOSE_PUZZLE = say("The casebook: choose a case to solve.")
LOADING_PUZZLE = say("Fetching the file…")
WHOSE_CASEBOOK = say("Whose casebook")
DEFAULT_DETECTIVE = say("Detective")
NEW_DETECTIVE = say("Somebody else…")
ASK_DETECTIVE = say("Who is the detective?")
NAME = say("Name")
OPEN_CASEBOOK = say("Open their casebook")
RANKS_NOT_SAVED = say("You can play, but ranks are not being kept.")
HOW_TO_PLAY = say("How to play")
BACK = say("Back")
CANCEL = say("Cancel")

# The house rules.
BONUS_DIE_SIDES = say("Sides of the bonus die")
BONUS_DIE_FIELD = say("The bonus die")
BONUS_MEANINGS = {
    Face.MAGNIFIER: say("See a random card of one opponent."),
    Face.QUESTION: say("Ask one opponent about the character on the unused die."),
    Face.EYE: say("See who is on the envelope’s front card."),
    Face.FINGER: say("Make a free accusation."),
}


def die_face(rules: ClueRules, colour: str, emblem: AnyText) -> AnyText:
    return series([rules.suspect_name(colour), emblem])


def die(face: AnyText, role: str | None, *, is_held: bool) -> Message:
    name = say("Die on {role}: {who}", role=ROLES[role], who=face) if role else say("Die: {who}", who=face)
    return say("Picked up: {die}", die=name) if is_held else name


def put_die_on(role: str) -> Message:
    return say("Put it on {role}", role=ROLES[role])


def bonus_die(face: Face, use: AnyText) -> Message:
    return say("Bonus die: {face}. {use}", face=FACES[face], use=use)


def named_card(rules: ClueRules, card: str) -> Message:
    return say("Named: {card}", card=card_name(rules, card))


def card_in(place: AnyText, rules: ClueRules, card: str) -> Message:
    return say("{place}: {card}", place=place, card=card_name(rules, card))


def chosen_card(name: AnyText) -> Message:
    return say("Chosen: {card}", card=name)


def solution_card(rules: ClueRules, card: str) -> Message:
    return say("In the envelope: {card}", card=card_name(rules, card))


def pull_card(index: int, total: int) -> Message:
    return say("Pull card {number} of {total}", number=index + 1, total=total)


def cards_of(name: str) -> Message:
    return say("{name}’s cards", name=name)


def sheet_of(name: str) -> Message:
    return say("{name}’s sheet", name=shortened(name, 12))


def seen_before(view: ClueView) -> Message:
    return say("{name} has seen this card before.", name=view.players[view.detective])


def peeked(rules: ClueRules, colour: str) -> Message:
    return say("In front: {character}", character=rules.suspect_name(colour))


def reply(event: seen.Passed | seen.Showed) -> Message:
    return say("Pass") if isinstance(event, seen.Passed) else say("Showed a card")


def target(name: str, *, is_chosen: bool) -> tuple[Message, Message]:
    """The status and the accessible name of an opponent's plate, while a bonus may be used on them."""
    if is_chosen:
        return say("Chosen"), say("Chosen: {name}", name=name)
    return say("Click to choose"), say("Choose {name}", name=name)


def accusation_slip(view: ClueView, step: PanelStep, draft: Draft) -> tuple[Message, AnyText]:
    """Its heading and its text: what speaks against the picks, or else what is at stake."""
    warning = warnings(step, draft)
    return (say("Are you sure?"), warning) if warning else (say("One try only"), stakes(view))


def plaque_subtitle(case: CaseStory, rules: ClueRules) -> Message:
    is_shipped = rules.title == str(ClueDiced.title)
    return case.where if is_shipped else say("House rules: {title}", title=rules.title)
