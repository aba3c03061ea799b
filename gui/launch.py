"""The `lootpath` command. It imports Qt only once it knows that Qt can start."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from lootpath.gui.display import display_problem
from lootpath.gui.safety.crashes import log_crashes

_CANNOT_START = 2


def _can_start() -> bool:
    if problem := display_problem():
        print(f"Lootpath cannot start.\n{problem}", file=sys.stderr)
    return not problem


def main(arguments: Sequence[str] | None = None) -> int:
    if words := list(sys.argv[1:] if arguments is None else arguments):
        return _main_with(words)
    if not _can_start():
        return _CANNOT_START

    log_crashes()
    from lootpath.gui.application import run

    return run()


def _main_with(words: list[str]) -> int:
    """Apart from `main`, because the reading options load every format, which a bare start need not wait for."""
    from lootpath.core.cli.inputs import add_read_options, read_options
    from lootpath.core.cli.parser import Parser

    parser = Parser(prog="lootpath", description="Draw and solve raids, heists and drops.")
    parser.offer_version()
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE", help="puzzle files to open")
    parser.add_argument("--export", type=Path, metavar="OUT", help="write the solved picture (.png or .svg) and exit")
    parser.add_argument("--puzzle", type=int, default=1, metavar="N", help="which of the file's puzzles to export")
    add_read_options(parser)
    options = parser.parse_args(words)
    if options.export and len(options.files) != 1:
        parser.error("--export takes exactly one FILE")
    # Only Linux can lack a display, and elsewhere the offscreen platform finds no fonts.
    if options.export and sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if not _can_start():
        return _CANNOT_START

    if options.export:
        from lootpath.gui.export.headless import export

        return export(options.files[0], options.export, options.puzzle, read_options(options))

    log_crashes()
    from lootpath.gui.application import run

    return run(lambda window: window.opener.open_all(options.files, read_options(options)))
