"""The picture of a game on a map, as it stands for the one walker."""

from dataclasses import replace

from PySide6.QtGui import QPainter

from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.map.tiles import FLOOR, NEEDS, is_door, look_up
from lootpath.core.playing.walk_game import WalkGame
from lootpath.core.playing.way_on import tiles_left, tiles_left_after
from lootpath.gui.canvas.scene import Overlay
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, marker_rect, screen_rect, visible_cells
from lootpath.gui.map_editor.paint.overlay import cells_where, paint_badge
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.map_editor.views.walk_replay import draw_walker
from lootpath.gui.play.motion import Effect, Motion
from lootpath.gui.play.walk_art import draw_open_door, paint_effect, paint_footsteps, paint_ring
from lootpath.gui.widgets.theme import theme

_FOOTSTEPS = 14
_MOST_EFFECTS = 40


class WalkScene(MapScene):
    def __init__(self, game: WalkGame) -> None:
        puzzle = game.puzzle
        margin = int(game.now.from_outside)
        super().__init__(replace(puzzle, players=(), boss=puzzle.boss if game.now.goal else None), margin)
        self.game, self.motion = game, Motion(game.now.at)
        self.left, self._left_for = tiles_left(game.now), game.now
        """The tiles that are still to be taken or opened."""
        self.tiles.set_tiles(self.left)

    def follow_game(self, shown: Box) -> None:
        """Take what was picked up or opened off the map, with an effect for each such thing that is `shown`."""
        now = self.game.now
        self.motion.go_to(now.at, self.game.steps)
        before, self.left, self._left_for = self.left, tiles_left_after(self.left, self._left_for, now), now
        if self.left is before:
            return
        self.tiles.set_tiles(self.left)
        self.motion.effects = [each for each in self.motion.effects if self.left[each.cell] == FLOOR]
        shown &= whole(self.puzzle)
        gone = (before[shown.slices] != FLOOR) & (self.left[shown.slices] == FLOOR)
        for cell in cells_where(gone, shown)[:_MOST_EFFECTS]:
            self.motion.effects.append(Effect(cell, int(before[cell])))

    def paint(self, painter: QPainter, view: Viewport, overlay: Overlay | None = None) -> None:
        """The overlay is that of the end, which lies over the map as it was at the start."""
        self.tiles.set_tiles(self.puzzle.tiles if overlay else self.left)
        super().paint(painter, view, overlay)
        if not overlay:
            self._paint_progress(painter, view)
        self.paint_company(painter, view)
        walker = marker_rect(view, *self.motion.bumped_place)
        art.stamp(painter, view, walker, draw_walker, self.game.player_id)
        if (standing := self.game.standing) != "playing":
            paint_badge(painter, view, walker, "yes" if standing == "won" and not self.game.in_vain else "no")
        for effect in () if overlay else self.motion.effects:
            if not is_door(effect.tile):
                paint_effect(painter, view, effect, self.puzzle.single_use)

    def paint_company(self, painter: QPainter, view: Viewport) -> None:
        """Paint what a kind adds, under the walker."""

    def _paint_progress(self, painter: QPainter, view: Viewport) -> None:
        game, single_use = self.game, self.puzzle.single_use
        swinging = {effect.cell: effect for effect in self.motion.effects}
        for cell in self._open_doors(view):
            if cell in swinging:
                paint_effect(painter, view, swinging[cell], single_use)
            else:
                tile = int(self.puzzle.tiles[cell])
                art.stamp(painter, view, screen_rect(view, Box(*cell)), draw_open_door, tile, single_use)
        behind = int(self.motion.time)
        cells = [state.at for state in game.history[max(0, behind - _FOOTSTEPS) : behind + 1]]
        paint_footsteps(painter, view, cells if behind else [], theme().accent)
        if game.fatal_step:
            paint_ring(painter, view, game.history[game.fatal_step].at, theme().bad, 3)
        if isinstance(game.hint, tuple):
            paint_ring(painter, view, game.hint, theme().gold, 3.5)

    def _open_doors(self, view: Viewport) -> list[Cell]:
        if view.scale < DETAIL_SCALE or not self.game.now.keys:
            return []
        shown = visible_cells(view) & whole(self.puzzle)
        doors = look_up(NEEDS != 0, self.puzzle.tiles[shown.slices])
        return cells_where(doors & (self.left[shown.slices] == FLOOR), shown)
