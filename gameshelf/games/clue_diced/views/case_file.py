"""The case file with which a game opens. It then lies on the table, closed."""

from collections.abc import Callable
from dataclasses import replace

from gameshelf.engine.clue_diced.rules import ClueRules
from gameshelf.games.clue_diced.presenters import labels
from gameshelf.games.clue_diced.presenters.case_stories import CaseStory, goal
from gameshelf.games.clue_diced.presenters.display_names import wanted_for
from gameshelf.games.clue_diced.views import positions
from gameshelf.games.clue_diced.views.pieces.case_papers import CaseFile, ClosedFile, Stamp
from gameshelf.views.kit.animation import Script, Tween, ease_out
from gameshelf.views.kit.pictures import art
from gameshelf.views.kit.translation import joined, on_one_line, translated
from gameshelf.views.table.piece import TABLE_WIDTH, Piece, Pieces, Pose
from gameshelf.views.table.stage import Stage
from gameshelf.views.theme import Speed


def open_file(case: CaseStory, rules: ClueRules) -> Pieces:
    wanted = tuple(
        (art(f"roles/{role}"), translated(wanted_for(role)), translated(case.wanted(role))) for role in rules.roles
    )
    where, title, story = map(translated, (case.where, case.title, case.story))
    file = CaseFile(
        1290,
        690,
        art(case.picture),
        translated(labels.CASE_FILE),
        where,
        title,
        story,
        wanted,
        translated(goal(rules.roles)),
    )
    return {
        "file": Piece(file, Pose(TABLE_WIDTH / 2, 384)),
        "stamp": Piece(Stamp(230, 70, translated(labels.UNSOLVED)), Pose(660, 450), z=1),
    }


def accessible_name(case: CaseStory, rules: ClueRules) -> str:
    """For a screen reader."""
    wanted = (on_one_line(wanted_for(role), case.wanted(role)) for role in rules.roles)
    return joined(on_one_line(case.title, case.story), *wanted, goal(rules.roles))


def slide_in(pieces: Pieces, stage: Stage) -> Script:
    file, stamp = pieces["file"], pieces["stamp"]
    sprite = stage.put("file", file, file.pose.moved(y=760))
    yield replace(sprite.glide(file.pose, 1.4 * Speed.FLY, sound="card"), easing=ease_out)
    yield stage.put("stamp", stamp, stamp.pose.faded(2.4)).glide(stamp.pose, Speed.FADE)
    yield Tween(0, sound="token")


def closed_file(case: CaseStory, read: Callable[[], object]) -> Piece:
    look, tip = ClosedFile(250, 74, art(case.picture), translated(case.title)), translated(labels.OPEN_CASE_FILE)
    return Piece(
        look, positions.CASE_FILE, z=5, name=on_one_line(tip, case.title), tip=tip, tab_stop=False, on_click=read
    )
