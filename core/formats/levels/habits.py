"""The legends that a level may be read by without being given one, and mere suggestions for the user to correct."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.levels.level import Entry, LevelFile
from lootpath.core.formats.levels.meanings import TILE_OF
from lootpath.core.model.map.tiles import LETTERS, TILES

BLANKS = ("space", "empty")
_TYPED = ("level", "cells", "xlsx")
"""The formats whose symbols people type."""
_WALL_WORDS = "wall|solid|collision|collider|block|obstacle|rock"
_THIN_WALLS = "+-|"
_USUAL_WALLS = "#*Xx%=█▓▒■⬛"
_NATIVE = {TILES[code].symbol: meaning for meaning, code in TILE_OF.items()} | {"@": "player"}
_RAID = {".": "floor", "X": "wall", "B": "boss"} | {letter: f"player:{letter}" for letter in LETTERS}
_BY_WORD = (
    ("door:a", "door|gate"),
    ("key:a", "key"),
    ("wall", _WALL_WORDS),
    ("boss", "boss|exit|goal|finish"),
    ("player", "player|hero|start"),
    ("document", "document|treasure|chest|coin|loot|gem"),
)

Counts = Mapping[str, int]


@dataclass(frozen=True)
class Habit:
    legend: dict[str, str]
    notice: str


def recognise(format: str, entries: Sequence[Entry], level_count: int) -> Habit | None:
    counts = {entry.symbol.label: entry.count for entry in entries}
    if format == "picture":
        return _two_colours(counts)
    if format in _TYPED:
        return _own_alphabet(counts, level_count, format != "level") or _common_maze(counts, level_count)
    return None


def _lightness(colour: str) -> float:
    red, green, blue = bytes.fromhex(colour[1:]) if colour.startswith("#") else (256, 256, 256)
    return 0.299 * red + 0.587 * green + 0.114 * blue


def _two_colours(counts: Counts) -> Habit | None:
    if len(counts) != 2:
        return None
    dark, light = sorted(counts, key=_lightness)
    return Habit({dark: "wall", light: "floor"}, tr("the darker colour, {colour}, was read as wall", colour=dark))


def _own_alphabet(counts: Counts, level_count: int, in_cells: bool) -> Habit | None:
    """Plain text in these alphabets has stricter readers, so of text this takes only `@` with blanks for floor."""
    symbols = counts.keys() - BLANKS
    # Dots among blanks mean something else, such as the goals of a Sokoban level.
    if ("." in symbols and len(symbols) < len(counts)) or counts.get("@", level_count) != level_count:
        return None
    has_prize = "$" in symbols or ("@" in symbols and not symbols.isdisjoint(LETTERS))
    is_playable = has_prize or not any(map(str.isalpha, symbols))
    starred = {"*" if symbol == "#" else symbol: meaning for symbol, meaning in _NATIVE.items()}
    is_raid = counts.get("B") == level_count and all(counts.get(letter, 0) <= level_count for letter in LETTERS)
    for wall, legend, fits in (
        ("#", _NATIVE, is_playable and (in_cells or "@" in symbols)),
        ("X", _RAID, in_cells and is_raid),
        ("*", starred, in_cells and is_playable),
    ):
        if fits and wall in symbols and symbols <= legend.keys():
            return Habit(
                legend, tr("this was read in Lootpath's own alphabet, with {wall} for a wall", wall=quote(wall))
            )
    return None


def _common_maze(counts: Counts, level_count: int) -> Habit | None:
    goals = counts.keys() & {"E", "G"}
    walls = counts.keys() - {*BLANKS, ".", "S", *goals}
    if len(goals) != 1 or any(counts.get(symbol) != level_count for symbol in ("S", *goals)):
        return None
    if not walls or not (
        (walls <= set(_THIN_WALLS) and walls != {"-"}) or (len(walls) == 1 and _is_plainly_wall(min(walls), counts))
    ):
        return None
    notice = tr(
        "this was read as a maze, with {walls} for a wall, 'S' for the player and {goal} for the boss",
        walls=", ".join(map(quote, sorted(walls))),
        goal=quote(min(goals)),
    )
    return Habit(dict.fromkeys(walls, "wall") | {"S": "player", min(goals): "boss"}, notice)


def _is_plainly_wall(symbol: str, counts: Counts) -> bool:
    """With no blank or dot beside it, the one other symbol may as well be the floor."""
    has_floor = not counts.keys().isdisjoint((*BLANKS, "."))
    return (symbol in _USUAL_WALLS and len(symbol) == 1) or (has_floor and counts[symbol] >= 4)


def suggest(file: LevelFile, entries: Sequence[Entry]) -> dict[str, str]:
    """A likely meaning for each label. Nothing is read by these until the user has seen them."""
    counts = {entry.symbol.label: entry.count for entry in entries}
    likely = dict.fromkeys(counts, "floor")
    if file.format == "picture":
        likely |= _by_colour(counts)
    elif file.format in _TYPED:
        likely |= _by_character(counts)
    else:
        likely |= _by_layer(file)
    letters: dict[str, str] = {}
    locks = {_lock(label) for label in counts if "key" in label.lower()}
    classes, has_boss = {label.partition(".")[0] for label in counts if "." in label}, "boss" in likely.values()
    for label in counts:
        meaning = next((meaning for meaning, words in _BY_WORD if re.search(words, label, re.IGNORECASE)), "")
        if meaning.endswith(":a"):
            # `Door.Red` and `Key.Red` share a letter. A door that names no key is likelier to be open.
            lock = _lock(label)
            if meaning == "door:a" and (label in classes or not (lock in locks or (locks and not lock))):
                continue
            meaning = meaning[:-1] + letters.setdefault(lock, LETTERS[len(letters) % len(LETTERS)])
        if meaning and not (meaning == "boss" and (counts[label] > 1 or has_boss)):
            likely[label], has_boss = meaning, has_boss or meaning == "boss"
    if file.format == "ldtk" and "wall" not in likely.values():
        likely |= {entry.symbol.label: "wall" for entry in entries if "1" in entry.symbol.names}
    return likely


def _lock(label: str) -> str:
    """What tells a key or a door from the others, such as `red`."""
    return re.sub(r"door|gate|key|item|[\W_]", "", label.lower())


def _by_layer(file: LevelFile) -> dict[str, str]:
    """The tiles that are only in layers with a name such as `Walls`."""
    found: dict[bool, set[str]] = {True: set(), False: set()}
    for layer in (layer for level in file.levels for layer in level.layers if layer.cells is not None):
        is_walls = bool(re.search(_WALL_WORDS, layer.names[0], re.IGNORECASE))
        found[is_walls] |= file.labels_in([layer])
    return dict.fromkeys(found[True] - found[False], "wall")


def _by_colour(counts: Counts) -> dict[str, str]:
    likely = {min(list(counts)[:2], key=_lightness): "wall"}
    # Of two single cells, the greener is the start.
    single = [colour for colour, count in counts.items() if count == 1 and colour.startswith("#")]
    if len(single) == 2:
        start, end = sorted(single, key=lambda colour: int(colour[1:3], 16) - int(colour[3:5], 16))
        likely |= {start: "player", end: "boss"}
    return likely


def _by_character(counts: Counts) -> dict[str, str]:
    drawn = [symbol for symbol in counts if len(symbol) == 1 and (symbol in "+-|_" or "─" <= symbol <= "╿")]
    usual = [symbol for symbol in counts if symbol in (*_USUAL_WALLS, "1") and counts[symbol] > 1]
    common = [symbol for symbol in counts if symbol not in (*BLANKS, ".", "0", "-1")]
    likely = dict.fromkeys(
        drawn if len(drawn) > 1 and "#" not in usual else (usual or [each for each in common if counts[each] > 1])[:1],
        "wall",
    )
    pairs = [letter for letter in LETTERS if {letter, letter.upper()} <= counts.keys() - likely.keys()]
    likely |= {symbol: _NATIVE[symbol] for symbol in ("$", *pairs, *map(str.upper, pairs)) if symbol in counts}
    single = [symbol for symbol in common if counts[symbol] == 1 and symbol not in likely]
    is_simple = len(counts) <= 5
    for meaning, usual_symbols in (("player", "@SsPpA" + "2" * is_simple), ("boss", "EeGgFfBTDXx" + "3" * is_simple)):
        if found := [symbol for symbol in usual_symbols if symbol in single]:
            likely[found[0]] = meaning
    return likely
