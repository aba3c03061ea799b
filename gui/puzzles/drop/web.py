"""A drop for the exported web page. `resources/web/drop.js` plays it."""

from PySide6.QtGui import QColor

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.layout import lay_out
from lootpath.core.model.network.puzzle import DropPuzzle, marked_name
from lootpath.core.puzzles.drop.solver import solve_drop
from lootpath.gui.network_editor.paint.projection import road_lanes
from lootpath.gui.network_editor.paint.regions import RegionLook
from lootpath.gui.results.web_level import WebLevel
from lootpath.gui.widgets.painting import one_line

MOST_REGIONS = 2000
MOST_ROADS = 10_000


def web_level(puzzle: DropPuzzle, job: Job) -> WebLevel:
    if puzzle.region_count > MOST_REGIONS or puzzle.road_count > MOST_ROADS:
        raise LootpathError(
            tr(
                "The network is too large. A web page takes at most {regions:,} regions and {roads:,} roads.",
                regions=MOST_REGIONS,
                roads=MOST_ROADS,
            )
        )
    goal = solve_drop(puzzle, job).answer
    regions = zip(puzzle.names, puzzle.items.tolist(), lay_out(puzzle, job).round(2).tolist(), strict=True)
    roads = zip(puzzle.ends.tolist(), puzzle.lengths.tolist(), road_lanes(puzzle).tolist(), strict=True)
    fields = {
        "range": puzzle.range,
        "regions": [{"name": one_line(marked_name(name)), "items": items, "xy": xy} for name, items, xy in regions],
        "roads": [{"ends": ends, "length": length, "lane": lane} for ends, length, lane in roads],
        "goal": goal,
        "par": 1,
    }
    return WebLevel(fields, _words(), colours=_region_colours)


def _region_colours() -> dict[str, QColor]:
    looks = RegionLook.plain, RegionLook.accented, RegionLook.solid, RegionLook.gold
    return {f"{look.__name__}_{part}": colour for look in looks for part, colour in vars(look()).items()}


def _words() -> dict[str, str]:
    return {
        "tries": tr("Tries"),
        "landBest": tr("Land where the most items lie within {range}.", range="{range}"),
        "yieldsOne": tr("Landing in {name} gets 1 item.", name="{name}"),
        "yields": tr("Landing in {name} gets {count} items.", name="{name}", count="{count}"),
        "landBetter": tr("Another landing gets more."),
        "landingChosen": tr("Press Enter to land in {name}.", name="{name}"),
        "bestLanding": tr("No landing gets more."),
        "firstTry": tr("You found it at the first try."),
        "landByKeys": tr(
            "Click a region to land there, or choose one with the arrow keys or Page Up and Page Down and press Enter."
        ),
        "landByTouch": tr("Tap a region to land there. Drag to look around, and pinch to zoom."),
    }
