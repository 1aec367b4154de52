"""When two names, of people or of decks, count as the same."""

import unicodedata


def name_key(name: str) -> str:
    """Equal for names that look alike. Settings store pawns and tips under it, so a change needs a migration."""
    visible = "".join(each for each in unicodedata.normalize("NFKC", name) if unicodedata.category(each) != "Cf")
    return " ".join(visible.casefold().split())
