"""The drop as a game. Each landing is one try, and shows the yield of that region alone."""

from typing import Any

import numpy as np

from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.model.network.lengths import format_length
from lootpath.core.playing.game import Game, Origin, Search, Standing
from lootpath.core.puzzles.drop.solver import DropResult


class DropGame(Game[int | None]):
    result: DropResult

    def __init__(self, result: DropResult, origin: Origin, job: Job) -> None:
        super().__init__(result, origin, None)

    @property
    def standing(self) -> Standing:
        return "won" if self.now is not None and self.result.totals[self.now] == self.result.answer else "playing"

    @property
    def par(self) -> int:
        return 1

    @property
    def tried(self) -> list[int]:
        return [region for region in dict.fromkeys(self.history) if region is not None]

    def land(self, region: int) -> bool:
        if landed := self.standing != "won" and region != self.now:
            self._advance(region)
        return landed

    def score_text(self) -> str:
        return trn("1 landing", "{count} landings", self.steps)

    def goal_text(self) -> str:
        return tr("Land where the most items lie within {range}.", range=format_length(self.result.puzzle.range))

    def remark(self) -> str:
        if self.now is None:
            return ""
        count, name = int(self.result.totals[self.now]), quote(self.result.puzzle.names[self.now])
        haul = trn("Landing in {name} gets 1 item.", "Landing in {name} gets {count} items.", count, name=name)
        return f"{haul} {tr('No landing gets more.') if self.standing == 'won' else tr('Another landing gets more.')}"

    def hint_search(self) -> Search:
        """A region half way up the ranking from the best try, so that one hint seldom ends the game."""
        totals = self.result.totals
        better = np.flatnonzero(totals > totals[self.tried].max(initial=-1))
        region = int(better[np.argsort(totals[better], kind="stable")[len(better) // 2]]) if len(better) else None
        steps = self.steps

        def search(job: Job) -> Any:
            return lambda: setattr(self, "hint", region if steps == self.steps else self.hint)

        return search
