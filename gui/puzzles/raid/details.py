"""A raid's table of arrival, damage and share: at the end, and at each moment of a replay."""

from collections.abc import Callable, Mapping

from lootpath.core.base.translation import tr
from lootpath.core.puzzles.raid import design
from lootpath.core.puzzles.raid.question import reply
from lootpath.core.puzzles.raid.solver import PlayerOutcome, RaidResult
from lootpath.gui.map_editor.paint.tags import letters_counted
from lootpath.gui.results.details import Details, Row
from lootpath.gui.results.view import Moment
from lootpath.gui.widgets.controls import column, label
from lootpath.gui.widgets.theme import theme


def seconds_text(seconds: int | None) -> str:
    return tr("{seconds:,} s", seconds=seconds)


def _never_arrives(result: RaidResult, player: PlayerOutcome) -> str:
    if player.earliest is not None:
        return tr("not proven")
    # It may be an arrow or a want of keys that stops them.
    return tr("no way") if result.dungeon else tr("walled off")


def _row(result: RaidResult, player: PlayerOutcome) -> Row:
    if player.arrival is None:
        cells = ["–", "0", _never_arrives(result, player)]
    else:
        share = f"{player.share:.0%}" if player.share >= 0.01 else "< 1%"
        cells = [seconds_text(player.arrival), f"{player.damage:,}", share if player.loot else tr("too late")]
    return Row([player.id, *cells], player.id, theme().player_colour(player.id), player.share, muted=not player.loot)


def _by_arrival(result: RaidResult) -> list[PlayerOutcome]:
    return sorted(result.players, key=lambda player: (player.arrival is None, player.arrival or 0))


def replay_moment(result: RaidResult, hands: Callable[[str, int], Mapping[str, int]] | None, time: float) -> Moment:
    """`hands` gives a player's keys at a step. Without it there is no column for them."""
    now, players = int(time), _by_arrival(result)
    damage = dict(zip((player.id for player in result.players), design.damage_at(result, now), strict=True))
    arrived = {player.id for player in players if player.arrival is not None and player.arrival <= now}
    over, with_keys = result.defeated_at is not None and now >= result.defeated_at, hands is not None

    def cells(player: PlayerOutcome) -> tuple[str, ...]:
        state = _never_arrives(result, player) if player.arrival is None else tr("walking")
        arrival = seconds_text(player.arrival) if player.id in arrived else state
        keys = hands(player.id, now) if hands else {}
        # The latest key comes first, since the column cuts a long list short.
        return (
            player.id,
            arrival,
            f"{damage[player.id]:,}",
            *[letters_counted(dict(reversed([*keys.items()]))) or "–"] * with_keys,
        )

    rows = [cells(player) for player in players]

    def row_at(index: int) -> Row:
        player = players[index]
        muted = player.arrival is None or (over and not player.loot)
        return Row(rows[index], player.id, theme().player_colour(player.id), muted=muted)

    if over:
        summary = tr("The boss fell at {seconds:,} s.", seconds=result.defeated_at)
    else:
        summary = tr("At the boss: {arrived} of {players}", arrived=len(arrived), players=len(players))
    headers = tr("Player"), tr("Arrived"), tr("Damage"), *[tr("Keys")] * with_keys
    return Moment(summary, headers, len(rows), row_at, version=rows)


def search_moment(waves: Mapping[str, int | None], time: float) -> Moment:
    """The panel's table at a time of the search. `waves` has each player's distance from the boss, or None."""
    found = sorted((wave, player) for player, wave in waves.items() if wave is not None and wave <= time)
    rows = [(player, tr("in wave {wave:,}", wave=wave)) for wave, player in found]
    rows += [(player, tr("not yet")) for player, wave in waves.items() if wave is None or wave > time]

    def row_at(index: int) -> Row:
        return Row(rows[index], rows[index][0], theme().player_colour(rows[index][0]), muted=index >= len(found))

    summary = tr("Reached by the wave: {found} of {players}", found=len(found), players=len(rows))
    return Moment(summary, (tr("Player"), tr("Reached")), len(rows), row_at, version=rows)


class RaidDetails(Details[RaidResult]):
    def __init__(self) -> None:
        super().__init__()
        self._summary = label(role="muted", wrap=True)
        headers = [tr("Player"), tr("Arrives"), tr("Damage"), tr("Share")]
        self._table = self.add_table("raid_table", tr("Players"), headers)
        self.setLayout(column(self._summary, self._table))

    def show_result(self, result: RaidResult) -> None:
        if result.defeated_at is None and not result.exact:
            self._summary.setText(tr("No walk to the boss was found, but there may be one."))
        elif result.defeated_at is None:
            self._summary.setText(tr("Nobody can reach the boss."))
        else:
            falls = tr("The boss falls at {seconds:,} s.", seconds=result.defeated_at)
            self._summary.setText(". ".join(filter(None, (reply(result), falls))))
        players = _by_arrival(result)
        self._table.show_rows(len(players), lambda index: _row(result, players[index]))
