"""Reviewing a puzzle: what is wrong with it, how that can be mended, and how it measures up.

`review` is the way in. The other modules are what the kinds share, and each kind has a `reviewer` of its own.
"""
