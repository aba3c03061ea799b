"""The map editor's tools. A new tool is one module here and one line in `TOOLS`."""

from lootpath.gui.grid.tools.base import GridTool
from lootpath.gui.grid.tools.fill import FillTool
from lootpath.gui.grid.tools.freehand import BrushTool, EraserTool
from lootpath.gui.grid.tools.select import SelectTool
from lootpath.gui.grid.tools.shapes import FilledRectangleTool, LineTool, RectangleTool

TOOLS: dict[str, type[GridTool]] = {
    "brush": BrushTool,
    "line": LineTool,
    "rectangle": RectangleTool,
    "filled_rectangle": FilledRectangleTool,
    "fill": FillTool,
    "eraser": EraserTool,
    "select": SelectTool,
}
