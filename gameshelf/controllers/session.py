"""A table's life, from its first move to the rematch."""

from dataclasses import replace

from PySide6.QtCore import QObject

from gameshelf.controllers.hints import Hints
from gameshelf.controllers.seen_tips import SeenTips
from gameshelf.controllers.table.bot_remarks import BotRemarks
from gameshelf.controllers.table.host import Host
from gameshelf.controllers.table.shared_screen import SharedScreen
from gameshelf.controllers.table.turn_timer import TurnTimer
from gameshelf.presenters.entry import GameEntry
from gameshelf.storage.plans import Driver, Plan
from gameshelf.storage.saves import Save


class Session(QObject):
    """All that the window and the phones share."""

    def __init__(self, entry: GameEntry, save: Save, tips: SeenTips, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.entry = entry
        self.presenter = entry.presenter(save.plan)
        self.host = Host(save, lambda: entry.bots(save.plan, remember=True), self)
        self.screen = SharedScreen(self.host, self.presenter, self)
        self.hints = Hints(self.host, self.presenter)
        self.company = BotRemarks(self.host, self.presenter, self)
        self.patience = TurnTimer(self.host, self)
        self.tips = tips

    def start(self) -> None:
        self.host.start()
        self.screen.refresh()

    def close(self) -> None:
        self.patience.close()
        self.hints.close()
        self.tips.close()
        self.host.close()

    def rematch_plan(self) -> Plan:
        """Whoever left their seat to a bot is dealt back in, and the start moves on by one."""
        plan = self.host.plan.without_default_rules()
        players = tuple(
            replace(each, driver=Driver.AT_COMPUTER) if each.is_person and each.driver is Driver.BOT else each
            for each in plan.players
        )
        return replace(plan, players=players, first=None if plan.first is None else (plan.first + 1) % len(players))
