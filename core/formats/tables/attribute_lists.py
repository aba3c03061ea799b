"""Edge lists whose rows end in a dictionary, as NetworkX writes them: `A B {'weight': 3}`."""

import re

from lootpath.core.base.errors import Place
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_ROADS
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats import networks
from lootpath.core.formats.text.source import Source

_VALUE = r"""'[^']*+'|"[^"]*+"|np\.\w++\([^)]*+\)|[^\s,{}\[\]()'"]++"""
_ATTRIBUTE = rf"'([^']*+)': *+({_VALUE})"
_FIRST_ROW = r"(?:#.*+\s++)*+(?:(?:\([^()\n]*+\)|[^\s,;\"]++)([ ,;\t])){2}\{(?:'|\} *+(?:\n|$))"
_MOST_ATTRIBUTES = 50


def has_attribute_lists(source: Source) -> bool:
    """Whether the rows end in a dictionary, as NetworkX writes them: `A B {'weight': 3}`."""
    return bool(re.match(_FIRST_ROW, source.head))


def _row_pattern(source: Source) -> re.Pattern[str]:
    """The pattern of two names and a dictionary. A name may be a tuple, such as `(0, 1)`."""
    first = re.match(_FIRST_ROW, source.head)
    gap = first[1] if first and first[1] in ",;" else r"\s"
    name = rf'(\([^()"\t]*+\)|[^{gap}"\t]++)[{gap}]++'
    return re.compile(rf"\s*+{name}{name}\{{((?:{_ATTRIBUTE}(?:, *+)?)*+)\}}\s*+")


def _cell(value: str) -> str:
    bare = value[1:-1] if value[0] in "'\"" else value.removesuffix(")").rpartition("(")[2]
    return " ".join(bare.replace('"', "'").split())


def attributes_as_table(source: Source, job: Job) -> Source:
    """The same roads with a header and tabs. A place in it leads to the start of its row in `source`."""
    row_pattern, attribute_pattern = _row_pattern(source), re.compile(_ATTRIBUTE)
    columns: dict[str, None] = {}
    rows: list[str] = []
    starts = [source.start]
    job.begin(tr("Reading"), len(source.text))
    for line in re.finditer(r"[^\s].*", source.text):
        if not len(rows) % 4096:
            job.report(line.start())
        if len(rows) == MAX_ROADS:
            raise networks.too_many_roads(source.place(line.start()))
        if row := row_pattern.fullmatch(line[0]):
            values = dict(attribute_pattern.findall(row[3]))
            columns |= dict.fromkeys(values)
        elif line[0].startswith("#"):
            continue
        if not row or len(columns) > _MOST_ATTRIBUTES:
            message = tr("found {text}; expected two regions and a few plain attributes", text=quote(line[0]))
            raise source.error(message, line.start())
        rows.append("\t".join([row[1], row[2], *(_cell(values.get(name, "''")) for name in columns)]))
        starts.append(line.start())
    text = "\n".join(["\t".join(["from", "to", *(_cell(f"'{name}'") for name in columns)]), *rows])

    def locate(offset: int) -> Place:
        return source.place(starts[text.count("\n", 0, offset)])

    return Source(text, source.name, source.options, locate)
