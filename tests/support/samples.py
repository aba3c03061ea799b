"""A small valid file of each format, and seeded damage to them."""

from pathlib import Path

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
