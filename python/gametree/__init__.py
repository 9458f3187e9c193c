"""Solves, draws and explains game trees, with the `gametree` command that is installed beside it.

`tree`, `solve` and `explain` take a built-in game. `Game` takes your own rules.
"""

from ._command import Error
from ._game import Game
from ._outputs import Diagram, Text, explain, solve, tree

__all__ = ["Diagram", "Error", "Game", "Text", "explain", "solve", "tree"]
