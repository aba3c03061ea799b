"""Run benchmarks and print a Markdown table: `python tests/benchmarks/run.py [NAME...]`.

A topic is a module `bench_NAME.py` in this folder, whose `run()` yields `harness.Row`s. The exit status is 1 if a
target is missed.
"""

import argparse
import sys
from importlib import import_module
from pathlib import Path


def describe(ratio):
    return f"1/{1 / ratio:.0f}" if ratio < 0.1 else f"{ratio:.2f}"


def main():
    topics = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    parser = argparse.ArgumentParser(description="Measure Lootpath beside baselines.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(topics)}; all by default")
    names = parser.parse_args().names or topics
    if unknown := sorted(set(names) - set(topics)):
        parser.error(f"no benchmark named {', '.join(unknown)}; expected any of {', '.join(topics)}")

    print("| Work | Lootpath | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    missed = False
    for name in names:
        for row in import_module(f"bench_{name}").run():
            target = f"≤ {describe(row.at_most)}: {'MISSED' if row.missed else 'met'}" if row.at_most else ""
            times = f"{row.show(row.ours)} | {row.baseline}: {row.show(row.theirs)}"
            print(f"| {row.work} | {times} | {describe(row.ratio)} | {target} |", flush=True)
            missed |= row.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
