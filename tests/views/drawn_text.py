"""Measures the text and the cards that are really drawn, by painting a screen on a device that only takes notes."""

from dataclasses import dataclass

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QFontMetricsF, QPaintDevice, QPaintEngine, QPainter, QPolygonF, QRegion, QTransform
from PySide6.QtWidgets import QWidget

from gameshelf.views.table.shared_looks import CardLook
from gameshelf.views.table.spot import Spot
from gameshelf.views.table.stage import Stage

_ISOLATES = "\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}"  # They are not drawn, but would be measured.


@dataclass(frozen=True)
class Line:
    text: str
    size: float  # Of its font, in the window's pixels.
    ink: QPolygonF


@dataclass
class Drawn:
    """A widget, or a piece on a table."""

    name: str
    source: object  # The widget, or the piece's look.
    outline: QPolygonF  # The part of the window in which it shows.
    lines: list[Line]
    picture: float  # The width of its largest picture or, for a card, its own.


class _NoteTaker(QPaintEngine):
    def __init__(self):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.lines, self.picture = [], 0

    def drawTextItem(self, point, item):
        transform, font = self.painter().combinedTransform(), item.font()
        ink = QFontMetricsF(font).tightBoundingRect(item.text().strip(_ISOLATES)).translated(point)
        if any(map(str.isalnum, item.text())) or "…" in item.text():
            size = font.pixelSize() * abs(transform.determinant()) ** 0.5
            self.lines.append(Line(item.text(), size, transform.map(QPolygonF(ink))))

    def drawImage(self, rect, *_):
        self.picture = max(self.picture, self.painter().combinedTransform().mapRect(rect).width())

    drawPixmap = drawImage

    def type(self):
        return QPaintEngine.Type.User

    def _ignore(self, *_):
        return True

    begin = end = _ignore

    def _skip(self, *_):
        pass

    updateState = drawTiledPixmap = drawPath = drawPolygon = drawEllipse = _skip
    drawRects = drawLines = drawPoints = _skip


class _Notebook(QPaintDevice):
    def __init__(self):
        super().__init__()
        self.engine = _NoteTaker()

    def paintEngine(self):
        return self.engine

    def metric(self, metric):
        return _METRICS.get(metric, 96)


_M = QPaintDevice.PaintDeviceMetric
_METRICS = {_M.PdmWidth: 4000, _M.PdmHeight: 4000, _M.PdmDevicePixelRatio: 1, _M.PdmDevicePixelRatioScaled: 0x10000}


def drawn_in(root):
    """All that shows, from the back to the front, by a key that outlasts a change of the text size."""
    found = {}
    for widget in (root, *root.findChildren(QWidget)):
        if isinstance(widget, Stage) and widget.isVisible():
            found |= {(widget, key): each for key, each in _pieces(widget)}
        elif widget.isVisible() and not isinstance(widget, Spot) and not _is_viewport_of_stage(widget):
            found[widget, ""] = _widget(widget)
    return found


def _is_viewport_of_stage(widget):
    return isinstance(stage := widget.parentWidget(), Stage) and widget is stage.viewport()


def _widget(widget):
    corner, notebook = widget.mapTo(widget.window(), QPoint()), _Notebook()
    widget.render(notebook, QPoint(), QRegion(), QWidget.RenderFlag(0))
    lines = [Line(each.text, each.size, each.ink.translated(corner)) for each in notebook.engine.lines]
    box = QRectF(widget.visibleRegion().boundingRect().translated(corner))
    return Drawn(widget.objectName() or type(widget).__name__, widget, QPolygonF(box), lines, notebook.engine.picture)


def _pieces(stage):
    corner = stage.mapTo(stage.window(), QPoint())
    to_window = stage.viewportTransform() * QTransform.fromTranslate(corner.x(), corner.y())
    for key, sprite in sorted(stage.sprites.items(), key=lambda each: each[1].zValue()):
        look, pose, notebook = sprite.look, sprite.pose, _Notebook()
        rect = QRectF(-look.width / 2, -look.height / 2, look.width, look.height)
        place = QTransform(to_window).translate(pose.x, pose.y).rotate(pose.angle).scale(pose.scale, pose.scale)
        with QPainter(notebook) as painter:
            painter.setTransform(place)
            look.paint(painter, rect)
        width = look.width * place.determinant() ** 0.5 if isinstance(look, CardLook) else 0
        yield key, Drawn(key, look, place.map(QPolygonF(rect)), notebook.engine.lines, width)
