"""Parses JSON that comes from outside, with a nesting limit that is the same on every Python and every stack."""

import json
import re
from itertools import accumulate
from typing import Any

MAX_DEPTH = 64


class NestedTooDeeply(ValueError):
    """Lists and objects inside each other, more than `MAX_DEPTH` levels down."""


def parse_json(source: str | bytes) -> Any:
    """Like `json.loads`, but the only error is a ValueError."""
    text = source if isinstance(source, str) else source.decode(json.detect_encoding(source))
    if text.count("[") + text.count("{") > MAX_DEPTH and _is_too_deep(text):
        raise NestedTooDeeply(f"nested more than {MAX_DEPTH} levels deep")
    return json.loads(text)


def _is_too_deep(text: str) -> bool:
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    steps = (1 if bracket[0] in "[{" else -1 for bracket in re.finditer(r"[\[\]{}]", outside_strings))
    return any(depth > MAX_DEPTH for depth in accumulate(steps))
