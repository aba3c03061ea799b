"""The raid in play: the rivals on their way, the boss's HP, and at the end everyone's share."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.raid.game import RaidGame
from lootpath.gui.canvas.canvas import Canvas
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.geometry import cells_with_markers_in_view, marker_rect, position_at
from lootpath.gui.map_editor.paint.scene import MapScene
from lootpath.gui.play.canvas import Playable
from lootpath.gui.play.walk_canvas import WalkCanvas
from lootpath.gui.play.walk_scene import WalkScene
from lootpath.gui.results.view import Figure
from lootpath.gui.widgets.painting import BOLD, pixel_font, saved
from lootpath.gui.widgets.theme import theme

_LINE = 24
_RIVALS_OPACITY = 0.6


@dataclass(frozen=True)
class Bars(Figure):
    """A line for the boss or for each player: its marker, a bar and a text."""

    title: str
    lines: tuple[tuple[str | None, float, str], ...]
    """A player's id or None for the boss, how full the bar is, and the text."""
    you: str | None = None

    def height(self, width: float) -> float:
        return _LINE * len(self.lines)

    def paint(self, painter: QPainter, rect: QRectF, time: float | None) -> None:
        for place, (player, part, text) in enumerate(self.lines):
            line = QRectF(rect.left(), rect.top() + place * _LINE, rect.width(), _LINE)
            with art.unit_square(painter, QRectF(line.left(), line.top() + 1, _LINE - 2, _LINE - 2)):
                art.draw_player(painter, player) if player else art.draw_boss(painter)
            bar = QRectF(line.left() + 30, line.center().y() - 4, line.width() * 0.4, 8)
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, width in (theme().border, 1), (theme().player_colour(player) if player else theme().boss, part):
                painter.setBrush(colour)
                painter.drawRoundedRect(QRectF(bar.left(), bar.top(), bar.width() * width, bar.height()), 4, 4)
            painter.setFont(pixel_font(12, BOLD) if player and player == self.you else pixel_font(12))
            painter.setPen(theme().text)
            painter.drawText(line.adjusted(bar.width() + 40, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)


class RaidScene(WalkScene):
    game: RaidGame

    def paint_company(self, painter: QPainter, view: Viewport) -> None:
        starts, time = {player.id: player.at for player in self.game.puzzle.players}, self.motion.time
        rivals, near = self.game.rivals, cells_with_markers_in_view(view)
        arrived = [rival.id for rival in rivals if rival.arrival is not None and rival.arrival <= time]
        with saved(painter, _RIVALS_OPACITY):
            for rival in rivals:
                row, column = position_at(rival.walk, time) if rival.walk else starts[rival.id]
                if (int(row), int(column)) not in near:
                    continue
                # Those who fight stand round the boss, and leave it to be seen.
                ring = (arrived.index(rival.id), max(6, len(arrived))) if rival.id in arrived else (0, 1)
                art.stamp(painter, view, marker_rect(view, row, column, *ring), art.draw_player, rival.id)


class RaidCanvas(WalkCanvas[RaidGame]):
    def __init__(self, edited: Canvas[MapScene], game: RaidGame) -> None:
        super().__init__(edited, RaidScene(game), game)

    def roles(self) -> dict[Subject, str]:
        players = self.game.puzzle.players
        return {player.id: tr("player {id} with {dps:,} dps", id=player.id, dps=player.dps) for player in players}

    @property
    def role(self) -> Subject | None:
        return self.game.player_id

    def role_at(self, cell: Cell) -> Subject | None:
        game = self.game
        others = (player for player in game.puzzle.players if player.id != game.player_id and not game.steps)
        return next((player.id for player in others if player.at == cell), None)

    def figures(self) -> Sequence[Figure]:
        game = self.game
        if not game.rivals:
            return super().figures()
        if game.standing != "won":
            left, hp = game.hp_left(), game.boss.hp
            return [*super().figures(), Bars(tr("Boss"), ((None, left / hp, tr("{hp:,} HP", hp=left)),))]
        damage = game.fight().damage
        shares = ((player.id, dealt / sum(damage)) for player, dealt in zip(game.puzzle.players, damage, strict=True))
        lines = tuple((name, share, f"{100 * share:.3g}%" if share else tr("no loot")) for name, share in shares)
        return [*super().figures(), Bars(tr("Shares of the loot"), lines, game.player_id)]


RAID_PLAY = Playable(RaidGame, RaidCanvas)
