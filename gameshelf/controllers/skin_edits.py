"""The portraits and card backs that people can make their own, as the studio shows and changes them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from gameshelf.decks import skins
from gameshelf.engine.catalogue import GAMES
from gameshelf.i18n import AnyText, Language
from gameshelf.importing import skin_import
from gameshelf.importing.skin_import import SkinPicture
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
    replacement: SkinPicture | None = None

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
        return replace(self, own_name=name if self.colour and name != self.shipped_name else "")

    def as_shipped(self) -> "Skin":
        return replace(self, own_name="", replacement=None)

    def as_stored(self) -> "Skin":
        own_name = character_names.own_names(self.game).get(self.colour, "") if self.colour else ""
        return replace(self, own_name=own_name, replacement=skin_import.stored(self.key))

    def edited(self, name: str, replacement: SkinPicture | None, every: Iterable["Skin"]) -> "Skin":
        """With what the editor holds, but for a name that another character has."""
        named = self.named(name)
        return replace(self if named.has_taken_name(every) else named, replacement=replacement)

    def has_taken_name(self, every: Iterable["Skin"]) -> bool:
        """Whether another of the game's characters has this one's name."""
        others = (each for each in every if each.colour and each.game == self.game and each.key != self.key)
        return bool(self.colour) and name_key(str(self.name)) in {name_key(str(each.name)) for each in others}


def stored_skins(games: Sequence[GameEntry], language: Language) -> list[Skin]:
    """Every character, and then every back. Characters are named in `language`, as people type names to match."""
    found = [
        Skin(
            f"portraits/{colour}",
            entry.id,
            language.say(name),
            colour,
            character_names.own_names(entry.id).get(colour, ""),
        )
        for entry in games
        for colour, name in GAMES[entry.id].character_names.items()
    ]
    found += [Skin(f"backs/{entry.id}", entry.id, entry.box.title) for entry in games]
    return [
        replace(skin, replacement=skin_import.stored(skin.key)) for skin in found if skins.shipped(skin.key).exists()
    ]


def store_change(before: Skin, after: Skin) -> Skin:
    """Stores only what differs between the two, and returns the skin as it then is on disk."""
    old, new, now = before.replacement, after.replacement, skin_import.stored(after.key)
    # A new frame for a picture that has been replaced meanwhile must not bring that picture back.
    is_outdated = old and new and new.picture == old.picture and (not now or now.picture != old.picture)
    if new != old and not is_outdated:
        skin_import.store(after.key, new)
    if after.own_name != before.own_name:
        character_names.rename(after.game, after.colour, after.own_name)
    return after.as_stored()
