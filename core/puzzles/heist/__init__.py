"""The heist: which documents keys and doors let the thief reach."""

from lootpath.core.base.lazy import lazy
from lootpath.core.base.translation import tr
from lootpath.core.puzzles.kind import MAP, Kind

KIND = Kind(
    name="heist",
    title=lambda: tr("Heist"),
    shape=MAP,
    solve=lazy("puzzles.heist.solver:solve_heist"),
    explainer=lazy("puzzles.heist.explainer:HeistExplainer"),
    result_rows=lazy("puzzles.heist.design:result_rows"),
    advice=lazy("puzzles.heist.advice:advice"),
    judge_format=lazy("puzzles.heist.judge_text:judge_format"),
    checker=lazy("puzzles.heist.check:checker"),
    generation=lazy("puzzles.heist.populate:generation"),
    reviewer=lazy("puzzles.heist.reviewer:HeistReviewer"),
)
