"""Lists the positions of a game, in the format of `--game graph`."""

from __future__ import annotations

import numbers
from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar, Union

from ._command import Error

Position = TypeVar("Position", bound=Hashable)
Move = Union[tuple[object, Position], tuple[object, Position, int]]

# The solver's limits. Listing stops at them, so that a game without an end does not fill the memory.
POSITION_LIMIT = 500_000
MOVE_LIMIT = 2_000_000
LENGTH_LIMIT = 10_000

TOO_LARGE = (
    f"this game has no end, or is over the limit of {POSITION_LIMIT:,} positions, {MOVE_LIMIT:,} moves, or "
    f"{LENGTH_LIMIT:,} moves in one game; check that moves() gives nothing once the game is over"
)


def list_positions(
    start: Position,
    moves: Callable[[Position], Iterable[Move[Position]]],
    result: Callable[[Position], int] | None,
    label: Callable[[Position], str],
) -> dict[str, object]:
    edges = explore(start, moves)
    if result is None and not any(gain for onward in edges.values() for _, _, gain in onward):
        raise Error("no move has a gain, so the game needs a result, such as result=lambda position: -1")
    keys = unique_labels(edges, label)

    def described(position: Position) -> dict[str, object]:
        if onward := edges[position]:
            return {"moves": [{"name": name, "to": keys[to], "gain": gain} for name, to, gain in onward]}
        return {"result": integer(result(position), "result", position) if result else 0}

    return {"gametree": 1, "start": keys[start], "positions": {keys[it]: described(it) for it in edges}}


def explore(
    start: Position, moves: Callable[[Position], Iterable[Move[Position]]]
) -> dict[Position, list[tuple[str, Position, int]]]:
    """The moves of every position that can be reached, found level by level."""
    edges: dict[Position, list[tuple[str, Position, int]]] = {hashable(start): []}
    level = [start]
    move_count = 0
    for _ in range(LENGTH_LIMIT + 1):
        below = []
        for position in level:
            # A function that returns a list of moves often returns None when there are none.
            for move in moves(position) or ():
                name, to, gain = unpacked(move, position)
                edges[position].append((name, to, gain))
                if to not in edges:
                    edges[to] = []
                    below.append(to)
                move_count += 1
                if len(edges) > POSITION_LIMIT or move_count > MOVE_LIMIT:
                    raise Error(TOO_LARGE)
        if not below:
            return edges
        level = below
    raise Error(TOO_LARGE)


def unpacked(move: Move[Position], position: Position) -> tuple[str, Position, int]:
    if not isinstance(move, (tuple, list)) or len(move) not in (2, 3):
        raise Error(f"a move must be (name, next position) or (name, next position, gain), but {position!r} has {move!r}")
    return str(move[0]), hashable(move[1]), integer(move[2], "gain", position) if len(move) == 3 else 0


def hashable(position: Position) -> Position:
    try:
        hash(position)
    except TypeError:
        raise Error(f"the position {position!r} is not hashable; use a tuple in place of a list") from None
    return position


def integer(value: object, what: str, position: Position) -> int:
    """False is refused, since it would count as a draw where a loss is meant."""
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise Error(f"a {what} must be an integer, such as 1 or -1, but at {position!r} it is {value!r}")
    return int(value)


def unique_labels(positions: Iterable[Position], label: Callable[[Position], str]) -> dict[Position, str]:
    """A label identifies its position, so different positions with one label are numbered: a, a #2, a #3."""
    keys: dict[Position, str] = {}
    uses: dict[str, int] = {}
    for position in positions:
        text = key = str(label(position))
        while key in uses:
            uses[text] += 1
            key = f"{text} #{uses[text]}"
        uses[key] = 1
        keys[position] = key
    return keys
