"""Recording a lesson by its name, and reading what it shows."""

from lootpath.core import solve
from lootpath.core.base.job import Job
from lootpath.core.lessons.recording import lessons_of, record


def lesson_named(name, puzzle):
    (lesson,) = (each for each in lessons_of(puzzle) if each.name == name)
    return lesson


def recorded(name, puzzle):
    return record(lesson_named(name, puzzle), solve(puzzle), Job())


def steps_of(recording, kind):
    """The numbers of the steps whose class has this name."""
    return [number for number, step in enumerate(recording.steps) if type(step).__name__ == kind]


def spaced(text):
    return text.replace("\u00a0", " ")


def sentences(recording):
    return [spaced(recording.frame(step).sentence) for step in range(recording.last + 1)]


def listings(recording, step, asking=None):
    """The texts of each listing, by its title."""
    structures = recording.frame(step, asking).display.structures
    return {each.title: [spaced(e.text) for e in each.entries] for each in structures if hasattr(each, "entries")}
