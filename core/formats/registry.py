"""Every format. File dialogs, `--format` and recognition all take their lists from here."""

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats import graphs, native
from lootpath.core.formats.format import Format
from lootpath.core.formats.levels import maze, movingai
from lootpath.core.formats.tables import edges
from lootpath.core.puzzles.kind import FromKinds, Kind


def _gather(kinds: tuple[Kind, ...]) -> dict[str, Format]:
    judge_formats = filter(None, (kind.judge_format() for kind in kinds))
    others = maze.FORMAT, edges.FORMAT, edges.TAB_FORMAT, *graphs.FORMATS, movingai.FORMAT
    return {format.name: format for format in (native.FORMAT, *judge_formats, *others)}


FORMATS = FromKinds(_gather)


def format_named(name: str) -> Format:
    if name not in FORMATS:
        names = ", ".join(FORMATS)
        raise LootpathError(tr("there is no format {name}; expected one of: {names}", name=quote(name), names=names))
    return FORMATS[name]


def format_by_extension(file_name: str) -> Format | None:
    return next((format for format in FORMATS.values() if file_name.lower().endswith(format.decisive_extensions)), None)
