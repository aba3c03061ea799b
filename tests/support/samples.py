"""A small valid file of each format, and seeded damage to them."""

from pathlib import Path

from support import levels
from support.graph_samples import GRAPH_SAMPLES
from support.levels import ROOM, entity, ldtk_layer, object_layer, tile_layer
from support.texts import DROP, HEIST, RAID

GRAPHML = """<?xml version="1.0"?>
<graphml>
<key id="l" for="node" attr.name="label"/><key id="i" for="node" attr.name="items"/>
<key id="x" for="node" attr.name="x"/><key id="y" for="node" attr.name="y"/>
<key id="w" for="edge" attr.name="weight"><default>9</default></key>
<graph edgedefault="directed">
<node id="a"><data key="l">R&amp;D</data><data key="i">4</data><data key="x">10</data><data key="y">-20</data></node>
<node id="b"/>
<edge source="a" target="b"><data key="w">2.5</data></edge>
<edge source="b" target="a"/>
</graph></graphml>
"""
DIMACS = "c four junctions\np sp 4 3\na 1 2 5\na 2 1 5\na 2 3 7\n"
MOVINGAI = "type octile\nheight 2\nwidth 4\nmap\n.GSO\n@TW.\n"
_TILESET = (
    '<tileset firstgid="1" tilewidth="10" tileheight="10" columns="2"><image source="a.png" width="20"/>'
    '<tile id="0" type="wall"/><tile id="1" class="player"/><tile id="2" type="boss"/></tileset>'
)
_CHUNKS = '<layer name="A"><data encoding="csv"><chunk x="-2" y="0" width="2" height="2">1,2,0,3</chunk></data></layer>'
_TMX = levels.tmx(
    '<properties><property name="lootpath_kind" value="raid"/>'
    '<property name="lootpath_intended" value="[]"/></properties>',
    _TILESET,
    tile_layer(ROOM),
    f'<group name="G" offsetx="2">{tile_layer([[0] * 4] * 3, "B", "base64", "zlib")}</group>',
    object_layer(
        '<object type="door:a" x="20" y="0" width="10" height="20" rotation="5"/>',
        '<object gid="2" name="q" x="10" y="30"><properties><property name="dps" value="4"/></properties></object>',
        '<object type="label" x="1" y="1"><text>Hall</text></object>',
        '<object type="left" x="1" y="1"><polygon points="0,0 3,4"/></object>',
    ),
)
_TMJ = levels.tmj(
    {"type": "tilelayer", "name": "A", "data": [1, 0, 0, 2684354561] * 3},
    {
        "type": "objectgroup",
        "objects": [{"class": "boss", "x": 15, "y": 5, "properties": [{"name": "hp", "value": 9}]}],
    },
    {
        "type": "group",
        "layers": [
            {"type": "tilelayer", "encoding": "base64", "compression": "zstd", "data": levels.packed([0] * 12, "zstd")}
        ],
    },
    tilesets=[{"firstgid": 1, "tiles": [{"id": 0, "type": "wall"}]}],
    properties=[{"name": "lootpath_single_use", "value": "a"}],
)
_LDTK = levels.ldtk(
    levels.ldtk_level(
        "One",
        ldtk_layer(
            "Things", entityInstances=[entity("Player", 8, 8), entity("Boss", 20, 20, pivot=(0.5, 0.5), mood="Sad")]
        ),
        ldtk_layer("Walls", intGridCsv=[1, 0, 0, 1] * 3),
    ),
    levels.ldtk_level("Two", ldtk_layer("Art", gridTiles=[{"px": [8, 8], "src": [0, 0], "t": 7}])),
)
_FROZEN = Path(__file__).parents[1] / "core" / "formats" / "frozen"

SAMPLES = {
    "native": [path.read_text(encoding="utf-8") for path in sorted(_FROZEN.iterdir())],
    "raid": [RAID, f"Sample Input 1\n{RAID}Sample Output 1\n2\n"],
    "heist": [HEIST, f"```\n{HEIST}```\n", "*$*\n.aA\n"],
    "drop": [DROP, f"예제 입력 1\n{DROP}"],
    "maze": ["#b.A@a#\n#######\n", '["@.a", "#A#", "..b"]'],
    "edges": [
        "Roads\nfrom;to;length\nMühle;항구;0,5\n항구;Inn;2\n",
        'a,b,1\n"c,d",b,2.5\n',
        "# roads\nA B 1\nB C 2\n",
        "A B {'weight': 1.5, 'name': 'x'}\nB C {'weight': 2}\n",
        "# u,v,w\n1,2,3\n",
    ],
    "graphml": [GRAPHML],
    "dimacs": [DIMACS],
    "movingai": [MOVINGAI],
    "level": [
        "Maze one\n3 5\n#####\n#S E#\n#####\n",
        "+-+-+\n|S G|\n+-+-+\n\n+-+-+\n|G S|\n+-+-+\n",
        "['w w', 'S.E', 'www']",
    ],
    "cells": [
        "#\t#\t#\t#\n#\t@\t\ta\n#\t\tA\t#\n",
        "Room;;\nwall;wall;wall\nplayer;;boss\nwall;wall;wall\n",
        "[['#','#','#'],['S',' ','E']]",
    ],
    "matrix": [",A,B,C\nA,0,2.5,\nB,2.5,0,4\nC,,4,1\n", "3\n0 1 0\n1 0 inf\n0 4 0\n"],
    "counted": ["4 2\n1 2 2.5\n2 3 4\n", "%%MatrixMarket matrix coordinate\n3 3 2\n1 2 1\n2 3 4\n"],
    "tmx": [_TMX, levels.tmx(_TILESET, _CHUNKS, more='infinite="1"')],
    "tmj": [_TMJ],
    "ldtk": [_LDTK],
}
SAMPLES |= {format: [*SAMPLES.get(format, ()), *texts] for format, texts in GRAPH_SAMPLES.items()}
FILES = {format: [text.encode() for text in texts] for format, texts in SAMPLES.items()} | {
    "picture": [
        levels.picture([[0, 1], [1, 0]], [(0, 0, 0, 255), (9, 9, 9, 255)], 2, each) for each in ("PNG", "GIF", "BMP")
    ],
    "xlsx": [levels.workbook(Roads=[["from", "to", "km"], ["A", "B", 2.5]]), levels.workbook(Room=ROOM)],
}
_SPLINTERS = [
    *(
        text.encode()
        for text in ("-", "0", "-1", "9" * 30, "1e999", "nan", ".", ",", ";", '"', "'", "\t", " ", "\n", "\r")
    ),
    *(
        text.encode()
        for text in ("[", "]", "{", "}", "<", ">", "&", "@", "$", "B", "```", "²", "٣", "\u200b", "\\ud800", "null")
    ),
    *(b"\0", b"\xff", b"\xed\xa0\x80", b"\xef\xbb\xbf", b"1,234", b"4097", b"sep=\n"),
]


def mutated(data, rng):
    for _ in range(rng.choice([1, 1, 2, 3, 6])):
        start = rng.randrange(len(data) + 1)
        stop = min(len(data), start + rng.choice([0, 1, 1, 1, 2, 8, 40]))
        donor = rng.choice(rng.choice(list(SAMPLES.values()))).encode()
        at = rng.randrange(len(donor))
        middles = [
            b"",
            rng.choice(_SPLINTERS),
            bytes([rng.randrange(32, 127)]),
            data[start:stop] * 2,
            donor[at : at + 12],
        ]
        data = data[:start] + rng.choice(middles) + (data[stop:] if rng.random() < 0.97 else b"")
    return data
