"""Which blocks a phone shows at each step of Clue Diced."""

from collections.abc import Sequence
from functools import lru_cache

from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import Face, card_of, colour_of, role_of
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.presenters import accusation, labels, panel_steps, second_person, status_text
from gameshelf.games.clue_diced.presenters.case_stories import case_of, goal
from gameshelf.games.clue_diced.presenters.display_names import FACES, ROLES, wanted_for
from gameshelf.games.clue_diced.presenters.latest_answer import latest_answer, staged_answer
from gameshelf.games.clue_diced.presenters.line_up import FINAL_TITLE, FINGER_TITLE
from gameshelf.games.clue_diced.presenters.phone_blocks import (
    AccusationStakes,
    BonusPanel,
    CardFan,
    CaseBriefing,
    CaseSolution,
    DetectiveSheet,
    DiceToThrow,
    EnvelopePeek,
    OlderTurns,
    RolledDice,
    Suspect,
    SuspectPicker,
    SuspectRow,
)
from gameshelf.games.clue_diced.presenters.sheet.auto_fill import rolled_cards
from gameshelf.games.clue_diced.presenters.sheet.marks import cell_name
from gameshelf.games.clue_diced.presenters.sheet.phone_sync import ClueNotepad
from gameshelf.games.clue_diced.presenters.sheet.store import SheetStore
from gameshelf.games.clue_diced.presenters.turn_log import PhoneLog
from gameshelf.games.clue_diced.presenters.turn_state import front_card
from gameshelf.i18n import AnyText, any_of, say
from gameshelf.presenters.panel import PanelStep
from gameshelf.presenters.phone_blocks import Art, Block, OptionsBlock, PicturesBlock, StripBlock, TextBlock
from gameshelf.presenters.phone_screens import PhoneScreens, Tab, chip, winners
from gameshelf.presenters.presenter import Presenter, Secret
from gameshelf.presenters.snapshot import Snapshot


class CluePhone(PhoneScreens[ClueView]):
    suspense = say("An accusation! The envelope is being opened on the big screen.")

    def __init__(self, presenter: Presenter[ClueView]) -> None:
        super().__init__(presenter)
        self._case = case_of(presenter.plan)
        self._log = PhoneLog()
        self.notepad = ClueNotepad(SheetStore(), self._log)

    def play(self, snapshot: Snapshot[ClueView], step: PanelStep) -> Sequence[Block]:
        view = snapshot.view
        if step.last_word:
            return [SuspectRow(tuple(_named(view, card) for card in view.rules.cards), "large", only_picked=True)]
        if view.outcome:
            parts = tuple((_suspect(view, card), self._case.told(view.rules, card)) for card in view.envelope)
            return [winners(view), CaseSolution(self._case.title, parts)]
        if step.key == accusation.NAMING:
            return [_strip(view), AccusationStakes(status_text.stakes(view)), _line_up(view, is_final=True)]
        latest = latest_answer(view)
        # A new question makes the last one's answer history.
        framing = [_strip(view), *([latest] if latest and step.key not in (Phase.SUGGEST, Phase.SHOW) else [])]
        if view.seat is None:
            return [*framing, *self._above_the_hand(view, step)]
        if step.key == Face.FINGER:
            return [*framing, _line_up(view, is_final=False)]  # The player's own cards are stamped on it.
        title = say("You are out, but still show cards") if view.seat in view.out else say("Your cards")
        hand = SuspectRow(tuple(_suspect(view, card) for card in view.hand), "small", title)
        return [*framing, *self._above_the_hand(view, step), hand]

    def waiting(self, view: ClueView) -> AnyText:
        return second_person.waiting(view)

    def tabs(self, snapshot: Snapshot[ClueView]) -> Sequence[Tab]:
        view = snapshot.view
        recent = self._log.recent(view)
        older: Sequence[Block] = self._log.older(view) if view.seat is None else [OlderTurns()]  # With the sheet.
        return [
            *([] if view.seat is None else [Tab("sheet", say("Sheet"), "pencil", [_sheet(view)])]),
            Tab(
                "log",
                say("Log"),
                "list",
                [*recent, *older] if recent else [TextBlock(say("Nothing has happened yet."))],
            ),
            Tab("case", say("Case"), "folder", [self._file(view)]),
        ]

    def staged(self, view: ClueView, history: Sequence[Event], at: int) -> Secret | None:
        return staged_answer(view, history[: at + 1])

    def secret_picture(self, secret: Secret, view: ClueView) -> Sequence[Block]:
        if secret.key == "peeked":
            return [EnvelopePeek(secret.shows[0])]
        return [
            SuspectRow(tuple(_suspect(view, card) for card in secret.shows), "large" if secret.shows[1:] else "huge")
        ]

    def _above_the_hand(self, view: ClueView, step: PanelStep) -> list[Block]:
        match step.key:
            case Phase.ROLL:
                dice = DiceToThrow(view.rules.colours[::2], view.rules.bonus_die[0], step.buttons[0].text)
                return [dice, *([self._file(view)] if view.turn == 0 else [])]
            case Phase.PICK:
                return [_fan(view)]
            case Phase.SUGGEST:
                return [_board(view), _bonus(view)]
            case Phase.SHOW:
                return _showable(view, step)
            case Face.MAGNIFIER | Face.QUESTION:
                return [_bonus(view), OptionsBlock()]
            case Face.EYE:
                return [_bonus(view), PicturesBlock((Art("envelope", say("The envelope")),), "large")]
            case _:
                is_opening = view.turn <= 1 and view.seat != view.detective
                return [*([_dice(view)] if view.dice else []), *([self._file(view)] if is_opening else [])]

    def _file(self, view: ClueView) -> CaseBriefing:
        case, roles = self._case, view.rules.roles
        wanted = tuple((role, wanted_for(role), case.wanted(role)) for role in roles)
        return CaseBriefing(case.picture, case.where, case.title, case.story, wanted, goal(roles))


def _suspect(view: ClueView, card: str, option: str = "") -> Suspect:
    return _described(card, view.rules.suspect_name(colour_of(card)), card_name(view.rules, card), option)


@lru_cache(maxsize=512)  # Every phone's sheet names all the cards at every move.
def _described(card: str, character: AnyText, label: AnyText, option: str) -> Suspect:
    role = role_of(card)
    return Suspect(role, colour_of(card), character, ROLES[role], label, cell_name((card, None)), option)


def _named(view: ClueView, card: str) -> Suspect:
    return _suspect(view, card, accusation.suspect_key(card))


def _by_role(view: ClueView) -> tuple[tuple[Suspect, ...], ...]:
    rules = view.rules
    return tuple(tuple(_named(view, card_of(role, colour)) for colour in rules.colours) for role in rules.roles)


def _line_up(view: ClueView, *, is_final: bool) -> SuspectPicker:
    title = FINAL_TITLE if is_final else FINGER_TITLE
    return SuspectPicker(_by_role(view), is_line_up=True, title=title, is_final=is_final, peek=_peek(view))


def _peek(view: ClueView) -> AnyText:
    colour = front_card(view)
    return (
        say("You peeked: the front card is {character}.", character=view.rules.suspect_name(colour)) if colour else ""
    )


def _board(view: ClueView) -> SuspectPicker:
    """Each role offers all three dice, so that placing one is a single tap."""
    assert view.dice
    dice = list(enumerate(view.dice.suspects))
    rows = (
        tuple(_suspect(view, card_of(role, colour), panel_steps.die_key(die, role)) for die, colour in dice)
        for role in view.rules.roles
    )
    return SuspectPicker(tuple(rows), is_line_up=False)


def _showable(view: ClueView, step: PanelStep) -> list[Block]:
    assert view.dice
    asked = say(
        "{name} asks for {cards}. Nobody else will see your card.",
        name=status_text.name(view, view.detective),
        cards=any_of([card_name(view.rules, card) for card in view.dice.asked]),
    )
    options = zip(view.hand, step.options, strict=True)
    cards = tuple(_suspect(view, card, option.key) for card, option in options if not option.barred)
    return [TextBlock(asked, area="answer"), SuspectRow(cards, "large")]


def _strip(view: ClueView) -> StripBlock:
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
    return StripBlock(tuple(chips))


def _dice(view: ClueView) -> RolledDice:
    assert view.dice
    suspects = tuple((colour, view.rules.suspect_name(colour)) for colour in view.dice.suspects)
    return RolledDice(view.turn, suspects, view.dice.bonus, FACES[view.dice.bonus])


def _fan(view: ClueView) -> CardFan:
    assert view.dice
    assert view.dice.answerer is not None
    total = view.hand_sizes[view.dice.answerer]
    return CardFan(tuple(labels.pull_card(at, total) for at in range(total)))


def _bonus(view: ClueView) -> BonusPanel:
    assert view.dice
    return BonusPanel(view.dice.bonus, FACES[view.dice.bonus], status_text.bonus_line(view))


def _sheet(view: ClueView) -> DetectiveSheet:
    columns = [(str(seat), say("You") if seat == view.seat else name) for seat, name in enumerate(view.players)]
    notes = filter(None, [_peek(view), say("Tap an empty box to mark it, or a filled one to learn why.")])
    return DetectiveSheet((*columns, ("envelope", say("Envelope"))), _by_role(view), tuple(notes), rolled_cards(view))
