"""What a player is offered: the steps of a question, what can be picked in each and why not, and the buttons.

A panel does not depend on what has been picked so far. It says how its buttons follow the picks, so a phone can
follow them at once, and on a dead link. `resources/phone/js/draft.js` does there what `Draft` does here.
"""

from dataclasses import dataclass, replace
from typing import Literal, Self

from gameshelf.i18n import AnyText

HINT = "hint"  # The key of a button that asks for a hint instead of answering.


@dataclass(frozen=True)
class PanelOption:
    key: str
    label: AnyText
    barred: AnyText = ""  # Why it cannot be picked.
    note: AnyText = ""  # A word or two that may help in choosing.
    warning: AnyText = ""  # What speaks against picking it. It is repeated before the pick is final.
    button: AnyText = ""  # What the main button says once this is picked, if that names the pick.
    seat: int | None = None  # The player whom it stands for, if any.
    # Where options put things in places, a thing is in one place and a place holds one thing.
    thing: str = ""
    place: str = ""


@dataclass(frozen=True)
class TextField:
    placeholder: AnyText
    longest: int


@dataclass(frozen=True)
class Button:
    key: str
    text: AnyText
    kind: Literal["", "primary", "danger", "quiet"] = ""
    goes_to: str = ""  # The step that it leads to. Without one, it answers the question.
    blockers: tuple[AnyText, ...] = ()  # Why it cannot be pressed yet: with no pick, with one, and so on.
    untyped: AnyText = ""  # What it says while the text field is empty.
    needs_text: bool = False
    icon: str = ""  # For those who cannot read: in both `resources/phone/js/shapes.js` and `resources/icons/`.


@dataclass(frozen=True)
class PanelStep:
    """One screenful of a question."""

    key: str
    headline: AnyText
    options: tuple[PanelOption, ...] = ()
    most: int = 1  # How many can be picked. One more drops the oldest pick.
    field: TextField | None = None
    buttons: tuple[Button, ...] = ()
    last_word: AnyText = ""  # If set, the step is a confirmation dialog, with the picks and this text.
    ready_pick: str = ""  # An option that is picked from the start. It can be changed, but not put back.
    shows_no_secret: bool = False  # Anyone may look at it, though it is one player's.
    needs_curtain: bool = False  # A confirmation that the room must not see, even of a move made in the open.

    def option(self, key: str) -> PanelOption | None:
        return next((option for option in self.options if option.key == key), None)


@dataclass(frozen=True)
class Tip:
    key: str  # A player is shown it until they have dismissed it, or have done the step once.
    text: AnyText


@dataclass(frozen=True)
class Panel:
    steps: tuple[PanelStep, ...]  # A question starts at the first. With no question there is one, for the headline.
    tip: Tip | None = None
    aside: AnyText = ""  # A sentence or two to read beside the buttons.

    def step(self, key: str) -> PanelStep:
        return next((step for step in self.steps if step.key == key), self.steps[0])


@dataclass(frozen=True)
class Draft:
    """A move in the making: what has been picked and typed, but not yet confirmed."""

    step: str = ""
    picks: tuple[str, ...] = ()  # Options' keys, the oldest first.
    text: str = ""

    def picked(self, step: PanelStep) -> list[PanelOption]:
        return [option for key in self.picks if (option := step.option(key))]

    @classmethod
    def opening(cls, step: PanelStep) -> Self:
        return cls(picks=(step.ready_pick,) if step.ready_pick else ())

    def toggled(self, step: PanelStep, key: str) -> Self:
        return self.without(key) if key in self.picks and not step.ready_pick else self.with_pick(step, key)

    def without(self, *keys: str) -> Self:
        return replace(self, picks=tuple(key for key in self.picks if key not in keys))

    def with_pick(self, step: PanelStep, key: str) -> Self:
        """If the new pick's place is taken, the two things swap places, or else the old pick is dropped."""
        new = step.option(key)
        if not new or new.barred or key in self.picks:
            return self
        moved = next((old for old in self.picked(step) if new.thing and old.thing == new.thing), None)
        picks = []
        for old in self.picked(step):
            if old is moved:
                continue
            if not new.place or old.place != new.place:
                picks.append(old.key)
            elif moved:
                picks += [each.key for each in step.options if (each.thing, each.place) == (old.thing, moved.place)]
        return replace(self, picks=(*picks, key)[-step.most :])

    def at(self, step: PanelStep) -> Self:
        """On to another step, with the picks that it has too."""
        return replace(self, step=step.key, picks=tuple(option.key for option in self.picked(step)))

    def face(self, step: PanelStep, button: Button) -> tuple[AnyText, bool]:
        """What the button says now, and whether it can be pressed. One that cannot says why."""
        picked = self.picked(step)
        if len(picked) < len(button.blockers):
            return button.blockers[len(picked)], False
        if button.untyped and not self.text.strip():
            return button.untyped, not button.needs_text
        names_the_pick = button.blockers and len(picked) == 1 and picked[0].button
        return names_the_pick or button.text, True
