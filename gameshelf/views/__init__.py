"""The window and all that is in it."""

from gameshelf.views.pyside import import_pyside

import_pyside()
