"""A `Message` equals no string, so a test that reads one asks for its English."""

from copy import copy
from dataclasses import fields, is_dataclass

from gameshelf.i18n import Message


def english(value):
    """The same value, with the English in place of each message in it."""
    if isinstance(value, Message):
        return str(value)
    if isinstance(value, dict):
        return {english(key): english(item) for key, item in value.items()}
    if type(value) in (list, tuple, set, frozenset):
        return type(value)(map(english, value))
    if is_dataclass(value) and not isinstance(value, type):
        value = copy(value)
        for field in fields(value):
            object.__setattr__(value, field.name, english(getattr(value, field.name)))
    return value
