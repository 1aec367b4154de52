"""Holds what a phone received against the game's record, which has the whole truth."""

import json
import re
from dataclasses import replace

from gameshelf.decks.deck import built_in_decks, mix
from gameshelf.engine.clue_diced.notebook import deductions
from gameshelf.engine.clue_diced.notebook.wording import card_name
from gameshelf.engine.match import Match
from gameshelf.games.catalogue import GAMES
from gameshelf.i18n import ENGLISH
from gameshelf.phones.wire import encoded
from gameshelf.presenters.snapshot import Snapshot
from gameshelf.storage.saves import read_saved

_KEYS = {"type", "table", "game", "players", "seat", "pictures", "reveals", "suspense", "notice", "may_look", "screen"}
_KINDS = {"token", "table", "pong", "sheet", "hint", "refused", "noted", "tip"}


def check_traffic(phone, seat, record):
    header, *moves = map(json.loads, record.read_text(encoding="utf-8").splitlines())
    tables = [frame for frame in phone.frames if frame["type"] == "table"]
    playing = [frame for frame in tables if "screen" in frame]
    assert len(playing) > 10
    assert {frame["type"] for frame in phone.frames} <= _KINDS
    assert all("screen" not in frame and "pictures" not in frame for frame in tables if frame["seat"] is None)

    own = list(_own_screens(seat, record))
    for frame in playing:
        assert frame["seat"] == seat
        assert frame["watcher"] is None
        assert {*frame, "pictures"} == {*_KEYS, "watcher", "is_large_print"}
        blocks = _blocks(frame["screen"])
        recorded = [block for block in blocks if block["block"] != "speech"]  # No record keeps a bot's remark.
        view = next(view for view, screen in own if screen == recorded)
        assert recorded == blocks or view.revealed
        (_check_dixit if header["game"] == "dixit" else _check_clue_diced)(frame, view, moves)

    if sheets := [frame for frame in phone.frames if frame["type"] == "sheet"]:
        last = next(view for view, _ in reversed(own) if not view.outcome)
        certain = {f"{card}@{'envelope' if at is None else at}" for card, at in deductions(last)}
        assert all(set(sheet["findings"]) <= certain for sheet in sheets[:-1])

    offered = {phone.address + picture["src"] for frame in playing for picture in frame.get("pictures", {}).values()}
    assert all(url.startswith(phone.address) for url, _ in phone.responses)
    assert {url.removesuffix("/whole") for url, _ in phone.responses if "/pictures/" in url} <= offered


def _own_screens(seat, record):
    """Each of the seat's views, and the blocks that it alone gives. A prompt is held back while chance is next."""
    played, plan, _ = read_saved(record)
    match, presenter = Match(played.game, played.header), GAMES[plan.game].presenter(plan)
    screens = GAMES[plan.game].phone_screens(presenter)
    for move in played.moves:
        match.play(move)
        own, by_hand = match.view(seat), presenter.chance_question(match.view(None))
        for prompt in (own.prompt, None, *([by_hand] if by_hand and by_hand.seat == seat else [])):
            view = replace(own, prompt=prompt)
            snapshot = Snapshot(view, plan.players, (view.prompt,) if view.prompt else ())
            steps = [{"blocks": screens.play(snapshot, step)} for step in presenter.panel(snapshot).steps]
            yield view, _blocks(json.loads(encoded({"steps": steps, "tabs": screens.tabs(snapshot)}, ENGLISH)))


def _blocks(screen):
    return [block for part in (*screen["steps"], *screen["tabs"]) for block in part["blocks"]]


def _check_dixit(frame, view, moves):
    text = json.dumps(frame, ensure_ascii=False)
    is_laid = view.phase in ("vote", "explain", "draw", "over")
    dealt = [move.get("hands") or move["cards"] for move in moves if move["do"] in ("deal", "draw")][: view.turn]
    laid = [move["cards"] for move in moves if move["do"] == "lay"][: view.turn - (not is_laid)]
    known = {card for hands in dealt for card in hands[view.seat]} | {card for cards in laid for card in cards}
    words = set(re.findall(r"[\w-]+", text))
    for card in mix(built_in_decks()):
        if card.id not in known:
            assert card.id not in words
            assert not card.description or card.description not in text
    if view.phase in ("give", "lay", "vote"):  # Who gave what, and who voted for what, is still secret.
        blocks = [inner for block in _blocks(frame["screen"]) for inner in block.get("blocks", [block])]
        cards = [card for block in blocks if block["block"] == "cards" for card in block["cards"]]
        assert cards
        assert not [card for card in cards if card["owner"] is not None or card["voters"] or card["about"]]


def _check_clue_diced(frame, view, moves):
    """All that is marked as a secret, and every card that is drawn face up, must be the seat's to know."""
    seat, deal, screen = view.seat, moves[0], frame["screen"]
    asker, known = None, set(deal["hands"][seat])
    for move in moves:
        asker = move["by"] if move["do"] == "suggest" else asker
        known |= {move["card"]} if move["do"] in ("show", "pick") and asker == seat else set()
    if view.outcome or seat in view.out:
        known |= set(deal["envelope"])
    hidden = set(view.rules.cards) - known

    blocks = _blocks(screen)
    for secret in screen["secrets"]:
        if secret["key"] in ("passed", "unanswered"):  # It pictures what was asked for aloud, and nothing else.
            pictured = tuple(f"{card['role']}:{card['colour']}" for each in secret["blocks"] for card in each["cards"])
            assert pictured == view.log[secret["number"] - 1].asked
        else:
            blocks += secret["blocks"]
    face_up = [block for block in blocks if block["block"] == "suspectrow" and not block["only_picked"]]
    assert not hidden & {f"{card['role']}:{card['colour']}" for block in face_up for card in block["cards"]}
    assert view.outcome or not [block for block in blocks if block["block"] == "casesolution"]
    lines = [line["text"] for block in blocks if block["block"] == "account" for line in block["lines"]]
    lines += [block["result"] for block in blocks if block["block"] == "latestanswer"]
    secrets = [line.partition("Secret:")[2] for line in lines] + [secret["text"] for secret in screen["secrets"]]
    assert not [card for card in hidden for secret in secrets if str(card_name(view.rules, card)) in secret]
    has_peeked = {"by": seat, "do": "eye"} in moves
    assert has_peeked or not re.search("is in front|front card is", json.dumps(frame))
