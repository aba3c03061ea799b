"""A part of a map that has been lifted or pasted, and floats over the rest until something else is edited."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.limits import MAX_INTENDED, MAX_LABELS, require_within
from lootpath.core.base.translation import tr
from lootpath.core.model.map.areas import Box
from lootpath.core.model.map.map_edits import erase, free_player_ids, move_contents, with_tiles
from lootpath.core.model.map.map_shape import reframe
from lootpath.core.model.map.puzzle import Cell, MapPuzzle


@dataclass(frozen=True)
class Floating:
    """`piece` lies on `under`, which it hides but does not harm, so that it can be moved on."""

    under: MapPuzzle
    piece: MapPuzzle
    corner: Cell
    turned_corner: Cell | None = None
    """Where it lay before its last quarter turn. The next one puts it back there, however an edge has pushed it."""

    @classmethod
    def lifted(cls, puzzle: MapPuzzle, box: Box) -> Self:
        return cls(erase(puzzle, [box]), reframe(puzzle, box), (box.top, box.left))

    @classmethod
    def pasted(cls, puzzle: MapPuzzle, piece: MapPuzzle, corner: Cell) -> Self:
        """Players whose ids are taken get free ones. A boss replaces the map's own.

        A letter that the map already uses keeps its meaning. Any other is single-use if it is so in the piece.
        """
        spare = [letter for letter in free_player_ids(puzzle) if not piece.player(letter)]
        if len(spare) < sum(1 for player in piece.players if puzzle.player(player.id)):
            raise LootpathError(tr("Pasting this would put more than 26 players on the map."))
        players = (replace(each, id=spare.pop(0)) if puzzle.player(each.id) else each for each in piece.players)
        require_within(tr("the number of labels"), len(puzzle.labels) + len(piece.labels), 0, MAX_LABELS)
        dismissed = len(puzzle.intended) + len(piece.intended)
        require_within(tr("the number of dismissed findings"), dismissed, 0, MAX_INTENDED)
        piece = replace(piece, players=tuple(players), start=None, keys="")
        brought = piece.single_use and (set(piece.single_use) & piece.letters_in_use) - puzzle.letters_in_use
        return cls(puzzle, replace(piece, single_use="".join(brought)), corner)

    @cached_property
    def box(self) -> Box:
        """Where the piece lands. It is pushed back onto the map, so that no part of it is lost over an edge."""
        top = max(0, min(self.corner[0], self.under.height - self.piece.height))
        left = max(0, min(self.corner[1], self.under.width - self.piece.width))
        return Box(top, left, self.piece.height, self.piece.width)

    @cached_property
    def puzzle(self) -> MapPuzzle:
        """The map with the piece on it, enlarged if the piece does not fit. Markers and labels under it stay."""
        box, under = self.box, self.under
        if box.bottom > under.height or box.right > under.width:
            under = reframe(under, Box(0, 0, max(box.bottom, under.height), max(box.right, under.width)))
        tiles = under.tiles.copy()
        tiles[box.slices] = self.piece.tiles
        moved = move_contents(self.piece, lambda cell: (cell[0] + box.top, cell[1] + box.left))
        players, boss, start = under.players + moved.players, moved.boss or under.boss, under.start or moved.start
        labels = tuple({label.at: label for label in under.labels + moved.labels}.values())
        intended = tuple(dict.fromkeys([*under.intended, *(finding for finding in moved.intended if finding.at)]))
        under = replace(under, labels=labels, intended=intended, single_use=under.single_use + moved.single_use)
        return with_tiles(replace(under, players=players, boss=boss, start=start), tiles)

    def shifted(self, rows: int, columns: int) -> Self:
        """The piece moved by so many cells, as far as the map's edges allow."""
        old, new = self.box, replace(self, corner=(self.box.top + rows, self.box.left + columns)).box
        turned = self.turned_corner
        if turned:
            turned = turned[0] + new.top - old.top, turned[1] + new.left - old.left
        return replace(self, corner=(new.top, new.left), turned_corner=turned)

    def showing(self, piece: MapPuzzle) -> Self:
        """The same selection with its piece flipped or turned, kept about the same centre."""
        if piece.tiles.shape == self.piece.tiles.shape:
            return replace(self, piece=piece)
        box = self.box
        centred = box.top + int((box.height - piece.height) / 2), box.left + int((box.width - piece.width) / 2)
        return replace(self, piece=piece, corner=self.turned_corner or centred, turned_corner=self.corner)
