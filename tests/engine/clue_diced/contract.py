"""What the contract suite knows of Clue Diced from the printed rules, without asking the engine."""

from itertools import chain, combinations

from tests.tables import swapped


def pieces(match):
    """Those that are in the game, and those that should be."""
    state = match.state
    return sorted(chain(state.envelope, *state.hands)), sorted(match.game.rules.cards if match.moves else ())


def secret_twins(match, lines, reader):
    """Records that the reader cannot tell from this one."""
    deal, state = lines[0], match.state
    if match.outcome or reader in state.out:
        return
    asked = {card for line in lines for card in line.get("cards", [line.get("card")])}
    colours = {colour for line in lines if line["do"] == "question" for colour in match.game.rules.colours}
    untouched = [card for card in match.game.rules.cards if card not in asked and not colours]
    own = () if reader is None else state.hands[reader]
    has_peeked = any(line["do"] == "eye" and line["by"] == reader for line in lines)
    for first, second in combinations([card for card in untouched if card not in own], 2):
        if not (has_peeked and deal["envelope"][0] in (first, second)):
            yield [swapped(deal, first, second), *lines[1:]]
    if not has_peeked:
        yield [deal | {"envelope": deal["envelope"][::-1]}, *lines[1:]]
    last = lines[-1]
    if last["do"] in ("show", "pick") and reader != state.detective and last["card"] not in own:
        holder = next(hand for hand in state.hands if last["card"] in hand)
        yield from ([*lines[:-1], last | {"card": card}] for card in holder if card != last["card"])


def stopped_winners(before):
    """Who wins if the game is stopped at this view."""
    return ()
