"""The one error that is the user's to mend. Anything else that escapes is a fault of ours."""

from os import PathLike


class BadInput(Exception):
    """Input that cannot be used, with the cause in plain words and, where known, the file and line."""

    def __init__(self, cause: str, *, file: str | PathLike[str] | None = None, line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.file = file
        self.line = line

    def __str__(self) -> str:
        place = [str(self.file)] if self.file else []
        if self.line:
            place.append(f"line {self.line}")
        return f"{', '.join(place)}: {self.cause}" if place else self.cause


def cause_of(error: OSError) -> str:
    """The system's words for a failed read or write, without the error number."""
    return error.strerror or str(error)


def as_bad_input(error: BadInput | OSError) -> BadInput:
    """A failed read or write is the user's to mend too."""
    return error if isinstance(error, BadInput) else BadInput(cause_of(error), file=error.filename)


def excerpt(value: object, limit: int = 60) -> str:
    """A bad value as a message quotes it: on one line, and short."""
    text = repr(value)
    return text if len(text) <= limit else f"{text[:limit]}…"
