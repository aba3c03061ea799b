"""msgspec says where and why only in the text of its errors. If one of these fails, that text has changed."""

import msgspec
import pytest

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats.native.strict_json import Value
from lootpath.core.formats.text.source import Source


class Sample(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    pair: tuple[float, float] = (0, 0)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('{"name": "", "other": 1}', "$: found the unknown field 'other'; expected only the format's own"),
        ("{}", "$: the field 'name' is missing; expected it here"),
        ('{"name": 1}', "$.name: found a number; expected text"),
        ('{"name": "", "pair": [1]}', "$.pair: this list has the wrong length; expected 2 values"),
        ('{"name": "", "pair": [0, 1e999]}', "$.pair[1]: this number is far too large"),
        ('{"name" 1}', "1:9: found '1}'; expected valid JSON"),
        ("{} x", "1:4: found 'x'; expected valid JSON (trailing characters)"),
        ('{"name": "\\q"}', "1:11: found '\\q"),
        ('{"name": ', "1:9: the text ends here"),
    ],
)
def test_each_of_msgspecs_messages_is_still_understood(text, error):
    with pytest.raises(LootpathError) as raised:
        Value.of(Source.of(text), lambda data: None).peek(Sample)
    assert str(raised.value).startswith(error)
