"""What is said at a Dixit table."""

from gameshelf.engine.dixit.rules import DixitRules, Play
from gameshelf.engine.dixit.scoring import Result, Round
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.dixit.view import (
    Claimed,
    Dealt,
    DixitView,
    Drew,
    Gave,
    Laid,
    Renewed,
    Retracted,
    Revealed,
    Told,
    Voted,
)
from gameshelf.engine.moves import Seat
from gameshelf.engine.view import Event
from gameshelf.i18n import AnyText, all_of, quoted, say, say_n, series, shortened
from gameshelf.presenters.game_summary import STOPPED
from gameshelf.presenters.panel import Tip

_MOST_NAMED = 3  # More players than this are counted.
MOST_FINDERS_NAMED = 4

_TIPS = {
    Phase.CLAIM: say("Look at your cards. When one brings a word, a saying or a song to mind, you have a clue."),
    Phase.TELL: say(
        "Aim for a clue that some players will get, but not all. Too plain or too deep, and you score least."
    ),
    Phase.GIVE: say("Pick what the others might take for the storyteller’s card. Their votes on it can score for you."),
    Phase.VOTE: say("One of these is the storyteller’s; the rest are decoys. Pick your guess, then confirm it."),
    Phase.EXPLAIN: say("Share what you were thinking. This scores nothing: it is for the fun of it."),
}
_VARIANT_TIPS = {
    (Play.OPEN, Phase.CLAIM): say(
        "Look at the table. When a card brings a word, a saying or a song to mind, you have a clue."
    ),
    (Play.OPEN, Phase.VOTE): say("The storyteller picked one of these in secret. You may vote for any of them."),
    (Play.TOGETHER, Phase.TELL): say(
        "Your partner must find your card, and answer with one that you can find. Leave them room."
    ),
    (Play.TOGETHER, Phase.GIVE): say("Pick the card that your partner will know for yours, among cards from the pile."),
    (Play.TOGETHER, Phase.VOTE): say(
        "One of these is your partner’s; the rest came from the pile. You must both be right."
    ),
}


def tip(view: DixitView) -> Tip:
    if view.phase is Phase.VOTE and view.rules.votes > 1:
        return Tip("dixit.second_vote", _second_vote_tip(view))
    if own := _VARIANT_TIPS.get((view.rules.play, view.phase)):
        return Tip(f"dixit.{view.rules.play}.{view.phase}", own)
    return Tip(f"dixit.{view.phase}", _TIPS[view.phase])


def name(view: DixitView, seat: Seat) -> str:
    return shortened(view.players[seat])


def instruction(view: DixitView, seat: Seat) -> AnyText:
    player = name(view, seat)
    match view.phase:
        case Phase.CLAIM if view.rules.is_open:
            return say("{name}, look at the table, and say when you have a clue.", name=player)
        case Phase.CLAIM:
            return say("{name}, look through your hand, and say when you have a clue.", name=player)
        case Phase.TELL:
            return say("{name}, you are the storyteller: pick a card and give a clue.", name=player)
        case Phase.GIVE:
            return say_n(
                "{name}, give the card that best fits the clue.",
                "{name}, give the {count} cards that best fit the clue.",
                view.rules.cards_given,
                name=player,
            )
        case Phase.VOTE if view.rules.is_together:
            return say("{name}, which card is {partner}’s?", name=player, partner=name(view, 1 - seat))
        case Phase.VOTE if view.rules.votes > 1:
            return say("{name}, which is the storyteller’s card? Pick one, or two.", name=player)
        case Phase.VOTE:
            return say("{name}, which is the storyteller’s card?", name=player)
        case _:
            return say("{name}, tell everyone why your clue fits.", name=player)


def _second_vote_tip(view: DixitView) -> AnyText:
    if not (extra := view.rules.boldness):
        return say("In doubt? Pick a second card too: you find the storyteller’s if it is either.")
    return say_n(
        "In doubt? Pick a second card too. Find it with a single vote, and you get {count} point more.",
        "In doubt? Pick a second card too. Find it with a single vote, and you get {count} points more.",
        extra,
    )


def dictation(view: DixitView, seat: Seat) -> AnyText:
    return say("Cards hidden. Anyone may type {name}’s clue.", name=name(view, seat))


def claim(view: DixitView, seat: Seat) -> AnyText:
    return say("{name} has a clue", name=shortened(view.players[seat], 10))


def stopping_rule(rules: DixitRules) -> AnyText:
    if rules.is_together:
        return say("You both win if you are ahead of the deck. A round that is not yet scored does not count.")
    return say("The highest score wins, unless nobody has scored. A round that is not yet scored does not count.")


def waiting(view: DixitView) -> AnyText:
    """The headline for someone who has no move to make."""
    count, names = len(view.waiting), all_of([name(view, seat) for seat in view.waiting])
    if view.outcome and not view.revealed:
        return STOPPED
    match view.phase:
        case _ if view.revealed and view.phase is not Phase.EXPLAIN:
            return verdict(view, view.revealed)
        case Phase.DEAL | Phase.LAY if view.clue is None:
            return say("Shuffling the deck…")
        case Phase.CLAIM:
            return say("Who has a clue? The first to say so tells the first story.")
        case Phase.TELL:
            return say("{name} is thinking of a clue…", name=names)
        case Phase.GIVE if count > _MOST_NAMED:
            return say_n("Waiting for cards from {count} player", "Waiting for cards from {count} players", count)
        case Phase.GIVE:
            return say("Waiting for cards from {names}", names=names)
        case Phase.LAY:
            return say("All the cards are in.")
        case Phase.VOTE if count > _MOST_NAMED:
            return say_n("Waiting for votes from {count} player", "Waiting for votes from {count} players", count)
        case Phase.VOTE:
            return say("Waiting for votes from {names}", names=names)
        case _:
            return say("{name} will explain…", name=names)


def curtain_reason(view: DixitView, seat: Seat) -> AnyText:
    if seat not in view.waiting or view.phase in (Phase.CLAIM, Phase.EXPLAIN):
        return say("To take a turn") if view.rules.is_open else say("To look at their cards")
    if view.phase is Phase.TELL:
        return say("To tell the story of round {number}", number=view.turn)
    if view.phase is Phase.VOTE:
        return say("To vote on “{clue}”", clue=view.clue) if view.clue else say("To vote on the spoken clue")
    return say("To match “{clue}”", clue=view.clue) if view.clue else say("To match the spoken clue")


def narration(event: Event, view: DixitView) -> AnyText:
    match event:
        case Dealt():
            return say("Dealing the cards…")
        case Claimed():
            return say("{name} tells the first story.", name=name(view, event.seat))
        case Told(clue=""):
            return say("{name} gives the clue aloud.", name=name(view, event.seat))
        case Told():
            return say("{name} says: “{clue}”", name=name(view, event.seat), clue=event.clue)
        case Gave() if event.seat == view.seat:  # Others' moves must not push an open question aside.
            return say("{name} has chosen.", name=name(view, event.seat))
        case Voted() if event.seat == view.seat:
            return say("{name} has voted.", name=name(view, event.seat))
        case Laid():
            return say("Shuffling the cards…")
        case Renewed(reshuffled=True):
            return say("The discards are shuffled back in, and the used cards are replaced.")
        case Renewed():
            return say("The used cards are replaced.") if view.history else say("Dealing the cards…")
        case Retracted() if event.seat == view.seat or not view.prompt:
            if view.table:
                return say("{name} takes the vote back.", name=name(view, event.seat))
            return say_n(
                "{name} takes the card back.",
                "{name} takes the cards back.",
                view.rules.cards_given,
                name=name(view, event.seat),
            )
        case Revealed():
            return say("The votes are in…")
        case Drew(reshuffled=True):
            return say("The discards are shuffled back in, and everyone draws.")
        case Drew():
            return say("Everyone draws back to a full hand.")
        case _:
            return ""


def clue(text: str) -> AnyText:
    return quoted(text) if text else say("The clue was given aloud")


def explanation(view: DixitView) -> AnyText:
    if not view.revealed or not view.revealed.explanation:
        return ""
    return say("{name}: {text}", name=name(view, view.revealed.storyteller), text=view.revealed.explanation)


def unmasking(view: DixitView, told: Round) -> AnyText:
    return say("Which one was {name}’s?", name=name(view, told.storyteller))


def guess(view: DixitView, told: Round, seat: Seat, *, is_shown: bool) -> AnyText:
    """One of the pair's two guesses, before and after it is turned."""
    names = {"name": name(view, seat), "partner": name(view, 1 - seat)}
    if not is_shown:
        return say("Did {name} find {partner}’s card?", **names)
    if told.scores[seat].found:
        return say("{name} found {partner}’s card!", **names)
    return say("{name} picked a card from the pile.", name=names["name"])


def _pairs_verdict(view: DixitView, told: Round) -> AnyText:
    if told.result is Result.ALL_FOUND:
        return say("You found each other: a point for the pair!")
    if told.result is Result.NONE_FOUND:
        return say("Both guesses missed: a point for the deck.")
    finder = next(seat for seat, score in enumerate(told.scores) if score.found)
    return say("Only {name} was right: a point for the deck.", name=name(view, finder))


def verdict(view: DixitView, told: Round) -> AnyText:
    if view.rules.is_together:
        return _pairs_verdict(view, told)
    storyteller = name(view, told.storyteller)
    if told.result is Result.ALL_FOUND:
        return say("Everyone found {name}’s card: the clue was too plain.", name=storyteller)
    if told.result is Result.NONE_FOUND:
        return say("Nobody found {name}’s card: the clue was too deep.", name=storyteller)
    finders = [name(view, seat) for seat, score in enumerate(told.scores) if score.found]
    if len(finders) > MOST_FINDERS_NAMED:
        return say_n(
            "{count} player found {name}’s card.",
            "{count} players found {name}’s card.",
            len(finders),
            name=storyteller,
        )
    return say_n(
        "{finders} found {name}’s card.",
        "{finders} found {name}’s card.",
        len(finders),
        finders=all_of(finders),
        name=storyteller,
    )


def score_reason(view: DixitView, told: Round, seat: Seat) -> AnyText:
    """Such as "+3 found it, +1 fooled Ben"."""
    return series(score_reasons(view, told, seat))


def score_reasons(view: DixitView, told: Round, seat: Seat) -> list[AnyText]:
    score = told.scores[seat]
    if view.rules.is_together:
        return [say("+1 both right") if score.base else say("Found it") if score.found else say("Missed it")]
    parts: list[AnyText] = []
    if seat == told.storyteller:
        reasons = {
            Result.ALL_FOUND: say("+{points} too plain", points=score.base),
            Result.NONE_FOUND: say("+{points} too deep", points=score.base),
            Result.SOME_FOUND: say("+{points} well told", points=score.base),
        }
        parts.append(reasons[told.result])
    elif score.boldness:
        parts.append(say("+{points} found it in one vote", points=score.base + score.boldness))
    elif score.found:
        parts.append(say("+{points} found it", points=score.base))
    elif (score.base or not score.bonus) and told.result is Result.NONE_FOUND:
        parts.append(say("+{points} all missed", points=score.base))
    elif score.base or not score.bonus:
        parts.append(say("+{points} missed it", points=score.base))
    fooled = [shortened(view.players[each], 9) for each in dict.fromkeys(score.fooled)]
    if score.bonus and (
        len(fooled) == 1 or (len(fooled) == 2 and sum(len(view.players[each]) for each in score.fooled) < 9)
    ):
        parts.append(say("+{points} fooled {names}", points=score.bonus, names=all_of(fooled)))
    elif score.bonus:
        many = say_n(
            "+{points} fooled {count} player", "+{points} fooled {count} players", len(fooled), points=score.bonus
        )
        parts.append(many)
    return parts


def owner_and_voters(view: DixitView, told: Round, slot: int) -> AnyText:
    """Who gave a revealed card, and who voted for it."""
    voters = [view.players[seat] for seat in told.voters(slot)]
    if (giver := told.owners[slot - 1]) is None:
        return say("Votes: {voters}.", voters=all_of(voters)) if voters else say("No votes")
    owner = view.players[giver]
    if voters:
        return say("From {owner}. Votes: {voters}.", owner=owner, voters=all_of(voters))
    return say("From {owner}. No votes.", owner=owner)


def seat_status(view: DixitView, seat: Seat) -> AnyText:
    if seat == view.storyteller and not (view.rules.is_together and view.phase is Phase.VOTE):
        return say("Storyteller")
    match view.phase:
        case Phase.GIVE | Phase.LAY if not view.rules.is_open:
            return say("Has given") if seat in view.have_played else say("Choosing…")
        case Phase.VOTE:
            return say("Has voted") if seat in view.have_voted else say("Voting…")
        case _:
            return ""


def race(view: DixitView) -> AnyText:
    """The score in Together."""
    return say("The pair {pair} · The deck {deck}", pair=view.scores[0], deck=view.misses)
