"""The picture of a road network."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lootpath.core.base.arrays import F64, Indices, same
from lootpath.core.base.job import Job
from lootpath.core.layout import is_quick, lay_out
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.canvas.scene import CachedLayer, Overlay, Scene
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.network_editor.paint.batch_draw import draw_lines
from lootpath.gui.network_editor.paint.labels import MOST_LABELLED, Labels, Style, add_lengths, add_names, draw_labels
from lootpath.gui.network_editor.paint.left_out import Omissions
from lootpath.gui.network_editor.paint.overlay import NetworkOverlay
from lootpath.gui.network_editor.paint.projection import RADIUS, Projection, road_lanes
from lootpath.gui.network_editor.paint.regions import RegionLook, draw_regions
from lootpath.gui.network_editor.selection import NOTHING
from lootpath.gui.widgets.theme import blend, theme, with_alpha


class Placement:
    """Remembers the last automatic layout, so that an undo back to a puzzle without positions moves nothing."""

    def __init__(self) -> None:
        self._laid_out = DropPuzzle(0)

    def remember(self, puzzle: DropPuzzle, xy: F64) -> None:
        self._laid_out = replace(puzzle, xy=xy)

    def recall(self, puzzle: DropPuzzle) -> DropPuzzle:
        """The puzzle with the remembered positions filled in. Regions that are new may still have none."""
        placed, known = puzzle.placed, self._laid_out
        if placed.all() or not known.names:
            return puzzle
        if known.region_count == puzzle.region_count and same(known.ends, puzzle.ends):
            xy = known.xy  # by index, which holds through a renaming
        else:
            index = {name: region for region, name in enumerate(known.names)}
            xy = np.vstack([known.xy, (np.nan, np.nan)])[[index.get(name, -1) for name in puzzle.names]]
        return replace(puzzle, xy=np.where(placed[:, None], puzzle.xy, xy))


_PADDING = 2.4 * RADIUS
_THUMBNAIL_AREA = 320 * 200


def _without(things: Indices, others: Indices) -> Indices:
    return things[np.isin(things, others, invert=True, kind="table")] if len(things) and len(others) else things


def _is_thumbnail(view: Viewport) -> bool:
    """A thumbnail has no room for text, so colour has to carry it."""
    return view.width * view.height <= _THUMBNAIL_AREA and view.scale < 0.9


class NetworkScene(Scene[DropPuzzle]):
    largest_fit = 1.3

    def __init__(self, puzzle: DropPuzzle, *, wait_for_layout: bool = True) -> None:
        """Without `wait_for_layout`, a slow layout is left to the owner: see `unplaced`."""
        super().__init__(puzzle)
        self.drawing = DropPuzzle(0)
        """The puzzle with a position for every region. It is empty while there is an `unplaced` one."""
        self.unplaced: DropPuzzle | None = None
        """A puzzle that the owner should lay out in the background and pass to `set_layout`, or None."""
        self.labels = Labels(Viewport(0, 0))
        """The labels that the last frame placed."""
        self.covered = NOTHING
        """Regions and roads that the canvas is about to paint over, and that need not be drawn."""
        self._wait_for_layout = wait_for_layout
        self._placement = Placement()
        self._lanes = road_lanes(self.drawing)
        self._projection: Projection | None = None
        self._roads = CachedLayer()
        self.set_puzzle(puzzle)

    def set_puzzle(self, puzzle: DropPuzzle) -> None:
        super().set_puzzle(puzzle)
        recalled = self._placement.recall(puzzle)
        if recalled.placed.all():
            self._show(recalled)
        elif self._wait_for_layout or is_quick(recalled):
            self.set_layout(lay_out(recalled, Job()))
        else:
            self._show(DropPuzzle(0))
            self.unplaced = recalled

    def set_layout(self, xy: F64) -> None:
        self._placement.remember(self.puzzle, xy)
        self._show(replace(self.puzzle, xy=xy))

    def _show(self, drawing: DropPuzzle) -> None:
        if drawing.ends is not self.drawing.ends:
            self._lanes = road_lanes(drawing)
        self.drawing, self.unplaced, self._projection = drawing, None, None
        self.labels.placed.clear()

    def bounds(self) -> QRectF:
        if not self.drawing.region_count:
            return QRectF(-400, -250, 800, 500)
        x, y = self.drawing.xy.T
        area = QRectF(x.min(), y.min(), x.max() - x.min(), y.max() - y.min())
        return area.adjusted(-_PADDING, -_PADDING, _PADDING, _PADDING)

    def fitted(self, view: Viewport, margin: float) -> Viewport:
        if self.drawing.region_count:
            return super().fitted(view, margin)
        return view.pinned(self.bounds().center(), view.rect.center(), self.natural_scale)

    def projection(self, view: Viewport) -> Projection:
        if not self._projection or self._projection.view != view:
            self._projection = Projection(self.drawing, self._lanes, view)
        return self._projection

    def paint(self, painter: QPainter, view: Viewport, overlay: Overlay | None = None) -> None:
        projection, self.labels = self.projection(view), Labels(view)
        result = overlay if isinstance(overlay, NetworkOverlay) and overlay.fits(self.drawing) else None
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._roads.paint(painter, view, (projection, self.covered), partial(self._paint_roads, projection))
        if result:
            result.lay_over(projection, self.labels)
            result.paint_under(painter, view)
        thumbnail = _is_thumbnail(view)
        usual = RegionLook.accented() if thumbnail else RegionLook.plain()
        for regions, look in result.region_looks() if result else [(projection.regions, usual)]:
            draw_regions(painter, projection, _without(regions, self.covered.region_indices), look)
        if not thumbnail:
            self._place_labels(projection, self.labels, result)
        draw_labels(painter, [label for label in self.labels.placed if label.field], result.opacity if result else 1.0)
        if result:
            result.paint_over(painter, view)

    def left_out(self, view: Viewport) -> list[str]:
        return self._omissions(view).paragraphs()

    def is_legible(self, view: Viewport) -> bool:
        return self._omissions(view).can_be_listed

    def _omissions(self, view: Viewport) -> Omissions:
        projection, labels = Projection(self.drawing, self._lanes, view), Labels(view)
        if not _is_thumbnail(view):
            self._place_labels(projection, labels, None)
        return Omissions.of(projection, labels.placed)

    def _paint_roads(self, projection: Projection, painter: QPainter) -> None:
        # Where roads far outnumber regions they recede, or the regions would be lost among them.
        tangled = self.drawing.road_count > 2.5 * self.drawing.region_count + 40
        colour = blend(theme().road, theme().backdrop, 0.35 if tangled else 0)
        width = min(2.4, max(1.0, projection.radius / 14 if tangled else projection.radius**0.5 / 2))
        roads = _without(projection.roads, self.covered.road_indices)
        pieces, _ = projection.road_segments if roads is projection.roads else projection.segments(roads)
        draw_lines(painter, projection.view, pieces, colour, width)

    def _place_labels(self, projection: Projection, labels: Labels, result: NetworkOverlay | None) -> None:
        colours = theme()
        roomy = len(projection.regions) <= projection.most(MOST_LABELLED) and projection.radius >= 5
        if result:
            result.add_badges(roomy)
        if roomy:
            labels.keep_clear(projection.spots[projection.regions], projection.radius)
        pixels = 13 if projection.radius >= 18 else 12 if projection.radius >= 13 else 11
        name = Style(pixels, colours.text, with_alpha(colours.backdrop, 0.8))
        regions, roads = result.add_captions(roomy, name) if result else (projection.regions, projection.roads)
        if roomy:
            add_names(labels, projection, regions, replace(name, ink=colours.muted) if result else name)
            add_lengths(labels, projection, roads, Style(pixels - 1, colours.muted, colours.backdrop))
