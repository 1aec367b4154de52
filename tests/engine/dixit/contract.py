"""What the contract suite knows of Dixit from the printed rules, without asking the engine."""

from itertools import chain, combinations

from tests.tables import DECK, swapped


def pieces(match):
    """Those that are in the game, and those that should be."""
    state = match.state
    return sorted(chain(state.pile, state.discards, *state.hands, state.table or chain(*state.played))), sorted(DECK)


def secret_twins(match, lines, reader):
    """Records that the reader cannot tell from this one."""
    seen = {card for line in lines if line["do"] == "lay" for card in line["cards"]}
    for line in lines:
        if reader is not None and line["do"] in ("deal", "draw"):
            seen |= set(line.get("hands", line.get("cards"))[reader])
    hidden = [card for card in chain(*match.state.played, *match.state.hands, DECK) if card not in seen]
    for first, second in list(combinations(hidden[:12], 2))[::9]:
        yield swapped(lines, first, second)
    yield from _other_picks(match, lines, reader)
    if (last := lines[-1])["do"] == "vote" and last["by"] != reader and match.prompts[0].verbs == ("vote",):
        yield from ([*lines[:-1], last | {"slot": slot}] for slot in range(1, 7) if slot != last["slot"])
        yield [*lines[:-1], last | {"also": None if "also" in last else last["slot"] % len(match.state.table) + 1}]


def stopped_winners(before):
    """Who wins if the game is stopped at this view."""
    if before.rules.play == "together":
        return (0, 1) if before.scores[0] > before.misses else ()
    return tuple(seat for seat, score in enumerate(before.scores) if score and score == max(before.scores))


def _other_picks(match, lines, reader):
    """Among cards that lie face up, it is a secret until the last vote who chose which."""
    state = match.state
    if state.phase != "vote":
        return
    mine = () if reader is None else state.played[reader]
    [told] = state.played[state.storyteller]
    for other in () if told in mine else (card for card in state.table[:4] if card not in (told, *mine)):
        if match.header.variant == "open":
            at = max(at for at, line in enumerate(lines) if line["do"] == "tell")
            yield [*lines[:at], lines[at] | {"card": other}, *lines[at + 1 :]]
        elif state.round == 1:
            yield [line if line["do"] == "lay" else swapped(line, told, other) for line in lines]
