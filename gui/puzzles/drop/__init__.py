"""The drop in the window."""

from lootpath.core.base.translation import tr
from lootpath.gui.puzzles.interface import KindParts, KindUi


def _load() -> KindParts:
    from lootpath.gui.network_editor.editor import NetworkSetup
    from lootpath.gui.network_editor.panels.table_columns import ResultColumn
    from lootpath.gui.puzzles.drop import details, distances, fields, overlay, play, views, web

    return KindParts(
        NetworkSetup(
            fields.DropFields,
            [distances.DistanceTable],
            ResultColumn(lambda: tr("Yield"), lambda result: result.totals),
        ),
        lambda result, job: overlay.DropOverlay(result),
        details.DropDetails,
        views.DROP_VIEWS,
        quick_size=2000,
        least_text=lambda puzzle: (0, puzzle.road_count, 2 * puzzle.region_count - 1),
        play=play.DROP_PLAY,
        web_level=web.web_level,
    )


UI = KindUi(
    "drop",
    lambda: tr("New drop"),
    lambda: tr("Where should you land for the most items?"),
    "parachute-outline",
    "Ctrl+Alt+N",
    _load,
)
