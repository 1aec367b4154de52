"""What a phone says of its own player, in place of the table's sentence. Empty where that is about others."""

from gameshelf.engine.dixit.scoring import Result, Round
from gameshelf.engine.dixit.view import DixitView
from gameshelf.games.dixit.presenters.status_text import MOST_FINDERS_NAMED, name
from gameshelf.i18n import AnyText, all_of, say, say_n


def verdict(view: DixitView, told: Round) -> AnyText:
    finders = [seat for seat, score in enumerate(told.scores) if score.found]
    if view.rules.is_together:
        return say("Only you were right: a point for the deck.") if finders == [view.seat] else ""
    others = all_of([name(view, seat) for seat in finders if seat != view.seat])
    if view.seat == told.storyteller:
        return _own_card(told, len(finders), others)
    if view.seat not in finders or told.result is Result.ALL_FOUND or len(finders) > MOST_FINDERS_NAMED:
        return ""
    if len(finders) == 1:
        return say("Only you found {name}’s card.", name=name(view, told.storyteller))
    return say("You found {name}’s card, like {others}.", name=name(view, told.storyteller), others=others)


def _own_card(told: Round, count: int, finders: AnyText) -> AnyText:
    if told.result is Result.ALL_FOUND:
        return say("Everyone found your card: the clue was too plain.")
    if told.result is Result.NONE_FOUND:
        return say("Nobody found your card: the clue was too deep.")
    if count > MOST_FINDERS_NAMED:
        return say_n("{count} player found your card.", "{count} players found your card.", count)
    return say_n("{finders} found your card.", "{finders} found your card.", count, finders=finders)
