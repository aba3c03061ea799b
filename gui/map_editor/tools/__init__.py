"""The map editor's tools. A new tool is one module here and one line in `TOOLS`."""

from lootpath.gui.map_editor.tools.base import GridTool
from lootpath.gui.map_editor.tools.drawing import BrushTool, EraserTool
from lootpath.gui.map_editor.tools.fill import FillTool
from lootpath.gui.map_editor.tools.select import SelectTool
from lootpath.gui.map_editor.tools.shapes import FilledRectangleTool, LineTool, RectangleTool

TOOLS: dict[str, type[GridTool]] = {
    "brush": BrushTool,
    "line": LineTool,
    "rectangle": RectangleTool,
    "filled_rectangle": FilledRectangleTool,
    "fill": FillTool,
    "eraser": EraserTool,
    "select": SelectTool,
}
