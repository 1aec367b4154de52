"""A game of Left Center Right in a few words."""

from collections.abc import Mapping, Sequence

from gameshelf.engine.left_center_right.rules import PASSING
from gameshelf.engine.left_center_right.view import LcrView, Passed, Rolled, Took
from gameshelf.engine.moves import Seat
from gameshelf.i18n import AnyText, Message, say, say_n
from gameshelf.presenters.game_summary import Share, Summary


class LcrSummary(Summary[LcrView]):
    footnote = say("A throw is lucky when it costs no chip.")

    def standings(self) -> Sequence[tuple[Seat, Message]]:
        """Whoever kept a chip for longer comes higher."""
        chips, ran_out = self.room.chips, self._ran_out()
        seats = sorted(range(len(chips)), key=lambda seat: (-chips[seat], -ran_out.get(seat, 0)))
        return [
            (seat, say_n("Kept {count} chip", "Kept {count} chips", chips[seat]))
            if chips[seat]
            else (seat, say("Held on until turn {turn}", turn=ran_out[seat]))
            for seat in seats
        ]

    def memorable_line(self) -> AnyText:
        if any(seat in self._ran_out() for seat in self.winners):
            return say("A win from no chips at all")
        return say_n("{count} chip in the pot", "{count} chips in the pot", self.room.pot)

    def shares(self, seat: Seat) -> Mapping[Message, Share]:
        rolls = [event.faces for event in self.room.log if isinstance(event, Rolled) and event.seat == seat]
        return {say("Lucky throws"): Share(sum(set(faces).isdisjoint(PASSING) for faces in rolls), len(rolls))}

    def rivals(self, seat: Seat) -> Mapping[Message, Sequence[Seat]]:
        targets = [event.target for event in self.room.log if isinstance(event, Took) and event.seat == seat]
        return {say("Takes most from"): targets}

    def _ran_out(self) -> dict[Seat, int]:
        """The last turn in which each seat gave up its last chip."""
        turn, found = 0, {}
        for event in self.room.log:
            turn += isinstance(event, Rolled)
            if isinstance(event, Passed | Took):
                giver = event.target if isinstance(event, Took) else event.seat
                if not event.chips[giver]:
                    found[giver] = turn
        return found
