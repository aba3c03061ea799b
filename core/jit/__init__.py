"""The only part that knows Numba: it compiles kernels, caches them, and fills the cache in the background."""
