"""What a Clue Diced table asks and explains. What it reports is in `event_text`."""

from gameshelf.engine.clue_diced import view as seen
from gameshelf.engine.clue_diced.rules import Face
from gameshelf.engine.clue_diced.state import Phase
from gameshelf.engine.clue_diced.view import ClueView
from gameshelf.engine.moves import Seat
from gameshelf.i18n import AnyText, say, say_n, shortened, wording
from gameshelf.presenters.panel import Tip

TIPS = {
    Phase.ROLL: say("Press or flick the dice. Settings on the computer can throw them for you."),
    Phase.PICK: say("Only you and its owner will know which card you pull."),
    Phase.SUGGEST: say("Choose two dice, and a role for each. Ask about cards that are not yet crossed off."),
    Phase.SHOW: say("You hold a card that was asked for. Pick it: only the player who asked will see it."),
    Phase.BONUS: say("The bonus is free, so it is nearly always worth using. The red die says what it does."),
    Phase.END: say("Cards that nobody holds are in the envelope. Accuse once your sheet has one for each role."),
}
_WAITING = {
    Phase.DEAL: wording("Shuffling the cards…"),
    Phase.ROLL: wording("{name} picks up the dice…"),
    Phase.SUGGEST: wording("{name} is making a suggestion…"),
    Phase.SHOW: wording("{name} is choosing a card to show {asker}…"),
    Phase.BONUS: wording("{name} may use the bonus die…"),
    Phase.PICK: wording("{name} is drawing a card…"),
    Phase.END: wording("{name} may end the turn, or accuse…"),
}
STOPPING_RULE = say("The envelope is opened, and nobody wins.")


def tip(view: ClueView) -> Tip:
    return Tip(f"{view.game}.{view.phase}", TIPS[view.phase])


def name(view: ClueView, seat: Seat) -> str:
    return shortened(view.players[seat])


def waiting(view: ClueView) -> AnyText:
    """The headline for someone who has no move to make."""
    detective = name(view, view.detective)
    if view.outcome and view.outcome.winners:
        return say("{name} has solved the case!", name=detective)
    if view.outcome and view.outcome.stopped:
        return say("The game ends here: the gang gets away.")
    if view.outcome:
        return say("All are out: the gang gets away.")
    is_showing = view.phase is Phase.SHOW
    return _WAITING[view.phase](name=name(view, view.waiting[0]) if is_showing else detective, asker=detective)


def bonus_line(view: ClueView) -> AnyText:
    assert view.dice
    if view.phase is Phase.END:  # The Finger's "never puts you out" must not be in sight at an accusation.
        return say("The bonus is over for this turn.")
    match view.dice.bonus:
        case Face.MAGNIFIER:
            return say("See one card, picked at random, from an opponent of your choice.")
        case Face.QUESTION if view.dice.suggestion:
            character = view.rules.suspect_name(view.dice.unused[0])
            return say("Ask one opponent for any card of {character}, who is on the unused die.", character=character)
        case Face.QUESTION:
            return say("Ask one opponent about the character on the die that you do not use.")
        case Face.EYE:
            return say("Peek into the envelope: see who is on its front card, but not the role.")
        case Face.FINGER:
            return say("Name anyone for each role, to be disproved. It never wins, and never puts you out.")


def curtain_reason(view: ClueView, seat: Seat) -> AnyText:
    if seat not in view.waiting:
        return say("To look at their cards")
    if view.phase is Phase.SHOW:
        return say("To show {name} a card", name=view.players[view.detective])
    return say("To make a suggestion") if view.phase is Phase.SUGGEST else say("To go on with their turn")


def secret_reason(room: ClueView, seat: Seat) -> AnyText:
    """Names the latest secret that the room knows this seat to have been given."""
    for event in reversed(room.log):
        match event:
            case seen.Showed() if event.to == seat:
                return say("To see the card that {name} shows", name=name(room, event.seat))
            case seen.Picked() if event.seat == seat:
                return say("To see one of {name}’s cards", name=name(room, event.target))
            case seen.Peeked() | seen.Accused() if event.seat == seat:
                return say("To look into the envelope")
    return say("To look at their cards")


def hand_size(view: ClueView, seat: Seat) -> AnyText:
    return say_n("{count} card", "{count} cards", view.hand_sizes[seat])


def seat_status(view: ClueView, seat: Seat) -> AnyText:
    if view.outcome and seat in view.outcome.winners:
        return say("Solved the case")
    if seat in view.out:
        return say("Out, but shows cards")
    if view.outcome or view.phase is Phase.DEAL:
        return ""
    if seat == view.detective:
        return say("Investigating")
    return say("Must show a card") if seat in view.waiting else hand_size(view, seat)


def stakes(view: ClueView) -> AnyText:
    if len(view.out) == len(view.players) - 1:
        return say("If you are right, you win. If you are wrong, the game is over and nobody wins.")
    return say("If you are right, you win. If you are wrong, you are out: you take no more turns, and only show cards.")
