"""Solves Nim on 9,9,9,9,8 with a memoized function, as a student would, and prints its value."""

from functools import cache


@cache
def value(heaps: tuple[int, ...]) -> int:
    """1 if the player to move wins, and -1 if not. Every move is tried, as in the solver."""
    best = -1
    for i, size in enumerate(heaps):
        for left in range(size):
            best = max(best, -value(heaps[:i] + (left,) + heaps[i + 1 :]))
    return best


print(value((9, 9, 9, 9, 8)))
