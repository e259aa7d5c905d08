"""Numba kernels: the domain's rules again, for speed, and tested against the domain.

Importing these loads NumPy and Numba, so other modules import `calls` only when they run one,
and nothing else but `support` and `instructions`, which load neither: one entry point keeps
threads from deadlocking on their imports.
A card is its `Card.index`: four times its rank (0 for a two) plus its suit.
"""
