"""The little English that the bots know without their model."""

import re
import unicodedata

_FILLERS = frozenset(
    """a about above across after against all along among an and any are around as at away back be been before behind
    below beneath beside between but by can could did do does down each every for from had has have he her here hers
    him his how i if in inside into is it its just like me more most my near no not of off on once one only onto or
    other our out outside over own past round s she so some t than that the their them then there these they this
    those three through to too towards two under until up upon us very was we were what when where which while who
    whose why will with would you your""".split()  # noqa: SIM905
)


def plain_words(text: str) -> list[str]:
    """In lower case, and without accents or punctuation."""
    letters = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", letters.casefold())


def key_words(text: str) -> list[str]:
    """The words that carry meaning, each once."""
    return [word for word in dict.fromkeys(plain_words(text)) if word not in _FILLERS]


def stems(text: str) -> set[str]:
    return set(map(stem, key_words(text)))


def stem(word: str) -> str:
    """Equal for the usual forms of a word: baby and babies, wolf and wolves, dance and dancing, run and running."""
    for ending, replacement in (("ies", "y"), ("ves", "f"), ("ss", "ss"), ("s", "")):
        if word.endswith(ending) and len(word) > len(ending) + 2 - len(replacement):
            word = word.removesuffix(ending) + replacement
            break
    word = re.sub(r"(?<=\w{3})(ing|ed|e)$", "", word)
    return re.sub(r"(\w)\1$", r"\1", word)
