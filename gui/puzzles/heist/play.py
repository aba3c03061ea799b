"""The heist in play: the entrances, and the count of what has been collected."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.tiles import DOCUMENT, FLOOR
from lootpath.core.puzzles.heist.game import HeistGame
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.geometry import DETAIL_SCALE, screen_rect, visible_cells
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.play.canvas import Playable
from lootpath.gui.play.figures import Tally
from lootpath.gui.play.walk_art import draw_chevron
from lootpath.gui.play.walk_canvas import WalkCanvas
from lootpath.gui.play.walk_scene import WalkScene
from lootpath.gui.results.view import Figure


class HeistScene(WalkScene):
    game: HeistGame

    def paint_company(self, painter: QPainter, view: Viewport) -> None:
        if self.game.choosing_entrance and view.scale >= DETAIL_SCALE:
            shown = visible_cells(view)
            for cell in filter(shown.__contains__, self.game.entrances):
                art.stamp(painter, view, screen_rect(view, Box(*cell)), draw_chevron, self.game.entrances[cell])


class HeistCanvas(WalkCanvas[HeistGame]):
    def __init__(self, edited: Canvas[MapScene], game: HeistGame) -> None:
        super().__init__(edited, HeistScene(game), game)

    def figures(self) -> Sequence[Figure]:
        game = self.game
        text = tr("{count:,} of the {total:,} on the map", count=game.prizes(game.now), total=game.prizes_on_map)
        keys = game.collect == "keys"
        return [
            Tally(tr("Key letters") if keys else tr("Documents"), FLOOR if keys else DOCUMENT, text),
            *super().figures(),
        ]


HEIST_PLAY = Playable(HeistGame, HeistCanvas)
