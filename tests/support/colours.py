"""How different two colours look."""

import numpy as np


def _linear(colour):
    channels = np.array(colour.getRgbF()[:3])
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)


def contrast(first, second):
    """WCAG's ratio, from 1 to 21."""
    dark, light = sorted(_linear(colour) @ [0.2126, 0.7152, 0.0722] + 0.05 for colour in (first, second))
    return light / dark


def _oklab(colour):
    cones = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]] @ _linear(colour)
    return [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]] @ np.cbrt(cones)


def difference(first, second):
    """The distance in Oklab, times 100. About 2 can just be seen."""
    return 100 * float(np.linalg.norm(_oklab(first) - _oklab(second)))
