"""A game of Dixit in a few words."""

from collections.abc import Mapping, Sequence

from gameshelf.engine.dixit.scoring import Result
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.moves import Seat
from gameshelf.i18n import AnyText, Message, dotted, quoted, say, say_n
from gameshelf.presenters.game_summary import Share, Summary

_LONGEST_KEEPSAKE = 200


class DixitSummary(Summary[DixitView]):
    footnote = say("A clue works when some players find its card, but not all.")

    def ranking(self) -> list[tuple[Seat, int]]:
        """Seats with their scores, the best first."""
        return sorted(enumerate(self.room.scores), key=lambda entry: -entry[1])

    def standings(self) -> Sequence[tuple[Seat, Message]]:
        return [(seat, say_n("{count} point", "{count} points", score)) for seat, score in self.ranking()]

    def turn_name(self, turn: int, turns: int) -> Message:
        return say("Round {turn} of {turns}", turn=turn, turns=turns)

    def progress(self) -> Message:
        return say("Paused in round {turn}", turn=max(1, self.room.turn))

    def players(self) -> AnyText:
        if not any(self.room.scores):
            return super().players()
        names = self.room.players
        return dotted([say("{name} {score}", name=names[seat], score=score) for seat, score in self.ranking()])

    def memorable_line(self) -> AnyText:
        """The last clue that worked."""
        clues = [each.clue for each in self.room.rounds if each.clue and each.result is Result.SOME_FOUND]
        return quoted(clues[-1][:_LONGEST_KEEPSAKE]) if clues else ""

    def shares(self, seat: Seat) -> Mapping[Message, Share]:
        clues = [each.result is Result.SOME_FOUND for each in self.room.rounds if each.storyteller == seat]
        votes = [each.scores[seat].found for each in self.room.rounds if each.votes[seat] is not None]
        return {
            say("Clues that worked"): Share(sum(clues), len(clues)),
            say("Storytellers’ cards found"): Share(sum(votes), len(votes)),
        }

    def rivals(self, seat: Seat) -> Mapping[Message, Sequence[Seat]]:
        tricks = [
            (trickster, victim)
            for each in self.room.rounds
            for trickster, score in enumerate(each.scores)
            for victim in score.fooled
        ]
        return {
            say("Fools most often"): [victim for trickster, victim in tricks if trickster == seat],
            say("Falls for"): [trickster for trickster, victim in tricks if victim == seat],
        }
