"""What the contract suite knows of Left Center Right from the printed rules, without asking the engine."""


def pieces(match):
    """The chips that are in the game, and those that should be."""
    in_the_pot = sum(getattr(move, "faces", ()).count("center") for move in match.moves)
    view = match.view(None)
    return (sum(view.chips), view.pot, min(view.chips) >= 0), (3 * len(view.chips) - in_the_pot, in_the_pot, True)


def stopped_winners(before):
    """Who wins if the game is stopped at this view."""
    return tuple(seat for seat, chips in enumerate(before.chips) if chips == max(before.chips))
