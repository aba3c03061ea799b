import pytest

from lootpath.core.formats.native.reader import NameIndex


class Clashing(str):
    def __hash__(self):
        return 7


@pytest.mark.parametrize("kind", [str, Clashing])
def test_names_are_found_even_if_their_hashes_clash(kind):
    index = NameIndex([kind(name) for name in ("Mill", "항구", "Dock")])
    assert index.find([kind(name) for name in ("Dock", "Mill", "항구", "Dock")]).tolist() == [2, 0, 1, 2]
    with pytest.raises(KeyError, match="Pier"):
        index.find([kind(name) for name in ("Mill", "Pier", "Inn")])


def test_no_name_is_found_among_none():
    with pytest.raises(KeyError, match="Mill"):
        NameIndex([]).find(["Mill"])
