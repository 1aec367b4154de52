"""Animations in which a thing changes shape, and not only place."""

from PySide6.QtGui import QPixmap

from gameshelf.views.table.look import Look, image_of
from gameshelf.views.table.sprite import Sprite


def show_frame(sprite: Sprite, look: Look, *, last: bool) -> None:
    """A frame is seen once, so it is kept out of the cache, where it would push out looks that last."""
    if last:
        sprite.set_look(look)
        return
    pixmap = QPixmap.fromImage(image_of(look, sprite.pixmap().width() // 2 / (look.width / 2 + look.margin) - 1e-6))
    sprite.look = look
    sprite.setPixmap(pixmap)
    sprite.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
