"""The map editor's tools. A new one is a `MapTool`, and one line in `make_tools`."""

from lootpath.core.base.translation import tr
from lootpath.gui.map_editor.tools.base import MapTool
from lootpath.gui.map_editor.tools.drawing import (
    BrushTool,
    EraserTool,
    FilledRectangleTool,
    FillTool,
    LineTool,
    RectangleTool,
)
from lootpath.gui.map_editor.tools.label import LabelTool
from lootpath.gui.map_editor.tools.select import SelectTool


def make_tools() -> dict[str, MapTool]:
    """By name, in the toolbar's order. Each canvas has its own, since a tool may keep a preview."""
    return {
        "brush": BrushTool(tr("&Brush"), "brush", "B"),
        "line": LineTool(tr("&Line"), "vector-line", "L"),
        "rectangle": RectangleTool(tr("Rec&tangle"), "rectangle-outline", "P"),
        "filled_rectangle": FilledRectangleTool(tr("Filled rect&angle"), "rectangle", "Shift+P"),
        "fill": FillTool(tr("&Fill"), "format-color-fill", "F"),
        "eraser": EraserTool(tr("&Eraser"), "eraser", "E"),
        "label": LabelTool(tr("Label"), "format-text", "T"),
        "select": SelectTool(tr("&Select"), "select", "R"),
    }
