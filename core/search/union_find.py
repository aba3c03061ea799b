"""Disjoint sets, for kernels. Each member leads to another of its set, and the set's root to itself."""

from lootpath.core.base.arrays import I32
from lootpath.core.jit.kernel import helper, unsigned


@helper
def root_of(groups: I32, member: int) -> int:
    while groups[unsigned(member)] != member:
        groups[unsigned(member)] = groups[unsigned(groups[unsigned(member)])]
        member = groups[unsigned(member)]
    return member
