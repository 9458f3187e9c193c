"""Calls the function in solution.py on each row of rows.txt, and writes answers.txt."""

from __future__ import annotations

import sys
from types import FunctionType

import judge

# The judge's recursion limit. A short row gets a lower one, so infinite recursion ends quickly.
RECURSION_LIMIT = 550_000


class CappedRecursionError(Exception):
    """This Python stopped a recursion that the judge's allows."""


def answer(solution: judge.Solution, found: judge.Found, row: list[int]) -> object:
    limit = min(RECURSION_LIMIT, 10_000 + 2 * judge.size(row) ** 2)
    sys.setrecursionlimit(limit)
    try:
        return found.call(row)
    except NameError as error:
        raise solution.cause(error) from None
    except RecursionError as error:
        frames = [error.__traceback__]
        while frames[-1] and frames[-1].tb_next:
            frames.append(frames[-1].tb_next)
        if limit == RECURSION_LIMIT and len(frames) < limit // 10:
            raise CappedRecursionError from None
        # Printing all of them would take seconds.
        raise error.with_traceback(frames[-10:][0]) from None


def main() -> None:
    solution = judge.Solution(judge.read(judge.FILE), judge.SPELLINGS)
    found = solution.find()
    with open("called.txt", "w") as called:
        line = found.function.__code__.co_firstlineno if isinstance(found.function, FunctionType) else ""
        called.write(f"{found.name} {line}")
    with open("answers.txt", "w", buffering=1) as answers:
        for row in judge.read("rows.txt").splitlines():
            got = answer(solution, found, [int(word) for word in row.split()])
            text = f'"{got}"' if isinstance(got, str) else str(got)
            answers.write(text.replace("\n", " ") + "\n")


judge.run(main)
