"""The search over the order in which a `KeyGraph`'s items are picked up."""

from lootpath.core.base.arrays import I32, I64, U8
from lootpath.core.jit.kernel import ReadI32, ReadI64, ReadU8, cancelled, helper, kernel, unsigned
from lootpath.core.search.heap_kernels import pop, push
from lootpath.core.search.keys.bound_kernels import FINE, NO_GOAL, TODO, TOLL, cheapest_item, tune_tolls

NOT_FOUND = -1
WALKING, PICKED_UP, TUNED = range(3)
"""How a state was entered. One that picked something up has its tolls tuned when its turn first comes."""
FIRST_ROUNDS, LATER_ROUNDS = 60, 8
STATE_WORK = 12
"""What looking a state up costs, in links followed."""


@helper
def _slot_of(slots: I32, nodes: I32, holdings: I64, node: int, held: int) -> int:
    """Where this state is, or belongs, in a hash table of state numbers in which 0 means empty."""
    # In halves, so that no product overflows and plain Python agrees with compiled code.
    mixed = (held & 0x7FFFFFFF) * 1327217885 + (held >> 31) * 1122334457 + node * 2246822519
    slot = (mixed ^ mixed >> 23) & (len(slots) - 1)
    while slots[slot] and (nodes[slots[slot]] != node or holdings[slots[slot]] != held):
        slot = (slot + 1) & (len(slots) - 1)
    return slot


@kernel
def search_orders(
    first_link: ReadI32,
    link_nodes: ReadI32,
    link_steps: ReadI32,
    gives: ReadI64,
    needs: ReadI64,
    start: int,
    goal: int,
    wanted: int,
    pattern: ReadI64,
    pattern_gives: ReadI64,
    table: ReadI32,
    stems: ReadI64,
    stem_owners: ReadU8,
    required: int,
    between: ReadI64,
    to_item: ReadI64,
    to_end: ReadI64,
    to_beat: int,
    width: int,
    max_work: int,
    nodes: I32,
    holdings: I64,
    steps: I32,
    parents: I32,
    entered: U8,
    trees: I32,
    slots: I32,
    priorities: I64,
    entries: I32,
    tolls: I32,
    tree_steps: I64,
    scratch: I64,
    expanded: I64,
    lower_bound: I64,
    signals: I64,
) -> int:
    """A* over (node, items held) for a walk of under `to_beat` steps. Returns its last state, or `NOT_FOUND`.

    Only the first `width` states to pick up their n-th item go on, for each n. They come in the order of their bounds,
    so this is a beam search, and a proof if the beam never fills. `lower_bound` gets the bound of the first state that
    is left out. Any bound that never overestimates will do, since a state that is reached sooner is entered anew.
    """
    items = len(to_end)
    nodes[0] = start
    holdings[0] = steps[0] = parents[0] = trees[0] = 0
    entered[0] = PICKED_UP
    for item in range(items):
        tolls[item] = 0
    lower_bound[0] = to_beat
    states, tree_count, work, full_level = 1, 1, 0, -1
    # A priority is a bound, and below it the number of items not held, so that ties go to the walk that is furthest on.
    size = push(priorities, entries, 0, 63, 0)
    while size:
        state, bound, level = entries[0], priorities[0] >> 6, 63 - (priorities[0] & 63)
        size = pop(priorities, entries, size)
        node, held, so_far, tree = nodes[state], holdings[state], steps[state], trees[state]
        if state and slots[_slot_of(slots, nodes, holdings, node, held)] != state:
            continue
        if not wanted & ~held and (goal == NO_GOAL or goal == node):  # noqa: SIM109 - Numba is quicker so
            lower_bound[0] = min(lower_bound[0], so_far)
            return int(state)
        links = first_link[node + 1] - first_link[node]
        if work > max_work or states + links > len(nodes) or tree_count == len(tree_steps) or cancelled(signals):
            lower_bound[0] = min(lower_bound[0], bound)
            break
        if level < full_level + (entered[state] != WALKING):
            lower_bound[0] = min(lower_bound[0], bound)
            continue

        count = 0
        if required & ~held:
            for item in range(items):
                scratch[TOLL + item] = tolls[tree * items + item]
                scratch[TODO + count] = item
                count += (required & ~held) >> item & 1
        if count and entered[state] == PICKED_UP:
            enough = (to_beat - 1 - so_far) * FINE
            best, rest, rounds = tune_tolls(
                between, to_item, to_end, node, enough, LATER_ROUNDS if state else FIRST_ROUNDS,
                scratch, count, tolls, tree_count * items,
            )  # fmt: skip
            work += rounds * count * (count + 12) // 2
            if best <= enough:
                tree_steps[tree_count] = rest
                trees[state] = tree_count
                entered[state] = TUNED
                tree_count += 1
                bound = max(bound, so_far + (best + FINE - 1) // FINE)
                size = push(priorities, entries, size, bound * 64 + 63 - level, state)
            continue
        if entered[state] != WALKING:
            expanded[level] += 1
            if expanded[level] == width:
                full_level = level

        missing, beside = 0, required & ~held
        for place in range(len(pattern)):
            missing |= (not pattern[place] & held) << place
            beside &= ~pattern[place]
        # The stems of the items beside the pattern are walked in and out, but for one on which the walk may end.
        all_stems = last_stem = 0
        for item in range(items if beside else 0):
            all_stems += stems[item] * (beside >> item & 1)
            last_stem = max(last_stem, stems[item] * (beside >> item & 1) * (goal == NO_GOAL))
        work += links + items + STATE_WORK
        for link in range(first_link[node], first_link[node + 1]):
            neighbour = link_nodes[unsigned(link)]
            arrival = so_far + link_steps[unsigned(link)]
            row = missing & ~pattern_gives[unsigned(neighbour)]
            owner = stem_owners[unsigned(neighbour)]
            ahead = all_stems - stems[owner] * (beside >> owner & 1)
            detours = 2 * ahead - min(ahead, last_stem)
            at_best = max(bound, arrival + detours + table[unsigned(row * len(gives) + neighbour)])
            if needs[unsigned(neighbour)] & ~held or at_best >= to_beat:
                continue
            if count:
                work += count
                first = cheapest_item(to_item, neighbour * items, scratch, count) >> 6
                at_best = max(at_best, arrival + (tree_steps[tree] + first + FINE - 1) // FINE)
                if at_best >= to_beat:
                    continue
            work += STATE_WORK
            now_held = held | gives[unsigned(neighbour)]
            slot = _slot_of(slots, nodes, holdings, neighbour, now_held)
            if slots[slot] and steps[slots[slot]] <= arrival:
                continue
            slots[slot] = states
            nodes[states] = neighbour
            holdings[states] = now_held
            steps[states] = arrival
            parents[states] = state
            trees[states] = tree
            entered[states] = WALKING if now_held == held else PICKED_UP
            size = push(priorities, entries, size, at_best * 64 + 63 - level - (now_held != held), states)
            states += 1
    return NOT_FOUND
