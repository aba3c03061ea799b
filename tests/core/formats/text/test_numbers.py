import numpy as np
from hypothesis import example, given
from hypothesis import strategies as st

from lootpath.core.base.errors import NOWHERE, LootpathError
from lootpath.core.formats.text.numbers import Length, Whole, parse_many


def outcome(parse):
    try:
        return parse()
    except LootpathError as error:
        return error.message


@given(st.decimals(0, 10**10, places=6).map(str) | st.integers(0).map(str) | st.text("019.-+e,٣", min_size=1))
@example("18446744073709551617")
@example("1000000000.000001")
@example("1000000000.000000")
@example("1.2.3")
@example(".")
@example("0.1234567")
@example("0.1234560")
def test_the_fast_path_agrees_with_the_parser_for_one_number(word):
    starts, ends = np.array([0, 1]), np.array([1, 1 + len(word)])
    for number in (Whole("it", 1, 10**9), Length("it")):
        many = outcome(lambda number=number: parse_many(f"7{word}", starts, ends, [number], lambda _: NOWHERE)[1])
        assert many == outcome(lambda number=number: number.parse(word))
