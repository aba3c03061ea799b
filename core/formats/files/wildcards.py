"""`*` and `?` in the names of files to read, which the shells of Windows leave to the program."""

import glob
import os

from lootpath.core.base.errors import LootpathError, Place
from lootpath.core.base.translation import tr


def matching_files(name: str) -> list[str]:
    """A name that a file really has is no pattern. Nor are brackets special, since Windows allows them in names."""
    if not {"*", "?"} & set(name) or os.path.lexists(name):
        return [name]
    # Unlike `Path.glob`, this takes an absolute pattern and keeps its spelling.
    if found := glob.glob(name.replace("[", "[[]")):  # noqa: PTH207
        return sorted(found, key=os.path.normcase)
    raise LootpathError(tr("no file matches this pattern"), Place(name))


def only_match(name: str) -> str:
    found = matching_files(name)
    if len(found) > 1:
        raise LootpathError(tr("{count:,} files match this pattern; expected one", count=len(found)), Place(name))
    return found[0]
