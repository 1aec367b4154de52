"""The lesson's script: its players, deal, dice and moves, and what the coach says at each step."""

from dataclasses import dataclass

from gameshelf.engine.clue_diced.moves import Accuse, Deal, End, Magnifier, Pick, Roll, Show, Skip, Suggest
from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.engine.moves import Move
from gameshelf.games.clue_diced.options import with_story
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark
from gameshelf.i18n import Message, say
from gameshelf.storage.plans import COLOURS, Level, Plan, Player, bot_names

PUPIL = 0
_ENVELOPE = ("brains:white", "brawn:purple")
_HANDS = (
    ("brains:red", "brains:yellow", "brains:green"),
    ("brains:blue", "brawn:red", "brawn:yellow"),
    ("brains:purple", "brawn:green", "brawn:blue", "brawn:white"),
)


@dataclass(frozen=True)
class LessonStep:
    """A step that asks for no move and no mark waits for Next."""

    text: Message
    do: Move | None = None  # The pupil's move, or a move of chance that the pupil triggers.
    watch: tuple[Move, ...] = ()  # Moves that are then made by others.
    cross: tuple[str, ...] = ()
    circle: str = ""
    about: tuple[Cell, ...] = ()  # The boxes of the sheet that the text explains.

    @property
    def marks(self) -> dict[str, Mark]:
        return {self.circle: Mark.TICK} if self.circle else dict.fromkeys(self.cross, Mark.CROSS)


def lesson_steps(rules: ClueRules, left: str, right: str) -> list[LessonStep]:
    """`left` and `right` are the other two detectives."""
    red, blue, purple, white = (rules.suspect_name(colour) for colour in ("red", "blue", "purple", "white"))
    return [
        LessonStep(
            say("Somebody stole the secret bun recipe! Two thieves did it: one with Brains, and one with Brawn."),
        ),
        LessonStep(
            say("Their two cards go into the envelope. We share out all the rest. Can you find the two hidden ones?"),
            watch=(Deal(_ENVELOPE, _HANDS),),
        ),
        LessonStep(
            say("Your sheet has a column for each player. It has ticked your three cards in your column."),
            about=tuple((card, PUPIL) for card in _HANDS[PUPIL]),
        ),
        LessonStep(
            say("The last column is the envelope. Your cards can’t be in there, so the sheet has crossed them off."),
            about=tuple((card, None) for card in _HANDS[PUPIL]),
        ),
        LessonStep(
            say("Now throw the dice. Click them, or give them a flick."),
            Roll(("blue", "red", "white"), "magnifier"),
        ),
        LessonStep(
            say(
                "Dice ask questions, and light up their rows. Put {one} on Brains, and {other} on Brawn.",
                one=blue,
                other=white,
            ),
            Suggest(PUPIL, ("brains:blue", "brawn:white")),
            watch=(Show(1, "brains:blue"),),
        ),
        LessonStep(
            say("{name} has that card, so it is not in the envelope. The sheet marks all that you see.", name=left),
            about=(("brains:blue", 1), ("brains:blue", None)),
        ),
        LessonStep(
            say("The red die is a present. This one lets you peek at somebody’s card. Choose {name}.", name=right),
            Magnifier(PUPIL, 2),
        ),
        LessonStep(say("Pull out any card you like."), Pick("brains:purple")),
        LessonStep(
            say(
                "The thinking is your job. Only one Brains is left, so it is in the envelope! Click its name"
                " twice to circle it."
            ),
            circle="brains:white",
        ),
        LessonStep(
            say("One thief found! You don’t know the other yet, and a wrong guess puts you out. So end your turn."),
            End(PUPIL),
        ),
        LessonStep(
            say("The others get turns too. You can see who shows a card, but not which card it is."),
            watch=(
                Roll(("green", "white", "red"), "question"),
                Suggest(1, ("brains:white", "brawn:green")),
                Show(2, "brawn:green"),
                Skip(1),
                End(1),
            ),
        ),
        LessonStep(
            say("See the two green 1s? They mean that {name} showed one of those two cards.", name=right),
            about=(("brains:white", 2), ("brawn:green", 2)),
        ),
        LessonStep(
            say(
                "One of them is in the envelope, so {name} showed the other! Click its yellow name to cross it off.",
                name=right,
            ),
            cross=("brawn:green",),
        ),
        LessonStep(
            say("Well spotted! Now it is {name}’s turn.", name=right),
            watch=(Roll(("red", "blue", "yellow"), "finger"), Suggest(2, ("brains:red", "brawn:blue"))),
        ),
        LessonStep(
            say("{name} is asking for a card that you have. You must show it.", name=right),
            Show(PUPIL, "brains:red"),
            watch=(Skip(2), End(2)),
        ),
        LessonStep(say("Your turn again. Throw the dice!"), Roll(("purple", "red", "green"), "eye")),
        LessonStep(
            say(
                "Here is a trick: ask for a card of your own. Put {one} on Brains, and {other} on Brawn.",
                one=red,
                other=purple,
            ),
            Suggest(PUPIL, ("brains:red", "brawn:purple")),
        ),
        LessonStep(
            say("Both passed, so neither has that card. The sheet notes each pass with a cross in their column."),
            about=(("brawn:purple", 1), ("brawn:purple", 2)),
        ),
        LessonStep(
            say(
                "Nobody has {name}’s Brawn card, and you don’t have it. So where is it? In the envelope! Circle it.",
                name=purple,
            ),
            circle="brawn:purple",
        ),
        LessonStep(say("You know both thieves now, so you can skip the red die."), Skip(PUPIL)),
        LessonStep(
            say(
                "Time to accuse! Name the two that you circled: {one} for Brains, and {other} for Brawn.",
                one=white,
                other=purple,
            ),
            Accuse(PUPIL, _ENVELOPE),
        ),
        LessonStep(
            say("You solved it! Throw, ask, read your sheet and think. Then accuse, but only when you are sure.")
        ),
    ]


def paper_step() -> LessonStep:
    return LessonStep(
        say("In your game the sheet is on paper. Make these same ticks, crosses and numbers with your pencil.")
    )


def lesson_plan(pupil: Player, rules: ClueRules) -> Plan:
    """The pupil's pawn and the suspects' names are those of the pupil's own table."""
    colours = [each for each in COLOURS if each != pupil.colour][:2]
    rivals = zip(bot_names([pupil.name]), colours, strict=False)
    players = (Player(pupil.name, pupil.colour), *(Player.bot(each, colour, Level.EASY) for each, colour in rivals))
    suspects = {"characters": dict(rules.characters)}
    return with_story(Plan("clue-diced", "detective", players, first=PUPIL, house_rules=suspects), "bakery-heist")
