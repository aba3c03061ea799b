"""Tiled's XML as the same dictionaries that its JSON has, and back."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.formats.text.source import Source
from lootpath.core.formats.text.trees import parse_json, parse_xml

Fields = dict[str, Any]

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}
_DEEPEST = 100


def parse_tiled(source: Source, job: Job) -> object:
    """A map, tileset or template in either form."""
    if not source.head.startswith("<"):
        return parse_json(source)
    try:
        return _fields(parse_xml(source, job), _DEEPEST)
    except RecursionError:
        raise LootpathError(tr("layers or fields are nested too deeply"), Place(source.name)) from None


def _fields(element: Element, depth_left: int) -> Fields:
    if not depth_left:
        raise RecursionError
    fields: Fields = dict(element.attrib)
    lists: dict[str, list[Fields]] = {}
    for child in element:
        tag = child.tag
        if tag == "properties":
            fields[tag] = {each.get("name", ""): each.get("value", each.text or "") for each in child}
        elif tag == "image":
            fields |= {"image": child.get("source", ""), "imagewidth": child.get("width", 0)}
        elif tag == "data":
            chunks = [{**chunk.attrib, "data": _data(chunk, child)} for chunk in child.iterfind("chunk")]
            fields |= {**child.attrib, "chunks": chunks, "data": None if chunks else _data(child, child)}
        elif tag in ("polygon", "polyline"):
            fields[tag] = [dict(zip("xy", each.split(","), strict=False)) for each in child.get("points", "").split()]
        elif tag == "text":
            fields[tag] = {"text": child.text or ""}
        elif element.tag == "template":
            fields[tag] = _fields(child, depth_left - 1)
        elif tag in _LAYER_TYPES:
            lists.setdefault("layers", []).append(_fields(child, depth_left - 1) | {"type": _LAYER_TYPES[tag]})
        elif tag in ("tileset", "tile", "object"):
            lists.setdefault(f"{tag}s", []).append(_fields(child, depth_left - 1))
    return fields | lists


def _data(holder: Element, data: Element) -> str | list[str]:
    return (holder.text or "") if data.get("encoding") else [tile.get("gid", "0") for tile in holder.iterfind("tile")]


def as_xml(tiled_map: Fields) -> str:
    """For the maps that Lootpath writes."""
    root = _element(Element("map"), tiled_map)
    indent(root, " ")
    # The serialiser leaves a carriage return in text as it is, and a parser would read that as a line feed.
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'.replace("\r", "&#13;")


def _element(element: Element, fields: Fields) -> Element:
    fields = dict(fields)
    if element.tag in ("map", *_LAYER_TYPES):
        del fields["type"]
    if properties := fields.pop("properties", None):
        holder = SubElement(element, "properties")
        for each in properties:
            _element(SubElement(holder, "property"), each)
    if "image" in fields:
        picture = {
            "source": fields.pop("image"),
            "width": fields.pop("imagewidth"),
            "height": fields.pop("imageheight"),
        }
        _element(SubElement(element, "image"), picture)
    if (data := fields.pop("data", None)) is not None:
        coding: Fields = {name: fields.pop(name) for name in ("encoding", "compression") if name in fields}
        if not isinstance(data, str):
            width, coding = fields["width"], {"encoding": "csv"}
            data = ",\n".join(",".join(map(str, data[at : at + width])) for at in range(0, len(data), width))
        SubElement(element, "data", coding).text = f"\n{data}\n"
    if text := dict(fields.pop("text", {})):
        words = text.pop("text")
        _element(SubElement(element, "text"), text).text = words
    for name in ("tilesets", "tiles", "layers", "objects"):
        for child in fields.pop(name, ()):
            tag = name[:-1] if name != "layers" or child["type"] == "tilelayer" else child["type"]
            _element(SubElement(element, tag), child)
    element.attrib |= {name: str(int(value) if isinstance(value, bool) else value) for name, value in fields.items()}
    return element
