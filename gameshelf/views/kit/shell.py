"""What a page may ask of the window. Pages know only this, so no page imports the window, or another page."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtWidgets import QWidget

from gameshelf.presenters.night_standings import NightStandings
from gameshelf.storage.settings import Settings
from gameshelf.views.kit.overlay import Overlay
from gameshelf.views.theme import tuning

if TYPE_CHECKING:
    from gameshelf.controllers.deck_importer import DeferredContent
    from gameshelf.controllers.evening import Evening
    from gameshelf.controllers.voice import Voice
    from gameshelf.engine.rulefile.schema import Rules
    from gameshelf.importing.drops import FileContent
    from gameshelf.phones.service import PhoneService
    from gameshelf.presenters.entry import GameEntry
    from gameshelf.storage.household import Household
    from gameshelf.storage.plans import Plan
    from gameshelf.storage.saves import Save


class Shell(QWidget):
    """`Window` provides it. It is a widget, and not a `Protocol`, because dialogs take it as their parent."""

    settings_applied = Signal()
    games: Mapping[str, "GameEntry"]
    settings: Settings
    phones: "PhoneService | None" = None  # While they are switched on.
    page: QWidget | None  # The one on show.
    listen: tuple[str, int] | None  # Where the command line asked phones to be served.

    @cached_property
    def household(self) -> "Household":
        from gameshelf.storage.household import Household

        return Household.load()

    @cached_property
    def evening(self) -> "Evening":
        from gameshelf.controllers.evening import Evening  # Not at start-up, which loads no engine.

        evening = Evening(self.household, self.games.values())
        evening.rename_listeners.append(self.standings.rename)
        return evening

    @cached_property
    def standings(self) -> NightStandings:
        standings = NightStandings()
        standings.restore(self.games, lambda: self.household)
        return standings

    @cached_property
    def voice(self) -> "Voice":
        from gameshelf.controllers.voice import Voice
        from gameshelf.views.kit.voice_button import VoiceButton, missing_voice_text

        voice = Voice(self.settings, lambda: tuning.language, self)
        voice.language_missing.connect(lambda code: self.say(missing_voice_text(code)))
        self.settings_applied.connect(VoiceButton(self, voice).refresh)
        return voice

    def prepare_voice(self) -> None:
        """Loads the computer's voices in an idle moment, if the next game may need them."""

        def steps() -> Iterator[None]:
            from gameshelf.storage.household_file import Need

            if self.settings.read_aloud or any(Need.CANNOT_READ in each.needs for each in self.household.people):
                self.voice.load()
            yield

        self.preload(steps())

    def switch_on_phones(self) -> "PhoneService":
        """Raises `BadInput`."""
        from gameshelf.phones.service import PhoneService

        self.phones = self.phones or PhoneService(self.evening, self.listen)
        return self.phones

    def switch_off_phones(self, *, retire: bool = False) -> None:
        """With `retire`, their address is never used again, and no set-up opens with them switched on."""
        phones, self.phones = self.phones, None
        if phones and retire:
            phones.retire()
            for table in self.settings.last_tables.values():
                table["phones"] = False
            self.store_settings()
        elif phones:
            phones.close()

    def show_launcher(self) -> None:
        raise NotImplementedError

    def show_setup(self, game: str, plan: "Plan | None" = None, *, deck: str = "") -> None:
        """`deck` is the id of a deck to play with, in place of the plan's or the last table's."""
        raise NotImplementedError

    def start_game(self, plan: "Plan", seed: int | None = None) -> None:
        raise NotImplementedError

    def resume_game(self, record: Path) -> None:
        raise NotImplementedError

    def show_table(self, save: "Save") -> None:
        """Goes on with a game as it is in memory, which may be further than it is on disk."""
        raise NotImplementedError

    def show_replay(self, record: Path) -> None:
        raise NotImplementedError

    def show_solo(self, game: str, plan: "Plan | None" = None) -> None:
        """A game's page for one player. `plan` is the table that set-up was putting together."""
        raise NotImplementedError

    def show_memories(self) -> None:
        raise NotImplementedError

    def show_studio(self, deck_id: str = "", plan: "Plan | None" = None) -> None:
        """`plan` is the table that set-up was putting together, to which the studio leads back."""
        raise NotImplementedError

    def make_deck(self, arrivals: "Sequence[Path | FileContent | DeferredContent]") -> None:
        """Opens the studio, and imports these into a new deck."""
        raise NotImplementedError

    def show_help(self, game: str, rules: "Rules | None" = None, player_count: int | None = None) -> Overlay:
        raise NotImplementedError

    def show_settings(self) -> Overlay:
        raise NotImplementedError

    def show_about(self) -> Overlay:
        raise NotImplementedError

    def preload(self, steps: Iterator[None]) -> None:
        """Takes these steps in idle moments, for as long as the page stays."""
        raise NotImplementedError

    def say(self, text: str) -> None:
        """A message that needs no answer, and goes by itself."""
        raise NotImplementedError

    def unsay(self, text: str) -> None:
        """Takes that message away, if it still shows, since it is no longer true."""
        raise NotImplementedError

    def attempt(self, action: Callable[[], object]) -> bool:
        """Does something that the user's files may spoil, and says why if they do."""
        raise NotImplementedError

    def drop_handler(self, data: QMimeData) -> Callable[[], object] | None:
        """What would be done with this drop or paste now, or None if it would be refused."""
        raise NotImplementedError

    def set_large_print(self, is_on: bool) -> None:
        """Has all text at its largest, whatever the settings say, until it is turned off or the page is left."""
        raise NotImplementedError

    def store_settings(self) -> None:
        """For a change that nothing on the screen depends on."""
        raise NotImplementedError

    def settings_changed(self) -> None:
        """Stores the settings, and applies them at once."""
        raise NotImplementedError
