"""Every sentence of every explanation."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from lootpath.core.base.limits import MAX_HP
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.explain import reasons as why
from lootpath.core.model.network.lengths import MAX_LENGTH, format_length
from lootpath.core.model.network.puzzle import marked_name

MOST_NAMES = 3
"""A longer way is told by its first regions and a count."""


def word(reason: why.Reason) -> str:
    return " ".join(_sentences(reason))


def _sentences(reason: why.Reason) -> Iterator[str]:
    match reason:
        case why.Wall():
            yield tr("This is a wall. Nobody can walk through it.")
        case why.Reachable():
            yield _reachable(reason)
        case why.Sealed(thing):
            yield trn(
                "{thing} is in a sealed room: no door leads there.",
                "{thing} are sealed in: no door leads there.",
                _count(thing),
                thing=_thing(thing),
            )
        case why.BehindDoors():
            yield from _behind_doors(reason)
        case why.DoorLocked(door, obstacle):
            yield tr("Door {door} stays locked.", door=door)
            yield from _troubles(obstacle)
        case why.Thief():
            yield from _thief(reason)
        case why.Bystander(player):
            yield tr("Player {id} is not the thief, and takes no part in this heist.", id=player)
        case why.Unlisted(count):
            yield trn(
                "{count} more document is behind other doors.", "{count} more documents are behind other doors.", count
            )
        case why.Looter():
            yield from _looter(reason)
        case why.Latecomer():
            yield from _latecomer(reason)
        case why.Stranded(player, obstacle):
            if obstacle:
                yield tr("Player {id} is kept from the boss by {doors}.", id=player, doors=_doors(obstacle.lock))
                yield from _troubles(obstacle)
            else:
                yield tr("Player {id} is walled off from the boss.", id=player)
        case why.BossFate():
            yield from _boss_fate(reason)
        case why.BossDistance():
            yield from _boss_distance(reason)
        case why.CutOff(thing, obstacle):
            if obstacle:
                doors = _doors(obstacle.lock)
                yield tr("{thing} is cut off from the boss by {doors}.", thing=_thing(thing), doors=doors)
                yield from _troubles(obstacle)
            else:
                yield tr("{thing} is walled off from the boss.", thing=_thing(thing))
        case why.LandingYield():
            yield from _landing_yield(reason)
        case why.RegionDistance():
            yield from _region_distance(reason)
        case why.NoRoad(name, landing):
            yield tr(
                "No road leads from {landing} to {name}, so no range would reach it.",
                landing=_name(landing),
                name=_name(name),
            )
        case _:
            assert_never(reason)


def _listed(items: Sequence[str], any_one: bool = False) -> str:
    if len(items) == 1:
        return items[0]
    parts = {"others": ", ".join(items[:-1]), "last": items[-1]}
    return tr("{others} or {last}", **parts) if any_one else tr("{others} and {last}", **parts)


def _count(thing: why.Thing) -> int:
    if isinstance(thing, why.Pointed):
        return 1
    return thing.count if isinstance(thing, why.Documents) else len(thing.letters)


def _thing(thing: why.Thing) -> str:
    if isinstance(thing, why.Keys):
        return trn("Key {keys}", "Keys {keys}", len(thing.letters), keys=_listed(thing.letters))
    if isinstance(thing, why.Documents):
        return trn(
            "The document at row {row}, column {column}",
            "{count} documents, the first at row {row}, column {column},",
            thing.count,
            row=thing.first[0],
            column=thing.first[1],
        )
    if thing.tile.isalpha():
        return tr("This key") if thing.tile.islower() else tr("This door")
    return tr("This document") if thing.tile == "$" else tr("This cell")


def _doors(lock: why.Lock) -> str:
    count = 1 if lock.any_one else len(lock.doors)
    return trn("door {doors}", "doors {doors}", count, doors=_listed(lock.doors, lock.any_one))


def _behind(thing: why.Thing, lock: why.Lock) -> str:
    key = thing.tile if isinstance(thing, why.Pointed) else thing.letters if isinstance(thing, why.Keys) else ""
    if len(key) == 1 and key == lock.doors.lower():
        return tr("{thing} is behind its own door.", thing=_thing(thing))
    return trn(
        "{thing} is behind {doors}.",
        "{thing} are behind {doors}.",
        _count(thing),
        thing=_thing(thing),
        doors=_doors(lock),
    )


def _behind_doors(reason: why.BehindDoors) -> Iterator[str]:
    yield _behind(reason.thing, reason.obstacle.lock)
    yield from _troubles(reason.obstacle)


def _troubles(obstacle: why.Obstacle) -> Iterator[str]:
    for trouble in obstacle.troubles:
        if isinstance(trouble, why.KeyAbsent):
            yield tr("Key {key} is not on the map.", key=trouble.key)
        elif isinstance(trouble, why.KeySealed):
            yield tr("Key {key} is walled off.", key=trouble.key)
        else:
            yield _behind(why.Keys(trouble.key), trouble.lock)
    if obstacle.cycle:
        yield tr("Keys {keys} form a cycle: each waits for the next.", keys=_listed(obstacle.cycle))


def _reachable(reason: why.Reachable) -> str:
    if not reason.stage:
        return tr("{thing} can be reached in stage 1, without finding any key.", thing=_thing(reason.thing))
    return tr(
        "{thing} can be reached in stage {stage}, which opens with {doors}.",
        thing=_thing(reason.thing),
        stage=reason.stage + 1,
        doors=_doors(why.Lock(reason.opened, any_one=False)),
    )


def _thief(reason: why.Thief) -> Iterator[str]:
    yield tr("Player {id} is the thief.", id=reason.player) if reason.player else tr("The thief comes from outside.")
    if reason.collect == "keys":
        yield trn("They can collect {count} key.", "They can collect {count} keys.", reason.answer)
    else:
        yield trn("They can steal {count} document.", "They can steal {count} documents.", reason.answer)


def _looter(reason: why.Looter) -> Iterator[str]:
    yield tr(
        "Player {id} arrives at {arrival:,} s and deals {damage:,} damage, for {share} of the loot.",
        id=reason.player,
        arrival=reason.arrival,
        damage=reason.damage,
        share=_percent(reason.share),
    )
    if reason.least_hp > 1:
        yield tr("With {hp:,} HP or less they would get nothing.", hp=reason.least_hp - 1)
    else:
        yield tr("Nobody arrives sooner, so they get loot at any HP.")
    yield from _doubt(reason.doubt)


def _percent(share: float) -> str:
    """Rounding must not turn some into none, nor most into all."""
    if share < 0.01:
        return tr("under 1%")
    return tr("over 99%") if 0.99 < share < 1 else f"{share:.0%}"


def _latecomer(reason: why.Latecomer) -> Iterator[str]:
    facts = {"id": reason.player, "arrival": reason.arrival}
    if late := reason.arrival - reason.defeated_at:
        yield tr("Player {id} arrives at {arrival:,} s, {late:,} s after the boss falls.", late=late, **facts)
    else:
        yield tr("Player {id} arrives at {arrival:,} s, just as the boss falls.", **facts)
    yield tr("With {hp:,} HP or more they would get loot.", hp=reason.least_hp)
    yield from _hp_limit(reason.least_hp)
    yield from _doubt(reason.doubt)


def _hp_limit(hp: int) -> Iterator[str]:
    if hp > MAX_HP:
        yield tr("That is more than a boss can have.")


def _doubt(doubt: why.Doubt | None) -> Iterator[str]:
    if doubt and doubt.earliest is not None:
        yield tr(
            "This arrival is not proven: a faster walk may exist, but none under {least:,} s.", least=doubt.earliest
        )
    elif doubt:
        yield tr("Not every arrival is proven, so these figures may change.")


def _boss_fate(reason: why.BossFate) -> Iterator[str]:
    if reason.defeated_at is None:
        yield tr("Nobody can reach the boss, so it keeps its {hp:,} HP.", hp=reason.hp)
        return
    yield trn(
        "The boss has {hp:,} HP and falls at {second:,} s to {count} player.",
        "The boss has {hp:,} HP and falls at {second:,} s to {count} players.",
        reason.looters,
        hp=reason.hp,
        second=reason.defeated_at,
    )
    if reason.hp_for_more is None:
        yield tr("Everyone who can reach it gets loot.")
    else:
        yield tr("It would take {hp:,} HP for anyone else to get loot.", hp=reason.hp_for_more)
        yield from _hp_limit(reason.hp_for_more)
    yield from _doubt(reason.doubt)


def _boss_distance(reason: why.BossDistance) -> Iterator[str]:
    thing = _thing(reason.thing)
    yield trn(
        "{thing} is {count} step from the boss.", "{thing} is {count} steps from the boss.", reason.steps, thing=thing
    )
    if reason.doors_open:
        yield tr("That leaves out any detour for keys.")
    key = reason.thing.tile.lower()
    if reason.holders:
        ids = _listed(reason.holders)
        yield trn(
            "Player {ids} can get key {key}.", "Players {ids} can get key {key}.", len(reason.holders), ids=ids, key=key
        )
    elif reason.holders is not None:
        yield tr("No player can get key {key}.", key=key)


def _name(name: str) -> str:
    """Shortened and with invisible characters spelled out, so that a sentence is one line."""
    return quote(marked_name(name))[1:-1]


def _landing_yield(reason: why.LandingYield) -> Iterator[str]:
    yield trn(
        "Landing in {name} yields {count} item from {regions}.",
        "Landing in {name} yields {count} items from {regions}.",
        reason.items,
        name=_name(reason.name),
        regions=trn("{count} region", "{count} regions", reason.regions),
    )
    if reason.items < reason.best_items:
        yield tr("The best landing yields {more:,} more.", more=reason.best_items - reason.items)
    elif reason.best_landings == 1:
        yield tr("No other landing yields as many.")
    else:
        yield trn(
            "It ties for the best with {count} other landing.",
            "It ties for the best with {count} other landings.",
            reason.best_landings - 1,
        )


def _region_distance(reason: why.RegionDistance) -> Iterator[str]:
    names = [_name(name) for name in reason.through[:MOST_NAMES]]
    if more := len(reason.through) - len(names):
        names.append(trn("{count} more region", "{count} more regions", more))
    way = tr("through {names}", names=_listed(names)) if names else tr("by a direct road")
    facts = {"name": _name(reason.name), "distance": format_length(reason.distance), "way": way}
    if reason.beyond > 0:
        beyond = format_length(reason.beyond)
        yield tr("{name} is {distance} away {way}, {beyond} beyond the range.", beyond=beyond, **facts)
        if reason.distance > MAX_LENGTH:
            yield tr("That is further than a range can be.")
        return
    if reason.beyond:
        spare = format_length(-reason.beyond)
        yield tr("{name} is {distance} away {way}, with {spare} of the range to spare.", spare=spare, **facts)
    else:
        yield tr("{name} is {distance} away {way}, just within the range.", **facts)
    yield trn("It adds {count} item.", "It adds {count} items.", reason.items)
