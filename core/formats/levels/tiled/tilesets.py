"""What a Tiled map's tilesets and templates say of its tiles and objects. A map can be read without them."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from msgspec import structs

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.levels.level import LevelFile, Look
from lootpath.core.formats.levels.linked_files import LinkedFiles, local_path
from lootpath.core.formats.levels.records import as_record
from lootpath.core.formats.levels.tiled.schema import Point, Template, Tile, Tileset
from lootpath.core.formats.levels.tiled.xml_form import parse_tiled
from lootpath.core.formats.text.source import Source

Linked = TypeVar("Linked", Tileset, Template)
_EXTENSIONS = {Tileset: (".tsx", ".tsj", ".xml", ".json"), Template: (".tx", ".tj", ".xml", ".json")}


@dataclass(frozen=True)
class Sheet:
    """A tileset, with the folder in which its pictures are."""

    tileset: Tileset
    folder: Path | None

    @cached_property
    def _tiles(self) -> dict[int, Tile]:
        listed = self.tileset.tiles
        tiles = listed if isinstance(listed, dict) else {tile.id: tile for tile in listed}
        return {number: structs.replace(tile, properties=tile.marker_values) for number, tile in tiles.items()}

    def tile(self, number: int) -> Tile:
        return self._tiles.get(number) or Tile()

    def look(self, number: int) -> Look | None:
        tileset = self.tileset
        if own := self.tile(number).image:
            return Look(file=local_path(self.folder, own))
        across, down = tileset.tilewidth + tileset.spacing, tileset.tileheight + tileset.spacing
        columns = tileset.columns or (tileset.imagewidth - tileset.margin + tileset.spacing) // max(1, across)
        if columns < 1 or not tileset.image:
            return None
        x, y = tileset.margin + number % columns * across, tileset.margin + number // columns * down
        return Look(file=local_path(self.folder, tileset.image), box=(x, y, tileset.tilewidth, tileset.tileheight))


def _trimmed(template: Template) -> Template:
    """With no more than each of its many objects needs: the corners around a polygon, and a marker's properties."""
    found = template.object
    points = found.polygon or found.polyline
    xs, ys = [point.x for point in points], [point.y for point in points]
    corners = [Point(x, y) for x in (min(xs), max(xs)) for y in (min(ys), max(ys))] if points else []
    return Template(
        structs.replace(found, polygon=corners, polyline=[], properties=found.marker_values), template.tileset
    )


class Tilesets:
    def __init__(self, source: Source, listed: list[Tileset], file: LevelFile, job: Job) -> None:
        self._file, self._job, self._folder = file, job, source.options.folder
        self._linked = LinkedFiles(source, file, job)
        self._read: dict[tuple[type, str], tuple[object, Path | None]] = {}
        self._templates: dict[str, tuple[Template, Sheet | None] | None] = {}
        self._linked_sheets: dict[int, Sheet] = {}
        listed = sorted(listed, key=lambda tileset: tileset.firstgid)
        self._firsts = [tileset.firstgid for tileset in listed]
        self._sheets = [self._sheet(tileset, self._folder) for tileset in listed]
        self.names = [f"{each.firstgid}:{each.name or Path(each.source).stem}" for each in listed]

    def find(self, gid: int) -> tuple[Sheet, int]:
        """A gid's tileset, and its number there."""
        index = bisect_right(self._firsts, gid) - 1
        return (self._sheets[index], gid - self._firsts[index]) if index >= 0 else (Sheet(Tileset(), None), 0)

    def template(self, name: str) -> tuple[Template, Sheet | None] | None:
        if name not in self._templates:
            template, folder = self._linked_file(Template, name, self._folder)
            sheet = self._sheet(template.tileset, folder) if template and template.tileset else None
            self._templates[name] = (_trimmed(template), sheet) if template else None
        return self._templates[name]

    def _sheet(self, tileset: Tileset, folder: Path | None) -> Sheet:
        if not tileset.source:
            return Sheet(tileset, folder)
        read, own_folder = self._linked_file(Tileset, tileset.source, folder)
        return self._linked_sheets.setdefault(id(read), Sheet(read or Tileset(), own_folder))

    def _linked_file(self, shape: type[Linked], name: str, folder: Path | None) -> tuple[Linked | None, Path | None]:
        if (key := (shape, f"{folder}/{name}")) not in self._read:
            try:
                text, own_folder = self._linked.read(folder, name, _EXTENSIONS[shape])
                self._read[key] = as_record(parse_tiled(text, self._job), shape, text), own_folder
            except LootpathError as error:
                self._read[key] = None, None
                message = tr("the classes in {name} are not known: {fault}", name=quote(name, 80), fault=error.message)
                self._file.note(message)
        found, own = self._read[key]
        return found if isinstance(found, shape) else None, own
