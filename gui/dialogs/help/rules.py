"""Help's own pages, which are translated: a kind's rules with a solved example, and the glossary."""

from PySide6.QtWidgets import QWidget

from lootpath.core.base.translation import tr
from lootpath.core.formats import read_file
from lootpath.core.playing.question import question_of
from lootpath.core.puzzles.kind import kind_named
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.files.example_picture import paint_example
from lootpath.gui.files.examples import example_paths
from lootpath.gui.puzzles.registry import KIND_UIS
from lootpath.gui.widgets.controls import column, label, named, panel, scrolled
from lootpath.gui.widgets.glossary import glossary
from lootpath.gui.widgets.painting import new_picture

_PICTURE = 560, 350


def _example(kind: str, ratio: float) -> list[QWidget]:
    """The kind's last example, which uses the most of its rules."""
    for path in reversed(example_paths()):
        if (puzzle := read_file(path).puzzles[0]).kind == kind:
            with new_picture(*_PICTURE, ratio) as (pixmap, painter):
                headline = paint_example(path, painter, Viewport(*_PICTURE, ratio=ratio), margin=8)
            picture = named(label(), "rules_picture", headline)
            picture.setPixmap(pixmap)
            caption = tr(
                "{givens} The answer: {headline}.", givens=" ".join(question_of(puzzle).givens), headline=headline
            )
            return [picture, label(caption, "muted", wrap=True)]
    return []


def rules_page(kind: str, ratio: float) -> QWidget:
    heading = label(KIND_UIS[kind].question(), "headline", wrap=True)
    rules = (label(rule, wrap=True) for rule in kind_named(kind).rules())
    return scrolled(panel(column(heading, *rules, 4, *_example(kind, ratio), None, margin=6)))


def glossary_page() -> QWidget:
    entries = (
        column(label(word, "term"), label(meaning, wrap=True), spacing=0) for word, meaning in glossary().items()
    )
    return scrolled(panel(column(label(tr("Words"), "headline"), *entries, None, margin=6, spacing=12)))
