"""A raid's result over its map: each player's path, and a badge for loot, too late or no way to the boss."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lootpath.core.base.job import Job
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_shape import whole
from lootpath.core.model.map.puzzle import Cell, Player
from lootpath.core.model.map.tiles import DOOR_CODES
from lootpath.core.puzzles.raid.solver import PlayerOutcome, RaidResult
from lootpath.core.search.grid.key_ledger import keys_fetched, keys_in_hand, ledgers_of
from lootpath.core.search.grid.walk import pickups_of
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint import art
from lootpath.gui.map_editor.paint.geometry import SPECK_SCALE, marker_rect, position_at, visible_cells
from lootpath.gui.map_editor.paint.hollow_badges import paint_unproven
from lootpath.gui.map_editor.paint.overlay import MapOverlay, cells_where, paint_badge
from lootpath.gui.map_editor.paint.scene import marker_rects
from lootpath.gui.map_editor.paint.tags import KeyNumbers
from lootpath.gui.map_editor.paint.trails import Trails, TrailStyle
from lootpath.gui.map_editor.views.walk_replay import paint_carried
from lootpath.gui.widgets.painting import saved
from lootpath.gui.widgets.theme import theme

_MOST_SINGLE_USES = 600
"""With more in view for one player, fading each would be slow, and only noise."""


def _paint_outcome(painter: QPainter, view: Viewport, rect: QRectF, outcome: PlayerOutcome) -> None:
    if outcome.arrival is None and outcome.earliest is not None:
        paint_unproven(painter, view, rect)
    else:
        paint_badge(painter, view, rect, "yes" if outcome.loot else "no" if outcome.arrival is None else "late")


class RaidOverlay(MapOverlay):
    def __init__(self, result: RaidResult, job: Job) -> None:
        super().__init__(result.puzzle, result.reachable, job)
        self._result = result
        self._outcomes = {outcome.id: outcome for outcome in result.players}
        self._walkers = sorted((each for each in result.players if each.walk), key=lambda each: each.arrival or 0)
        walks = [each.walk for each in self._walkers if each.walk]
        self._trails = Trails(self.puzzle, walks, job) if walks else None
        self.pickups = dict(zip((each.id for each in self._walkers), pickups_of(self.puzzle, walks), strict=True))
        self._ledgers = dict(zip(self.pickups, ledgers_of(self.puzzle, walks), strict=True))
        self._lasting_fetches = [
            (player, walk.at(key.step), key)
            for player, walk in zip(self.pickups, walks, strict=True)
            for key in self.pickups[player]
            if key.letter not in self.puzzle.single_use
        ]
        self._key_numbers = KeyNumbers(
            (player, cell)
            for player, walk in zip(self.pickups, walks, strict=True)
            for cell in keys_fetched(walk, self.pickups[player], self._ledgers[player])
        )

    @property
    def _asked(self) -> Sequence[str]:
        """The players who are pointed at or picked."""
        return self.explanation.players if self.explanation else ()

    def paint_result(self, painter: QPainter, view: Viewport, opacity: float = 1.0) -> None:
        def style(player: PlayerOutcome) -> TrailStyle:
            shown = opacity if player.id in self._asked or not self._asked else 0.2
            return TrailStyle(theme().player_colour(player.id), not player.loot, shown, player.id)

        if self._trails:
            self.paint_trails(painter, view, self._trails, [style(each) for each in self._walkers])

    def paint_verdicts(self, painter: QPainter, view: Viewport) -> None:
        self._key_numbers.paint(painter, view, self._asked)
        for marker, rect in marker_rects(self.puzzle, view):
            if isinstance(marker, Player):
                _paint_outcome(painter, view, rect, self._outcomes[marker.id])


class RaidReplay(RaidOverlay):
    """The players walk their paths, pick up keys, and gather round the boss.

    Each has a world of their own, so a key or a door is half gone while it is so for only some of those who need it.
    """

    moves_players = True

    @property
    def counts_keys(self) -> bool:
        """Whether what anyone has in hand ever changes."""
        return any(self.pickups.values()) or any(len(ledger.steps) for ledger in self._ledgers.values())

    def hand(self, player: str, step: int) -> dict[str, int]:
        """How many keys of each letter a player has after a step, the latest found last."""
        if player not in self._ledgers:
            return dict.fromkeys(self.puzzle.keys, 1)
        firsts = [(key.step, key.letter) for key in self.pickups[player]]
        return keys_in_hand(self.puzzle, firsts, self._ledgers[player], step)

    def paint_result(self, painter: QPainter, view: Viewport, opacity: float = 0.35) -> None:
        super().paint_result(painter, view, opacity)
        if view.scale >= SPECK_SCALE and (self.puzzle.keys or any(self.pickups.values())):
            self._paint_keys_and_doors(painter, view)

    def _paint_keys_and_doors(self, painter: QPainter, view: Viewport) -> None:
        shown = visible_cells(view) & whole(self.puzzle)
        taken: defaultdict[Cell, set[bool]] = defaultdict(set)
        lasting = [letter for letter in self.puzzle.keys if letter not in self.puzzle.single_use]
        opened = defaultdict(set, {DOOR_CODES[letter]: {True} for letter in lasting})
        for player, cell, key in self._lasting_fetches:
            if player in self._asked or not self._asked:
                for states in (taken[cell], opened[DOOR_CODES[key.letter]]):
                    states.add(key.step <= self.time)
        for cell, done in self._single_uses(shown):
            taken[cell].add(done)
        for states in ({True}, {True, False}):
            doors = np.isin(self.puzzle.tiles[shown.slices], [door for door in opened if opened[door] == states])
            keys = [cell for cell in taken if taken[cell] == states and cell in shown]
            self.paint_used(painter, view, keys + cells_where(doors, shown), by_all=False not in states)

    def _single_uses(self, shown: Box) -> Iterator[tuple[Cell, bool]]:
        """Each single-use key and door in view, for each player who uses it, and whether they have done so yet."""
        for player, ledger in self._ledgers.items():
            if len(ledger.steps) and (player in self._asked or not self._asked):
                inside = ((ledger.cells >= (shown.top, shown.left)) & (ledger.cells < (shown.bottom, shown.right))).all(
                    1
                )
                if np.count_nonzero(inside) <= _MOST_SINGLE_USES:
                    cells = ((row, column) for row, column in ledger.cells[inside].tolist())
                    yield from zip(cells, (ledger.steps[inside] <= self.time).tolist(), strict=True)

    def _paint_carried(self, painter: QPainter, view: Viewport, players: list[PlayerOutcome], rect: QRectF) -> None:
        """Draw beside a group of players the latest key that any of them has found and kept. The panel has the rest."""
        now, single_use = int(self.time), self.puzzle.single_use
        keys = (key for each in players for key in self.pickups.get(each.id, ()) if key.step <= now)
        carried = [(key.step, key.letter, 1) for key in keys if key.letter not in single_use]
        for ledger in (self._ledgers[each.id] for each in players if each.walk):
            counts = ((letter, ledger.in_hand(letter, now)) for letter in ledger.letters)
            carried += [(ledger.last_found(letter, now), letter, count) for letter, count in counts if count]
        if carried:
            _, letter, count = max(carried, key=lambda key: key[0])
            paint_carried(painter, view, rect, letter, count, single_use)

    def paint_verdicts(self, painter: QPainter, view: Viewport) -> None:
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
            if view.scale >= SPECK_SCALE and not (boss and position == boss.at):
                self._paint_carried(painter, view, outcomes, marker_rect(view, *position))
        for position, outcomes in together.items():
            # Round the boss they stand in a wider ring, as if there were more of them.
            ring = max(len(outcomes), 10) if boss and position == boss.at else len(outcomes)
            for place, outcome in enumerate(outcomes):
                rect = marker_rect(view, *position, place * ring / len(outcomes), ring)
                if rect.intersects(view.rect):
                    art.stamp(painter, view, rect, art.draw_player, outcome.id)
                    if over or outcome.arrival is None:
                        _paint_outcome(painter, view, rect, outcome)
