"""The window's art as shapes that a browser's canvas can draw, so that the page keeps no copy of its own.

Qt paints a drawing into SVG, once in each theme. It writes the painter's whole state on each group, so a shape needs
only its own attributes and its parent's.
"""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from lootpath.gui.map_editor.paint import art
from lootpath.gui.results.web_level import Drawing
from lootpath.gui.widgets.theme import using_theme

THEMES = ("light", "dark")
UNITS = 1000
"""Along a side of the unit square. Whole numbers of these are fine enough, and short."""

_NUMBER = re.compile(r"-?\d+(\.\d+)?(e[-+]?\d+)?")
_Attributes = dict[str, str]


def shapes_of(drawing: Drawing) -> list[dict[str, object]]:
    """Bottom one first. `fill` and `stroke` have a colour for each of `THEMES`."""
    return [_shape(*themed) for themed in zip(*(_painted(drawing, name) for name in THEMES), strict=True)]


def _painted(drawing: Drawing, theme_name: str) -> Iterator[_Attributes]:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)
    generator.setOutputDevice(buffer)
    with using_theme(theme_name), QPainter(generator) as painter, art.unit_square(painter, art.UNIT):
        drawing(painter)
    for group in ElementTree.fromstring(bytes(buffer.data().data())).iterfind(".//{*}g"):
        for element in group:
            if (tag := element.tag.rpartition("}")[2]) != "g":
                yield group.attrib | element.attrib | {"d": _outline(tag, element.attrib)}


def _outline(tag: str, given: _Attributes) -> str:
    """Any of the SVG's shapes as the data of a path, in `UNITS`."""
    if tag == "path":
        return _scaled(given["d"])
    if tag in ("polyline", "polygon"):
        return _scaled(f"M{given['points']}{'Z' * (tag == 'polygon')}")
    if tag == "rect":
        return _scaled("M{x},{y}h{width}v{height}H{x}Z".format_map(given))
    if tag == "circle":
        x, y, radius = (round(float(given[name]) * UNITS) for name in ("cx", "cy", "r"))
        halves = (f"A{radius},{radius} 0 0 0 {end},{y}" for end in (x + radius, x - radius))
        return f"M{x - radius},{y}{''.join(halves)}Z"
    raise ValueError(f"the web page cannot draw an SVG {tag}")


def _scaled(path: str) -> str:
    return re.sub(r" (?=[A-Z]|$)", "", _NUMBER.sub(lambda number: str(round(float(number[0]) * UNITS)), path))


def _shape(*themed: _Attributes) -> dict[str, object]:
    first = themed[0]
    shape: dict[str, object] = {"path": first["d"]}
    if first["fill"] != "none":
        shape |= {"fill": [each["fill"] for each in themed], "rule": first.get("fill-rule", "nonzero")}
    if first["stroke"] != "none":
        shape["stroke"] = [each["stroke"] for each in themed]
        shape["pen"] = round(float(first["stroke-width"]) * UNITS), first["stroke-linecap"], first["stroke-linejoin"]
    *turn, across, down = (float(number[0]) for number in _NUMBER.finditer(first["transform"]))
    if (turn, across, down) != ([1, 0, 0, 1], 0, 0):
        shape["matrix"] = [*turn, across * UNITS, down * UNITS]
    return shape
