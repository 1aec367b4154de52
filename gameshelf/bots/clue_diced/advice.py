"""The expert bot's move with its reason, and the sentences in which a hint gives that reason."""

from dataclasses import dataclass

from gameshelf.engine.moves import PlayerMove
from gameshelf.engine.refusals import Reason
from gameshelf.engine.remarks import Remark
from gameshelf.i18n import wording, wording_n


@dataclass(frozen=True, slots=True)
class AdvisedMove:
    move: PlayerMove
    why: Remark


class Advice(Reason):
    ASK = wording_n(
        "Ask for {cards}. With {count} solution still possible, that should teach you most.",
        "Ask for {cards}. With {count} solutions still possible, that should teach you most.",
    )
    ASK_WITH_OWN = wording("Ask for {cards}. You hold {own}, so any card that you are shown must be {rest}.")
    ASK_IN_VAIN = wording("Ask for {cards}. Expect no news from it: these dice offer nothing better.")
    ASK_ANYTHING = wording(
        "You already know what is in the envelope. Ask for {cards}, and accuse at the end of this turn."
    )
    MAGNIFY = wording("Use the magnifier on {player}. A card from that hand should teach you most.")
    QUESTION = wording("Ask {player} about {character}. That answer should teach you most.")
    PEEK = wording("Peek into the envelope. It costs nothing, and shows you who is on one card.")
    SKIP_SOLVED = wording("Skip the bonus. You already know what is in the envelope.")
    SKIP_PEEKED = wording("Skip the bonus. The front card never changes, and you have seen who is on it.")
    SKIP_USELESS = wording("Skip the bonus. It is unlikely to tell you anything new.")
    ACCUSE_SURE = wording("Accuse {cards}. Nothing else fits what you know.")
    ACCUSE_NOW = wording(
        "Risk accusing {cards}. The chance is {chance}, and {player} may well win before you play again."
    )
    ACCUSE_ON_A_HUNCH = wording(
        "Risk accusing {cards}. Your sheet gives it {chance}, but the others’ questions point to it, "
        "and {player} may well win before you play again."
    )
    WAIT = wording("End your turn. Your best guess has a chance of {chance}, and a wrong one would put you out.")
    WAIT_ALONE = wording(
        "End your turn. Your best guess has a chance of {chance}, and nobody is left to beat you to it."
    )
    SHOW_ONLY = wording("Show {card}. It is your only card that fits.")
    SHOW_AGAIN = wording("Show {card}. {player} has seen it before, and learns nothing from it.")
    SHOW_KNOWN = wording("Show {card}. Anyone could already work out that you hold it.")
    SHOW_SPENT = wording("Show {card}. It also fits what you were asked before, so it gives least away.")
    SHOW_SAFEST = wording("Show {card}. {player} has seen none of your cards that fit, and this one should help least.")
