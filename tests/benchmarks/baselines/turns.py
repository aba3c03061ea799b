"""Timing rivals in turns, so that a busy spell on the machine falls on all of them."""

from harness import best_time


def in_turns(rounds, *works):
    """For each work, its least time and what it returned."""
    results = [(float("inf"), None)] * len(works)
    for _ in range(rounds):
        for position, work in enumerate(works):
            seconds, result = best_time(work, 1)
            results[position] = min(seconds, results[position][0]), result
    return results
