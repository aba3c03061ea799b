"""The fields of Tiled's JSON that are read, from Tiled 0.9 on."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from lootpath.core.formats.levels.records import Pixels, Size, Whole

Gid = Annotated[int, Meta(ge=0, lt=2**32)]
"""A tile's number among all of a map's tilesets. Its highest four bits say how it is flipped."""
FLIPS_SHIFT = 29
PROPERTY_PREFIX = "lootpath_"
PUZZLE_FIELDS = ("kind", "title", "keys", "single_use", "collect", "start", "notes", "intended")
"""The map's properties that hold what tiles and objects cannot."""


class Property(Struct):
    name: str
    value: Any = ""


class _Described(Struct, kw_only=True, gc=False):
    name: str = ""
    type: str = ""
    class_: str = field(name="class", default="")
    """What Tiled 1.9 alone calls the `type` of a tile or an object."""
    properties: list[Property] | dict[str, Any] | None = None

    @property
    def kind(self) -> str:
        return self.class_ or self.type

    @property
    def values(self) -> dict[str, Any]:
        listed = self.properties or {}
        return listed if isinstance(listed, dict) else {each.name: each.value for each in listed}

    @property
    def marker_values(self) -> dict[str, Any]:
        return {name: value for name, value in self.values.items() if name in ("dps", "hp")}


class Tile(_Described):
    id: Whole = 0
    image: str = ""


class Tileset(_Described):
    firstgid: Gid = 1
    source: str = ""
    image: str = ""
    imagewidth: Whole = 0
    tilewidth: Whole = 0
    tileheight: Whole = 0
    columns: Whole = 0
    margin: Whole = 0
    spacing: Whole = 0
    objectalignment: str = ""
    tiles: list[Tile] | dict[int, Tile] = []


class Point(Struct):
    x: Pixels
    y: Pixels


class Text(Struct):
    text: str = ""


class Object(_Described):
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: Gid = 0
    template: str = ""
    polygon: list[Point] = []
    polyline: list[Point] = []
    text: Text | None = None


class Template(Struct):
    object: Object
    tileset: Tileset | None = None


class Chunk(Struct):
    x: Whole
    y: Whole
    width: Size
    height: Size
    data: str | list[Gid]


class Layer(_Described):
    width: Whole = 0
    height: Whole = 0
    offsetx: Pixels = 0
    offsety: Pixels = 0
    visible: bool = True
    encoding: str = ""
    compression: str = ""
    data: str | list[Gid] | None = None
    chunks: list[Chunk] = []
    objects: list[Object] = []
    layers: list["Layer"] = []


class Map(_Described, kw_only=True):
    width: Whole
    height: Whole
    tilewidth: Size
    tileheight: Size
    orientation: str = "orthogonal"
    infinite: bool = False
    tilesets: list[Tileset] = []
    layers: list[Layer] = []
