"""The map editor's tools. A new tool is one module here and one line in `TOOLS`."""

from lootpath.gui.map_editor.tools.base import MapTool
from lootpath.gui.map_editor.tools.drawing import (
    BrushTool,
    EraserTool,
    FilledRectangleTool,
    FillTool,
    LineTool,
    RectangleTool,
)
from lootpath.gui.map_editor.tools.select import SelectTool

TOOLS: dict[str, type[MapTool]] = {
    "brush": BrushTool,
    "line": LineTool,
    "rectangle": RectangleTool,
    "filled_rectangle": FilledRectangleTool,
    "fill": FillTool,
    "eraser": EraserTool,
    "select": SelectTool,
}
