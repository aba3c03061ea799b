"""DOT: what its statements mean, and that Graphviz opens what is written."""

import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lootpath.core.base.errors import LootpathError
from lootpath.core.formats import NeedsChoice, read_text, write_text
from lootpath.core.model.network.lengths import MAX_LENGTH
from lootpath.core.model.network.puzzle import DropPuzzle
from support.graph_samples import read, roads, said
from support.samples import MOVINGAI
from support.strategies import drop_puzzles

NAMES = ["node", 'a "b"', "c\\", "\\N", "R&amp;D", "%1", " <x> ", "two\nlines", "항구", "a:n", "// no", "-- ;"]
AWKWARD = replace(
    DropPuzzle.from_lists(
        2_500_000,
        {name: items for items, name in enumerate(NAMES)},
        [("node", "c\\", 0), ("node", "c\\", 1), ("%1", "%1", 1_500_000), ("a:n", "항구", MAX_LENGTH)],
    ),
    title='The "\\G" isle',
    xy=np.array([(90.5 * number, -40 * number) for number in range(len(NAMES))]),
)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("graph { a -- b -- c [len=2] }", "ab2 bc2"),
        ("graph { a -- b; edge [len=2]; b -- c; c -- d [len=3] }", "ab1 bc2 cd3"),
        ("graph { edge [len=2] { edge [len=3] a -- b } b -- c }", "ab3 bc2"),
        ("graph { subgraph s { edge [len=3] a } subgraph s { b -- c } d -- subgraph s {} }", "bc3 da1 db1 dc1"),
        ("graph { {a b} -- {c {d}} [len=2] }", "ac2 ad2 bc2 bd2"),
        ("graph { a, b -- c }", "ac1 bc1"),
        ("graph { a:p:n -- b:s }", "ab1"),
        ("graph { a -- b [len=2] b -- a [len=3] }", "ab2 ba3"),
        ("strict graph { a -- b [len=2] b -- a [len=3] edge [len=4] a -- b }", "ab3"),
        ("strict digraph { a -> b [len=2] b -> a [len=3] }", "ab2 ba3"),
        ("graph { a -- b [key=k len=2] a -- b [key=k len=3] }", "ab3"),
        ('/* { */\n# 1\nGraph { "a" -- b // -- c\n a -- "c\\\n" + "d" [color=red][len="2"] }', "ab1 acd2"),
        ('graph { 1 [label=<<b>a</b>>] 2 [label="\\Nb"] 1 -- 2 [label="7 km"] }', "a2b7"),
        ("graph { a -- b [penwidth=3, fontsize=9, minlen=2] }", "ab1"),
        ("graph { a -- b [len=2, label=2.0] }", "ab2"),
    ],
)
def test_statements_mean_what_they_do_to_graphviz(text, expected):
    assert " ".join(f"{first}{second}{length:g}" for first, second, length in roads(text)) == expected


def test_a_default_reaches_only_the_nodes_that_come_after_it():
    (puzzle,) = read("graph { a; node [items=5]; a -- b; { label=inner; node [items=7]; c } d }").puzzles
    assert (puzzle.items.tolist(), puzzle.title) == ([1, 5, 7, 5], "")


def test_a_label_that_differs_from_the_weight_is_asked_about():
    with pytest.raises(NeedsChoice) as raised:
        read("graph { a -- b [weight=10, label=7] }")
    assert raised.value.preview.lengths == ("weight", "label")


def test_a_weight_is_the_length_only_if_every_edge_has_one():
    assert roads("graph { a -- b [weight=8] }") == [("a", "b", 8)]
    with pytest.raises(NeedsChoice):
        read("graph { a -- b [weight=8] b -- c }")


def test_arrows_are_one_way_unless_drawn_otherwise():
    assert "1 one-way road" in said("digraph { a -> b; b -> c [dir=both] }")


def test_groups_that_would_make_too_many_roads_are_refused_beforehand():
    group = " ".join(map(str, range(1001)))
    with pytest.raises(LootpathError, match="number of roads is over the limit"):
        read(f"graph {{ {{{group}}} -- {{{group}}} }}")


@given(st.lists(drop_puzzles() | st.just(AWKWARD), min_size=1, max_size=2))
def test_it_holds_all_of_a_drop(puzzles):
    assert read_text(write_text(puzzles, "dot").text).puzzles == puzzles


def test_it_says_what_it_leaves_out_and_refuses_a_map():
    assert "notes" in write_text([replace(AWKWARD, notes="Windy")], "dot").notices[0].message
    with pytest.raises(LootpathError, match="drops only"):
        write_text(read_text(MOVINGAI).puzzles, "dot")


@pytest.mark.skipif(not shutil.which("dot"), reason="Graphviz is not installed")
@pytest.mark.parametrize("engine", ["dot", "neato"])
def test_graphviz_opens_it_and_its_output_reads_back(engine):
    text = write_text([AWKWARD], "dot").text
    run = subprocess.run(["dot", f"-K{engine}", "-Tdot"], input=text, capture_output=True, encoding="utf-8")
    assert (run.returncode, run.stderr) == (0, "")
    (back,) = read_text(run.stdout).puzzles
    assert (back.title, back.range) == (AWKWARD.title, AWKWARD.range)
    assert dict(zip(back.names, back.items, strict=True)) == dict(zip(NAMES, AWKWARD.items, strict=True))
    assert sorted(roads(run.stdout)) == sorted(roads(text))
    if engine == "neato":
        moved = back.xy[[back.names.index(name) for name in NAMES]] - AWKWARD.xy
        assert np.ptp(moved, axis=0).max() < 1
