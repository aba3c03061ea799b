"""The argument parser of both commands."""

import argparse
from typing import Any

from lootpath.core.base.translation import tr
from lootpath.core.cli.console import writing_output


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version  # too slow an import for every run to pay

        with writing_output():
            print(f"{parser.prog} {version('lootpath')}")
        parser.exit()


class Parser(argparse.ArgumentParser):
    """It takes no abbreviations, because a flag that is added later would break the scripts that use them."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)

    def print_help(self, file: Any = None) -> None:
        with writing_output():
            print(self.format_help(), end="", file=file)

    def offer_version(self) -> None:
        self.add_argument("--version", action=_Version, nargs=0, help=tr("print the version and exit"))
