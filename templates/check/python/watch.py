"""Traces a solution: what its functions return, what its tables hold, and how many calls it makes."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Iterator
from types import CodeType, FrameType
from typing import Any

import judge

Key = tuple[int, int]


class Watcher:
    """A pattern such as `dp[{}][{}]` names the values of one table or function."""

    def __init__(self) -> None:
        self.stack: list[tuple[CodeType, list[object]]] = []
        self.recursive: set[str] = set()
        self.returned: dict[str, list[tuple[Key, object]]] = {}
        self.variables: dict[str, object] = {}

    def notice(self, frame: FrameType, event: str, result: object) -> None:
        code = frame.f_code
        if code.co_filename != judge.FILE or not code.co_name.isidentifier():
            return
        pattern = code.co_name + "({},{})"
        if event == "call":
            if any(caller is code for caller, _ in self.stack):
                self.recursive.add(pattern)
            arguments = [frame.f_locals.get(name) for name in code.co_varnames[: code.co_argcount]]
            self.stack.append((code, arguments))
        elif event == "return":
            if key := first_pair(self.stack.pop()[1]):
                self.returned.setdefault(pattern, []).append((key, result))
            attributes = getattr(frame.f_locals.get("self"), "__dict__", {})
            self.variables.update({**frame.f_globals, **attributes, **frame.f_locals})

    def tables(self, size: int) -> Iterator[dict[str, object]]:
        for name, table in self.variables.items():
            if isinstance(table, dict):
                cells = [(key, value) for key, value in table.items() if is_pair(key)]
                yield from records(name + "[{},{}]", cells)
            elif isinstance(table, list) and all(isinstance(row, list) for row in table):
                rows = enumerate(table[:size])
                cells = [((i, j), value) for i, row in rows for j, value in enumerate(row[:size])]
                yield from records(name + "[{}][{}]", cells, len(table) > 1 and table[0] is table[1])


def is_pair(key: object) -> bool:
    return isinstance(key, tuple) and [type(part) for part in key] == [int, int]


def first_pair(arguments: list[Any]) -> Key | None:
    return next(filter(is_pair, zip(arguments, arguments[1:])), None)


def records(pattern: str, cells: list[tuple[Key, Any]], has_one_row: bool = False) -> Iterator[dict[str, object]]:
    """None, if a key has several values. Of a pair of scores, the first counts."""
    if any(isinstance(value, (tuple, list)) for _, value in cells):
        pattern += "[0]"
    values: dict[Key, str] = {}
    for key, value in cells:
        number = value[0] if isinstance(value, (tuple, list)) and value else value
        text = repr(number).removesuffix(".0")[:20]
        if values.setdefault(key, text) != text:
            return
    if values:
        yield {"pattern": pattern, "cells": list(values.items()), "has_one_row": has_one_row}


def watched(text: str, spellings: list[str], row: list[int]) -> Watcher:
    watcher = Watcher()
    solve = judge.Solution(text, spellings).find().call
    sys.setprofile(watcher.notice)
    try:
        solve(row[:])
    finally:
        sys.setprofile(None)
    return watcher


def values(spellings: list[str], runs: list[tuple[str, list[int]]]) -> list[list[dict[str, object]]]:
    """The records of each program on its row. A recursion's table is only its cache, with gaps that mean nothing."""
    watchers = [watched(text, spellings, row) for text, row in runs]
    recursive = sorted({pattern for watcher in watchers for pattern in watcher.recursive})
    if not recursive:
        return [list(watcher.tables(len(row) + 2)) for watcher, (_, row) in zip(watchers, runs)]
    return [
        [record for pattern in recursive for record in records(pattern, watcher.returned.get(pattern, []))]
        for watcher in watchers
    ]


class Enough(BaseException):
    pass


def calls(text: str, spellings: list[str], row: list[int], most: int | None) -> int:
    """The calls of the function that is called most."""
    counts: Counter[str] = Counter()

    def count(frame: FrameType, _event: str, _argument: object) -> None:
        code = frame.f_code
        if code.co_filename == judge.FILE and code.co_name != "<genexpr>":
            counts[code.co_name] += 1
            if counts[code.co_name] == most:
                raise Enough

    solve = judge.Solution(text, spellings).find().call
    sys.settrace(count)
    try:
        solve(row)
    except Enough:
        pass
    finally:
        sys.settrace(None)
    return max(counts.values(), default=0)
