"""A game of Dixit in a few words."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import ClassVar

from gameshelf.engine.dixit.rules import Play
from gameshelf.engine.dixit.scoring import Result
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.moves import Seat
from gameshelf.games.dixit.options import VARIANTS
from gameshelf.games.dixit.presenters.status_text import race
from gameshelf.i18n import AnyText, Message, all_of, dotted, quoted, say, say_n, sentences
from gameshelf.presenters.game_summary import Share, Summary

_LONGEST_KEEPSAKE = 200


class DixitSummary(Summary[DixitView]):
    footnote: ClassVar[Message | None] = say("A clue works when some players find its card, but not all.")

    def way_to_play(self) -> AnyText:
        play = self.room.rules.play
        return VARIANTS[play][0] if play in (Play.OPEN, Play.TOGETHER) else ""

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


class TogetherSummary(DixitSummary):
    footnote = None

    def verdict(self) -> Message:
        scores = {"pair": self.room.scores[0], "deck": self.room.misses}
        if self.winners:
            return say("You beat the deck, {pair} to {deck}!", **scores)
        return say("The deck wins, {deck} to {pair}", **scores) if self._deck_leads else super().verdict()

    def result(self) -> Message:
        if self.winners:
            return say("{names} beat the deck", names=all_of(self.room.players))
        return say("The deck won") if self._deck_leads else super().result()

    @property
    def is_decided(self) -> bool:
        return super().is_decided or self._deck_leads

    @property
    def _deck_leads(self) -> bool:
        return self.room.misses > self.room.scores[0]

    def standings(self) -> Sequence[tuple[Seat, Message]]:
        finds = (self._finds(seat) for seat in range(2))
        return [
            (seat, say("Found {part} of {whole}", part=each.part, whole=each.whole)) for seat, each in enumerate(finds)
        ]

    def players(self) -> AnyText:
        return dotted([all_of(self.room.players), *([race(self.room)] if self.room.rounds else [])])

    def memorable_line(self) -> AnyText:
        """How well the two understand each other."""
        matches = [each.result is Result.ALL_FOUND for each in self.room.rounds]
        if not matches:
            return ""
        best_run = max((len(list(run)) for is_match, run in groupby(matches) if is_match), default=0)
        share = say_n(
            "In tune in {part} of {count} round.",
            "In tune in {part} of {count} rounds.",
            len(matches),
            part=sum(matches),
        )
        return sentences(share, say("Best run: {count}.", count=best_run) if best_run else "")

    def shares(self, seat: Seat) -> Mapping[Message, Share]:
        return {say("Partner’s cards found"): self._finds(seat)}

    def _finds(self, seat: Seat) -> Share:
        return Share(sum(each.scores[seat].found for each in self.room.rounds), len(self.room.rounds))


def summary_of(room: DixitView) -> DixitSummary:
    return TogetherSummary(room) if room.rules.is_together else DixitSummary(room)
