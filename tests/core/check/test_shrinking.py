from functools import cache
from itertools import islice

import pytest

from lootpath.core.base.job import Cancelled, Job
from lootpath.core.check.cases import JudgeInput, cases, checkable_kinds, checker_for, is_legal, judge_text
from lootpath.core.check.diagnosis import acted_out
from lootpath.core.check.shrinking import shrink
from lootpath.core.puzzles.solving import solve

SMALLEST = {
    # Cells and players.
    "exact-zero": (36, 2),
    "last-moment": (36, 2),
    "walled-off": (36, 2),
    "through-walls": (36, 2),
    "ids-from-a": (36, 1),
    "dps-order": (36, 2),
    "ties": (36, 2),
    # Heists and cells. A document that is not on the border takes 3 x 3.
    "border-keys": (1, 9),
    "border-documents": (1, 4),
    "border-doors": (1, 9),
    "floor-entrances": (1, 4),
    "corners": (1, 4),
    "no-reentry": (1, 4),
    "no-return": (1, 9),
    "keys-held": (1, 9),
    "zero-as-key": (1, 9),
    "leftover-state": (2, 13),
    # Regions and roads.
    "repeated-roads": (2, 2),
    "exact-range": (2, 1),
    "shorter-later": (4, 4),
    "isolated": (3, 1),
    "unconnected": (3, 1),
    "one-way": (3, 2),
}
KNOWN = {mistake.name: (kind, mistake) for kind in checkable_kinds() for mistake in checker_for(kind).mistakes}


def size(case):
    first = case[0]
    if first.kind == "heist":
        return len(case), sum(heist.tiles.size for heist in case)
    return (first.tiles.size, len(first.players)) if first.kind == "raid" else (first.region_count, first.road_count)


def fails_by(name):
    def fails(case):
        given = JudgeInput.of(case)
        return acted_out([(KNOWN[name][1], 0)], given) != given.expected

    return fails


def shrunk(case, fails, most_calls=400):
    """Shrinks, and holds the shrinker to its promises on the way."""
    texts, failing = [judge_text(case)], [case]

    def still_fails(candidate):
        assert is_legal(candidate)
        texts.append(judge_text(candidate))
        if failed := fails(candidate):
            failing.append(candidate)
        return failed

    assert fails(case)
    result = shrink(case, still_fails, Job())
    assert result is failing[-1]
    assert len(set(texts)) == len(texts) <= most_calls
    return result


def random_cases(kind, seed):
    return islice(cases(kind, 1000, seed), len(checker_for(kind).edges()), None)


@cache
def edges(kind):
    return checker_for(kind).edges()


def largest(kind):
    return list(cases(kind, 200, 1))[-4:]


@pytest.mark.parametrize("name", SMALLEST)
def test_the_first_failure_of_a_check_shrinks_to_the_minimum(name):
    fails = fails_by(name)
    assert size(shrunk(next(filter(fails, cases(KNOWN[name][0], 200, 0))), fails)) == SMALLEST[name]


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("name", [name for name in SMALLEST if name != "shorter-later"])
def test_a_random_failure_shrinks_to_the_minimum(name, seed):
    fails = fails_by(name)
    assert size(shrunk(next(filter(fails, random_cases(KNOWN[name][0], seed))), fails)) == SMALLEST[name]


def test_the_largest_raid_shrinks_to_plain_numbers():
    fails = fails_by("last-moment")
    (raid,) = shrunk(next(filter(fails, largest("raid"))), fails, most_calls=100)
    assert raid.rows == ["......"] * 6
    assert [player.id for player in raid.players] == ["a", "b"]
    assert (raid.boss.hp, sorted(player.dps for player in raid.players)) == (10, [1, 10])


@pytest.mark.parametrize("source", [edges, largest])
def test_an_overflow_shrinks_to_a_corridor_just_long_enough(source):
    fails = fails_by("overflow")
    (raid,) = shrunk(next(filter(fails, source("raid"))), fails, most_calls=600)
    # 25 players at 10,000 dps take 8,590 seconds to deal 2^31, and a corridor needs as many walls as steps.
    assert 8590 < max(player.arrival for player in solve(raid).players) < 8700
    assert raid.tiles.size < 2 * 8700


@pytest.mark.parametrize(
    ("kind", "fails", "smallest"),
    [
        ("raid", lambda case: case[0].height > 100, (101 * 6, 1)),
        ("raid", lambda case: len(case[0].players) > 20, (36, 21)),
        ("heist", lambda case: len(case) > 50, (51, 51 * 4)),
        ("heist", lambda case: any(heist.width > 60 for heist in case), (1, 2 * 61)),
        ("drop", lambda case: case[0].region_count > 50, (51, 1)),
        *(
            (kind, lambda case: True, least)
            for kind, least in zip(checkable_kinds(), [(36, 1), (1, 4), (2, 1)], strict=True)
        ),
    ],
)
def test_a_failure_that_needs_size_keeps_just_that(kind, fails, smallest):
    assert size(shrunk(largest(kind)[0], fails)) == smallest


def test_a_case_that_alone_fails_is_kept():
    case = next(random_cases("drop", 1))
    assert shrink(case, lambda candidate: False, Job()) is case


def test_cancelling_stops_before_the_next_run():
    job, runs = Job(), []
    with pytest.raises(Cancelled):
        shrink(next(random_cases("raid", 1)), lambda candidate: runs.append(candidate) or job.cancel(), job)
    assert len(runs) == 1
