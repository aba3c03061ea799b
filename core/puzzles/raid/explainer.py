"""Why a player does or does not get loot, and how a cell stands to the boss."""

from dataclasses import replace

from lootpath.core.base.arrays import I32
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.explain.barriers import Barriers, reached
from lootpath.core.explain.explainer import Explanation
from lootpath.core.explain.reasons import DoorLocked, Pointed, Wall
from lootpath.core.model.map.puzzle import Cell, Player
from lootpath.core.model.map.tiles import WALKABLE, key_bits
from lootpath.core.puzzles.raid import reasons as why
from lootpath.core.puzzles.raid.design import answer_by_hp, boss_distances, boss_of, keys_to_fetch, least_hp_for_loot
from lootpath.core.puzzles.raid.solver import PlayerOutcome, RaidResult
from lootpath.core.search.grid.board import Board
from lootpath.core.search.grid.flood import Flood, flood
from lootpath.core.search.grid.tile_lookups import FLOODED


class RaidExplainer:
    def __init__(self, result: RaidResult) -> None:
        self._result = result
        self._puzzle = result.puzzle
        self._boss = boss_of(result)
        self._board = Board.of(result.puzzle)
        self._distances: I32 | None = None
        self._to_fetch = 0
        self._keys_by_start: dict[Cell, int] = {}
        self._last_flood: tuple[tuple[Cell, int], Flood] | None = None
        self._barriers: Barriers | None = None
        """The barriers last asked for. No others are kept, since they take eight bytes a cell."""

    def explain(self, subject: str | Cell, job: Job) -> Explanation:
        if subject == self._boss.at:
            return self._boss_fate()
        for player, outcome in zip(self._puzzle.players, self._result.players, strict=True):
            if subject in (player.id, player.at):
                return self._player(player, outcome, job)
        assert not isinstance(subject, str)
        return self._cell(subject, job)

    def overview(self, job: Job) -> list[Explanation]:
        players = (replace(self.explain(player.id, job), area=None) for player in self._puzzle.players)
        return [self._boss_fate(), *players]

    def _doubt(self, earliest: int | None = None) -> why.Doubt | None:
        return None if self._result.exact and earliest is None else why.Doubt(earliest)

    def _boss_fate(self) -> Explanation:
        result, hp = self._result, self._boss.hp
        hp_for_more = next((least for least, _ in answer_by_hp(result) if least > hp), None)
        reason = why.BossFate(hp, result.defeated_at, result.answer, hp_for_more, self._doubt())
        looters = tuple(player.id for player in result.players if player.loot)
        return Explanation(reason, cells=(self._boss.at,), players=looters)

    def _player(self, player: Player, outcome: PlayerOutcome, job: Job) -> Explanation:
        arrival, defeated_at = outcome.arrival, self._result.defeated_at
        if arrival is None or defeated_at is None:
            return self._stranded(player, job)
        least_hp, doubt = least_hp_for_loot(self._result, arrival), self._doubt(outcome.earliest)
        reason = (
            why.Looter(player.id, arrival, outcome.damage, outcome.share, least_hp, doubt)
            if outcome.loot
            else why.Latecomer(player.id, arrival, defeated_at, least_hp, doubt)
        )
        return Explanation(reason, cells=(player.at,), players=(player.id,))

    def _stranded(self, player: Player, job: Job) -> Explanation:
        barriers = self._beyond(player.at, key_bits(self._puzzle.keys), job)
        boss, area = self._boss.at, reached(self._puzzle, barriers.reach)
        blockage = barriers.blockage(boss, job)
        if blockage is None:
            return Explanation(why.Stranded(player.id, None), cells=(player.at,), area=area, players=(player.id,))
        # It is the player who waits for the doors, not the boss behind them.
        blockage = replace(blockage, links=tuple((player.at if at == boss else at, to) for at, to in blockage.links))
        reason = why.Stranded(player.id, blockage.obstacle)
        return Explanation(reason, cells=blockage.cells, links=blockage.links, area=area, players=(player.id,))

    def _cell(self, cell: Cell, job: Job) -> Explanation:
        thing = Pointed(chr(self._puzzle.tiles[cell]))
        if not WALKABLE[self._puzzle.tiles[cell]]:
            return Explanation(Wall(), cells=(cell,))
        if self._distances is None:
            self._to_fetch = keys_to_fetch(self._puzzle, job)
            self._distances = boss_distances(self._result, job)
        if (steps := int(self._distances[cell])) >= 0:
            key = key_bits(thing.tile.lower()) & self._to_fetch if thing.tile.isalpha() else 0
            holders = self._holders(key, job) if key else None
            reason = why.BossDistance(thing, steps, bool(self._to_fetch), holders)
            return Explanation(reason, cells=(cell,), players=tuple(holders or ""))
        barriers = self._beyond(self._boss.at, key_bits(self._puzzle.keys) | self._to_fetch, job)
        is_door = barriers.is_locked_door(cell)
        area = None if is_door and barriers.locks[cell] else barriers.room(cell, job)
        blockage = barriers.blockage(cell, job)
        if blockage is None:
            return Explanation(why.CutOff(thing, None), cells=(cell,), area=area)
        obstacle = blockage.obstacle
        stopped = DoorLocked(thing.tile, obstacle) if is_door else why.CutOff(thing, obstacle)
        return Explanation(stopped, cells=blockage.cells or (cell,), links=blockage.links, area=area)

    def _holders(self, key: int, job: Job) -> str:
        for player in self._puzzle.players:
            if player.at not in self._keys_by_start:
                self._keys_by_start[player.at] = self._flood(player.at, key_bits(self._puzzle.keys), job).keys
        return "".join(player.id for player in self._puzzle.players if self._keys_by_start[player.at] & key)

    def _flood(self, start: Cell, keys: int, job: Job) -> Flood:
        if self._last_flood is None or self._last_flood[0] != (start, keys):
            job.begin(tr("Looking for keys"), self._puzzle.tiles.size)
            ground = self._board.ground(self._puzzle.tiles)
            self._last_flood = (start, keys), flood(self._board, ground, self._board.index(start), keys, job)
        return self._last_flood[1]

    def _beyond(self, start: Cell, keys: int, job: Job) -> Barriers:
        reach, known = self._flood(start, keys, job), self._barriers
        # Floods that overlap and end with the same keys cover the same cells.
        if known and known.reach.keys == reach.keys and known.reach.ground[self._board.index(start)] >= FLOODED:
            return known
        self._barriers = Barriers(self._puzzle, reach, job)
        return self._barriers
