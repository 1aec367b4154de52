"""A first case that teaches: a real game whose cards, dice and moves are all written down beforehand."""

from dataclasses import dataclass, replace

from gameshelf.engine.clue_diced.moves import Accuse, Deal, End, Magnifier, Pick, Roll, Show, Skip, Suggest
from gameshelf.engine.clue_diced.notebook.sheet import Cell
from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import ChanceMove, Move, PlayerMove
from gameshelf.engine.view import Event
from gameshelf.games.clue_diced.options import with_story
from gameshelf.games.clue_diced.presenters.presenter import CluePresenter
from gameshelf.games.clue_diced.presenters.sheet.editor import SheetEditor
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, Marks, cells_by_name
from gameshelf.i18n import AnyText, Message, say, sentences
from gameshelf.presenters.chance_trigger import TriggerChance
from gameshelf.presenters.panel import HINT, Button, Panel, PanelStep
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.plans import COLOURS, Level, Plan, Player, bot_names

PUPIL = 0
NEXT = "next"
_ENVELOPE = ("brains:white", "brawn:purple")
_HANDS = (
    ("brains:red", "brains:yellow", "brains:green"),
    ("brains:blue", "brawn:red", "brawn:yellow"),
    ("brains:purple", "brawn:green", "brawn:blue", "brawn:white"),
)


@dataclass(frozen=True)
class LessonStep:
    """With nothing but its text, it waits for Next."""

    text: Message
    do: Move | None = None  # The pupil's move, or chance's at the pupil's hand.
    watch: tuple[Move, ...] = ()  # Moves that are then made by others.
    cross: tuple[str, ...] = ()
    circle: str = ""

    @property
    def marks(self) -> dict[str, Mark]:
        return {self.circle: Mark.TICK} if self.circle else dict.fromkeys(self.cross, Mark.CROSS)


def _beats(rules: ClueRules, left: str, right: str) -> list[LessonStep]:
    """`left` and `right` are the other two detectives."""
    red, blue, purple, white = (rules.characters[colour] for colour in ("red", "blue", "purple", "white"))
    return [
        LessonStep(
            say("Somebody stole the secret bun recipe! Two thieves did it: one with Brains, and one with Brawn."),
        ),
        LessonStep(
            say("Their two cards go into the envelope. We share out all the rest. Can you find the two hidden ones?"),
            watch=(Deal(_ENVELOPE, _HANDS),),
        ),
        LessonStep(
            say("You have three cards, so they can’t be in the envelope! Click their yellow names on your sheet."),
            cross=_HANDS[PUPIL],
        ),
        LessonStep(
            say("Well done! Now throw the dice. Click them, or give them a flick."),
            Roll(("blue", "red", "white"), "magnifier"),
        ),
        LessonStep(
            say(
                "Dice ask questions. Put {one} on Brains, and {other} on Brawn. Follow the arrow!",
                one=blue,
                other=white,
            ),
            Suggest(PUPIL, ("brains:blue", "brawn:white")),
            watch=(Show(1, "brains:blue"),),
        ),
        LessonStep(
            say("{name} has that card, so it is not in the envelope. Cross it off.", name=left), cross=("brains:blue",)
        ),
        LessonStep(
            say("The red die is a present. This one lets you peek at somebody’s card. Choose {name}.", name=right),
            Magnifier(PUPIL, 2),
        ),
        LessonStep(say("Pull out any card you like."), Pick("brains:purple")),
        LessonStep(say("You have seen another card. Cross it off too."), cross=("brains:purple",)),
        LessonStep(
            say("Look at Brains. Only one name is left, so it must be in the envelope! Click it twice to circle it."),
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
                Roll(("red", "blue", "yellow"), "finger"),
                Suggest(2, ("brains:red", "brawn:blue")),
            ),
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
        LessonStep(say("You solved it! Throw, ask, cross off and think. Then accuse, but only when you are sure.")),
    ]


def lesson_plan(name: str, rules: ClueRules) -> Plan:
    """The suspects are called what they are at the pupil's own table."""
    rivals = zip(bot_names([name]), COLOURS[1:3], strict=False)
    players = (Player(name, COLOURS[0]), *(Player.bot(each, colour, Level.EASY) for each, colour in rivals))
    suspects = {"characters": dict(rules.characters)}
    return with_story(Plan("clue-diced", "detective", players, first=PUPIL, house_rules=suspects), "bakery-heist")


class LessonPresenter(CluePresenter):
    """It keeps the game itself, since nothing of it is saved. A slip is put right, and costs nothing."""

    def __init__(self, plan: Plan) -> None:
        super().__init__(plan)
        self.marks = Marks()
        self._match = plan.begin(seed=0)
        self._beats = _beats(self._view.rules, plan.players[1].name, plan.players[2].name)
        self.sheet = SheetEditor(self._view, self.marks)
        self._at = 0
        self._has_slipped = False
        self._earned: dict[str, Mark] = {}

    @property
    def beat(self) -> LessonStep:
        return self._beats[self._at]

    @property
    def is_at_end(self) -> bool:
        return self._at == len(self._beats) - 1

    @property
    def coaching(self) -> AnyText:
        return sentences(say("Not quite.") if self._has_slipped else "", self.beat.text)

    @property
    def unmarked(self) -> list[str]:
        return [card for card, mark in self.beat.marks.items() if self._earned.get(card) is not mark]

    @property
    def snapshot(self) -> Snapshot[ClueView]:
        view = self._view
        prompt = (view.prompt or self.chance_question(view)) if self.beat.do else None
        return Snapshot(view, self.plan.players, (prompt,) if prompt else ())

    def panel(self, snapshot: Snapshot[ClueView]) -> Panel:
        if snapshot.prompts:
            return Panel(tuple(map(self._without_detours, super().panel(snapshot).steps)))
        if self.beat.marks:
            return Panel((PanelStep("marking", say("Mark your sheet.")),))
        go_on = Button(NEXT, say("I am ready to play") if self.is_at_end else say("Next"), "primary")
        return Panel((PanelStep("listening", say("Your first case"), buttons=(go_on,)),))

    def answer(self, move: PlayerMove | None) -> list[tuple[tuple[Event, ...], Snapshot[ClueView]]]:
        """Takes the pupil's move, or None for Next. Returns what there is to act out, each with the position after."""
        beat = self.beat
        self._has_slipped = move != (TriggerChance(PUPIL) if isinstance(beat.do, ChanceMove) else beat.do)
        if self._has_slipped:
            return []
        self._at += 1
        return [self._play(each) for each in (beat.do, *beat.watch) if each]

    def check_marks(self) -> None:
        """After each click on the sheet. A cross may stand on the way to a circle, and any other mark is rubbed out."""
        wanted, self._has_slipped = self.beat.marks, False
        for card, seat in self._cells:  # Anywhere along a lit row will do.
            if card in wanted and seat is not None and self.marks[card, seat] is not Mark.BLANK:
                self.marks[card, seat], self.marks[card, None] = Mark.BLANK, self.marks[card, None].following
        for cell in self._cells:
            card, mark = cell[0] if cell[1] is None else "", self.marks[cell]
            if card in wanted and mark is wanted[card]:
                self._earned[card] = mark
            elif card in self._earned:
                self.marks[cell] = self._earned[card]
            elif mark is not Mark.BLANK and not (card in wanted and mark is Mark.CROSS):
                self.marks[cell], self._has_slipped = Mark.BLANK, bool(wanted)
        if wanted and not self.unmarked:
            self._at += 1

    @property
    def _view(self) -> ClueView:
        view = self._match.view(PUPIL)
        assert isinstance(view, ClueView)
        return view

    @property
    def _cells(self) -> list[Cell]:
        return list(cells_by_name(self._view).values())

    def _play(self, move: Move) -> tuple[tuple[Event, ...], Snapshot[ClueView]]:
        events = tuple(notice.seen_by(PUPIL) for notice in self._match.play(move))
        return events, Snapshot(self._view, self.plan.players)

    def _without_detours(self, step: PanelStep) -> PanelStep:
        """Without the buttons that lead away from the lesson."""
        astray = {HINT, *({"confirm"} if isinstance(self.beat.do, Skip) else {"skip"})}
        if step.key == self._view.phase:
            astray |= {"confirm"} if isinstance(self.beat.do, Accuse) else {"accuse"}
        return replace(step, buttons=tuple(each for each in step.buttons if each.key not in astray))
