"""The error for a file that cannot be imported or written."""

from os import PathLike
from typing import Self

from gameshelf.errors import BadInput, cause_of
from gameshelf.i18n import AnyText, Message, Wording, say, wording


class BadFile(BadInput):
    """Its sentence begins with `{file}`, which a decoder need not know: whoever catches it can name the file.

    Commands print the `cause`, which is the English after the name: "is empty".
    """

    def __init__(self, sentence: Wording, file: AnyText | PathLike[str] | None = None, **values: object) -> None:
        super().__init__(str(sentence(file="", **values)).strip().removesuffix("."), file=file)
        self._sentence, self._values = sentence, values

    def about(self, name: AnyText) -> Message:
        return self._sentence(file=name, **self._values)

    def at(self, file: AnyText | PathLike[str]) -> Self:
        """A copy that names the file. It has no traceback, and so keeps no half-read picture alive."""
        return type(self)(self._sentence, file, **self._values)

    @property
    def message(self) -> AnyText:
        return self.about(self.file_name or say("The file"))

    def __str__(self) -> str:
        return f"{self.file!s}: {self.cause!s}" if self.file else str(self.cause)


DAMAGED = wording("{file} is damaged or cut short.")


def unreadable(error: BadFile | OSError, file: AnyText | PathLike[str] = "") -> BadFile:
    if isinstance(error, BadFile):
        return error.at(file)
    return BadFile(wording("{file} cannot be read: {cause}."), file, cause=cause_of(error))


def unwritable(error: OSError, file: AnyText | PathLike[str]) -> BadFile:
    return BadFile(wording("{file} cannot be written: {cause}."), file, cause=cause_of(error))
