"""Every format. File dialogs, `--format` and recognition all take their lists from here."""

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.lazy import lazy
from lootpath.core.base.translation import quote, tr
from lootpath.core.formats import graphs, levels, native
from lootpath.core.formats.format import Format, Tier
from lootpath.core.formats.tables import edges
from lootpath.core.puzzles.kind import FromKinds, Kind

_MATRIX = Format(
    "matrix",
    lambda: tr("Matrix of lengths"),
    (".csv",),
    Tier.DECLARED,
    lambda _: 0,
    lazy("formats.tables.matrix:read_matrix"),
    foreign=True,
)
_COUNTED = Format(
    "counted",
    lambda: tr("Roads under a line of counts"),
    (".txt", ".mtx"),
    Tier.DECLARED,
    lambda _: 0,
    lazy("formats.tables.counted:read_counted"),
    foreign=True,
)
_WORKBOOK = Format(
    "xlsx",
    lambda: tr("Excel workbook"),
    (".xlsx", ".xlsm"),
    Tier.DECLARED,
    lambda _: 0,
    lazy("formats.workbook:read_workbook"),
    signature=rb"(?s)PK\x03\x04.*xl/workbook\w*\.xml",
    foreign=True,
    spares_projects=True,
)


def _gather(kinds: tuple[Kind, ...]) -> dict[str, Format]:
    judge_formats = filter(None, (kind.judge_format() for kind in kinds))
    others = edges.FORMAT, edges.TAB_FORMAT, _MATRIX, _COUNTED, _WORKBOOK, *graphs.FORMATS, *levels.FORMATS
    return {format.name: format for format in (native.FORMAT, *judge_formats, *others)}


FORMATS = FromKinds(_gather)


def format_named(name: str) -> Format:
    if name not in FORMATS:
        names = ", ".join(FORMATS)
        raise LootpathError(tr("there is no format {name}; expected one of: {names}", name=quote(name), names=names))
    return FORMATS[name]


def format_by_extension(file_name: str) -> Format | None:
    return next((format for format in FORMATS.values() if file_name.lower().endswith(format.decisive_extensions)), None)
