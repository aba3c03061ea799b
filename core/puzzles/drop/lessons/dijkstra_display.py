"""What the Dijkstra lesson shows: the heap, the distances of the current search, and the sums so far."""

from lootpath.core.base.translation import tr
from lootpath.core.lessons.display import Display, Entry, Listing, Marks, Spot, Tone
from lootpath.core.lessons.lesson import Step
from lootpath.core.lessons.memory import Snapshot
from lootpath.core.lessons.question import Question
from lootpath.core.puzzles.drop.lessons import dijkstra_steps as steps
from lootpath.core.puzzles.drop.lessons.wording import Answered, best_landings, length_text, region_name


def _way_to(region: int, now: Snapshot) -> tuple[int, ...]:
    roads = []
    while (road := now["via"].get(region)) is not None:
        roads.append(road)
        region = int(now.puzzle.ends[road].sum()) - region
    return tuple(roads)


def _marks(step: Step, now: Snapshot, asking: Question | None) -> Marks:
    if isinstance(step, Answered):
        sums = {region: f"Σ {total:,}" for region, total in now["sums"].items()}
        return Marks(dict.fromkeys(best_landings(now), "current"), sums)
    tones: dict[Spot, Tone] = {region: "done" if region in now["settled"] else "waiting" for region in now["dist"]}
    roads = {road: tones[region] for region, road in now["via"].items()}
    if asking and asking.road is not None:
        roads[asking.road] = "current"
    elif isinstance(step, steps.Shortened):
        tones[step.v] = roads[step.road] = "changed"
    elif isinstance(step, steps.Kept):
        roads[step.road] = "blocked"
    tones[step.u if isinstance(step, steps.RegionStep) else now.variable("landing")] = "current"
    return Marks(tones, {region: length_text(distance) for region, distance in now["dist"].items()}, roads)


def display(step: Step, now: Snapshot, asking: Question | None) -> Display:
    dist, landing = now["dist"], now.variable("landing")
    pushed = step.v if isinstance(step, steps.Shortened) else None
    best = best_landings(now) if isinstance(step, Answered) else [landing]

    def name(region: int) -> str:
        return region_name(now.puzzle, region)

    def on_heap(distance: int, region: int) -> Entry:
        tone: Tone = "faint" if distance > dist[region] else "changed" if region == pushed else "waiting"
        return Entry(f"({length_text(distance)}, {name(region)})", tone)

    def known(region: int) -> Entry:
        tone: Tone = "done" if region in now["settled"] else "changed" if region == pushed else "waiting"
        return Entry(f"{name(region)} = {length_text(dist[region])}", tone, _way_to(region, now))

    heap, title = now["heap"], tr("Heap, smallest first")
    if asking and any(choice.spot is not None for choice in asking.offered):
        # Sorted, it would give away which comes off next.
        heap, title = sorted(heap, key=lambda entry: entry[::-1]), tr("Heap, in the order of the regions")
    sums = [
        Entry(f"{name(region)} = {total:,}", "current" if region in best else "plain")
        for region, total in sorted(now["sums"].items(), key=lambda entry: (entry[0] not in best, -entry[0]))
    ]
    structures = (
        Listing(title, [on_heap(*entry) for entry in heap], lines=2),
        Listing(tr("Distances from {s}, newest first", s=name(landing)), [*map(known, reversed(dist))], lines=2),
        Listing(tr("Sums within {range}", range=length_text(now.puzzle.range)), sums, lines=3),
    )
    return Display(structures, _marks(step, now, asking))
