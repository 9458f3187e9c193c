"""Tries edits on short rows. The idea is that of Singh, Gulwani and Solar-Lezama (PLDI 2013)."""

from __future__ import annotations

import sys
import warnings
from types import FrameType
from typing import Any

import judge
from edits import Code

# Short rows need only a low limit, and an edit that recurses forever then fails quickly.
RECURSION_LIMIT = 400


class Endless(BaseException):
    pass


class Fuel:
    """Stops a run after a number of lines. Unlike a timer, this is the same on every machine."""

    def __init__(self, length: int) -> None:
        self.lines = 10_000 + 50 * length**2 + 20 * 2 ** min(length, 14)

    def burn(self, _frame: FrameType, _event: str, _argument: object) -> Any:
        self.lines -= 1
        if self.lines < 0:
            raise Endless
        return self.burn


def passes(text: str, spellings: list[str], cases: list[tuple[list[int], object]]) -> bool:
    try:
        sys.settrace(Fuel(0).burn)
        solve = judge.Solution(text, spellings).find().call
        for row, expected in cases:
            sys.setrecursionlimit(RECURSION_LIMIT)
            sys.settrace(Fuel(judge.size(row)).burn)
            if solve(row[:]) != expected:
                return False
        return True
    except BaseException:
        return False
    finally:
        sys.settrace(None)


def first_edit(
    text: str, spellings: list[str], cases: list[tuple[list[int], object]], start: int
) -> dict[str, object] | None:
    """The first edit from number `start` on that answers these rows correctly."""
    warnings.simplefilter("ignore")
    judge.imported()
    code = Code(text)
    for number, edit in list(enumerate(code.edits()))[start:]:
        if passes(code.edited(*edit), spellings, cases):
            return {"number": number, "fix": code.described(*edit)}
    return None
