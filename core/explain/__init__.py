"""Why an answer is what it is, and what would change it: facts in `reasons`, and their sentences in `wording`."""

from lootpath.core.explain.explainer import Explainer, Explanation

__all__ = ["Explainer", "Explanation"]
