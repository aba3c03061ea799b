"""The heist: which documents keys and doors let the thief reach."""

from lootpath.core.base.lazy import lazy
from lootpath.core.base.translation import tr
from lootpath.core.puzzles.kind import MAP, Kind

_EXPLAINER = lazy("puzzles.heist.explainer:HeistExplainer")
_DUNGEON_EXPLAINER = lazy("puzzles.heist.dungeon_explainer:DungeonHeistExplainer")

KIND = Kind(
    name="heist",
    title=lambda: tr("Heist"),
    shape=MAP,
    solve=lazy("puzzles.heist.solver:solve_heist"),
    explainer=lambda result: (_DUNGEON_EXPLAINER if result.dungeon else _EXPLAINER)(result),
    result_rows=lazy("puzzles.heist.design:result_rows"),
    advice=lazy("puzzles.heist.advice:advice"),
    judge_format=lazy("puzzles.heist.judge_text:judge_format"),
    checker=lazy("puzzles.heist.check:checker"),
    generation=lazy("puzzles.heist.populate:generation"),
    reviewer=lazy("puzzles.heist.reviewer:HeistReviewer"),
    question=lazy("puzzles.heist.question:question"),
    rules=lazy("puzzles.heist.question:rules"),
    given_columns=3,
    lessons=(lazy("puzzles.heist.lessons:flood"),),
)
