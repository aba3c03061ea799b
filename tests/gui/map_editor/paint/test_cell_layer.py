import math

import numpy as np
import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from lootpath.core.base.job import Cancelled, Job
from lootpath.core.model.map.areas import Box
from lootpath.gui.canvas.viewport import Viewport
from lootpath.gui.map_editor.paint.cell_layer import FULL, CellLayer, colour_table, halved


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (6, 8), (127, 4097), (128, 4098), (1001, 999)])
@pytest.mark.parametrize("join", [np.maximum, np.bitwise_or])
def test_halving_joins_each_block_of_two_by_two(shape, join):
    values = np.random.default_rng(1).integers(0, 1 << 26, shape, np.uint32)
    even = np.pad(values, [(0, side % 2) for side in shape])
    expected = join.reduce([even[row::2, column::2] for row in (0, 1) for column in (0, 1)])
    assert np.array_equal(halved(values, join), expected)


def test_halving_can_be_cancelled():
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        halved(np.zeros((1000, 1000), np.uint32), np.bitwise_or, job)


def painted(layer, scale):
    """In black and white, with things in red."""
    height, width = (math.ceil(side * scale) for side in layer.cells.shape)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        colours = colour_table(QColor("black"), QColor("white"), [QColor("red")] * 5)
        layer.paint(painter, Viewport(width, height, scale), colours)
    return np.frombuffer(image.constBits(), np.uint32).copy()


def test_an_updated_layer_paints_as_a_fresh_one_does():
    cells = np.random.default_rng(0).choice(np.array([0, FULL, FULL + 5], np.uint8), (601, 333), p=[0.6, 0.399, 0.001])
    layer, changed = CellLayer(cells).prepared(Job()), cells.copy()
    before = painted(layer, 1 / 4)
    changed[597:, 5:40] = FULL
    layer.update(changed, Box(597, 5, 4, 35))
    after = painted(layer, 1 / 4)
    assert np.array_equal(after, painted(CellLayer(changed), 1 / 4))
    assert not np.array_equal(after, before)
    assert (after == QColor("red").rgba()).sum() >= (changed > FULL).sum() * 0.9, "things are not averaged away"
