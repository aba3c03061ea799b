"""The raid: who reaches the boss in time for loot.

The answer      solver, from fight and searches/arrivals
In searches/    wave (no keys), key_sets and arrival_fields (a wave for each set), dungeon_arrivals (with choices)
Why             explainer, dungeon_explainer, reasons
For designers   advice, reviewer, fairest_spot, design, populate
For players     question, game
For students    lessons/, check/
For judges      judge_text
"""

from lootpath.core.base.lazy import lazy
from lootpath.core.base.translation import tr
from lootpath.core.puzzles.kind import MAP, Kind

_EXPLAINER = lazy("puzzles.raid.explainer:RaidExplainer")
_DUNGEON_EXPLAINER = lazy("puzzles.raid.dungeon_explainer:DungeonRaidExplainer")

KIND = Kind(
    name="raid",
    title=lambda: tr("Raid"),
    shape=MAP,
    solve=lazy("puzzles.raid.solver:solve_raid"),
    explainer=lambda result: (_DUNGEON_EXPLAINER if result.dungeon else _EXPLAINER)(result),
    result_rows=lazy("puzzles.raid.solver:result_rows"),
    advice=lazy("puzzles.raid.advice:advice"),
    judge_format=lazy("puzzles.raid.judge_text:judge_format"),
    checker=lazy("puzzles.raid.check:checker"),
    generation=lazy("puzzles.raid.populate:generation"),
    reviewer=lazy("puzzles.raid.reviewer:RaidReviewer"),
    question=lazy("puzzles.raid.question:question"),
    reply=lazy("puzzles.raid.question:reply"),
    rules=lazy("puzzles.raid.question:rules"),
    given_columns=4,
    lessons=(lazy("puzzles.raid.lessons:from_players"), lazy("puzzles.raid.lessons:from_boss")),
)
