"""Every format. File dialogs, `--format` and recognition all take their lists from here."""

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats import dimacs, graphml, native
from lootpath.core.formats.format import Format
from lootpath.core.formats.levels import maze, movingai
from lootpath.core.formats.tables import edges
from lootpath.core.puzzles.drop import judge_text as drop
from lootpath.core.puzzles.heist import judge_text as heist
from lootpath.core.puzzles.raid import judge_text as raid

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
