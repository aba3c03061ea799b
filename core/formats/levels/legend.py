"""Finding the meaning of each symbol in a level, and asking where nothing gives it."""

from collections.abc import Mapping, Sequence

from lootpath.core.base.errors import LootpathError, Notice, Place
from lootpath.core.base.job import Job
from lootpath.core.base.translation import quote, tr, trn
from lootpath.core.formats.format import Loaded, NeedsLegend
from lootpath.core.formats.levels import habits
from lootpath.core.formats.levels.level import Entry, LevelFile, Symbol
from lootpath.core.formats.levels.meanings import MEANINGS, OTHER, tile_options
from lootpath.core.formats.levels.stacking import meaning_table, stack_layers
from lootpath.core.formats.text.source import ReadOptions
from lootpath.core.model.puzzle import Puzzle

_MOST_LISTED = 24


def meaning_of(symbol: Symbol, legend: Mapping[str, str]) -> str | None:
    """By the legend, or else by the symbol's own name: a class called `wall` is one, and blanks and dots are floor."""
    if name := _name_in(symbol, legend):
        return legend[name]
    if OTHER in legend:
        return legend[OTHER]
    stated = next((name.lower() for name in symbol.names if name.lower() in MEANINGS), None)
    return stated or ("floor" if symbol.label in habits.BLANKS or symbol.label == "." else None)


def _name_in(symbol: Symbol, legend: Mapping[str, str]) -> str | None:
    # A colour may be typed in capitals, and an emoji may be copied with the mark of its style.
    spellings = (each for name in symbol.names for each in (name, name.upper() if name[0] == "#" else f"{name}\ufe0f"))
    return next((name for name in spellings if name in legend), None)


def apply_legend(file: LevelFile, options: ReadOptions, job: Job) -> Loaded:
    levels, legend = file.with_layers(options.layers), options.tiles
    entries, notices = file.entries(levels), list(dict.fromkeys(file.notices))
    if not legend and (habit := habits.recognise(file.format, entries, len(levels))):
        legend = habit.legend
        notices.append(Notice(habit.notice, file.place))
    meanings = [meaning_of(symbol, legend) for symbol in file.symbols]
    unknown = {file.symbols[index].label for index in file.counts(levels) if meanings[index] is None}
    if unknown or options.ask_legend:
        raise _question(file, entries, unknown, options.tiles)
    used = {_name_in(symbol, options.tiles) for symbol in file.symbols}
    # Without `other`, a mistyped symbol shows itself by leaving the right one unknown.
    if unused := [name for name in options.tiles if OTHER in options.tiles and name not in (*used, OTHER)]:
        names = ", ".join(map(quote, unused[:10]))
        message = trn("the level has no symbol {names}", "the level has no symbols {names}", len(unused), names=names)
        notices.append(Notice(message, file.place))
    if options.layers and not file.layer_names:
        notices.append(Notice(tr("this level has no layers to choose from"), file.place))
    puzzles: list[Puzzle] = []
    table = meaning_table(each or "floor" for each in meanings)
    job.begin(tr("Reading"), len(levels))
    for number, level in enumerate(levels, 1):
        job.report(number - 1)
        about = tr("puzzle {number}: {message}", number=number, message="") if len(levels) > 1 else ""
        try:
            puzzle, messages = stack_layers(level, table, options.single_use)
        except LootpathError as error:
            raise NeedsLegend(about + error.message, error.place if error.place.line else file.place, file) from None
        puzzles.append(puzzle)
        notices += [Notice(about + message, file.place) for message in messages]
    return Loaded(puzzles, file.format, notices, tuple(file.linked), file)


def proposed_legend(file: LevelFile, entries: Sequence[Entry], given: Mapping[str, str]) -> dict[str, str]:
    """A meaning for every entry, for the user to correct: what is given or stated, and otherwise a likely one."""
    habit = None if given else habits.recognise(file.format, entries, len(file.levels))
    legend, likely = habit.legend if habit else given, habits.suggest(file, entries)
    return {each.symbol.label: meaning_of(each.symbol, legend) or likely[each.symbol.label] for each in entries}


def _question(file: LevelFile, entries: list[Entry], unknown: set[str], given: Mapping[str, str]) -> NeedsLegend:
    asked = [entry for entry in entries if entry.symbol.label in unknown or not given]
    listed = ", ".join(f"{quote(entry.symbol.label)} × {entry.count:,}" for entry in asked[:_MOST_LISTED])
    if len(asked) > _MOST_LISTED:
        listed = tr("{symbols} and {count:,} more", symbols=listed, count=len(asked) - _MOST_LISTED)
    proposed = proposed_legend(file, entries, given)
    shown = {label: each for label, each in proposed.items() if label.isprintable() and len(label) < 80}
    if len(shown) > _MOST_LISTED // 2 or len(shown) < len(proposed):
        shown = dict([each for each in shown.items() if each[1] != "floor"][:_MOST_LISTED]) | {OTHER: "floor"}
    message = tr(
        "this level needs a legend for its symbols: {symbols}; expected their meanings, in a line like this one:",
        symbols=listed,
    )
    return NeedsLegend(f"{message}\n  {tile_options(shown)}", Place(file.place.file), file)
