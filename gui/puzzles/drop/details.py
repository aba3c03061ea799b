"""A drop's part of the result panel: what one landing reaches, and what every landing yields."""

from functools import partial

import numpy as np

from lootpath.core.base.translation import tr, trn
from lootpath.core.model.network.lengths import format_length
from lootpath.core.model.network.puzzle import marked_name
from lootpath.core.model.puzzle import Subject
from lootpath.core.puzzles.drop.design import Spread
from lootpath.core.puzzles.drop.solver import DropResult, Landing
from lootpath.gui.network_editor.paint.labels import short_name
from lootpath.gui.puzzles.drop.overlay import landing_region
from lootpath.gui.results.details import Details, ResultTable, Row
from lootpath.gui.results.view import Moment
from lootpath.gui.widgets.controls import column, label, named
from lootpath.gui.widgets.theme import theme

_MOST_NAMED = 4
_MOST_REACHED_ROWS = 5


def _reached_row(result: DropResult, landing: Landing, number: int) -> Row:
    puzzle, region = result.puzzle, landing.regions[number]
    name, distance = marked_name(puzzle.names[region]), format_length(landing.distances[number])
    return Row((name, distance, f"{puzzle.items[region]:,}"))


def moment(result: DropResult, spread: Spread, reached: int) -> Moment:
    """The panel's table once a replay has reached the nearest `reached` regions in range."""
    name, items = short_name(result.puzzle.names[spread.landing.region]), int(spread.gathered[reached])
    summary = trn("From {name}: 1 item so far", "From {name}: {count} items so far", items, name=name)
    headers = tr("Reached"), tr("Distance"), tr("Items")
    return Moment(summary, headers, reached, partial(_reached_row, result, spread.landing))


class DropDetails(Details[DropResult]):
    def __init__(self) -> None:
        super().__init__()
        self._result: DropResult | None = None
        self._best = named(label(role="muted", wrap=True), "best_regions", tr("Best regions"))
        self._landing = named(label(role="callout", wrap=True), "landing", tr("The landing shown"))
        self._reached = self.add_table("reached", tr("Regions in range"), [tr("In range"), tr("Distance"), tr("Items")])
        self._reached.setSelectionMode(ResultTable.SelectionMode.NoSelection)
        self._yields = self.add_table("yields", tr("The yield of each landing"), [tr("Land in"), tr("Yield")])
        heading = label(tr("Every landing"), "section")
        layout = column(self._best, self._landing, self._reached, 6, heading, self._yields)
        layout.setStretchFactor(self._yields, 1)
        self.setLayout(layout)

    def show_result(self, result: DropResult) -> None:
        self._result = result
        order = np.argsort(-result.totals, kind="stable")

        def row_at(number: int) -> Row:
            region = int(order[number])
            name, total = marked_name(result.puzzle.names[region]), int(result.totals[region])
            colour = theme().gold if total == result.answer else theme().road
            return Row((name, f"{total:,}"), region, colour, total / max(1, result.answer))

        self._yields.show_rows(len(order), row_at)
        best = result.landing(result.best[0])
        # One height for every landing, or picking a row of the table below would move it from under the pointer.
        count = min(len(order), max(3, len(best.regions)), _MOST_REACHED_ROWS)
        rows = count * self._reached.verticalHeader().defaultSectionSize()
        self._reached.setFixedHeight(rows + self._reached.horizontalHeader().sizeHint().height() + 2)
        self._best.setText(_best_text(result))
        self._show_landing(result, best)

    def show_subject(self, subject: Subject | None) -> None:
        if result := self._result:
            self._show_landing(result, result.landing(landing_region(result, subject)))

    def _show_landing(self, result: DropResult, landing: Landing) -> None:
        puzzle = result.puzzle
        self._reached.show_rows(len(landing.regions), partial(_reached_row, result, landing))
        total = int(result.totals[landing.region])
        text = trn(
            "Landing in {name} yields {count} item within a range of {range}.",
            "Landing in {name} yields {count} items within a range of {range}.",
            total,
            name=short_name(puzzle.names[landing.region]),
            range=format_length(puzzle.range),
        )
        if total < result.answer:
            text += " " + tr("That is {count:,} fewer than the best.", count=result.answer - total)
        self._landing.setText(text)


def _best_text(result: DropResult) -> str:
    names = ", ".join(short_name(result.puzzle.names[region]) for region in result.best[:_MOST_NAMED])
    if len(result.best) == 1:
        return tr("The best region is {name}. Click any region to try landing there.", name=names)
    if len(result.best) <= _MOST_NAMED:
        return tr("{count} regions tie for the best: {names}.", count=len(result.best), names=names)
    return tr("{count:,} regions tie for the best, among them {names}.", count=len(result.best), names=names)
