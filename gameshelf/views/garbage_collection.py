"""When Python's cyclic collector runs.

Left to itself it runs on whichever thread happens to allocate, and a Qt object destroyed on a worker crashes the app.
So it is switched off, and called from the window's thread alone. This module loads before Qt does.
"""

import gc
from functools import cache

# Seldom enough for an idle laptop to sleep. A few seconds' garbage is small compared with the pictures.
CHECK_EVERY_MS = 3000
# Python's own threshold since 3.13. Fewer new objects than this means that the app is at rest.
NEW_OBJECTS = 2000
# Python looks at an older generation after ten passes over the younger. Passes are much rarer here, so fewer will do.
# The oldest waits longest, because a pass over it is the slowest.
YOUNG_PASSES, MIDDLE_PASSES = 4, 8


def disable_automatic() -> None:
    """Call it before importing Qt, which would otherwise set off many collections that find nothing."""
    gc.disable()


def collect_if_still() -> None:
    """A pass can take as long as three frames, so it waits for a moment when no animation is playing."""
    from PySide6.QtCore import QAbstractAnimation
    from PySide6.QtWidgets import QApplication

    animations = (each for window in QApplication.topLevelWidgets() for each in window.findChildren(QAbstractAnimation))
    if not any(each.state() is QAbstractAnimation.State.Running for each in animations):
        collect_if_due()


def collect_if_due() -> None:
    new_objects, young_passes, middle_passes = gc.get_count()
    if new_objects > NEW_OBJECTS:
        gc.collect(2 if middle_passes > MIDDLE_PASSES else 1 if young_passes > YOUNG_PASSES else 0)


def collect_all() -> None:
    """For when a table has gone, since it holds many reference cycles."""
    gc.collect()


@cache
def set_aside_what_lasts() -> None:
    """Once, when the pages' modules are loaded. They are most of all objects, and would slow every full collection."""
    gc.freeze()
