"""Compiled kernels, and the means to watch and cancel them."""
