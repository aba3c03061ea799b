"""A raid for the exported web page. `resources/web/raid.js` plays it."""

from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.model.map.puzzle import MapPuzzle
from lootpath.core.puzzles.raid.solver import solve_raid
from lootpath.gui.map_editor import web_map
from lootpath.gui.map_editor.paint import art
from lootpath.gui.results.web_level import WebLevel


def web_level(puzzle: MapPuzzle, job: Job) -> WebLevel:
    web_map.require_small_map(puzzle)
    outcomes = solve_raid(puzzle, job).with_walks(job).players
    assert puzzle.boss is not None
    players = [
        {
            "id": player.id,
            "at": player.at,
            "dps": player.dps,
            "par": outcome.arrival,
            "proven": outcome.earliest is None,
        }
        for player, outcome in zip(puzzle.players, outcomes, strict=True)
    ]
    sprites = web_map.map_sprites(puzzle) | {"boss": art.draw_boss}
    for player in puzzle.players:
        sprites |= web_map.player_sprite(player.id)
    return WebLevel(
        web_map.map_fields(puzzle) | {"boss": {"at": puzzle.boss.at, "hp": puzzle.boss.hp}, "players": players},
        web_map.map_words() | _words(),
        {"walks": [web_map.walk_fields(outcome.walk) for outcome in outcomes]},
        sprites,
    )


def _words() -> dict[str, str]:
    return {
        "reachBoss": tr("Reach the boss."),
        "reachBossAs": tr("You are player {id}. Reach the boss before it falls.", id="{id}"),
        "playAs": tr("Play as player {id}", id="{id}"),
        "noWayToBoss": tr("No walk leads to the boss from where you start."),
        "bossLost": tr("You are stuck: no walk leads to the boss any more."),
        "bossFell": tr(
            "The boss fell at {second} s. You can still reach it, but there is no loot left.", second="{second}"
        ),
        "bossReached": tr("You reached the boss!"),
        "share": tr("Your share of the loot is {share}.", share="{share}"),
        "tooLate": tr("The boss fell at {second} s, so you are too late for loot.", second="{second}"),
    }
