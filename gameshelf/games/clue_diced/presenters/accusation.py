"""Naming a suspect for each role: the accusation at a table and in the casebook, and the Finger's free question."""

from dataclasses import replace

from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.clue_diced.rules import role_of
from gameshelf.engine.clue_diced.view import ClueView, Picked, Showed
from gameshelf.i18n import AnyText, say, sentences
from gameshelf.presenters.panel import Button, Draft, PanelOption, PanelStep

NAMING = "naming"  # The step at which the line-up is out for the final accusation.


def suspect_key(card: str) -> str:
    return f"suspect:{card}"


def suspect_option(view: ClueView, key: str, card: str, thing: str) -> PanelOption:
    note = say("yours") if card in view.hand else ""
    return PanelOption(key, card_name(view.rules, card), note=note, thing=thing, place=role_of(card))


def line_up_options(view: ClueView) -> tuple[PanelOption, ...]:
    return tuple(suspect_option(view, suspect_key(card), card, thing=card) for card in view.rules.cards)


def until_each_role_is_named(view: ClueView) -> tuple[AnyText, ...]:
    """A button's blockers."""
    return (say("Name one for each role"),) * len(view.rules.roles)


def accuse_button(view: ClueView) -> Button:
    return Button("accuse-finally", say("Accuse, and look inside"), "danger", blockers=until_each_role_is_named(view))


def naming_step(
    view: ClueView, headline: AnyText, *, back_to: str, go_on: Button, hint: Button | None = None
) -> PanelStep:
    options = tuple(replace(option, warning=_warning(view, option.thing)) for option in line_up_options(view))
    buttons = (*([hint] if hint else []), Button("put-away", say("Back"), goes_to=back_to), go_on)
    return PanelStep(NAMING, headline, options, len(view.rules.roles), buttons=buttons)


def named_cards(view: ClueView, step: PanelStep, draft: Draft) -> tuple[str, ...]:
    return view.rules.in_order(option.thing for option in draft.picked(step))


def warnings(step: PanelStep, draft: Draft) -> AnyText:
    return sentences(*(option.warning for option in draft.picked(step)))


def _warning(view: ClueView, card: str) -> AnyText:
    """It never forbids, and tells only of a card that the player holds or has seen: deducing is left to them."""
    name = card_name(view.rules, card)
    if card in view.hand:
        return say("You hold {card}, so it is not in the envelope.", card=name)
    for event in view.log:
        if isinstance(event, Showed | Picked) and event.card == card:
            holder = view.players[event.seat if isinstance(event, Showed) else event.target]
            return say("You saw {card} in {name}’s hand, so it is not in the envelope.", card=name, name=holder)
    return ""
