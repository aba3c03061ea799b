"""The options that apply to every drop that is read, whatever its format."""

from dataclasses import replace

from lootpath.core.base.errors import Notice
from lootpath.core.base.job import Job
from lootpath.core.base.limits import MAX_REGIONS, require_within
from lootpath.core.base.translation import tr
from lootpath.core.formats.format import Loaded
from lootpath.core.formats.options import ReadOptions
from lootpath.core.model.network.puzzle import DropPuzzle


def with_overrides(loaded: Loaded, options: ReadOptions, job: Job) -> Loaded:
    """Apply the range and the table of items, if the user gave them, to every drop."""
    if options.range is None and not options.items:
        return loaded
    from lootpath.core.formats.tables.items import read_items

    regions = {name for puzzle in loaded.puzzles if isinstance(puzzle, DropPuzzle) for name in puzzle.names}
    table = read_items(options.items, regions, options.encoding, job) if options.items else None
    puzzles, notices = [], [*loaded.notices, *(table.notices if table else ())]
    for puzzle in loaded.puzzles:
        if isinstance(puzzle, DropPuzzle):
            puzzle = puzzle if options.range is None else replace(puzzle, range=options.range)
            if table:
                puzzle, more = table.applied_to(puzzle)
                require_within(tr("the number of regions"), puzzle.region_count, 0, MAX_REGIONS, table.place)
                notices += more
        puzzles.append(puzzle)
    if not any(isinstance(puzzle, DropPuzzle) for puzzle in puzzles):
        notices.append(Notice(tr("the range and items that were given are not used, as there is no drop")))
    return replace(loaded, puzzles=puzzles, notices=notices)
