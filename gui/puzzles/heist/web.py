"""A heist for the exported web page. `resources/web/heist.js` plays it."""

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.puzzles.heist.solver import solve_heist
from lootpath.gui.map_editor import web_map
from lootpath.gui.map_editor.views.walk_replay import draw_thief
from lootpath.gui.results.web_level import WebLevel


def web_level(puzzle: MapPuzzle, job: Job) -> WebLevel:
    web_map.require_small_map(puzzle)
    result, thief = solve_heist(puzzle, job).with_walks(job), puzzle.thief
    assert result.route is not None
    fields = {
        "collect": puzzle.collect,
        "thief": thief and {"id": thief.id, "at": thief.at},
        "goal": result.answer,
        "exact": result.exact,
        "par": result.route.steps if result.answer else None,
        "proven": result.exact and result.shortest,
    }
    return WebLevel(
        web_map.map_fields(puzzle) | fields,
        web_map.map_words() | _words(),
        {"walk": web_map.walk_fields(result.route)},
        web_map.map_sprites(puzzle) | (web_map.player_sprite(thief.id) if thief else {"thief": draw_thief}),
    )


def _words() -> dict[str, str]:
    return {
        "collectDocuments": tr("Collect as many documents as one walk can."),
        "collectKeys": tr("Collect as many key letters as one walk can."),
        "collected": tr("{count} of {total} on the map", count="{count}", total="{total}"),
        "nothingToCollect": tr("Nothing can be collected from here, but you can walk about."),
        "chooseEntrance": tr("Choose a marked entrance. Steps count once you are in."),
        "haulLost": tr("You are stuck: from here no walk collects as much as the best one."),
        "allCollected": tr("No walk collects more."),
        "asManyAsFound": tr("No walk that Lootpath found collects more."),
    }
