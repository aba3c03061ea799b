"""A raid's table of arrival, damage and share."""

from lootpath.core.model.text import tr
from lootpath.core.raid.result import PlayerOutcome, RaidResult
from lootpath.gui.look.theme import theme
from lootpath.gui.look.widgets import column, label
from lootpath.gui.results.details import Details
from lootpath.gui.results.table import Row


def _row(player: PlayerOutcome) -> Row:
    if player.arrival is None:
        cells = ["–", "0", tr("walled off")]
    else:
        share = f"{player.share:.0%}" if player.share >= 0.01 else "< 1%"
        cells = [
            tr("{seconds:,} s", seconds=player.arrival),
            f"{player.damage:,}",
            share if player.loot else tr("too late"),
        ]
    return Row([player.id, *cells], player.id, theme().player_colour(player.id), player.share, muted=not player.loot)


class RaidDetails(Details[RaidResult]):
    def __init__(self) -> None:
        super().__init__()
        self._summary = label(role="muted", wrap=True)
        headers = [tr("Player"), tr("Arrives"), tr("Damage"), tr("Share")]
        self._table = self.add_table("raid_table", tr("Players"), headers)
        self.setLayout(column(self._summary, self._table))

    def show_result(self, result: RaidResult) -> None:
        if result.defeated_at is None:
            self._summary.setText(tr("Nobody can reach the boss."))
        else:
            self._summary.setText(tr("The boss falls at {seconds:,} s.", seconds=result.defeated_at))
        players = sorted(result.players, key=lambda player: (player.arrival is None, player.arrival or 0))
        self._table.show_rows(len(players), lambda index: _row(players[index]))
