"""The `lootpath` command. It imports Qt only once it knows that Qt can start."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr
from lootpath.gui.app.display import display_problem
from lootpath.gui.app.error_log import log_crashes
from lootpath.gui.app.native_box import last_words_shown, show_fault

if TYPE_CHECKING:
    from argparse import Namespace

    from lootpath.core.formats import ReadOptions
    from lootpath.gui.shell.main_window import MainWindow

_CANNOT_START = 2


def _can_start() -> bool:
    if problem := display_problem():
        print(f"{tr('Lootpath cannot start.')}\n{problem}", file=sys.stderr)
    return not problem


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if sys.stderr:
        return _main(words)
    # The start goes on inside Qt's event loop, from which no exception comes back here.
    sys.excepthook = show_fault
    try:
        return _main(words)
    except Exception as error:
        # Not left to the hook, since the bundle would follow it with a box of its own.
        show_fault(type(error), error, error.__traceback__)
        return _CANNOT_START


def _main(words: list[str]) -> int:
    if words:
        return _main_with(words)
    if not _can_start():
        return _CANNOT_START

    log_crashes()
    from lootpath.gui.app.application import run

    return run()


def _main_with(words: list[str]) -> int:
    """Start with arguments. Parsing them loads every format, which a start without any does not wait for."""
    from lootpath.core.cli.inputs import read_options

    with last_words_shown():
        options = _parse(words)
    # Only Linux can lack a display, and elsewhere the offscreen platform finds no fonts.
    if options.export and sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if not _can_start():
        return _CANNOT_START

    if options.export:
        from lootpath.gui.app.headless import export

        # An export that succeeds opens no box for its notices, which would hold up a script.
        with last_words_shown():
            if status := export(
                options.files[0], options.export, options.puzzle, read_options(options), options.solution
            ):
                sys.exit(status)
        return 0

    log_crashes()
    from lootpath.gui.app.application import run

    return run(lambda window: _open_matches(window, options.files, read_options(options)))


def _parse(words: list[str]) -> Namespace:
    from lootpath.core.cli.console import BROKEN_PIPE, Parser, abandon_output
    from lootpath.core.cli.inputs import add_read_options

    parser = Parser(prog="lootpath", description="Draw and solve raids, heists and drops.")
    parser.offer_version()
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="puzzle files to open")
    parser.add_argument(
        "--export",
        type=Path,
        metavar="OUT",
        help="write a picture (.png or .svg), a playable web page (.html) or a worksheet (.pdf), and exit",
    )
    parser.add_argument(
        "--puzzle",
        type=int,
        metavar="N",
        help="export only this puzzle (default: a picture has the first, the others all)",
    )
    parser.add_argument("--no-solution", dest="solution", action="store_false", help="export the puzzle only")
    add_read_options(parser)
    try:
        options = parser.parse_args(words)
    except BrokenPipeError:
        abandon_output()
        sys.exit(BROKEN_PIPE)
    if options.export and len(options.files) != 1:
        parser.error("--export takes exactly one FILE")
    if not options.export and not options.solution:
        parser.error("--no-solution goes with --export")
    return options


def _open_matches(window: MainWindow, patterns: list[Path], options: ReadOptions) -> None:
    from lootpath.core.formats.files.input_files import matching_files
    from lootpath.gui.widgets import messages

    for pattern in patterns:
        try:
            names = matching_files(str(pattern))
        except LootpathError as error:
            messages.show_error(window, tr("{name} could not be opened.", name=pattern.name), error)
        else:
            window.opener.open_all(map(Path, names), options)
