"""Answers one question at a Clue Diced table, as a detective who reads their sheet."""

from PySide6.QtCore import Qt

from gameshelf.engine.clue_diced.notebook import chances
from gameshelf.engine.clue_diced.rules import Face, card_of, role_of
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.games.clue_diced.presenters.sheet.marks import Mark, SheetHelp
from gameshelf.games.clue_diced.views.table import ClueTable
from gameshelf.selftest.simulated_user import SimulatedUser, UserStuck
from gameshelf.views.play.page import TablePage
from gameshelf.views.table.spot import Spot


def answer(user: SimulatedUser, page: TablePage) -> None:
    table = page.table
    assert isinstance(table, ClueTable)
    is_open = table.snapshot.view.seat is None  # Then the detective's own view stands in for their paper.
    view = page.host.view(table.snapshot.prompts[0].seat)
    assert isinstance(view, ClueView)
    user.wait_for(lambda: not table.sheet.is_working, "the sheet")
    match view.phase:
        case Phase.ROLL:
            user.see("clue-diced-throw")
            user.press("dice")
        case Phase.PICK:
            user.see("clue-diced-fan")
            user.press("fan:1")
        case Phase.SUGGEST:
            _suggest(user, table, view, is_open=is_open)
        case Phase.SHOW:
            user.press(f"hand:{user.random.choice(view.showable)}")
            user.see("clue-diced-show")
            user.press("confirm")
        case Phase.BONUS:
            _use_bonus(user, view)
        case _:
            _end_turn(user, table, view, is_open=is_open)


def place_die(user: SimulatedUser, die: int, role: str, *, drag: bool = False) -> None:
    if drag and (socket := user.find(f"socket:{role}")):
        user.drag(f"die:{die}", socket.mapTo(user.window, socket.rect().center()))
    else:
        user.press(f"die:{die}")
        if (socket := user.find(f"socket:{role}")) and isinstance(socket, Spot) and socket.piece.on_click:
            user.press(socket)


def _suggest(user: SimulatedUser, table: ClueTable, view: ClueView, *, is_open: bool) -> None:
    assert view.dice
    if "clue-diced-suggest" in user.seen and "clue-diced-hint" not in user.seen and not is_open:
        user.press("hint")
        user.wait_for(lambda: user.find("take-hint"), "the hint")
        user.see("clue-diced-hint")
        user.press("take-hint")
    else:
        if "clue-diced-case-file" not in user.seen:
            user.key(Qt.Key.Key_C)
            user.wait_for(lambda: user.find("go-on"), "the case file")
            user.see("clue-diced-case-file")
            user.press("go-on")
        if "clue-diced-zoom" not in user.seen and not is_open:
            user.zoom(table.stage.spots[f"hand:{view.hand[0]}"], "clue-diced-zoom")
        odds, suspects = chances(view), view.dice.suspects
        options = [(die, role) for die in range(len(suspects)) for role in view.rules.roles]
        options.sort(key=lambda option: -(odds[card_of(option[1], suspects[option[0]])].envelope % 1))
        first = options[0]
        second = next((die, role) for die, role in options if die != first[0] and role != first[1])
        place_die(user, *first, drag=not user.by_keyboard)
        place_die(user, *second)
    user.see("clue-diced-suggest")
    user.press("confirm")


def _use_bonus(user: SimulatedUser, view: ClueView) -> None:
    assert view.dice
    screen = f"clue-diced-{view.dice.bonus}"
    if screen in user.seen and "clue-diced-skip" not in user.seen:
        user.see("clue-diced-skip")
        user.press("skip")
        return
    if view.dice.bonus is Face.FINGER:
        _name_the_likeliest(user, view)
    elif view.dice.bonus is not Face.EYE:
        user.press(f"plate:{user.random.choice(view.opponents)}")
    user.see(screen)
    user.press("confirm")


def _end_turn(user: SimulatedUser, table: ClueTable, view: ClueView, *, is_open: bool) -> None:
    if "clue-diced-chances" not in user.seen and not is_open:
        _try_the_sheet(user, table, view)
        user.press("accuse")
        user.see("clue-diced-line-up")
        user.press("put-away")
    if sum(chance.envelope == 1 for chance in chances(view).values()) < len(view.rules.roles):
        user.press("confirm")
        return
    user.press("accuse")
    _name_the_likeliest(user, view)
    user.press("confirm")
    while is_open and not user.find("accuse-finally"):  # The curtain cannot be lifted until it has closed.
        user.press("lift")
    user.see("clue-diced-accusation")
    user.press("accuse-finally")


def _name_the_likeliest(user: SimulatedUser, view: ClueView) -> None:
    odds = chances(view)
    for role in view.rules.roles:
        user.press(
            f"suspect:{max((card for card in odds if role_of(card) == role), key=lambda card: odds[card].envelope)}"
        )


def _try_the_sheet(user: SimulatedUser, table: ClueTable, view: ClueView) -> None:
    sheet, editor = table.sheet, table.sheet.editor
    assert editor
    user.choose("sheet-help", list(SheetHelp).index(SheetHelp.HAND))
    user.wait_for(lambda: not sheet.is_working, "the sheet")
    card = next(card for card in view.rules.cards if (card, None) not in editor.auto_fill.findings)
    if user.by_keyboard:
        user.tab_to(sheet)
        for key in (Qt.Key.Key_Left, *[Qt.Key.Key_Down] * view.rules.cards.index(card), Qt.Key.Key_Question):
            user.key(key)
    else:
        point = sheet.mapTo(user.window, sheet.place_of((card, None)).center().toPoint())
        for _ in range(list(Mark).index(Mark.MAYBE)):
            user.click(point)
    if editor.marks[card, None] is not Mark.MAYBE:
        raise UserStuck("the sheet did not take a mark")
    user.choose("sheet-help", list(SheetHelp).index(SheetHelp.CHANCES))
    user.wait_for(lambda: not sheet.is_working, "the sheet")
    user.see("clue-diced-chances")
    user.choose("sheet-help", list(SheetHelp).index(SheetHelp.CERTAIN))
