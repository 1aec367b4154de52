"""One shower of confetti."""

import math
from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from gameshelf.views.kit.animation import Animator, Tween, linear
from gameshelf.views.theme import COLOURS, GOLD, Speed, px


class Confetti(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(parent.rect())
        random, colours = Random(1), [QColor(colour) for colour in (*COLOURS.values(), GOLD, GOLD)]
        self._flakes = [
            (random.random(), random.random(), random.uniform(6, 16), random.choice(colours)) for _ in range(110)
        ]
        self._progress = 0.0
        Animator(self).play([Tween(Speed.CONFETTI, self._fall, easing=linear, sound="win")], self.deleteLater)

    def _fall(self, progress: float) -> None:
        self._progress = progress
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for across, lateness, spin, colour in self._flakes:
                turn = spin * (self._progress + lateness)
                x = across * self.width() + px(26) * math.sin(turn)
                y = (self._progress * 2.1 - lateness) * self.height() - px(12)
                painter.setTransform(QTransform.fromTranslate(x, y).rotate(turn * 40).scale(1, math.cos(turn * 1.7)))
                painter.fillRect(QRectF(-px(6), -px(4), px(12), px(8)), colour)
