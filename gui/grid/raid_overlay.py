"""A raid's result over its map: each player's path, and a badge for loot, too late or walled off."""

from collections import defaultdict

from PySide6.QtGui import QPainter

from lootpath.core.model.grid import Player
from lootpath.core.raid.result import PlayerOutcome, RaidResult
from lootpath.core.search.job import Job
from lootpath.gui.canvas.scene import saved
from lootpath.gui.canvas.view import View
from lootpath.gui.grid import art
from lootpath.gui.grid.geometry import marker_rect, position_at
from lootpath.gui.grid.map_overlay import MapOverlay, paint_badge
from lootpath.gui.grid.scene import marker_rects
from lootpath.gui.grid.trails import Stroke, Trails
from lootpath.gui.look.theme import theme


def _badge(outcome: PlayerOutcome) -> art.Badge:
    return "yes" if outcome.loot else "no" if outcome.arrival is None else "late"


class RaidOverlay(MapOverlay):
    def __init__(self, result: RaidResult, job: Job) -> None:
        super().__init__(result.puzzle, result.reachable, job)
        self._result = result
        self._outcomes = {outcome.id: outcome for outcome in result.players}
        self._walkers = sorted((each for each in result.players if each.walk), key=lambda each: each.arrival or 0)
        walks = [each.walk for each in self._walkers if each.walk]
        self._trails = Trails(walks, self.puzzle.height, job) if walks else None

    def paint_result(self, painter: QPainter, view: View, opacity: float = 1.0) -> None:
        if self._trails:
            asked = self.explanation.players if self.explanation else ()
            strokes = [
                Stroke(theme().player_colour(each.id), not each.loot, opacity if each.id in asked or not asked else 0.2)
                for each in self._walkers
            ]
            self.paint_trails(painter, view, self._trails, strokes)

    def paint_verdicts(self, painter: QPainter, view: View) -> None:
        for marker, rect in marker_rects(self.puzzle, view):
            if isinstance(marker, Player):
                paint_badge(painter, view, rect, _badge(self._outcomes[marker.id]))


class RaidReplay(RaidOverlay):
    """The players walk their paths, and gather round the boss."""

    moves_players = True

    def paint_result(self, painter: QPainter, view: View, opacity: float = 0.35) -> None:
        super().paint_result(painter, view, opacity)

    def paint_verdicts(self, painter: QPainter, view: View) -> None:
        together: defaultdict[tuple[float, float], list[PlayerOutcome]] = defaultdict(list)
        for player in self.puzzle.players:
            outcome = self._outcomes[player.id]
            together[position_at(outcome.walk, self.time) if outcome.walk else player.at].append(outcome)
        boss, defeat = self.puzzle.boss, self._result.defeated_at
        over = defeat is not None and self.time >= defeat
        if boss and over:
            with saved(painter, 0.6):
                painter.fillRect(marker_rect(view, *boss.at), theme().floor)
        for position, outcomes in together.items():
            # Round the boss they stand in a wider ring, as if there were more of them.
            ring = max(len(outcomes), 10) if boss and position == boss.at else len(outcomes)
            for place, outcome in enumerate(outcomes):
                rect = marker_rect(view, *position, place * ring / len(outcomes), ring)
                if rect.intersects(view.rect):
                    art.stamp(painter, view, rect, art.draw_player, outcome.id)
                    if over or outcome.arrival is None:
                        paint_badge(painter, view, rect, _badge(outcome))
