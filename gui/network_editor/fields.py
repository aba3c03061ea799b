"""The values that can be typed, in place or in the side panel: how each reads, and the edit that sets it."""

from dataclasses import replace

from lootpath.core.base.translation import tr, trn
from lootpath.core.model.network import network_edits as edits
from lootpath.core.model.network.lengths import format_length, parse_length
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.network_editor.paint.labels import Field
from lootpath.gui.network_editor.selection import Selection


def count_text(regions: int, roads: int) -> str:
    return ", ".join((trn("{count} region", "{count} regions", regions), trn("{count} road", "{count} roads", roads)))


def field_caption(field: Field) -> str:
    return {"name": tr("Name"), "items": tr("Items"), "length": tr("Length")}[field]


def undo_text(field: Field) -> str:
    return {"name": tr("Rename region"), "items": tr("Set items"), "length": tr("Set length")}[field]


def field_text(puzzle: DropPuzzle, owner: Selection, field: Field) -> str:
    """The value that all of `owner` share, or nothing if they differ."""
    if field == "name":
        return "" if owner.region is None else puzzle.names[owner.region]
    values = puzzle.items[owner.region_indices] if field == "items" else puzzle.lengths[owner.road_indices]
    if not len(values) or values.min() != values.max():
        return ""
    return str(values[0]) if field == "items" else format_length(values[0])


def with_field(puzzle: DropPuzzle, drawing: DropPuzzle, owner: Selection, field: Field, text: str) -> DropPuzzle:
    """Set a value from its text. Another length would be laid out differently, so it fixes the `drawing` in place."""
    text = text.strip()
    if field == "name":
        return edits.rename_region(puzzle, min(owner.regions), text)
    if field == "items":
        return edits.set_items(puzzle, owner.regions, edits.parse_items(text))
    changed = edits.set_lengths(puzzle, owner.roads, parse_length(text))
    return puzzle if changed == puzzle else replace(changed, xy=drawing.xy)
