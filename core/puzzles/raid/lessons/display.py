"""What the raid's lessons show: the queue and the distances during a search, and then the state of the fight."""

from math import inf
from typing import Literal

from lootpath.core.base.translation import tr
from lootpath.core.lessons.display import Display, Entry, Grid, Listing, Marks, Spot, Tone
from lootpath.core.lessons.lesson import Step
from lootpath.core.lessons.memory import Snapshot
from lootpath.core.lessons.question import Question
from lootpath.core.model.map.puzzle import Cell
from lootpath.core.puzzles.raid.lessons import steps
from lootpath.core.puzzles.raid.lessons.moves import Place, holding, place_name


def display(step: Step, now: Snapshot, asking: Question | None) -> Display:
    return _search(step, now) if now.variable("hp") is None else _fight(step, now)


def _search(step: Step, now: Snapshot) -> Display:
    queue: list[Place] = now["queue"]
    dist: dict[Place, int] = now["dist"]
    current = step.place if isinstance(step, steps.SearchStep) else next(reversed(dist))
    added = step.neighbour if isinstance(step, steps.Added) else None

    # A cell can have a distance for each set of keys. Those shown are for the keys of the current place, except that
    # a cell in the queue has the distance and the keys with which it waits there.
    shown = {place: dist[place] for place in dist if (place.keys, place.used) == (current.keys, current.used)}
    tones: dict[Spot, Tone] = {place.at: "faint" for place in dist}
    tones |= {place.at: "done" for place in shown}
    tones |= {place.at: "waiting" for place in queue}
    marked = [*reversed(queue)]
    if isinstance(step, steps.SearchStep):
        tones[current.at] = "current"
        marked.append(current)
    if added:
        tones[added.at], shown[added] = "changed", dist[added]
        marked.append(added)
    numbers: dict[Spot, str] = {place.at: str(distance) for place, distance in shown.items()}
    numbers |= {place.at: f"{dist[place]}{holding(place)}" for place in marked}

    keys = holding(current)
    title = tr("Distances with keys {keys}, newest first", keys=keys) if keys else tr("Distances, newest first")
    waiting = [Entry(place_name(place), "changed" if place == added else "waiting") for place in queue]
    distances = [
        Entry(f"{place_name(place)} = {distance}", "changed" if place == added else "done")
        for place, distance in reversed(shown.items())
    ]
    found = step.player if isinstance(step, steps.Found) else None
    return Display(
        [
            Listing(tr("Queue, front first"), waiting, lines=2),
            Listing(title, distances, lines=2),
            _players(now, found or now.variable("player"), found is not None, {}),
        ],
        Marks(tones, numbers, used=sorted(current.used)),
    )


def _fight(step: Step, now: Snapshot) -> Display:
    loot = dict.fromkeys(now["looters"], True)
    if isinstance(step, steps.TooLate | steps.Answered):
        loot = {player.id: player.id in loot for player in now.puzzle.players}
    player = step.player if isinstance(step, steps.FightStep) else None
    arrived: Tone = "changed" if isinstance(step, steps.Arrived) else "plain"
    joined: Tone = "changed" if isinstance(step, steps.Joined) else "plain"
    fight = [
        Entry(tr("time {seconds} s", seconds=now.variable("second")), arrived),
        Entry(tr("{hp:,} HP", hp=now.variable("hp")), arrived),
        Entry(tr("rate {rate:,}", rate=now.variable("rate")), joined),
        Entry(tr("looters {looters}", looters=len(now["looters"])), joined),
    ]
    verdicts: dict[Cell, Literal["yes", "late", "no", "locked"]] = {}
    tones: dict[Spot, Tone] = {}
    numbers: dict[Spot, str] = {}
    for each in now.puzzle.players:
        if each.id not in now["arrival"]:
            verdicts[each.at] = "no"
            continue
        numbers[each.at] = str(now["arrival"][each.id])
        if each.id in loot:
            verdicts[each.at] = "yes" if loot[each.id] else "late"
        if each.id == player:
            tones[each.at] = "current"
    structures = Listing(tr("The fight"), fight, counted=False), _players(now, player, False, loot)
    return Display(structures, Marks(tones, numbers, verdicts=verdicts))


def _players(now: Snapshot, current: str | None, just_found: bool, loot: dict[str, bool]) -> Grid:
    """In the fight they stand in order of arrival."""
    players, fighting = now.puzzle.players, now.variable("hp") is not None
    if fighting:
        players = sorted(players, key=lambda player: now["arrival"].get(player.id, inf))
    ids = [player.id for player in players]
    middle = ids.index(current) if current else 0

    def arrival(player: str) -> Entry:
        if player in now["arrival"]:
            return Entry(str(now["arrival"][player]), "changed" if just_found and player == current else "plain")
        searched = fighting or player < (now.variable("player") or "")
        return Entry("∞" if searched else "·", "faint")

    def verdict(player: str) -> Entry:
        if player not in loot:
            return Entry("·", "faint")
        return Entry(tr("yes"), "done") if loot[player] else Entry(tr("no"))

    rows = {tr("arrival"): [arrival(player) for player in ids]}
    if fighting:
        rows[tr("dps")] = [Entry(f"{player.dps:,}") for player in players]
        rows[tr("loot")] = [verdict(player) for player in ids]
    return Grid(
        tr("Players, in order of arrival") if fighting else tr("Players"),
        [Entry(player, "current" if player == current else "plain") for player in ids],
        [Entry(caption) for caption in rows],
        list(rows.values()),
        key_columns=sorted(range(len(ids)), key=lambda column: abs(column - middle)),
    )
