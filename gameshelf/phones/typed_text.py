"""Cleans text that was typed on a phone."""

import unicodedata


def typed_line(text: str) -> str:
    """One line that any file can hold: without control characters, or half of an emoji."""
    kept = (
        " " if each.isspace() else each
        for each in text
        if each.isspace() or unicodedata.category(each) not in ("Cc", "Cs")
    )
    return " ".join("".join(kept).split())
