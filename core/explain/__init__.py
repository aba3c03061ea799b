"""Why an answer is what it is. The shared reasons are in `reasons`, and each kind's own are in its package."""

from lootpath.core.explain.explainer import Explainer, Explanation

__all__ = ["Explainer", "Explanation"]
