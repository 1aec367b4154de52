"""Splits text into keywords, with a list of stop words for each language and a simple English stemmer."""

import re
import unicodedata
from functools import cache, lru_cache

# Without accents, as `plain_words` leaves them.
_STOP_WORDS = {
    "en": """a about above across after against all along among an and any are around as at away back be been before
        behind below beneath beside between but by can could did do does down each every for from had has have he her
        here hers him his how i if in inside into is it its just like me more most my near no not of off on once one
        only onto or other our out outside over own past round s she so some t than that the their them then there
        these they this those three through to too towards two under until up upon us very was we were what when where
        which while who whose why will with would you your""",
    "fr": """a au aux autre avec c ce ces cet cette chez comme contre d dans de derriere des deux devant dont du elle
        elles en entre est et fait il ils j je l la le les leur leurs lui m ma mais me mes moi mon n ne nos notre nous
        on ont ou par pas pendant plus pour pres qu que qui s sa sans se ses si son sont sous sur t ta tandis te tes toi
        ton tous tout toute toutes tres trois tu un une vers vos votre vous y""",
    "de": """aber alle als am an auch auf aus bei beim bis da das dass dem den der deren des dessen dich die dir drei du
        durch ein eine einem einen einer eines er es fur hat hinter ich ihm ihn ihr ihre ihrem ihren ihrer ihres im in
        ins ist kein keine man mein meine mich mir mit nach neben nicht noch nur ob oder ohne schon sein seine seinem
        seinen seiner seines sich sie sind so uber um und uns unser unsere unter vom von vor wahrend was wer wie wir
        wird zu zum zur zwei zwischen""",
    "es": """a al ante bajo como con contra cuyo de del desde dos el ella ellos en entre es esta estan este ha hacia han
        hasta hay junto la las le les lo los mas me mi mientras mis muy ni no nos nuestra nuestro o otra otro para pero
        por que se si sin sobre son su sus te toda todas todo todos tras tres tu tus un una unas uno unos y ya yo""",
}


def plain_words(text: str) -> list[str]:
    """In lower case, and without accents or punctuation."""
    letters = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return re.findall(r"[^\W_]+", letters.casefold())


def key_words(text: str, language: str = "en") -> list[str]:
    """The words that carry meaning, each once."""
    return [word for word in dict.fromkeys(plain_words(text)) if word not in _stop_words(language)]


def key_words_as_written(text: str, language: str) -> list[str]:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", text))
    return [word for word in dict.fromkeys(words) if key_words(word, language)]


def stems(text: str, language: str = "en") -> set[str]:
    return set(map(stem, key_words(text, language)))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Equal for the usual forms of a word: baby and babies, wolf and wolves, dance and dancing, run and running."""
    for ending, replacement in (("ies", "y"), ("ves", "f"), ("ss", "ss"), ("s", "")):
        if word.endswith(ending) and len(word) > len(ending) + 2 - len(replacement):
            word = word.removesuffix(ending) + replacement
            break
    word = re.sub(r"(?<=\w{3})(ing|ed|e)$", "", word)
    return re.sub(r"(\w)\1$", r"\1", word)


@cache
def _stop_words(language: str) -> frozenset[str]:
    return frozenset(_STOP_WORDS[language].split())
