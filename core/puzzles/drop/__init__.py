"""The drop: where to land for the most items in range."""

from lootpath.core.base.lazy import lazy
from lootpath.core.base.translation import tr
from lootpath.core.puzzles.kind import NETWORK, Kind

KIND = Kind(
    name="drop",
    title=lambda: tr("Drop"),
    shape=NETWORK,
    solve=lazy("puzzles.drop.solver:solve_drop"),
    explainer=lazy("puzzles.drop.explainer:DropExplainer"),
    result_rows=lazy("puzzles.drop.solver:result_rows"),
    advice=lazy("puzzles.drop.advice:advice"),
    judge_format=lazy("puzzles.drop.judge_text:judge_format"),
    checker=lazy("puzzles.drop.check:checker"),
    generation=lazy("puzzles.drop.generators:generation"),
    reviewer=lazy("puzzles.drop.reviewer:DropReviewer"),
    question=lazy("puzzles.drop.question:question"),
    rules=lazy("puzzles.drop.question:rules"),
    given_columns=2,
    lessons=(lazy("puzzles.drop.lessons:floyd_warshall"), lazy("puzzles.drop.lessons:dijkstra")),
)
