"""Run benchmarks and print Markdown tables: `python tests/benchmarks/run.py [NAME...]`.

A topic is a module `bench_NAME.py` in this folder, whose `run()` yields `harness.Row`s, and is listed in `GROUPS`. The
exit status is 1 if a target is missed.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context

GROUPS = {
    "Answers": ["raid", "heist", "drop"],
    "Routes": ["routes", "mazes"],
    "Review and design views": ["review", "design"],
    "Starting, pausing and memory": ["window", "cli"],
    "Drawing and playing": ["live", "map_frames", "graph_frames", "play"],
    "Reading files": ["reading"],
    "Checking a program": ["check"],
}
"""The topics under each heading of docs/performance.md."""


def describe(ratio, digits=2):
    return f"1/{1 / ratio:.0f}" if ratio < 0.1 else f"{ratio:.{digits}f}"


def table_line(row):
    target = f"≤ {describe(row.at_most)}: {'MISSED' if row.missed else 'met'}" if row.at_most else ""
    # A narrow miss would otherwise round to its target.
    digits = 3 if row.missed and describe(row.ratio) == describe(row.at_most) else 2
    amounts = f"{row.show(row.ours)} | {row.baseline}: {row.show(row.theirs)}"
    return f"| {row.work} | {amounts} | {describe(row.ratio, digits)} | {target} |"


def print_topic(name):
    """Returns whether a target was missed."""
    missed = False
    for row in import_module(f"bench_{name}").run():
        print(table_line(row), flush=True)
        missed |= row.missed
    return missed


def main():
    topics = [topic for group in GROUPS.values() for topic in group]
    parser = argparse.ArgumentParser(description="Measure Lootpath beside baselines.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(topics)}; all by default")
    names = parser.parse_args().names or topics
    if unknown := sorted(set(names) - set(topics)):
        parser.error(f"no benchmark named {', '.join(unknown)}; expected any of {', '.join(topics)}")

    missed = False
    for heading, group in GROUPS.items():
        if chosen := [name for name in group if name in names]:
            print(f"\n### {heading}\n\n| Work | Lootpath | Baseline | Ratio | Target |\n|---|---|---|---|---|")
        for name in chosen:
            # In a process of its own, or the garbage collector would walk all that earlier topics left in memory.
            sys.stdout.flush()
            with ProcessPoolExecutor(1, get_context("spawn")) as process:
                missed |= process.submit(print_topic, name).result()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
