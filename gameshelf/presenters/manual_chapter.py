"""What a game's manual is made of, and the chapter on controls that ends each one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gameshelf.i18n import AnyText, say, sentences

EXAMPLE_NAMES = (say("Ann"), say("Ben"), say("Cleo"), say("Dev"))


@dataclass(frozen=True)
class Paragraph:
    text: AnyText
    lead: AnyText = ""  # A few words in bold above it.
    is_ruling: bool = False
    on_phones: bool = True  # Phones have neither the pictures nor the window's controls.
    phone_text: AnyText = ""  # In place of a text that speaks of what only the big screen shows.


@dataclass(frozen=True)
class ChapterPicture:
    """The window draws it by calling the game's `manual_pictures[name]` with `example`."""

    name: str
    example: object  # The rules, or an example game, that the chapter's text also uses.
    description: AnyText  # For a screen reader.


@dataclass(frozen=True)
class Chapter:
    tab: AnyText
    title: AnyText
    paragraphs: Sequence[Paragraph]
    picture: ChapterPicture
    on_phones: bool = True
    phone_title: AnyText = ""


def ruling(text: AnyText, about: AnyText = "") -> Paragraph:
    """A choice of ours, where the printed rules are silent."""
    lead = say("{about}: our ruling", about=about) if about else say("Our ruling")
    return Paragraph(text, lead, is_ruling=True)


def stopping_ruling(who_wins: AnyText) -> Paragraph:
    paragraph = ruling(sentences(say("You can end the game at any moment, from the menu."), who_wins), say("Bedtime"))
    return replace(
        paragraph, phone_text=sentences(say("The game can be ended at any moment, at the computer."), who_wins)
    )


def controls_chapter(own: Sequence[Paragraph], picture: ChapterPicture) -> Chapter:
    """`own` is what only this game needs said."""
    paragraphs = [
        Paragraph(say("The line at the top always says who must do what.")),
        *own,
        Paragraph(
            say(
                "Tab moves on and Enter chooses. A click or Space skips an animation. F1 opens this book. Esc opens"
                " the menu, where you can leave: every move is saved."
            ),
            say("Keys"),
        ),
    ]
    return Chapter(say("Controls"), say("Finding your way round"), paragraphs, picture, on_phones=False)


def card_game_controls_chapter(own: Sequence[Paragraph], example: object) -> Chapter:
    """For a game with cards and a curtain. Its picture is named "controls"."""
    paragraphs = [
        *own,
        Paragraph(
            say(
                "Right-click a card, rest the pointer on it or press Space. "
                "The arrow keys go to the next card, and any other key or click puts it down."
            ),
            say("A closer look"),
        ),
        Paragraph(
            say(
                "When people share the screen, it closes before anything secret shows. While the screen has a"
                " coloured frame, only that player looks. It calls everyone back when there is something to see."
            ),
            say("The curtain"),
        ),
    ]
    description = say("A card under a magnifying glass, the curtain, and the four keys that work the table.")
    return controls_chapter(paragraphs, ChapterPicture("controls", example, description))
