"""LDtk projects and their separate level files. IntGrid layers and entities are read; tiles only without IntGrid."""

from pathlib import Path
from typing import Annotated, Any

import numpy as np
from msgspec import Meta, Struct, field

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.levels.level import NO_SYMBOL, Layer, Level, LevelFile, Look, Symbols, Thing
from lootpath.core.formats.levels.linked_files import LinkedFiles, local_path
from lootpath.core.formats.levels.records import Pixels, Size, Whole, as_record
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.trees import parse_json

_Value = Annotated[int, Meta(ge=0, lt=2**31)]


class _Record(Struct, rename="camel", kw_only=True, gc=False):
    pass


class _Rectangle(_Record):
    tileset_uid: int
    x: Whole = 0
    y: Whole = 0
    w: Whole = 0
    h: Whole = 0


class _Field(_Record, kw_only=True):
    identifier: str = field(name="__identifier")
    type: str = field(name="__type")
    value: Any = field(name="__value", default=None)


class _Entity(_Record, kw_only=True):
    identifier: str = field(name="__identifier")
    pivot: tuple[Pixels, Pixels] = field(name="__pivot", default=(0, 0))
    tile: _Rectangle | None = field(name="__tile", default=None)
    colour: str = field(name="__smartColor", default="")
    px: tuple[Pixels, Pixels]
    width: Pixels | None = None
    height: Pixels | None = None
    """Before LDtk 0.8, an entity has no size of its own."""
    field_instances: list[_Field] = []


class _Tile(_Record):
    px: tuple[Whole, Whole]
    src: tuple[Whole, Whole]
    t: int = 0


class _OldValue(_Record):
    """A cell of an IntGrid before LDtk 0.8, whose values count from 0."""

    coord_id: _Value
    v: _Value


class _Layer(_Record, kw_only=True):
    identifier: str = field(name="__identifier")
    type: str = field(name="__type")
    columns: Size = field(name="__cWid")
    rows: Size = field(name="__cHei")
    grid_size: Size = field(name="__gridSize")
    offset_x: Pixels = field(name="__pxTotalOffsetX", default=0)
    offset_y: Pixels = field(name="__pxTotalOffsetY", default=0)
    tileset_uid: int | None = field(name="__tilesetDefUid", default=None)
    int_grid_csv: list[_Value] | None = None
    int_grid: list[_OldValue] | None = None
    grid_tiles: list[_Tile] = []
    entity_instances: list[_Entity] = []


class _Level(_Record):
    identifier: str
    px_wid: Size
    px_hei: Size
    layer_instances: list[_Layer] | None = None
    external_rel_path: str | None = None


class _ValueName(_Record):
    value: int | None = None
    identifier: str | None = None
    color: str = ""


class _LayerDefinition(_Record):
    identifier: str
    int_grid_values: list[_ValueName] = []


class _Tileset(_Record):
    uid: int
    rel_path: str | None = None


class _Definitions(_Record):
    layers: list[_LayerDefinition] = []
    tilesets: list[_Tileset] = []


class _World(_Record):
    levels: list[_Level] = []


class _Project(_Record):
    iid: str = ""
    defs: _Definitions = field(default_factory=_Definitions)
    levels: list[_Level] = []
    worlds: list[_World] = []


def read_ldtk(source: Source, job: Job) -> LevelFile:
    file, tree = LevelFile(source.name, "ldtk"), parse_json(source)
    is_one_level = isinstance(tree, dict) and "layerInstances" in tree
    project = _Project(levels=[as_record(tree, _Level, source)]) if is_one_level else as_record(tree, _Project, source)
    file.family = f"ldtk {project.iid}"
    levels = project.levels + [level for world in project.worlds for level in world.levels]
    if not levels:
        raise file.error(tr("this project has no levels; expected at least one"))
    reader, linked = _Reader(file, project.defs, source.options.folder), LinkedFiles(source, file, job)
    for done, level in enumerate(levels):
        job.begin(tr("Reading"), len(levels))
        job.report(done)
        try:
            if level.layer_instances is None:
                text, _ = linked.read(source.options.folder, level.external_rel_path or "", (".ldtkl",))
                level = as_record(parse_json(text), _Level, text)
            file.add(reader.level(level))
        except LootpathError as error:
            fault = error.message if error.place.file == source.name else str(error)
            raise file.error(tr("level {name}: {fault}", name=quote(level.identifier), fault=fault)) from None
    return file


class _Reader:
    def __init__(self, file: LevelFile, definitions: _Definitions, folder: Path | None) -> None:
        self._file = file
        self._pictures = {each.uid: local_path(folder, each.rel_path or "") for each in definitions.tilesets}
        self._values = {
            (layer.identifier, place if each.value is None else each.value): each
            for layer in definitions.layers
            for place, each in enumerate(layer.int_grid_values, 1)
        }

    def level(self, level: _Level) -> Level:
        listed = (level.layer_instances or [])[::-1]
        grids = [each for each in listed if each.type == "IntGrid"] or [each for each in listed if each.type == "Tiles"]
        drawn = [each for each in grids if any(each.int_grid_csv or each.int_grid or each.grid_tiles)]
        base = min(drawn or grids or listed, key=lambda layer: layer.grid_size, default=None)
        side = base.grid_size if base else 16
        if len({(each.grid_size, each.offset_x, each.offset_y) for each in drawn}) > 1 and base:
            message = tr("the layers' grids differ, and that of {name} gives the cells", name=quote(base.identifier))
            self._file.note(message)
        shape = -(-level.px_hei // side), -(-level.px_wid // side)
        layers, grid_ids = [], set(map(id, grids))
        if not grids:
            self._file.reserve(*shape)
        for layer in listed:
            if id(layer) in grid_ids:
                layers.append(Layer((layer.identifier,), self._cells(layer, shape, side, len(grids) > 1)))
            elif layer.type == "Entities":
                things = [self._thing(entity, layer, base or layer) for entity in layer.entity_instances]
                layers.append(Layer((layer.identifier,), things=things))
        return Level(shape, layers, level.identifier)

    def _cells(self, layer: _Layer, shape: tuple[int, int], side: int, has_siblings: bool) -> Symbols:
        self._file.reserve(max(shape[0], layer.rows), max(shape[1], layer.columns))
        cells = self._int_grid(layer, has_siblings) if layer.type == "IntGrid" else self._tiles(layer)
        # A coarser layer is spread over the cells of the finest.
        rows, columns = (
            np.minimum(np.arange(count) * side // layer.grid_size, own - 1)
            for count, own in zip(shape, cells.shape, strict=True)
        )
        spread: Symbols = cells[np.ix_(rows, columns)]
        return spread

    def _int_grid(self, layer: _Layer, has_siblings: bool) -> Symbols:
        size = layer.rows * layer.columns
        values = np.zeros(size, np.int64) if layer.int_grid_csv is None else np.array(layer.int_grid_csv, np.int64)
        if len(values) != size:
            message = tr(
                "layer {name} has {count:,} cells; expected {size:,}",
                name=quote(layer.identifier),
                count=len(values),
                size=size,
            )
            raise self._file.error(message)
        for old in (layer.int_grid or []) if layer.int_grid_csv is None else []:
            values[old.coord_id :][:1] = old.v + 1
        found = np.unique(values)
        indices = [self._value(layer, value, has_siblings) if value else NO_SYMBOL for value in found.tolist()]
        return np.array(indices, np.uint16)[np.searchsorted(found, values)].reshape(layer.rows, layer.columns)

    def _value(self, layer: _Layer, value: int, has_siblings: bool) -> int:
        """One number means different things in different layers, so `Layer.1` names it too."""
        defined, exact = self._values.get((layer.identifier, value), _ValueName()), f"{layer.identifier}.{value}"
        label = defined.identifier or (exact if has_siblings else str(value))
        return self._file.symbol(label, (exact, label, str(value)), Look(defined.color))

    def _tiles(self, layer: _Layer) -> Symbols:
        cells, side = np.zeros((layer.rows, layer.columns), np.uint16), layer.grid_size
        for tile in layer.grid_tiles:
            row, column = tile.px[1] // side, tile.px[0] // side
            if 0 <= row < layer.rows and 0 <= column < layer.columns:
                look = Look(file=self._pictures.get(layer.tileset_uid or 0), box=(*tile.src, side, side))
                exact = f"{layer.identifier}.{tile.t}"
                cells[row, column] = self._file.symbol(exact, (exact, str(tile.t)), look)
        return cells

    def _thing(self, entity: _Entity, layer: _Layer, base: _Layer) -> Thing:
        """In the cells of the layer `base`."""
        side = base.grid_size
        enums = [each.value for each in entity.field_instances if "Enum." in each.type]
        values = [each for value in enums for each in (value if isinstance(value, list) else [value]) if each]
        names = [*(f"{entity.identifier}.{value}" for value in values), entity.identifier]
        tile = entity.tile
        look = Look(entity.colour)
        if tile:
            look = Look(entity.colour, self._pictures.get(tile.tileset_uid), (tile.x, tile.y, tile.w, tile.h))
        width, height = (layer.grid_size if size is None else size for size in (entity.width, entity.height))
        left = entity.px[0] + layer.offset_x - base.offset_x - entity.pivot[0] * width
        top = entity.px[1] + layer.offset_y - base.offset_y - entity.pivot[1] * height
        bounds = left / side, top / side, (left + width) / side, (top + height) / side
        fields = {each.identifier.lower(): each.value for each in entity.field_instances if each.value is not None}
        return Thing(self._file.symbol(names[0], names, look), *bounds, fields=fields)
