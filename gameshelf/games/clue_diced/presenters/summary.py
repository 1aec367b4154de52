"""A game of Clue Diced in a few words."""

from collections.abc import Mapping, Sequence

from gameshelf.engine.clue_diced.rules import colour_of
from gameshelf.engine.clue_diced.view import Accused, ClueView
from gameshelf.engine.moves import Seat
from gameshelf.i18n import AnyText, Message, all_of, say, say_n
from gameshelf.presenters.game_summary import Share, Summary


class ClueSummary(Summary[ClueView]):
    def standings(self) -> Sequence[tuple[Seat, Message]]:
        room = self.room
        others = [seat for seat in range(len(room.players)) if seat not in (*self.winners, *room.out)]
        return [
            *((seat, say("Solved it in turn {number}", number=room.turn)) for seat in self.winners),
            *((seat, say("Still on the trail")) for seat in others),
            *((seat, say("Accused wrongly")) for seat in room.out),
        ]

    def memorable_line(self) -> AnyText:
        """Who the gang were. A player who has accused wrongly knows it before the room, so it waits for the end."""
        if not self.room.outcome:
            return ""
        gang = list(dict.fromkeys(self.room.rules.suspect_name(colour_of(card)) for card in self.room.envelope))
        return say_n("It was {gang}", "It was {gang}", len(gang), gang=all_of(gang)) if gang else ""

    def shares(self, seat: Seat) -> Mapping[Message, Share]:
        verdicts = [event.right for event in self.room.log if isinstance(event, Accused) and event.seat == seat]
        return {say("Right accusations"): Share(sum(verdicts), len(verdicts))}
