"""The one error that is the user's to mend. Anything else that escapes is a fault of ours."""

from os import PathLike

from gameshelf.i18n import AnyText, Message, say


class BadInput(Exception):
    """Input that cannot be used, with the cause in plain words and, where known, the file and line.

    Make the cause with `say`, so that the window and the phones can translate it.
    """

    def __init__(self, cause: AnyText, *, file: AnyText | PathLike[str] | None = None, line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.line = line

    @property
    def file_name(self) -> AnyText:
        """A `Message` where the file is described, such as "scan.pdf, page 2"."""
        return self.file if isinstance(self.file, Message) else str(self.file or "")

    @property
    def message(self) -> AnyText:
        """The cause with its place."""
        if self.file and self.line:
            return say("{file}, line {line}: {cause}", file=self.file_name, line=self.line, cause=self.cause)
        if self.file:
            return say("{file}: {cause}", file=self.file_name, cause=self.cause)
        return say("line {line}: {cause}", line=self.line, cause=self.cause) if self.line else self.cause

    def __str__(self) -> str:
        return str(self.message)


# Python gives the system's words in English alone, so the usual ones are in the catalogue.
_USUAL_CAUSES = (
    say("Permission denied"),
    say("No such file or directory"),
    say("No space left on device"),
    say("Read-only file system"),
    say("Is a directory"),
    say("Not a directory"),
    say("File exists"),
    say("File name too long"),
    say("Input/output error"),
)


def cause_of(error: OSError) -> AnyText:
    """The system's words for a failed read or write, without the error number."""
    words = error.strerror or str(error)
    return next((usual for usual in _USUAL_CAUSES if str(usual) == words), words)


def as_bad_input(error: BadInput | OSError) -> BadInput:
    """A failed read or write is the user's to mend too."""
    return error if isinstance(error, BadInput) else BadInput(cause_of(error), file=error.filename)


def excerpt(value: object, limit: int = 60) -> str:
    """A bad value as a message quotes it: on one line, and short."""
    text = repr(value)
    return text if len(text) <= limit else f"{text[:limit]}…"
