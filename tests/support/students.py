"""Students' programs as source text: a right one for each puzzle, and slips to plant in it."""

import io
import sys
import traceback
from contextlib import redirect_stdout
from functools import cache
from itertools import takewhile

from lootpath.core.base.job import Job
from lootpath.core.check.cases import Suite
from lootpath.core.check.checking import Check, Limits
from lootpath.core.check.running.languages import CPP
from lootpath.core.check.running.process import Execution, Program

RIGHT = {
    "raid": """\
from collections import deque
h, w, p = map(int, input().split())
grid = [input() for _ in range(h)]
dps = {}
for _ in range(p):
    name, value = input().split()
    dps[name] = int(value)
hp = int(input())
boss = next((r, c) for r in range(h) for c in range(w) if grid[r][c] == "B")
dist, queue, came = {boss: 0}, deque([boss]), []
while queue:
    r, c = queue.popleft()
    if grid[r][c] in dps:
        came.append((dist[r, c], dps[grid[r][c]]))
    for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= y < h and 0 <= x < w and grid[y][x] != "X" and (y, x) not in dist:
            dist[y, x] = dist[r, c] + 1
            queue.append((y, x))
came.sort()
count = rate = now = 0
for at, power in came:
    hp -= rate * (at - now)
    if hp <= 0:
        break
    count, rate, now = count + 1, rate + power, at
print(count)
""",
    "heist": """\
from collections import deque
waiting = {}
for _ in range(int(input())):
    h, w = map(int, input().split())
    grid = ["." * (w + 2), *("." + input() + "." for _ in range(h)), "." * (w + 2)]
    keys = set(input()) - {"0"}
    waiting = {}
    seen, queue, count = {(0, 0)}, deque([(0, 0)]), 0
    while queue:
        r, c = queue.popleft()
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not (0 <= y < h + 2 and 0 <= x < w + 2) or (y, x) in seen or grid[y][x] == "*":
                continue
            seen.add((y, x))
            tile = grid[y][x]
            if tile.isupper() and tile.lower() not in keys:
                waiting.setdefault(tile.lower(), []).append((y, x))
                continue
            if tile.islower():
                keys.add(tile)
                queue.extend(waiting.pop(tile, []))
            count += tile == "$"
            queue.append((y, x))
    print(count)
""",
    "drop": """\
n, m, r = map(int, input().split())
items = list(map(int, input().split()))
d = [[0 if i == j else 999 for j in range(n)] for i in range(n)]
for _ in range(r):
    a, b, length = map(int, input().split())
    d[a - 1][b - 1] = d[b - 1][a - 1] = min(d[a - 1][b - 1], length)
for k in range(n):
    for i in range(n):
        if d[i][k] < 999:
            d[i] = [min(old, d[i][k] + via) for old, via in zip(d[i], d[k])]
totals = [sum(items[j] for j in range(n) if d[i][j] <= m) for i in range(n)]
print(max(totals))
""",
}

UNKNOWN = {
    "raid": {
        "top-row-unseen": [("0 <= y < h", "0 < y < h")],
        "last-column-unseen": [("0 <= x < w", "0 <= x < w - 1")],
        "sides-swapped": [("0 <= x < w", "0 <= x < min(h, w)")],
        "wraps-round": [("(r, c - 1), (r, c + 1))", "(r, (c - 1) % w), (r, c + 1))")],
        "diagonal": [("(r, c + 1))", "(r, c + 1), (r + 1, c + 1))")],
        "players-block": [("dps[grid[r][c]]))\n", "dps[grid[r][c]]))\n        continue\n")],
        "x-is-a-wall": [('grid[y][x] != "X"', 'grid[y][x] not in "Xx"')],
        "b-is-the-boss": [('grid[r][c] == "B"', 'grid[r][c] in "Bb"')],
        "rate-overwritten": [("rate + power", "power")],
        "time-not-moved-on": [("rate * (at - now)", "rate * at")],
        "one-digit-dps": [("int(value)", "int(value[0])")],
        "sorted-as-text": [("came.sort()", "came.sort(key=str)")],
        "depth-first": [("popleft()", "pop()")],
    },
    "heist": {
        "one-waiting-door": [(".setdefault(tile.lower(), []).append((y, x))", "[tile.lower()] = [(y, x)]")],
        "first-waiting-door": [("setdefault(tile.lower(), []).append((y, x))", "setdefault(tile.lower(), [(y, x)])")],
        "key-used-up": [
            (
                "            if tile.islower():",
                "            keys.discard(tile.swapcase())\n            if tile.islower():",
            )
        ],
        "key-not-kept": [("keys.add(tile)", "pass")],
        "no-key-taken": [("if tile.islower():", "if False:")],
        "z-is-no-key": [("if tile.islower():", 'if "a" <= tile < "z":')],
        "any-key-wakes-all": [("waiting.pop(tile, [])", "sum((waiting.pop(each) for each in list(waiting)), [])")],
        "documents-block": [
            ('count += tile == "$"', 'count += tile == "$"\n            if tile == "$":\n                continue')
        ],
        "no-ring-below": [("0 <= y < h + 2", "0 <= y < h + 1")],
        "held-keys-as-a-word": [("set(input())", "{input()}")],
        "doors-always-open": [("tile.lower() not in keys", "False")],
        "keys-count-too": [('count += tile == "$"', 'count += tile == "$" or tile == "k"')],
    },
    "drop": {
        "last-middle-skipped": [("for k in range(n)", "for k in range(n - 1)")],
        "first-landing-skipped": [("max(totals)", "max(totals[1:])")],
        "own-items-left-out": [("if d[i][j] <= m", "if 0 < d[i][j] <= m")],
        "range-too-long": [("<= m", "<= m + 1")],
        "range-far-too-short": [("<= m", "<= max(0, m - 2)")],
        "infinity-is-15": [("else 999", "else 15")],
        "last-road-unread": [("range(r)", "range(r - 1)")],
        "no-detours": [("if d[i][k] < 999", "if False")],
        "equal-items-once": [
            ("sum(items[j] for j in range(n) if d[i][j] <= m)", "sum({items[j] for j in range(n) if d[i][j] <= m})")
        ],
        "best-as-text": [("max(totals)", "max(totals, key=str)")],
        "nine-regions-at-most": [
            ("items = list(map(int, input().split()))", "items = list(map(int, input().split()))[:9]")
        ],
    },
}
"""Slips that are not on the list of causes."""

OVERFLOW = [
    ("else 999", "else 2**31 - 1"),
    ("if d[i][k] < 999", "if True"),
    ("min(old, d[i][k] + via)", "min(old, (d[i][k] + via + 2**31) % 2**32 - 2**31)"),
]
BORDER_SCAN = """\
    seen = {(y, x) for y in range(h + 2) for x in range(w + 2) if not (1 < y < h and 1 < x < w)}
    for y, x in sorted(seen):
        tile = grid[y][x]
        if tile.isupper() and tile.lower() not in keys:
            waiting.setdefault(tile.lower(), []).append((y, x))
        elif tile != "*":
            keys.add(tile)
            count += tile == "$"
            queue.append((y, x))
"""

KNOWN = {
    "raid": {
        "exact-zero": [("hp <= 0", "hp < 0")],
        "dps-order": [("hp = int(input())", "hp = int(input())\ndps = dict(zip(sorted(dps), dps.values()))")],
        "walled-off-counted": [("print(count", "count += p - len(came)\nprint(count")],
        "walled-off-stops": [("came.sort()", "came.sort()\ncame[p - 1]")],
        "ids-stop": [("came.sort()", 'came.sort()\n[dps[chr(ord("a") + i)] for i in range(p)]')],
        "extra-output": [("count = rate", "print(came)\ncount = rate")],
    },
    "heist": {
        "late-border-key": [("    while queue:", BORDER_SCAN + "    while queue:")],
        "no-return": [("waiting.pop(tile, [])", "[]")],
        "keys-held": [("set(input())", "set(input()[0])")],
        "border-documents": [('count += tile == "$"', 'count += tile == "$" and 1 < y < h and 1 < x < w')],
        "leftover-state": [("waiting = {}\nfor", "total = 0\nfor"), ("print(count)", "print(total := total + count)")],
        "extra-output": [("    print(", "    print(len(seen))\n    print(")],
    },
    "drop": {
        "repeated-roads": [("min(d[a - 1][b - 1], length)", "length")],
        "exact-range": [("<= m", "< m")],
        "isolated": [("print(max(", "totals = [t for t, row in zip(totals, d) if sorted(row)[1] < 999]\nprint(max(")],
        "extra-output": [("print(max(", 'print("answer:", max(')],
    },
}


def source(kind, *slips):
    """A slip is a name, or a list of replacements."""
    text = RIGHT[kind]
    for slip in slips:
        for old, new in (KNOWN[kind] | UNKNOWN[kind])[slip] if isinstance(slip, str) else slip:
            assert old in text, (slip, old)
            text = text.replace(old, new, 1)
    return text


@cache
def _compiled(code):
    return compile(code, "student.py", "exec")


def run_here(program, text, job):
    """In place of `run_program`, for a command that is Python source. Starting an interpreter would take far longer."""
    job.check()
    lines, output = iter(text.splitlines()), io.StringIO()
    try:
        with redirect_stdout(output):
            exec(_compiled(program.command[0]), {"input": lines.__next__})
    except Exception:
        return Execution(1, output.getvalue(), "".join(traceback.format_exception_only(sys.exception())), 0.01)
    return Execution(0, output.getvalue(), "", 0.01)


@cache
def suite_of(kind):
    """The usual cases but the largest, which plain Python takes seconds over."""
    suite = Suite(kind)
    suite.count = sum(1 for _ in takewhile(lambda given: not given.source, suite))
    return suite


def check_here(monkeypatch, kind, code, limits=None, run=run_here):
    monkeypatch.setattr("lootpath.core.check.trial.run_program", run)
    monkeypatch.setattr("lootpath.core.check.growth.run_program", run)
    return Check(Program([code]), CPP, suite_of(kind), limits or Limits(), Job())
