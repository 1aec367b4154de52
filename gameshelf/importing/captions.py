"""Chooses a card's words from a photo's metadata: what a person wrote about it, and nothing that a device did."""

import re
import unicodedata
from dataclasses import replace

from gameshelf.decks.card_words import tidy_associations, tidy_line
from gameshelf.decks.deck import Card
from gameshelf.pictures.metadata import Metadata

_MAX_CAPTION = 2000  # IPTC's own limit.
_MAX_KEYWORDS = 100
_MAKERS = (
    r"olympus|sony|samsung|konica|minolta|kodak|nikon|canon|fuji(film)?|pentax|panasonic|casio|ricoh|sanyo|leica|lg"
    r"|hp|benq|vivitar|polaroid|gopro|dji|huawei|xiaomi|om"
)
_BOILERPLATE = re.compile(
    "|".join(
        (
            r"[\W\d_]*",
            rf"(({_MAKERS})\W*)+(dsc|csc|techwin|camera( pictures)?|digital|electronics)?\W*",
            r"([\w.-]+ ){0,3}(?-i:DIGITAL (STILL )?CAMERA|Digital (Still )?Camera)\W*",
            r"digital (still )?(camera|image)|<.*>|\{.*\}|dcim\b.*|exif_?jpeg\w*|.*[a-z]=\S.*|(\w+ ?: ?[^;]*; ?){2,}.*",
            r"default|untitled|unknown|none|null|image|picture|photo|camera|description|(user )?comments?|jpeg|dsc",
            r"screenshot|my beautiful picture|binary comment|mediatek camera application",
            r"lead technologies.*|acd systems.*",
            r"(created|processed|edited|made|generated|optimi[sz]ed|compressed) (with|by|using) "
            r"(the )?(gimp|vsco|snapseed|adobe|photoshop|picsart|canva|moldiv|jpeg|ezgif|rookie|focos).*",
            r"(creator|software|file written by|maker):.*",
            # Huawei's names for its shooting modes.
            r"((cof|dav|mde|hdr(pl)?|sdr|rbt|rpt|rhdr|ptr|ptf|btr|btf|bst|bsh|bty|fbt|nor|oz|smart|edf|dig|qrf|vivi|"
            r"smacap|soft|mon|burst)_?)+(bright)?",
            # A file's name, or one that a camera would give it.
            r".*\.(jpe?g|png|heic|tiff?|dng|psd)|_?(img|dsc[nf]?|pxl|dji|gopr|pict|imgp|mg|sam|p)[-_ ]?\d[\w.-]*",
        )
    ),
    re.IGNORECASE,
)
_MACHINE_TAG = re.compile(r"geotagged|\w+:\w+=.*|[\W_]*", re.IGNORECASE)


def with_words(card: Card, metadata: Metadata) -> Card:
    """Words that the card has already are kept."""
    captions = (tidy_line(each[:_MAX_CAPTION]) for each in (*metadata.captions, *metadata.titles))
    caption = next((each for each in captions if not _is_boilerplate(each, metadata.camera)), "")
    names = set(map(_key, metadata.names))
    keywords = {_key(each): each for each in reversed(metadata.keywords)}
    wanted = (keywords[key] for key in map(_key, metadata.keywords) if key not in names)
    associations = tidy_associations(each for each in wanted if not _MACHINE_TAG.fullmatch(each))[:_MAX_KEYWORDS]
    return replace(card, description=card.description or caption, associations=card.associations or associations)


def _is_boilerplate(caption: str, camera: str) -> bool:
    is_data = any(unicodedata.category(each) == "Cc" or each == "\ufffd" for each in caption)
    return is_data or bool(_BOILERPLATE.fullmatch(caption)) or set(_key(caption).split()) <= set(_key(camera).split())


def _key(text: str) -> str:
    return unicodedata.normalize("NFC", tidy_line(text)).casefold()
