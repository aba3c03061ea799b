"""Every format. File dialogs, `--format` and recognition all take their lists from here."""

from lootpath.core.formats import dimacs, drop, edges, graphml, heist, maze, movingai, native, raid
from lootpath.core.formats.format import Format
from lootpath.core.model.errors import LootpathError
from lootpath.core.model.text import quote, tr

FORMATS: dict[str, Format] = {
    format.name: format
    for format in (
        native.FORMAT,
        raid.FORMAT,
        heist.FORMAT,
        drop.FORMAT,
        maze.FORMAT,
        edges.FORMAT,
        edges.TAB_FORMAT,
        graphml.FORMAT,
        dimacs.FORMAT,
        movingai.FORMAT,
    )
}


def format_named(name: str) -> Format:
    if name not in FORMATS:
        names = ", ".join(FORMATS)
        raise LootpathError(tr("there is no format {name}; expected one of: {names}", name=quote(name), names=names))
    return FORMATS[name]


def format_told_by(file_name: str) -> Format | None:
    return next((format for format in FORMATS.values() if file_name.lower().endswith(format.telling)), None)
