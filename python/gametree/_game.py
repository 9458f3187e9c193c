"""A game that is given by rules in Python."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable
from typing import Generic

from ._command import Source, run
from ._graph import Move, Position, list_positions
from ._outputs import Diagram, Text


class Game(Generic[Position]):
    """A two-player, zero-sum game with perfect information, in which the players take turns.

    Args:
        start: The first position. A position is any hashable value, such as a number or a tuple, and
            holds all that matters for the rest of the game. Equal positions are solved once.
        moves: Gives the moves from a position, each as `(name, next position)` or as
            `(name, next position, gain)`. A position without moves ends the game.
        result: What a finished game is worth to the player who would move next: 1 for a win, -1 for a
            loss, 0 for a draw, or any other integer. A game with gains may leave it out, and it is then 0.
        label: A position's text in pictures. Several lines make a board.

    Attributes:
        value: The result of best play for the first player.
        best_moves: The names of all optimal first moves.

    Raises:
        Error: If the game can repeat a position, has no end, or is too large.
    """

    def __init__(
        self,
        start: Position,
        moves: Callable[[Position], Iterable[Move[Position]]],
        result: Callable[[Position], int] | None = None,
        label: Callable[[Position], str] = str,
    ) -> None:
        graph = list_positions(start, moves, result, label)
        self._source = Source("graph", json.dumps(graph, ensure_ascii=False))
        solved = json.loads(run("solve", self._source, {"json": True}))
        self.value: int = solved["value"]
        self.best_moves: list[str] = solved["best"]

    def explain(self, **options: object) -> Text:
        """Best play in words. It takes the options of `gametree explain`, such as `full=True`."""
        return Text(run("explain", self._source, options))

    def tree(self, **options: object) -> Diagram:
        """The game tree. It takes the options of `gametree tree`, such as `view="dag"`."""
        return Diagram(self._source, options)

    def table(self, **options: object) -> Text:
        """The value of each position. It takes the options of `gametree table`, such as `trace=True`."""
        return Text(run("table", self._source, options))

    def lesson(self, path: str | os.PathLike[str], **options: object) -> None:
        """Writes an interactive .html page, or a .md post. It takes the options of `gametree report`."""
        run("report", self._source, {**options, "output": path})

    def json(self) -> str:
        """The positions, as `gametree --game graph` and the page read them."""
        return self._source.text
