"""Every game's panel, against its prompts, and against the phone's twin of `Draft`."""

import json
import subprocess
import sys
from dataclasses import asdict

import pytest

from gameshelf.engine.luck import Luck
from gameshelf.games.catalogue import GAMES
from gameshelf.presenters.panel import HINT, Draft
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.presenters.typed_answer import parse_typed_answer
from gameshelf.storage.rulebooks import rulebook
from tests.english import english
from tests.source import ROOT
from tests.tables import DECK, plan_for, random_moves

_TWIN = """
import { EMPTY, face, toggled } from "./resources/phone/js/draft.js";
const cases = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(cases.map(([step, keys]) => {
  const draft = keys.reduce((draft, key) => toggled(draft, step, key), EMPTY);
  return [draft.picks, step.buttons.map((button) => face(draft, step, button))];
})));
"""


def questions(game, most=60):
    """Each with a step of its panel, and some picks as a hurried player might make them."""
    book, luck = rulebook(game), Luck(1)
    for variant, count in {
        (name, book.player_counts(name)[end]): None for name in book.variants[1:] for end in (0, -1)
    }:
        plan = plan_for(game, "p" * count, variant)
        match, presenter = plan.begin(DECK, seed=1), GAMES[game].presenter(plan)
        for _ in zip(random_moves(match), range(most), strict=False):
            for prompt in match.prompts[:1]:
                snapshot = Snapshot(match.view(prompt.seat), plan.players, (prompt,))
                for step in presenter.panel(snapshot).steps:
                    keys = [luck.pick(step.options).key for _ in range(5 if step.options else 0)]
                    yield match, presenter, snapshot, step, keys


def drafted(step, keys):
    draft = Draft(step.key)
    for key in keys:
        draft = draft.toggled(step, key)
    return draft


@pytest.mark.parametrize("game", GAMES)
def test_every_button_that_can_be_pressed_gives_a_legal_move(game):
    tried = 0
    for match, presenter, snapshot, step, keys in questions(game):
        draft = drafted(step, keys)
        for button in step.buttons:
            if button.key != HINT and not button.goes_to and draft.face(step, button)[1]:
                match.game.apply(match.state, presenter.move(snapshot, button.key, draft))
                tried += 1
    assert tried > 20


def test_a_phone_follows_picks_just_as_the_window_does():
    cases = [(step, keys) for game in GAMES for *_, step, keys in questions(game, most=25)]
    twin = subprocess.run(
        [sys.executable, "-m", "deno", "eval", _TWIN],
        input=json.dumps([(asdict(english(step)), keys) for step, keys in cases]),
        capture_output=True,
        check=True,
        cwd=ROOT,
        encoding="utf-8",
    )
    drafts = [(step, drafted(step, keys)) for step, keys in cases]
    here = [[draft.picks, [draft.face(step, button) for button in step.buttons]] for step, draft in drafts]
    assert json.loads(twin.stdout) == json.loads(json.dumps(english(here)))


@pytest.mark.parametrize(
    ("typed", "slots"),
    [("12", (12, None)), (" 3 ", (3, None)), ("7 3", (3, 7)), ("3+7", (3, 7)), ("&é", (12, None)), ("٣", (3, None))]
    + [(typed, None) for typed in ("33", "3 3", "0", "13", "x", "2 3 7", "²")],
)
def test_a_blind_answer_is_its_numbers_in_any_order(typed, slots):
    match = plan_for("dixit", "p" * 12, first=0).begin(DECK, seed=1)
    for _ in random_moves(match):
        if match.view(None).table:
            break
    view = next(view for view in map(match.view, range(1, 12)) if {2, 3, 7, 12} <= set(view.open_slots))
    vote = parse_typed_answer(view.prompt, typed)
    assert (vote and (vote.slot, vote.also)) == slots
