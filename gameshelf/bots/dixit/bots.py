"""Dixit's bots at a table. NumPy and the models are slow to load, so they are imported only once a bot must think."""

import logging
import time
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from gameshelf.bots.base import Bots, Progress
from gameshelf.bots.characters import BotCharacter, BotRemark
from gameshelf.bots.dixit import memory
from gameshelf.bots.dixit.second_vote import should_cast_second_vote
from gameshelf.bots.dixit.vote_remarks import VoteRemarks
from gameshelf.bots.vision.embedding_store import CANNOT_SEE
from gameshelf.decks.deck import all_decks, cards_by_id, default_deck, mix
from gameshelf.engine.dixit.moves import Claim, Explain, Give, Tell, Vote
from gameshelf.engine.dixit.state import Phase
from gameshelf.engine.dixit.view import DixitView
from gameshelf.engine.luck import Luck
from gameshelf.engine.moves import PlayerMove, Seat
from gameshelf.engine.refusals import IllegalMove, Reason, Refusal
from gameshelf.engine.view import View
from gameshelf.errors import BadInput
from gameshelf.i18n import say, wording
from gameshelf.models import store
from gameshelf.models.manifest import model_for
from gameshelf.storage.plans import Level

if TYPE_CHECKING:
    from gameshelf.bots.dixit.card_knowledge import CardKnowledge

_log = logging.getLogger(__name__)
_QUIET_SECONDS = 2  # No progress is shown for this long, which is enough to load cached embeddings.


class BotProblem(Reason):
    UNTYPED_CLUE = wording("bots cannot hear you: please type the clue")
    NO_MODEL = wording("The bots lack their language model, so they will fall back to word matching: {cause}.")
    NO_PICTURE_MODEL = CANNOT_SEE
    SEVERAL = wording("{sentence} {next}")


class DixitBots(Bots):
    def __init__(
        self, decks: Sequence[str] = (), *, remember: bool = False, children: bool = False, language: str = "en"
    ) -> None:
        super().__init__()
        self.decks = decks  # Ids of the decks in play.
        self.remember = remember  # Whether to use, and add to, what earlier games taught.
        self.children = children  # Whether to avoid references that children would not know.
        self.language = language  # The clues' language.
        self._remarks = VoteRemarks()
        self._knowledge: CardKnowledge | None = None

    def prepare(self, progress: Progress) -> Refusal | None:
        from gameshelf.models.install import fetch

        folder, problems = None, []
        try:
            folder = fetch(model_for(self.language), progress)
        except BadInput as problem:
            problems.append(Refusal(BotProblem.NO_MODEL, cause=problem.message))
        knowledge, load_problem = self._load_knowledge(folder)
        soon = time.monotonic() + _QUIET_SECONDS
        knowledge.warm_up(lambda *count: progress(*count) if time.monotonic() > soon else None, will_look=self.may_look)
        problems += [load_problem] if load_problem else []
        if knowledge.picture_index.problem:
            problems.append(Refusal(BotProblem.NO_PICTURE_MODEL, cause=knowledge.picture_index.problem.message))
        if len(problems) > 1:
            return Refusal(BotProblem.SEVERAL, sentence=problems[0].message, next=problems[1].message)
        return problems[0] if problems else None

    def choose(self, view: View, level: Level, luck: Luck) -> PlayerMove:
        from gameshelf.bots.dixit.explanations import explain, vote_reason_for
        from gameshelf.bots.dixit.storyteller import tell

        assert isinstance(view, DixitView)
        assert view.seat is not None
        knowledge = self._knowledge or self._load_knowledge(store.installed(model_for(self.language)))[0]
        if self.remember:
            knowledge.learnt = memory.recall(self.language)
        knowledge.is_partner = view.rules.is_together
        if self.may_look and view.phase is not Phase.CLAIM:
            knowledge.index_now(view.table or view.hand)
        match view.phase:
            case Phase.CLAIM:
                return Claim(view.seat)
            case Phase.TELL:
                return Tell(view.seat, *tell(knowledge, view, level, luck, children=self.children))
            case Phase.GIVE:
                ranked = knowledge.ranked(view.hand, view.clue or "", view.seat, level, luck)
                return Give(view.seat, tuple(ranked[: view.rules.cards_given]))
            case Phase.VOTE:
                others = [view.table[slot - 1] for slot in view.open_slots]
                best, next_best, *_ = knowledge.ranked(others, view.clue or "", view.seat, level, luck)
                self._remarks.note(view.seat, vote_reason_for(knowledge, view, best, level, children=self.children))
                fits = dict(zip(others, knowledge.fits(others, view.clue or "", view.seat, level), strict=True))
                is_unsure = should_cast_second_vote(view.rules, fits[best] - fits[next_best])
                also = view.table.index(next_best) + 1 if is_unsure else None
                return Vote(view.seat, view.table.index(best) + 1, also)
            case _:
                assert view.revealed
                return Explain(view.seat, explain(knowledge, view.revealed))

    def watch(self, room: View, people: Collection[Seat]) -> None:
        assert isinstance(room, DixitView)
        # Only the last vote of a round leads to this phase.
        if self.remember and room.phase is Phase.EXPLAIN and room.revealed and room.storyteller in people:
            memory.remember(room.revealed.card, room.revealed.clue, self.language)

    def remark(self, room: View, speakers: Mapping[Seat, BotCharacter]) -> BotRemark | None:
        assert isinstance(room, DixitView)
        return self._remarks.make(room.revealed, speakers) if room.revealed else None

    def check_bots_can_follow(self, move: PlayerMove) -> None:
        if isinstance(move, Tell) and not move.clue.strip():
            raise IllegalMove(BotProblem.UNTYPED_CLUE)

    def _load_knowledge(self, model_folder: Path | None) -> tuple["CardKnowledge", Refusal | None]:
        from gameshelf.bots.dixit.card_knowledge import CardKnowledge

        decks = {deck.id: deck for deck in all_decks()}
        chosen = [decks[each] for each in self.decks if each in decks] or [default_deck()]
        cards = cards_by_id(deck.id for deck in chosen)
        in_play = [card.id for card in mix(chosen)]
        try:
            self._knowledge, load_problem = CardKnowledge(cards, in_play, model_folder, self.language), None
        except Exception as error:  # A missing system library, say. The errors of onnxruntime have no common base.
            _log.debug("The language model cannot be loaded", exc_info=True)
            self._knowledge = CardKnowledge(cards, in_play, None, self.language)
            load_problem = Refusal(BotProblem.NO_MODEL, cause=say("it cannot be loaded ({error})", error=str(error)))
        return self._knowledge, load_problem
