"""Tries a user's own program against our answers, and says what is wrong with it.

What a kind provides   checker, with map_variations and shrinking to build on
What is run            cases, trial, running/
The check              checking, then failures (which uses diagnosis, shrinking and clues) and growth
What comes of it       outcome, report, grading, samples
"""
