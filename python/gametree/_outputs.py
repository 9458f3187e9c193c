"""Diagrams and explanations, and the functions that make them for a built-in game."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any

from ._command import Source, run


class Diagram:
    """A picture of a game tree. Jupyter shows it as SVG."""

    def __init__(self, source: Source, options: Mapping[str, object]) -> None:
        self._source = source
        self._options = options
        # Drawing now reports a mistake on the line that made it, and not when the picture is shown.
        self._svg = self._as("svg")

    def mermaid(self) -> str:
        """The diagram in Mermaid, to paste into notes."""
        return self._as("mermaid")

    def dot(self) -> str:
        """The diagram in Graphviz's DOT."""
        return self._as("dot")

    def svg(self) -> str:
        """The diagram as an SVG document."""
        return self._svg

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file. Its extension chooses the format, such as .svg, .png, .md, .mmd, .dot or .tex."""
        run("tree", self._source, {**self._options, "output": path})

    def _as(self, name: str) -> str:
        return run("tree", self._source, {**self._options, "format": name})

    def _repr_svg_(self) -> str:
        return self._svg


class Text(str):
    """A string that Jupyter shows as it is, without quotation marks or escapes."""

    def _repr_pretty_(self, printer: Any, _is_a_cycle: bool) -> None:
        printer.text(str(self))


def source_of(game: str | int, given: object) -> Source:
    return Source(str(game), given if isinstance(given, str) else written(given))


def written(value: object) -> str:
    """A number, nested lists or named arguments, as they would be typed. NumPy's arrays are lists too."""
    if isinstance(value, Mapping):
        return ", ".join(f"{name} = {written(item)}" for name, item in value.items())
    if isinstance(value, Iterable) and not isinstance(value, str):
        return f"[{','.join(map(written, value))}]"
    return str(value)


def tree(given: object, game: str | int = "ends", **options: object) -> Diagram:
    """Draws a built-in game.

    Args:
        given: The input: a list, a number, a dict of a problem's arguments, or any text that the command takes.
        game: The value of `--game`, such as "leaves" or 1140.
        options: The options of `gametree tree`, such as `view="alphabeta"` or `max_nodes=40`.
    """
    return Diagram(source_of(game, given), options)


def solve(given: object, game: str | int = "ends", **options: object) -> dict[str, Any]:
    """The result of `gametree solve --json`. For a judge's problem, it has the "answer". See `tree` for the rest."""
    result: dict[str, Any] = json.loads(run("solve", source_of(game, given), {**options, "json": True}))
    return result


def explain(given: object, game: str | int = "ends", **options: object) -> Text:
    """The text of `gametree explain`. See `tree` for the arguments."""
    return Text(run("explain", source_of(game, given), options))
