"""The steps of each question in Clue Diced: what can be picked, and the buttons."""

from dataclasses import replace

from gameshelf.bots.clue_diced.card_to_show import safest_card_to_show
from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.moves import Magnifier, Question, Show
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import Face, card_of
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Prompt
from gameshelf.games.clue_diced.presenters import status_text
from gameshelf.games.clue_diced.presenters.accusation import (
    NAMING,
    accuse_button,
    line_up_options,
    naming_step,
    suspect_option,
    until_each_role_is_named,
)
from gameshelf.i18n import say
from gameshelf.presenters.panel import HINT, Button, PanelOption, PanelStep

_DICE_ON_BOARD = 2
_HINT = Button(HINT, say("Hint"), "quiet")
_SKIP = Button("skip", say("Skip the bonus"))


def die_key(die: int, role: str) -> str:
    return f"die:{die}:{role}"


def hand_key(card: str) -> str:
    return f"hand:{card}"


def target_key(seat: Seat) -> str:
    return f"plate:{seat}"


def steps(view: ClueView, prompt: Prompt) -> tuple[PanelStep, ...]:
    own = _steps(view, prompt)
    return tuple(map(_in_the_open, own)) if view.seat is None else own


def _in_the_open(step: PanelStep) -> PanelStep:
    """A hint, or a last warning, would tell the room about the hand."""
    buttons = tuple(button for button in step.buttons if button is not _HINT)
    return replace(step, buttons=buttons, needs_curtain=bool(step.last_word))


def _steps(view: ClueView, prompt: Prompt) -> tuple[PanelStep, ...]:
    name = status_text.name(view, prompt.seat)
    if not view.dice:
        throw = Button("throw", say("Throw the dice"), "primary")
        return (PanelStep(Phase.ROLL, say("{name}, throw the dice.", name=name), buttons=(throw,)),)
    match view.phase:
        case Phase.PICK:
            pull = Button("pull", say("Pull any card"), "primary")
            return (PanelStep(Phase.PICK, say("{name}, pull a card from the fan.", name=name), buttons=(pull,)),)
        case Phase.SUGGEST:
            return (_suggest(view, name),)
        case Phase.SHOW:
            return (_show(view, prompt, name),)
        case Phase.BONUS if view.dice.bonus is Face.EYE:
            peek = Button("confirm", say("Peek into the envelope"), "primary")
            headline = say("{name}, peek into the envelope, or skip the bonus.", name=name)
            return (PanelStep(Face.EYE, headline, buttons=(_HINT, _SKIP, peek)),)
        case Phase.BONUS if view.dice.bonus is Face.FINGER:
            return (_finger(view, name),)
        case Phase.BONUS:
            return (_choose_opponent(view, prompt, name),)
        case _:
            return _end(view, name)


def _suggest(view: ClueView, name: str) -> PanelStep:
    assert view.dice
    options = tuple(
        suspect_option(view, die_key(die, role), card_of(role, colour), thing=str(die))
        for role in view.rules.roles
        for die, colour in enumerate(view.dice.suspects)
    )
    blockers = say("Place two dice"), say("Place one more die")
    suggest = Button("confirm", say("Make this suggestion"), "primary", blockers=blockers)
    headline = say("{name}, put two dice on two roles of the board.", name=name)
    return PanelStep(Phase.SUGGEST, headline, options, most=_DICE_ON_BOARD, buttons=(_HINT, suggest))


def _show(view: ClueView, prompt: Prompt, name: str) -> PanelStep:
    """A card is picked already, so that showing takes one press whether one card fits or two."""
    asker, allowed = (
        status_text.name(view, view.detective),
        {move.card for move in prompt.moves() if isinstance(move, Show)},
    )
    options = tuple(
        PanelOption(
            hand_key(card),
            card_name(view.rules, card),
            barred="" if card in allowed else say("This card was not asked for."),
            note=say("Seen before") if card in allowed and _has_seen(view, view.detective, card) else "",
        )
        for card in view.hand
    )
    show = Button("confirm", say("Show it to {name}", name=asker), "primary", blockers=(say("Pick a card first"),))
    headline = say("{name}, choose a card to show {asker}.", name=name, asker=asker)
    safest = safest_card_to_show(view).move
    assert isinstance(safest, Show)
    return PanelStep(Phase.SHOW, headline, options, buttons=(_HINT, show), ready_pick=hand_key(safest.card))


def _has_seen(view: ClueView, seat: Seat, card: str) -> bool:
    return any(
        (event.to if isinstance(event, seen.Showed) else event.seat) == seat
        for event in view.log
        if isinstance(event, seen.Showed | seen.Picked) and event.card == card
    )


def _choose_opponent(view: ClueView, prompt: Prompt, name: str) -> PanelStep:
    assert view.dice
    is_question = view.dice.bonus is Face.QUESTION

    def option(seat: Seat) -> PanelOption:
        other = status_text.name(view, seat)
        button = say("Ask {name}", name=other) if is_question else say("See a card of {name}’s", name=other)
        return PanelOption(
            target_key(seat), view.players[seat], note=status_text.hand_size(view, seat), button=button, seat=seat
        )

    options = tuple(option(move.target) for move in prompt.moves() if isinstance(move, Magnifier | Question))
    if is_question:
        headline = say("{name}, choose whom to ask, or skip the bonus.", name=name)
    else:
        headline = say("{name}, choose whose card to see, or skip the bonus.", name=name)
    use = Button("confirm", say("Use the bonus"), "primary", blockers=(say("Choose a player"),))
    return PanelStep(view.dice.bonus, headline, options, buttons=(_HINT, _SKIP, use))


def _finger(view: ClueView, name: str) -> PanelStep:
    headline = say("{name}, ask about anyone for each role. This is free, and safe.", name=name)
    point = Button("confirm", say("Ask about them"), "primary", blockers=until_each_role_is_named(view))
    return PanelStep(Face.FINGER, headline, line_up_options(view), len(view.rules.roles), buttons=(_HINT, _SKIP, point))


def _end(view: ClueView, name: str) -> tuple[PanelStep, ...]:
    """No button on the way to an accusation is the main one, so Enter, pressed out of habit, never makes one."""
    ending = (
        _HINT,
        Button("accuse", say("Accuse…"), "danger", goes_to=NAMING),
        Button("confirm", say("End my turn"), "primary"),
    )
    naming = naming_step(
        view,
        say("{name}, this is final: if you are wrong, you are out.", name=name),
        back_to=Phase.END,
        go_on=Button("confirm", say("Accuse them…"), "danger", "accusing", until_each_role_is_named(view)),
        hint=_HINT,
    )
    confirming = replace(
        naming,
        key="accusing",
        headline=say("Is this your final accusation?"),
        buttons=(Button("think-again", say("Think again"), goes_to=NAMING), accuse_button(view)),
        last_word=status_text.stakes(view),
    )
    headline = say("{name}, end your turn, or make your final accusation.", name=name)
    return PanelStep(Phase.END, headline, buttons=ending), naming, confirming
