"""The graph once for each set of keys that can be held, so that a door can be passed only after its key."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from lootpath.core.base.arrays import I32, I64
from lootpath.core.search.tours.cuts import FlowNetwork
from lootpath.core.search.tours.problem import TourProblem


@dataclass(frozen=True, eq=False)
class KeyLayers:
    """A state is a node and the keys held there. Only some keys are followed, and the doors of the others are open."""

    followed: int
    nodes: I32
    held: I64
    """For each state. The first is the start."""
    links: I32
    """For each arc between states, the link that it takes."""
    network: FlowNetwork

    @classmethod
    def of(cls, problem: TourProblem, followed: int, most_arcs: int) -> Self | None:
        first_link, link_nodes = problem.graph.first_link.tolist(), problem.graph.link_nodes.tolist()
        gives, needs = (problem.gives & followed).tolist(), (problem.needs & followed).tolist()
        states, arcs = [(problem.start, 0)], list[tuple[int, int, int]]()
        numbers = {states[0]: 0}
        for number, (node, held) in enumerate(states):
            for link in range(first_link[node], first_link[node + 1]):
                if not needs[other := link_nodes[link]] & ~held:
                    state = other, held | gives[other]
                    if numbers.setdefault(state, len(states)) == len(states):
                        states.append(state)
                    arcs.append((number, numbers[state], link))
            if len(arcs) > most_arcs:
                return None
        (nodes, keys), (tails, heads, links) = np.array(states).T, np.array(arcs, np.int32).T.copy()
        visits = [np.flatnonzero(np.isin(nodes, copies)) for copies in problem.visits]
        return cls(followed, nodes.astype(np.int32), keys, links, FlowNetwork(len(states), 0, tails, heads, visits))
