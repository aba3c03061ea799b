"""`lootpath-cli warm-up`: compile the kernels into their cache, so that no solve has to wait for that."""

import argparse

from lootpath.core.base.translation import tr
from lootpath.core.cli.console import SUCCESS
from lootpath.core.jit.warmup import compile_all


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.description = tr("compile the solvers ahead of their first use")


def run(arguments: argparse.Namespace) -> int:
    compile_all()
    return SUCCESS
