"""A package for each kind of puzzle, behind the interface in `kind.py`."""
