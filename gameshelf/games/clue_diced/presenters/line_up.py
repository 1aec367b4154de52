"""What the line-up of suspects shows while one is being named for each role."""

from dataclasses import dataclass

from gameshelf.engine.clue_diced.rules import colour_of
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.accusation import NAMING
from gameshelf.games.clue_diced.presenters.display_names import ROLES
from gameshelf.i18n import AnyText, Message, say
from gameshelf.presenters.panel import Draft, PanelOption, PanelStep

FINAL_TITLE = say("Final accusation")
FINGER_TITLE = say("Finger: a free question")


@dataclass(frozen=True)
class LineUpSuspect:
    key: str  # The option that picks it.
    colour: str
    name: AnyText
    tip: AnyText
    is_chosen: bool
    is_dimmed: bool  # Another is chosen for its role.
    tag: AnyText  # Its warning in a word, once it is chosen.


@dataclass(frozen=True)
class LineUpRow:
    role: str
    label: Message
    suspects: tuple[LineUpSuspect, ...]


@dataclass(frozen=True)
class LineUp:
    title: Message
    is_final: bool
    rows: tuple[LineUpRow, ...]


def line_up(view: ClueView, step: PanelStep, draft: Draft) -> LineUp:
    chosen = {option.place: option for option in draft.picked(step)}

    def suspect(option: PanelOption) -> LineUpSuspect:
        is_chosen = option.key in draft.picks
        tag = say("Yours!") if option.thing in view.hand else say("Seen!")
        return LineUpSuspect(
            option.key,
            colour_of(option.thing),
            name=say("Chosen: {card}", card=option.label) if is_chosen else option.label,
            tip=option.warning or option.label,
            is_chosen=is_chosen,
            is_dimmed=option.place in chosen and not is_chosen,
            tag=tag if is_chosen and option.warning else "",
        )

    def row(role: str) -> LineUpRow:
        who = view.rules.suspect_name(colour_of(chosen[role].thing)) if role in chosen else say("who?")
        suspects = tuple(suspect(option) for option in step.options if option.place == role)
        return LineUpRow(role, say("{role}: {who}", role=ROLES[role], who=who), suspects)

    is_final = step.key == NAMING
    return LineUp(FINAL_TITLE if is_final else FINGER_TITLE, is_final, tuple(map(row, view.rules.roles)))
