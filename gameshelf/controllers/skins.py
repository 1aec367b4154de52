"""The portraits and card backs that people can make their own, as the studio shows and changes them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gameshelf.decks import skins
from gameshelf.i18n import AnyText
from gameshelf.importing import skin_import
from gameshelf.importing.skin_import import Replacement
from gameshelf.presenters.entry import GameEntry
from gameshelf.storage import character_names
from gameshelf.storage.names import name_key


@dataclass(frozen=True)
class Skin:
    key: str  # Such as "portraits/red".
    game: str
    shipped_name: AnyText  # A character's, or for a back its game's.
    colour: str = ""  # A character's.
    own_name: str = ""
    replacement: Replacement | None = None

    @property
    def name(self) -> AnyText:
        return self.own_name or self.shipped_name

    @property
    def is_changed(self) -> bool:
        return bool(self.own_name or self.replacement)

    @property
    def needs_editor_for_a_drop(self) -> bool:
        """A new face needs its name, and a slip must not replace a person's own picture."""
        return bool(self.colour or self.replacement)

    def named(self, name: str) -> "Skin":
        name = character_names.tidy_name(name)
        return replace(self, own_name="" if name == self.shipped_name else name)

    def as_shipped(self) -> "Skin":
        return replace(self, own_name="", replacement=None)

    def as_stored(self) -> "Skin":
        own_name = character_names.own_names(self.game).get(self.colour, "") if self.colour else ""
        return replace(self, own_name=own_name, replacement=skin_import.stored(self.key))

    def is_namesake_of(self, other: "Skin") -> bool:
        in_one_cast = bool(self.colour and other.colour) and self.game == other.game and self.key != other.key
        return in_one_cast and name_key(str(self.name)) == name_key(str(other.name))


def stored_skins(games: Sequence[GameEntry]) -> list[Skin]:
    """Every character, and then every back."""
    found = [
        Skin(f"portraits/{colour}", entry.id, name, colour, character_names.own_names(entry.id).get(colour, ""))
        for entry in games
        for colour, name in character_names.shipped_names(entry.id).items()
    ]
    found += [Skin(f"backs/{entry.id}", entry.id, entry.box.title) for entry in games]
    return [
        replace(skin, replacement=skin_import.stored(skin.key)) for skin in found if skins.shipped(skin.key).exists()
    ]


def store_change(before: Skin, after: Skin) -> Skin:
    """Stores only what differs between the two, and returns the skin as it then is on disk."""
    old, new, now = before.replacement, after.replacement, skin_import.stored(after.key)
    frames_a_lost_picture = old and new and new.picture == old.picture and (not now or now.picture != old.picture)
    if new != old and not frames_a_lost_picture:
        skin_import.store(after.key, new)
    if after.own_name != before.own_name:
        character_names.rename(after.game, after.colour, after.own_name)
    return after.as_stored()
