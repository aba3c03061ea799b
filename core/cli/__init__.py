"""`lootpath-cli`. A command is a module with `add_arguments` and `run`, imported only when it is the one asked for."""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.translation import tr
from lootpath.core.cli.console import BAD_INPUT, BROKEN_PIPE, INTERRUPTED, Parser, abandon_output, say


def _commands() -> dict[str, str | None]:
    """Each command's summary, or None to keep it out of the help."""
    return {
        "solve": tr("print the answer to each puzzle"),
        "review": tr("find traps, what cannot be reached and what does nothing"),
        "convert": tr("write a file's puzzles in another format"),
        "generate": tr("make a random puzzle, or a set of test files"),
        "check": tr("find the smallest puzzle that your own program gets wrong"),
        "grade": tr("check every program in a folder, and write a table"),
        "warm-up": None,
    }


def main(arguments: Sequence[str] | None = None) -> int:
    # Python's last garbage collection frees nothing that exiting would not, and takes a tenth of a short run.
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except LootpathError as error:
        say(error)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        abandon_output()
        return BROKEN_PIPE
    except OSError as error:
        abandon_output()
        say(tr("lootpath-cli: cannot go on: {reason}", reason=error))
    except MemoryError:
        say(tr("lootpath-cli: there is not enough memory"))
    except Exception as error:
        if os.environ.get("LOOTPATH_DEBUG"):
            raise
        say(tr("lootpath-cli: internal error: {error}. Set LOOTPATH_DEBUG=1 to see where.", error=repr(error)))
    return BAD_INPUT


def _run(arguments: list[str]) -> int:
    parser = Parser(prog="lootpath-cli", description=tr("Solve, review and convert raids, heists and drops."))
    parser.offer_version()
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in _commands().items():
        if summary:
            subparsers.add_parser(name, help=summary, description=summary)
        else:
            subparsers.add_parser(name)
    # The first word alone settles the command, or ends the program with help or a usage error.
    name = parser.parse_args(arguments[:1]).command
    command = import_module(f"{__name__}.{name.replace('-', '_')}")
    command.add_arguments(subparsers.choices[name])
    # Unlike `parse_args`, this lets options stand between file names.
    parse = getattr(command, "parse", argparse.ArgumentParser.parse_intermixed_args)
    return int(command.run(parse(subparsers.choices[name], arguments[1:])))
