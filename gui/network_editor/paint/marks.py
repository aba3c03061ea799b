"""What is drawn only while editing: the selection, what a gesture would do, and hints."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QRegion

from lootpath.core.model.network.lengths import format_length
from lootpath.gui.network_editor.paint.batch_draw import draw_discs, draw_lines
from lootpath.gui.network_editor.paint.labels import Label, Labels, Style, draw_labels, draw_text, label_font
from lootpath.gui.network_editor.paint.projection import Projection
from lootpath.gui.network_editor.selection import Selection
from lootpath.gui.widgets.painting import saved, to_point
from lootpath.gui.widgets.theme import theme, with_alpha

_SMALLEST_SPARED = 3
_MOST_RINGED = 500
"""Rings round more dots than this would run together, so the dots are coloured instead."""
_MOST_GLOWING = 2000
"""Past this many pieces, the glow would be drawn thin and lie hidden under the trace."""


def hides_itself(projection: Projection, selection: Selection) -> bool:
    """Whether the marks of a selection wholly cover its regions and roads."""
    return projection.radius < _SMALLEST_SPARED and len(selection.regions) > _MOST_RINGED


def draw_selection(
    painter: QPainter, projection: Projection, labels: Labels, selection: Selection, colour: QColor
) -> None:
    """Ring the regions and trace the roads."""
    if not selection:
        return
    clear = _clear_of_labels(projection, labels, selection)
    if selection.roads:
        with saved(painter):
            _clip(painter, clear)
            _trace_roads(painter, projection, selection, colour)
        style = Style(12, theme().on_accent, colour, bold=True)
        lengths = [label for label in labels.placed if label.owner.road in selection.roads]
        shown = [Label(each.area, each.text, style, each.owner, each.field) for each in lengths]
        if not shown and selection.road is not None:
            spare = Labels(projection.view)
            middle = projection.along(np.array([selection.road]), np.array([0.5]))[0].tolist()
            spare.add(format_length(projection.puzzle.lengths[selection.road]), style, middle, selection)
            shown = spare.placed
        draw_labels(painter, shown)
    spots = projection.spots[projection.among(selection.region_indices)]
    if hides_itself(projection, selection):
        draw_discs(painter, projection.view, spots, projection.radius + 0.5, colour)
        return
    with saved(painter):
        _clip(painter, clear)
        draw_discs(painter, projection.view, spots, projection.radius + 3.5, with_alpha(colour, 0), colour, 2)


def _clip(painter: QPainter, region: QRegion) -> None:
    if region.rectCount() > 1:
        painter.setClipRegion(region)


def _clear_of_labels(projection: Projection, labels: Labels, selection: Selection) -> QRegion:
    """The view minus the labels of regions that the selection touches. With many regions it is the whole view."""
    region = QRegion(projection.view.rect.toRect())
    if labels.placed and len(projection.regions) <= _MOST_RINGED:
        touched = np.zeros(projection.puzzle.region_count, bool)
        touched[selection.region_indices] = touched[projection.puzzle.ends[selection.road_indices]] = True
        for label in labels.placed:
            if (owner := label.owner.region) is not None and touched[owner]:
                region -= QRegion(label.area.toRect().adjusted(2, 2, -2, -2))
    return region


def _trace_roads(painter: QPainter, projection: Projection, selection: Selection, colour: QColor) -> None:
    pieces, owners = projection.segments(selection.road_indices)
    # The trace lies on top of the picture, so it has to stop short of any discs that are more than dots.
    for side, centre in enumerate(projection.road_ends(owners) if projection.radius >= _SMALLEST_SPARED else ()):
        step = pieces[:, 1 - side] - pieces[:, side]
        hidden = (projection.radius + 2 - abs(pieces[:, side] - centre)).clip(0, abs(step))
        pieces[:, side] += step * hidden / np.maximum(abs(step), 1e-9)
    pieces = pieces[abs(pieces[:, 1] - pieces[:, 0]) > 0.1]
    # The glow tells a selected road from a shortest way, which has the same colour.
    if len(pieces) <= _MOST_GLOWING:
        draw_lines(painter, projection.view, pieces, with_alpha(colour, 0.25), 3 + projection.radius / 2.5)
    draw_lines(painter, projection.view, pieces, colour, 1 + projection.radius / 10)


def draw_new_road(painter: QPainter, projection: Projection, source: int, target: int | None, pointer: QPointF) -> None:
    """The rubber line, ending on a region or on the outline of the one that releasing would add."""
    start = complex(projection.spots[source])
    end = complex(pointer.x(), pointer.y()) if target is None else complex(projection.spots[target])
    pen = QPen(theme().accent, 2, Qt.PenStyle.DashLine if target is None else Qt.PenStyle.SolidLine)
    painter.setPen(pen)
    if abs(end - start) > 2 * projection.radius:
        rim = (end - start) / abs(end - start) * projection.radius
        painter.drawLine(to_point(start + rim), to_point(end - rim))
    painter.setBrush(with_alpha(theme().accent, 0.12))
    painter.drawEllipse(to_point(end), projection.radius, projection.radius)


def draw_band(painter: QPainter, area: QRectF) -> None:
    painter.setPen(QPen(theme().accent, 1))
    painter.setBrush(with_alpha(theme().accent, 0.1))
    painter.drawRect(area)


def draw_hint(painter: QPainter, area: QRectF, headline: str, detail: str) -> None:
    """A little network in outline, above two lines of text."""
    colours, centre = theme(), area.center()
    spots = [centre + QPointF(x, y) for x, y in ((-62, -48), (0, -92), (62, -48))]
    painter.setPen(QPen(colours.road, 2))
    painter.drawLine(spots[0], spots[1])
    painter.setPen(QPen(colours.road, 2, Qt.PenStyle.DotLine))
    painter.drawLine(spots[1], spots[2])
    for spot, rim in zip(spots, (colours.road, colours.road, colours.accent), strict=True):
        painter.setPen(QPen(rim, 2))
        painter.setBrush(colours.surface)
        painter.drawEllipse(spot, 14, 14)
    for arm in (QPointF(5, 0), QPointF(0, 5)):
        painter.drawLine(spots[2] - arm, spots[2] + arm)
    for text, pixels, ink, below in ((headline, 17, colours.text, 4), (detail, 13, colours.muted, 30)):
        painter.setFont(label_font(pixels, bold=text is headline))
        painter.setPen(ink)
        draw_text(painter, area.translated(0, below), text)
