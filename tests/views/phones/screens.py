"""One of each kind of screen that a phone is sent, gathered from whole games with no window and no browser.

A kind is a step with its blocks, a secret or a tab, so a new one is found without being listed.
"""

import json
from dataclasses import dataclass

from gameshelf.controllers.table.holds import Hold
from gameshelf.engine.luck import Luck
from gameshelf.phones.wire import encoded
from gameshelf.presenters.panel import HINT, Draft, PanelStep
from gameshelf.presenters.phone_blocks import SpeechBlock
from gameshelf.presenters.phone_text import table_notice
from gameshelf.presenters.snapshot import Snapshot
from tests.headless import HeadlessTable
from tests.tables import EVERY_TABLE, plan_for

NAMES = (
    "Charlotte",
    "Maximilian",
    "Grandma Jo",
    "Benedikt",
    "Eve",
    "Florence",
    "Gus",
    "Hal",
    "Ida",
    "Jo",
    "Kit",
    "Lou",
)
WATCHERS = ("Aunt Rosalind", "Uncle Wolfram")
TYPED = "The long way home, after the rain"
REMARK = "Maximilian: I was so sure that it was the lighthouse, with all that rain."
_LARGEST_DIRECT_VOTE = 8
_TURNS_BEFORE_RISKS = 16


@dataclass
class Screen:
    name: str
    message: dict
    show: dict  # The step and its picks, the tab, and the secret, that the page is to be set to.
    sheet: object = None

    def worded(self, language):
        return {"name": self.name, "show": self.show} | json.loads(
            encoded({"message": self.message, "sheet": self.sheet and self.sheet()}, language)
        )


def tables(game):
    """Each variant with its fewest players, who hold the most cards, and with its most."""
    for variant in dict.fromkeys(variant for each, variant, _ in EVERY_TABLE if each == game):
        counts = [count for *each, count in EVERY_TABLE if each == [game, variant]]
        for count in sorted({min(counts), min(_LARGEST_DIRECT_VOTE, max(counts)), max(counts)}):
            yield variant, count


def every_screen(game):
    """Of each kind, the one with the longest words."""
    found = {}
    for variant, count in tables(game):
        for kind, weight, screen in _play(game, variant, count):
            if weight >= found.get(kind, (0,))[0]:
                found[kind] = weight, screen
    return [screen for _, screen in found.values()]


def _play(game, variant, count):
    plan = plan_for(game, "p" * count, variant, phones=True)
    table, luck = HeadlessTable(plan, seed=3, show_tips=True).start(), Luck(3)
    phones = [table.connect() for _ in range(count)]
    yield from _before_play("join", phones[0].table)
    for seat, phone in enumerate(phones):
        phone.say(type="sit", seat=seat, name=NAMES[seat])
        if seat == 0:
            yield from _before_play("seated", phone.table)
    watchers = [table.admit_watcher(name) for name in WATCHERS]
    yield from _before_play("will-watch", watchers[0].table)
    table.holds.set(Hold.LOBBY, False)
    screens = table.session.entry.phone_screens(table.session.presenter)
    while True:
        table.settle()
        asked = [phone for phone in phones if phone.table["screen"]["prompt"]]
        for phone in dict.fromkeys([*asked[:1], phones[0]]):
            yield from _kinds(table, screens, phone)
        if is_over := table.host.view(None).outcome:
            table.screen.report_ending_shown()
        if count != _LARGEST_DIRECT_VOTE:
            yield from _kinds(table, screens, watchers[0])
        if is_over:
            break
        for phone in watchers:
            if phone.table["screen"]["prompt"]:
                _answer(phone, luck, may_risk=False)
        _answer(asked[0], luck, may_risk=table.host.view(None).turn > _TURNS_BEFORE_RISKS)
    table.close()


def _before_play(name, message):
    count = len(message["players"])
    yield name, count, Screen(name, message, {})


def _kinds(table, screens, phone):
    screen, view = phone.table["screen"], table.host.view(phone.seat)
    count = len(view.players)
    notice = table_notice(view, is_paused=True, holder=None, away=[((phone.seat or 0) + 1) % count], out=())
    message = phone.table | {"notice": notice, "suspense": "", "has_room": True}  # So a watcher is offered a seat.
    presenter = table.session.presenter
    if view.prompt:  # Nobody here dismisses the goal, so the step's own tip would never come.
        screen = screen | {"tip": presenter.panel(Snapshot(view, table.host.plan.players, (view.prompt,))).tip}

    def kind(name, parts, about, sheet=None, screen=screen, **show):
        name = name if phone.seat is not None else f"watcher-{name}"
        weight = len(encoded(about, phone.language))
        return (count, name, *parts), weight, Screen(f"{count}-{name}", message | {"screen": screen}, show, sheet)

    for step in screen["steps"]:
        blocks = [type(block).__name__ for block in step["blocks"]]
        parts = (*blocks, len(step["options"]), len(step["buttons"]), bool(screen["offer"]))
        picks = _picks(step, Luck(0))
        yield kind(step["key"], parts, step, step=step["key"], picks=picks)
        if presenter.is_time_to_talk(view) and phone.seat is not None:
            remarked = step | {"blocks": [*step["blocks"], SpeechBlock(1, REMARK)]}
            yield kind(f"{step['key']}-remark", (), step, screen=screen | {"steps": [remarked], "tip": None})
        if any(button.key == HINT for button in step["buttons"]):
            yield kind(f"{step['key']}-hint", (), step, step=step["key"], hint=f"{REMARK} {REMARK}")
    for secret in screen["secrets"]:
        yield kind(f"secret-{secret['key']}", (), secret, secret=secret["number"])
    notepad, notes = screens.notepad, table.session.autosave
    for tab in screen["tabs"]:
        sheet = phone.seat is not None and notepad and (lambda: notepad.work(view, notes)() | notepad.read(view, notes))
        yield kind(f"tab-{tab.key}", (), (screen["prompt"], view.turn * "."), sheet, tab=tab.key)


def _picks(step, luck):
    draft, panel_step = Draft(), _panel_step(step)
    for _ in range(40 if step["options"] else 0):
        draft = draft.with_pick(panel_step, luck.pick(step["options"]).key)
    return list(draft.picks)


def _panel_step(step):
    return PanelStep(**{key: value for key, value in step.items() if key != "blocks"})


def _answer(phone, luck, *, may_risk):
    """With the main button of the first step. In a long game, with that of the last, which ends it."""
    screen = phone.table["screen"]
    step = screen["steps"][-1 if may_risk else 0]
    button = [each for each in step["buttons"] if each.key != HINT and not each.goes_to][-1]
    draft = {"step": step["key"], "picks": _picks(step, luck), "text": TYPED if step["field"] else ""}
    phone.say(type="answer", prompt=screen["prompt"], button=button.key, draft=draft)
    assert phone.refusal is None
