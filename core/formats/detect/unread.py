"""Formats that Lootpath does not read. They are named, so that none is blamed as a broken file of another."""

import re

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats.tables.edge_columns import is_known_header
from lootpath.core.formats.text.source import Source

_SIGNATURES = {
    "PDF": rb"%PDF-",
    "OpenDocument": rb"(?s)PK.{28}mimetypeapplication/vnd\.oasis",
    "ZIP": rb"PK\x03\x04",
    "Microsoft Office 97-2003": rb"\xd0\xcf\x11\xe0",
    "gzip": rb"\x1f\x8b\x08",
    "7-Zip": rb"7z\xbc\xaf",
    "RAR": rb"Rar!\x1a",
    "SQLite": rb"SQLite format 3\0",
    "Aseprite": rb"(?s).{4}\xe0\xa5.{6}[\x08\x10\x20]\0",
    "Photoshop": rb"8BPS\0",
    "GIMP": rb"gimp xcf ",
    "NumPy": rb"\x93NUMPY",
    "MATLAB": rb"MATLAB \d\.\d MAT-file",
    "Shapefile": rb"\0\0\x27\x0a",
}
_XML_ROOTS = {
    "svg": "SVG",
    "html": "HTML",
    "osm": "OpenStreetMap",
    "kml": "KML",
    "gpx": "GPX",
    "gxl": "GXL",
    "graph": "XGMML",
    "mxfile": "draw.io",
    "net": "SUMO",
    "Workbook": "Excel 2003 XML",
}
_JSON_FIELDS = {
    "GeoJSON": {"type", "features"},
    "TopoJSON": {"type", "arcs"},
    "Ogmo Editor": {"ogmoVersion"},
    "RPG Maker": {"tilesetId", "events"},
    "Jupyter": {"nbformat"},
    "Sprite Fusion": {"tileSize", "mapWidth"},
}
_OPENINGS = {
    "TSPLIB": r"(?m)^ *(?:NODE_COORD|EDGE_WEIGHT|EDGE_DATA)_SECTION\b",
    "SteinLib": r"\A33D32945|(?m:^SECTION Graph$)",
    "TNTP": r"\A<NUMBER OF (?:ZONES|NODES)>",
    "UCINET DL": r"(?i)\Adl[\s,]+n[rcm]? *= *\d",
    "Netdraw VNA": r"(?i)\A\*node data",
    "GUESS GDF": r"(?i)\Anodedef>",
    "LEDA": r"(?m)^LEDA\.GRAPH$",
    "Tulip": r"\A\(tlp\b",
    "graph6": r"\A>>(?:graph|sparse|digraph)6<<",
    "TGF": r"\A(?:\d+(?: [^\d\s].*)?\n)+# *\n+\d+ \d+",
    "Matrix Market array": r"\A%%MatrixMarket +matrix +array",
    "Mermaid": r"\A(?:graph|flowchart) +(?:T[BD]|BT|LR|RL) *;?\n(?! *\{)",
    "Moving AI scenario": r"\Aversion 1(?:\.0)?\n\d+\s\S+\.map\s",
    "Godot": r"\A\[gd_(?:scene|resource)\b",
    "YAML": r"\A%YAML\b|\A(?:---\n)?(?:[a-z_]+:.*\n)*[a-z_]+: *\n +(?:- |[a-z_]+:)",
    "PuzzleScript": r"(?mi)^=+\nOBJECTS\n=+$",
    "Tiled Lua": r"\Areturn \{\s+version = ",
    "Tiled JavaScript": r"\A\(function\(name,data\)\{",
    "Git LFS": r"\Aversion \S+git-lfs\S+\noid ",
    "RTF": r"\A\{\\rtf",
}
_SOURCE_CODE = r"(?m)^(?:#include *[<\"]|import [\w.]+(?:\.\*)?;?$|from [\w.]+ import |def \w+\(.*:$|public class )"


def _refusal(format: str, name: str) -> LootpathError:
    message = tr(
        "this is in the {format} format, which Lootpath does not read; expected a level, a network or judge text",
        format=format,
    )
    return LootpathError(message, Place(name))


def refuse_unread_binary(data: bytes, name: str) -> None:
    for format, signature in _SIGNATURES.items():
        if re.match(signature, data):
            raise _refusal(format, name)


def refuse_unread_text(source: Source) -> None:
    head, keys, place = source.head, source.sound_json_keys or frozenset(), Place(source.name)
    if source.xml_root in ("tileset", "template") or {"tilecount", "tilewidth"} <= keys:
        raise LootpathError(tr("this is a Tiled tileset or template; expected a map that uses it"), place)
    named = [format for format, fields in _JSON_FIELDS.items() if fields <= keys]
    if named := named or [format for format, opening in _OPENINGS.items() if re.search(opening, head)]:
        raise _refusal(named[0], source.name)
    if _lists_neighbours(head):
        raise LootpathError(tr("this lists each region's neighbours on one line; expected one road a line"), place)
    if source.xml_root and re.search(r"<[?!/]|/>", head):
        raise _refusal(_XML_ROOTS.get(source.xml_root) or f"XML {quote(f'<{source.xml_root}>')}", source.name)
    if keys and keys.isdisjoint(("format", "puzzles", "kind")) and not source.name.endswith(".lootpath"):
        message = tr(
            "this JSON has the fields {names}; expected a Lootpath file, a Tiled map, an LDtk project or a network",
            names=", ".join(map(quote, sorted(keys)[:8])),
        )
        raise LootpathError(message, place)


def _lists_neighbours(head: str) -> bool:
    """As in `A: B C`, in `1 2,5 3,7`, or in METIS's form, which has a line for each region under a line of counts."""
    lines = [line.strip() for line in head.split("\n") if line.strip() and line[0] not in "#%"][:200]
    if any(is_known_header(re.split(r"[\s,;]+", line)) for line in lines[:3] if ":" not in line):
        return False
    patterns = r"\w+ ?(?::|->|→) +[\w(\[]\S*[ ,].*", r"\d+(?:\s+\d+,\d+){2,}"
    if len(lines) > 2 and any(
        2 * sum(bool(re.fullmatch(each, line)) for line in lines) > len(lines) for each in patterns
    ):
        return not any(re.fullmatch(r"[\d\s]+", line) for line in lines[-2:])  # which judge text under a title has
    rows = [line.split() for line in lines]
    if len(rows) < 4 or len(rows[0]) != 2 or rows[0][0] != str(len(rows) - 1):
        return False
    pairs = {(str(region), other) for region, row in enumerate(rows[1:], 1) for other in row}
    return rows[0][1] == str(len(pairs) // 2) and all(a != b and (b, a) in pairs for a, b in pairs)


def refuse_source_code(source: Source) -> None:
    """Only for a text that nothing reads, since a page may have a program beside its samples."""
    if re.search(_SOURCE_CODE, source.head):
        raise LootpathError(tr("this is a program; expected a puzzle, such as its input"), Place(source.name))
