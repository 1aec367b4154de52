"""What is said of watchers' guesses, on the big screen and on phones."""

from collections.abc import Mapping

from gameshelf.i18n import AnyText, all_of, say, say_n, sentences, shortened

CHANGE_GUESS = say("Change my guess")
_MOST_NAMED = 2  # More watchers than this are counted.


def how_watchers_did(is_right: Mapping[str, bool]) -> AnyText:
    """`is_right` is by name. With no guesses there is nothing to say."""
    right = [shortened(name, 12) for name in is_right if is_right[name]]
    wrong = [shortened(name, 12) for name in is_right if not is_right[name]]
    if len(is_right) > _MOST_NAMED:
        if not right:
            return say("No watcher guessed right.")
        return say_n(
            "{count} of {total} watchers guessed right.",
            "{count} of {total} watchers guessed right.",
            len(right),
            total=len(is_right),
        )
    found = say_n("Watcher {names} guessed right.", "Watchers {names} guessed right.", len(right), names=all_of(right))
    missed = say_n("Watcher {names} guessed wrong.", "Watchers {names} guessed wrong.", len(wrong), names=all_of(wrong))
    return sentences(found if right else "", missed if wrong else "") if is_right else ""
