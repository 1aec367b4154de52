"""Holds what a phone received against the game's record, which has the whole truth."""

import json
import re

from gameshelf.art.decks import built_in_deck
from gameshelf.engine.clue_diced.notebook import deductions
from gameshelf.engine.match import Match
from gameshelf.engine.view import plain
from gameshelf.storage.records import read_match

_ENVELOPE_KEYS = {"type", "table", "game", "players", "seat", "pictures", "climaxes", "suspense", "view"}
_GAME_KEYS = {"dixit": {"longest"}, "clue-diced": {"log_start", "peeked"}}


def check_traffic(phone, seat, record):
    header, *moves = map(json.loads, record.read_text(encoding="utf-8").splitlines())
    tables = [frame for frame in phone.frames if frame["type"] == "table"]
    seated = [frame for frame in tables if frame["seat"] is not None]
    assert len(seated) > 10
    assert {frame["type"] for frame in phone.frames} <= {"token", "table", "pong", "sheet", "hint", "refused"}
    assert all("view" not in frame and "pictures" not in frame for frame in tables if frame["seat"] is None)

    views = _views_of(seat, record)
    own = [_comparable(plain(view)) for view in views]
    for frame in seated:
        assert frame["seat"] == seat
        assert set(frame) == _ENVELOPE_KEYS | _GAME_KEYS[header["game"]]
        assert _comparable(frame["view"]) in own
        (_check_dixit if header["game"] == "dixit" else _check_clue_diced)(frame, seat, moves)

    if sheets := [frame for frame in phone.frames if frame["type"] == "sheet"]:
        certain = {f"{card}@{'envelope' if at is None else at}" for card, at in deductions(views[-2])}
        assert all(set(sheet["findings"]) <= certain for sheet in sheets[:-1])

    offered = {phone.address + picture["src"] for frame in seated for picture in frame["pictures"].values()}
    assert all(url.startswith(phone.address) for url, _ in phone.responses)
    assert {url for url, _ in phone.responses if "/pictures/" in url} <= offered


def _views_of(seat, record):
    played = read_match(record)
    match = Match(played.game, played.header)
    views = [match.view(seat)]
    for move in played.moves:
        match.play(move)
        views.append(match.view(seat))
    return views


def _comparable(view):
    """Names change as phones join, and a prompt is held back while chance is next."""
    return view | {"players": None, "prompt": None}


def _check_dixit(frame, seat, moves):
    view, text = frame["view"], json.dumps(frame, ensure_ascii=False)
    is_laid = view["phase"] in ("vote", "explain", "draw", "over")
    dealt = [move.get("hands") or move["cards"] for move in moves if move["do"] in ("deal", "draw")][: view["turn"]]
    laid = [move["cards"] for move in moves if move["do"] == "lay"][: view["turn"] - (not is_laid)]
    known = {card for hands in dealt for card in hands[seat]} | {card for cards in laid for card in cards}
    words = set(re.findall(r'"([\w-]+)"', text))
    for card in built_in_deck().cards:
        if card.id not in known:
            assert card.id not in words
            assert not card.description or card.description not in text
    if view["phase"] in ("give", "lay", "vote"):  # Who gave what, and who voted for what, is still secret.
        assert text.count('"owners"') == text.count('"votes"') == view["turn"] - 1


def _check_clue_diced(frame, seat, moves):
    view = frame["view"]
    has_accused = any(event["event"] == "accused" and event["seat"] == seat for event in view["log"])
    assert set(view["hand"]) <= set(moves[0]["hands"][seat])
    assert not view["open_hands"]
    assert not view["envelope"] or has_accused or view["outcome"]
    for event in view["log"]:
        match event:
            case {"event": "dealt"}:
                assert set(event["cards"]) == set(moves[0]["hands"][seat])
            case {"event": "showed" | "picked", "card": str()}:
                assert seat in (event["seat"], event.get("to"), event.get("target"))
            case {"event": "peeked", "colour": str()} | {"event": "accused", "envelope": [_, *_]}:
                assert event["seat"] == seat
    assert not frame["peeked"] or {"event": "peeked", "seat": seat, "colour": frame["peeked"]} in view["log"]
