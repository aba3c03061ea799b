from hypothesis import given
from hypothesis import strategies as st

from lootpath.core.puzzles.raid.fight import Fight, fight
from support import naive


@given(st.integers(1, 200), st.lists(st.tuples(st.none() | st.integers(0, 12), st.integers(1, 9)), min_size=1))
def test_closed_form_matches_playing_it_out(hp, players):
    arrivals, dps = zip(*players, strict=True)
    defeated_at, damage = naive.fight(hp, arrivals, dps)
    assert fight(hp, arrivals, dps) == Fight(defeated_at, tuple(damage))


def test_the_largest_amounts_are_exact():
    assert fight(10**12, [3], [1]) == Fight(10**12 + 3, (10**12,))
    assert fight(10**12, [0, 10**12 - 1], [1, 10**9]) == Fight(10**12, (10**12, 10**9))
    assert fight(10**12, [0, 10**12], [1, 10**9]) == Fight(10**12, (10**12, 0))
