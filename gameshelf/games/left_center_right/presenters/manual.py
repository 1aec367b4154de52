"""How to play Left Center Right. Every number and side comes from the rules in force."""

from collections.abc import Iterator
from dataclasses import replace

from gameshelf.engine.left_center_right.rules import Face, LcrRules
from gameshelf.engine.rulefile.schema import Rules
from gameshelf.games.left_center_right.presenters.status_text import FACE_MEANINGS, FACE_NAMES, STOPPING_RULE
from gameshelf.i18n import say, say_n
from gameshelf.presenters.manual_chapter import (
    Chapter,
    ChapterPicture,
    Paragraph,
    controls_chapter,
    ruling,
    stopping_ruling,
)


def chapters(resolved: Rules, player_count: int | None, *, is_default: bool) -> Iterator[Chapter]:
    rules = LcrRules.of(resolved)
    yield _idea(rules)
    yield _throwing(rules)
    yield _sides(rules)
    if Face.WILD in rules.die or is_default:
        yield _stars(rules)
    yield _winning(rules)
    dice = say("Click the glowing dice, flick them across the blanket, or press Space. On a phone, tap them.")
    description = say("Dice that glow beside a pawn, and the four keys that work the table.")
    yield controls_chapter([Paragraph(dice, say("Throwing"))], ChapterPicture("controls", rules, description))


def _idea(rules: LcrRules) -> Chapter:
    paragraphs = [
        Paragraph(say("The animals are having a picnic, and everyone wants the honey pot!")),
        Paragraph(
            say_n(
                "You start with {count} chip. The dice send chips to your neighbours and into the pot.",
                "You start with {count} chips. The dice send them to your neighbours and into the pot.",
                rules.chips,
            )
        ),
        Paragraph(say("Be the last one who has a chip."), say("Your job")),
        Paragraph(
            say("There is nothing to read and nothing to hide. When the sun shines on your animal, it is your turn."),
            say("For the youngest"),
            phone_text=say("There is nothing to read and nothing to hide. When dice glow on your phone, tap them."),
        ),
    ]
    description = say("Four animals sit round an empty pot, each with some chips.")
    picture = ChapterPicture("start", rules, description)
    return Chapter(say("The idea"), say("Keep the last chip"), paragraphs, picture)


def _throwing(rules: LcrRules) -> Chapter:
    paragraphs = [
        Paragraph(
            say_n(
                "On your turn, throw a die for each chip that you hold, but never more than {count} die.",
                "On your turn, throw a die for each chip that you hold, but never more than {count} dice.",
                rules.dice,
            )
        ),
        Paragraph(
            say("Then the turn passes to your left, which is clockwise round the ring."),
            phone_text=say("Then the turn passes to your left."),
        ),
    ]
    description = say("A player with more chips throws more dice.")
    picture = ChapterPicture("throwing", rules, description)
    return Chapter(say("Throwing"), say("A die for each chip"), paragraphs, picture)


def _sides(rules: LcrRules) -> Chapter:
    faces = [face for face in Face if face in rules.die and face is not Face.WILD]
    paragraphs = [
        *(Paragraph(FACE_MEANINGS[face], FACE_NAMES[face]) for face in faces),
        Paragraph(
            say("The chips move by themselves, and an arrow always lands pointing the way that its chip goes."),
            on_phones=False,
        ),
    ]
    description = say("The arrows point from the thrower to the two neighbours, and the pot’s side to the pot.")
    picture = ChapterPicture("sides", rules, description)
    return Chapter(say("The dice"), say("Left, center or right?"), paragraphs, picture)


def _stars(rules: LcrRules) -> Chapter:
    paragraphs = [
        Paragraph(say("A star takes a chip from another player. Pick their animal, and then the tick.")),
        ruling(
            say(
                "Stars come after the other dice. Each takes one chip, from anyone who has one. If nobody else has a"
                " chip, the stars that are left do nothing."
            )
        ),
    ]
    if Face.WILD not in rules.die:
        paragraphs.insert(0, Paragraph(say("One dot on each die is a star."), say("In the variant Wild")))
        rules = replace(rules, die=(*rules.die, Face.WILD))
    description = say("A die shows a star, and a chip slides over from the player who was picked.")
    picture = ChapterPicture("taking", rules, description)
    return Chapter(say("Stars"), say("Take a chip"), paragraphs, picture)


def _winning(rules: LcrRules) -> Chapter:
    paragraphs = [
        Paragraph(
            say("You are still in! The turn passes you by, until a neighbour passes you a chip."), say("No chips left?")
        ),
        Paragraph(say("When a turn ends and only one player has any chips, that player wins the pot and the game.")),
        Paragraph(say("A drum rolls before any throw that could end the game."), on_phones=False),
        stopping_ruling(STOPPING_RULE),
    ]
    description = say("The one animal that has a chip stands beside the full pot.")
    picture = ChapterPicture("winning", rules, description)
    return Chapter(say("Winning"), say("The last chip wins the pot"), paragraphs, picture)
