"""Checking a level editor's data against the few fields that are read of it. Any others are passed over."""

from typing import Annotated, TypeVar

import msgspec

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.translation import tr
from lootpath.core.formats.text.source import Source

Record = TypeVar("Record")

Whole = Annotated[int, msgspec.Meta(ge=-(10**9), le=10**9)]
Size = Annotated[int, msgspec.Meta(ge=1, le=10**9)]
Pixels = Annotated[float, msgspec.Meta(ge=-1e12, le=1e12)]


def as_record(tree: object, shape: type[Record], source: Source) -> Record:
    """Numbers may be given as text, as all are in XML."""
    try:
        return msgspec.convert(tree, shape, strict=False)
    except (msgspec.ValidationError, ValueError) as error:
        raise LootpathError(tr("a field is missing or wrong: {reason}", reason=error), Place(source.name)) from None
    except RecursionError:
        raise LootpathError(tr("layers or fields are nested too deeply"), Place(source.name)) from None
