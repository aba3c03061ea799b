"""Part of a network on the clipboard. It travels as a native file, so it is checked like one on arrival."""

import numpy as np
from PySide6.QtCore import QPointF

from lootpath.core.base.errors import LootpathError
from lootpath.core.base.job import Job
from lootpath.core.base.translation import tr
from lootpath.core.formats import ReadOptions, read_bytes, write_text
from lootpath.core.model.network import network_edits as edits
from lootpath.core.model.network.puzzle import DropPuzzle
from lootpath.gui.network_editor.paint.projection import RADIUS

MIME_TYPE = "application/x-lootpath-network"

_STEP_ASIDE = round(2 * RADIUS)
_MOST_STEPS = 50


def pack(part: DropPuzzle, job: Job) -> bytes:
    return write_text([part], "native", job).text.encode()


def paste_into(drawing: DropPuzzle, packed: bytes, middle: QPointF, job: Job) -> DropPuzzle:
    """Add the packed part around `middle`, stepping aside where it would hide a region, as a second paste would."""
    part = read_bytes(packed, tr("Clipboard"), ReadOptions(format="native"), job).puzzles[0]
    if not isinstance(part, DropPuzzle) or not part.region_count or not part.placed.all():
        raise LootpathError(tr("The clipboard holds no regions that can be pasted."))
    shift = (np.array([middle.x(), middle.y()]) - (part.xy.min(axis=0) + part.xy.max(axis=0)) / 2).round()
    clear = (
        aside
        for aside in range(0, _MOST_STEPS * _STEP_ASIDE, _STEP_ASIDE)
        if (abs(drawing.xy - (part.xy[0] + shift + aside)).max(axis=1) >= _STEP_ASIDE).all()
    )
    return edits.insert(drawing, part, *(shift + next(clear, 0)))
