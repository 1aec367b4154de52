"""Clue Diced's screens on a phone. The scripts in `../phone/` draw these blocks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import Face, card_of, colour_of, role_of
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters import event_text, panel_steps, status_text
from gameshelf.games.clue_diced.presenters.case_stories import case_of, goal
from gameshelf.games.clue_diced.presenters.display_names import FACES, ROLES, wanted_for
from gameshelf.games.clue_diced.presenters.sheet.marks import (
    HELP_LABELS,
    HELP_MEANINGS,
    MARK_LABELS,
    cell_name,
    rolled_cards,
)
from gameshelf.games.clue_diced.presenters.sheet.one_of_notes import INSTRUCTIONS, ONE_OF
from gameshelf.games.clue_diced.presenters.sheet.phone_sync import ClueNotepad
from gameshelf.games.clue_diced.presenters.sheet.store import SheetStore
from gameshelf.games.clue_diced.presenters.turn_log import PhoneLog, turns
from gameshelf.i18n import AnyText, Message, any_of, say
from gameshelf.presenters.blocks import Art, Block, Options, Pictures, Strip, Text
from gameshelf.presenters.panel import Step
from gameshelf.presenters.phone import PhoneScreens, Tab, chip, winners
from gameshelf.presenters.presenter import Presenter, Secret
from gameshelf.presenters.snapshot import Snapshot


@dataclass(frozen=True)
class Suspect:
    role: str
    colour: str
    character: str
    role_name: AnyText
    label: AnyText
    cell: str  # Where the sheet says whether it is in the envelope.
    option: str = ""


@dataclass(frozen=True)
class Suspects(Block):
    cards: tuple[Suspect, ...]
    size: str
    title: AnyText = ""
    only_picked: bool = False


@dataclass(frozen=True)
class Board(Block):
    """A row of dice, or of all suspects, for each role. Each is stamped with what the sheet says of it."""

    rows: tuple[tuple[Suspect, ...], ...]
    is_line_up: bool
    title: AnyText = ""
    is_final: bool = False
    ruled_out: Message = say("ruled out")
    guilty: Message = say("guilty")


@dataclass(frozen=True)
class Stakes(Block):
    """What a final accusation risks, and what speaks against the picks so far."""

    text: AnyText


@dataclass(frozen=True)
class File(Block):
    picture: str
    where: AnyText
    title: AnyText
    story: AnyText
    wanted: tuple[tuple[str, Message, Message], ...]  # Each role, its heading and its question.
    goal: AnyText


@dataclass(frozen=True)
class Solution(Block):
    title: AnyText
    parts: tuple[tuple[Suspect, AnyText], ...]


@dataclass(frozen=True)
class Dice(Block):
    turn: int
    suspects: tuple[tuple[str, str], ...]  # Colour and name.
    face: str
    face_name: AnyText


@dataclass(frozen=True)
class Handful(Block):
    """Dice yet to be thrown. A tap or a flick presses the step's button."""

    colours: tuple[str, ...]
    face: str
    label: AnyText


@dataclass(frozen=True)
class Fan(Block):
    """A hand face down. A tap on any card presses the step's button."""

    labels: tuple[Message, ...]


@dataclass(frozen=True)
class Bonus(Block):
    face: str
    face_name: AnyText
    text: AnyText


@dataclass(frozen=True)
class Peek(Block):
    colour: str


@dataclass(frozen=True)
class Filed(Block):
    """Where the log's early turns go. They come from the notepad."""


@dataclass(frozen=True)
class Pencil:
    """For noting that a player showed one of several cards."""

    columns: tuple[str, ...]
    instructions: tuple[AnyText, ...]  # By the number of boxes chosen. With one more, the note is complete.
    button: Message = ONE_OF
    rub_out: Message = say("Rub out this note")


@dataclass(frozen=True)
class Sheet(Block):
    """The printed paper. What is written on it comes from the notepad."""

    columns: tuple[tuple[str, AnyText], ...]  # Its part of a cell's name, and its heading.
    sections: tuple[tuple[Suspect, ...], ...]
    notes: tuple[Message, ...]
    rolled: tuple[str, ...]
    one_of: Pencil
    marks: tuple[tuple[str, Message], ...] = tuple(MARK_LABELS.items())  # In the order in which taps go through them.
    helps: tuple[tuple[str, Message, Message], ...] = tuple(
        (key, text, HELP_MEANINGS[key]) for key, text in HELP_LABELS.items()
    )
    help_title: Message = say("Help with the sheet")
    waiting: Message = say("Sharpening the pencil…")


class CluePhone(PhoneScreens[ClueView]):
    suspense = say("An accusation! The envelope is being opened on the big screen.")

    def __init__(self, presenter: Presenter[ClueView]) -> None:
        super().__init__(presenter)
        self._case = case_of(presenter.plan)
        self._accounts = PhoneLog()
        self.notepad = ClueNotepad(SheetStore(presenter.plan), self._accounts)

    def play(self, snapshot: Snapshot[ClueView], step: Step) -> Sequence[Block]:
        view = snapshot.view
        if step.last_word:
            return [Suspects(tuple(_named(view, card) for card in view.rules.cards), "large", only_picked=True)]
        if view.outcome:
            parts = tuple((_suspect(view, card), self._case.told(view.rules, card)) for card in view.envelope)
            return [winners(view), Solution(self._case.title, parts)]
        title = say("You are out, but still show cards") if view.seat in view.out else say("Your cards")
        hand = Suspects(tuple(_suspect(view, card) for card in view.hand), "small", title)
        return [*self._above_the_hand(view, step), hand]

    def tabs(self, snapshot: Snapshot[ClueView]) -> Sequence[Tab]:
        view = snapshot.view
        recent = self._accounts.recent(view)
        return [
            Tab("sheet", say("Sheet"), "pencil", [_sheet(view)]),
            Tab("log", say("Log"), "list", [*recent, Filed()] if recent else [Text(say("Nothing has happened yet."))]),
            Tab("case", say("Case"), "folder", [self._file(view)]),
        ]

    def secret_picture(self, secret: Secret, view: ClueView) -> Sequence[Block]:
        if secret.key == "peeked":
            return [Peek(secret.shows[0])]
        return [Suspects(tuple(_suspect(view, card) for card in secret.shows), "large" if secret.shows[1:] else "huge")]

    def _above_the_hand(self, view: ClueView, step: Step) -> list[Block]:
        number, events = (turns(view) or [(0, ())])[-1]
        so_far = self._accounts.of(view, number, events[1:] or events)
        match step.key:
            case Phase.ROLL:
                dice = Handful(view.rules.colours[::2], view.rules.bonus_die[0], step.buttons[0].text)
                return [_strip(view), dice, self._file(view) if view.turn == 0 else so_far]
            case Phase.PICK:
                return [_fan(view)]
            case Phase.SUGGEST:
                return [_board(view), _bonus(view)]
            case Phase.SHOW:
                return _showable(view, step)
            case Face.MAGNIFIER | Face.QUESTION:
                return [_bonus(view), Options(), so_far]
            case Face.EYE:
                return [_bonus(view), Pictures((Art("envelope", say("The envelope")),), "large"), so_far]
            case Face.FINGER:
                return [
                    Board(_by_role(view), is_line_up=True, title=say("Finger: a free question")),
                    _bonus(view),
                    so_far,
                ]
            case panel_steps.NAMING:
                return [
                    Board(_by_role(view), is_line_up=True, title=say("Final accusation"), is_final=True),
                    Stakes(status_text.stakes(view)),
                ]
            case _ if view.turn <= 1 and view.seat != view.detective:
                return [self._file(view), *([_dice(view)] if view.dice else []), so_far]
            case _:
                return [_strip(view), *([_dice(view)] if view.dice else []), so_far]

    def _file(self, view: ClueView) -> File:
        case, roles = self._case, view.rules.roles
        wanted = tuple((role, wanted_for(role), case.wanted(role)) for role in roles)
        return File(case.picture, case.where, case.title, case.story, wanted, goal(roles))


def _suspect(view: ClueView, card: str, option: str = "") -> Suspect:
    return _described(card, view.rules.characters[colour_of(card)], card_name(view.rules, card), option)


@lru_cache(maxsize=512)  # Every phone's sheet names all the cards at every move.
def _described(card: str, character: str, label: AnyText, option: str) -> Suspect:
    role = role_of(card)
    return Suspect(role, colour_of(card), character, ROLES[role], label, cell_name((card, None)), option)


def _named(view: ClueView, card: str) -> Suspect:
    return _suspect(view, card, panel_steps.suspect_key(card))


def _by_role(view: ClueView) -> tuple[tuple[Suspect, ...], ...]:
    rules = view.rules
    return tuple(tuple(_named(view, card_of(role, colour)) for colour in rules.colours) for role in rules.roles)


def _board(view: ClueView) -> Board:
    """Each role offers all three dice, so that placing one is a single tap."""
    assert view.dice
    dice = list(enumerate(view.dice.suspects))
    rows = (
        tuple(_suspect(view, card_of(role, colour), panel_steps.die_key(die, role)) for die, colour in dice)
        for role in view.rules.roles
    )
    return Board(tuple(rows), is_line_up=False)


def _showable(view: ClueView, step: Step) -> list[Block]:
    assert view.dice
    asked = say(
        "{name} asks for {cards}. Nobody else will see your card.",
        name=status_text.name(view, view.detective),
        cards=any_of([card_name(view.rules, card) for card in view.dice.asked]),
    )
    options = zip(view.hand, step.options, strict=True)
    cards = tuple(_suspect(view, card, option.key) for card, option in options if not option.barred)
    return [Text(asked), Suspects(cards, "large")]


def _strip(view: ClueView) -> Strip:
    chips = (
        chip(
            view,
            seat,
            say("You") if seat == view.seat else name,
            status_text.seat_status(view, seat),
            is_dim=seat in view.out,
        )
        for seat, name in enumerate(view.players)
    )
    return Strip(tuple(chips))


def _dice(view: ClueView) -> Dice:
    assert view.dice
    suspects = tuple((colour, view.rules.characters[colour]) for colour in view.dice.suspects)
    return Dice(view.turn, suspects, view.dice.bonus, FACES[view.dice.bonus])


def _fan(view: ClueView) -> Fan:
    assert view.dice
    assert view.dice.answerer is not None
    total = view.hand_sizes[view.dice.answerer]
    return Fan(tuple(say("Pull card {number} of {total}", number=at + 1, total=total) for at in range(total)))


def _bonus(view: ClueView) -> Bonus:
    assert view.dice
    return Bonus(view.dice.bonus, FACES[view.dice.bonus], status_text.bonus_line(view))


def _sheet(view: ClueView) -> Sheet:
    columns = [(str(seat), say("You") if seat == view.seat else name) for seat, name in enumerate(view.players)]
    notes = [say("Tap an empty box to mark it, or a filled one to learn why.")]
    if colour := event_text.front_card(view):
        notes.insert(0, say("You peeked: the front card is {character}.", character=view.rules.characters[colour]))
    pencil = Pencil(tuple(map(str, view.opponents)), INSTRUCTIONS[: len(view.rules.roles)])
    return Sheet((*columns, ("envelope", say("Envelope"))), _by_role(view), tuple(notes), rolled_cards(view), pencil)
