"""What every kind that is played on a map hands to the exported web page."""

from functools import partial

import numpy as np

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.model.map.tiles import FLOOR, KEY_CODES, TILES, WALL, Move
from lootpath.core.search.grid.walk import Walk
from lootpath.gui.map_editor.paint import art
from lootpath.gui.results.web_level import Drawing
from lootpath.gui.widgets.painting import one_line

MOST_CELLS = 1000 * 1000


def require_small_map(puzzle: MapPuzzle) -> None:
    if puzzle.size > MOST_CELLS:
        raise LootpathError(
            tr(
                "The map has {cells:,} cells, and a web page takes at most {most:,}.",
                cells=puzzle.size,
                most=MOST_CELLS,
            )
        )


def map_fields(puzzle: MapPuzzle) -> dict[str, object]:
    return {
        "rows": puzzle.rows,
        "keys": puzzle.keys,
        "singleUse": puzzle.single_use,
        "labels": [{"at": label.at, "text": one_line(label.text)} for label in puzzle.labels],
    }


def walk_fields(walk: Walk | None) -> dict[str, object] | None:
    """Where a walk starts, and the initial of each move."""
    if not walk or not walk.spans:
        return None
    initials = np.zeros((3, 3), np.uint8)
    for move in Move:
        initials[move.value] = ord(move.name[0])
    down, across = np.diff(walk.cells(), axis=0).T
    return {"from": walk.at(0), "moves": initials[down, across].tobytes().decode()}


def map_sprites(puzzle: MapPuzzle) -> dict[str, Drawing]:
    """A tile's is named by its symbol, with a 1 after it if it is single-use."""
    codes = {*np.unique(puzzle.tiles).tolist(), *(KEY_CODES[letter] for letter in puzzle.keys)} - {FLOOR, WALL}
    sprites: dict[str, Drawing] = {"open": partial(art.draw_badge, badge="open")}
    for code in sorted(codes):
        symbol = TILES[code].symbol
        name = f"{symbol}1" if symbol.lower() in puzzle.single_use else symbol
        sprites[name] = partial(art.draw_item, tile=code, single_use=puzzle.single_use)
    return sprites


def player_sprite(player_id: str) -> dict[str, Drawing]:
    return {f"player {player_id}": partial(art.draw_player, player_id=player_id)}


def map_words() -> dict[str, str]:
    return {
        "steps": tr("Steps"),
        "key": tr("Key {letter}", letter="{letter}"),
        "needsKey": tr("Door {door} takes a key {key}.", door="{door}", key="{key}"),
        "keysSpent": tr("Door {door} takes a key {key}, and yours are spent.", door="{door}", key="{key}"),
        "oneWay": tr("An arrow goes only one way."),
        "noWay": tr("No free way leads there. Spend keys and cross arrows one at a time."),
        "yourWalk": tr("Your walk"),
        "bestWalk": tr("Best walk"),
        "bestFound": tr("Best walk found"),
        "atPar": tr("That is par."),
        "underPar": tr("That beats the best walk that Lootpath found."),
        "oneOverPar": tr("That is 1 step over par."),
        "overPar": tr("That is {count} steps over par.", count="{count}"),
        "walkByKeys": tr("Move with the arrow keys or WASD, or click where to go. Z undoes and R restarts."),
        "walkByTouch": tr("Swipe to move, or tap where to go. Pinch to zoom."),
    }
