"""Loads a solution as the judge does, and finds its function."""

from __future__ import annotations
import __future__

import ast
import functools
import importlib
import itertools
import math
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from types import CodeType, ModuleType
from typing import Any, NamedTuple

FILE = "solution.py"

# A function is run with "list" or "number" as the first argument, and then the spellings of its name.
TAKES_A_NUMBER = sys.argv[1:2] == ["number"]
SPELLINGS = sys.argv[2:]

# What the judge imports for a solution.
MODULES = "array bisect collections copy functools heapq io itertools json math operator random re string sys typing"

# An older Python cannot evaluate a type hint such as `dict | None`, so there hints stay text.
COMPILER_FLAGS = __future__.annotations.compiler_flag if sys.version_info < (3, 11) else 0


class Found(NamedTuple):
    name: str
    callee: Callable[[Any], object]
    function: object

    def call(self, row: list[int]) -> object:
        return self.callee(row[0] if TAKES_A_NUMBER else row)


def size(row: list[int]) -> int:
    """How large an input is: the length of a list, or the number itself."""
    return row[0] if TAKES_A_NUMBER else len(row)


class Namesake(ModuleType):
    """A module that holds a function of its own name. Both `bisect(a, x)` and `bisect.insort` work."""

    def __call__(self, *arguments: object) -> object:
        return getattr(self, self.__name__)(*arguments)


def pairwise(items: Iterable[object]) -> Iterator[tuple[object, object]]:
    firsts, seconds = itertools.tee(items)
    next(seconds, None)
    return zip(firsts, seconds)


def lcm(*numbers: int) -> int:
    return functools.reduce(lambda a, b: abs(a * b) // (math.gcd(a, b) or 1), numbers, 1)


def match_the_judge() -> None:
    """Makes this Python's library behave like that of the judge, which has 3.11."""
    vars(itertools).setdefault("pairwise", pairwise)
    vars(math).setdefault("lcm", lcm)
    if not hasattr(functools, "cache"):
        vars(functools)["cache"] = functools.lru_cache(maxsize=None)
        vars(functools)["__all__"].append("cache")
    # From 3.12 on, recursion through C is capped, and `@cache` is written in C. It has a twin in Python.
    if sys.version_info >= (3, 12):
        sys.modules["_functools"] = None  # type: ignore[assignment]
        importlib.reload(functools)


@functools.lru_cache
def imported() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for name in MODULES.split():
        exec(f"from {name} import *", names)
    for name in MODULES.split():
        module = sys.modules[name]
        if hasattr(module, name):
            module.__class__ = Namesake
        names[name] = module
    exec("from builtins import *", names)
    return names


class Solution:
    """The student's file, run a statement at a time, so that its own failing tests stop nothing."""

    def __init__(self, text: str, spellings: list[str]) -> None:
        self.spellings = spellings
        self.errors: list[BaseException] = []
        self.module = sys.modules["solution"] = ModuleType("solution")
        vars(self.module).update(imported())
        flags = COMPILER_FLAGS
        for statement in ast.parse(text, FILE).body:
            code = compile(ast.Module([statement], []), FILE, "exec", flags, dont_inherit=True)
            flags |= code.co_flags & __future__.annotations.compiler_flag
            try:
                exec(code, vars(self.module))
            except BaseException as error:
                if self.defines_the_function(statement):
                    raise self.cause(error) from None
                self.errors.append(error)

    def defines_the_function(self, statement: ast.stmt) -> bool:
        members = statement.body if isinstance(statement, ast.ClassDef) else [statement]
        return any(isinstance(it, ast.FunctionDef) and it.name in self.spellings for it in members)

    def cause(self, error: BaseException) -> BaseException:
        """Handles a missing name, whose likely cause is an import that failed."""
        failed_imports = [it for it in self.errors if isinstance(it, ImportError)]
        return failed_imports[0] if failed_imports and isinstance(error, NameError) else error

    def find(self) -> Found:
        names = vars(self.module)
        classes = [it for it in names.values() if isinstance(it, type) and it.__module__ == "solution"]
        # Methods that were copied without their class still take `self`.
        if any(takes_self(names.get(name)) for name in self.spellings):
            classes.append(type("Solution", (), {name: it for name, it in names.items() if takes_self(it)}))
        for owner in sorted(classes, key=lambda owner: owner.__name__ != "Solution"):
            if found := self.method(owner):
                return found
        for name in self.spellings:
            if callable(names.get(name)):
                return Found(name, names[name], names[name])
        raise self.errors[0] if self.errors else NameError(f"found no function named {self.spellings[0]}")

    def method(self, owner: type) -> Found | None:
        """Wraps a method so that it gets a new object for each row."""
        name = next((name for name in self.spellings if hasattr(owner, name)), "")
        if not name:
            return None
        return Found(f"{owner.__name__}.{name}", lambda row: getattr(owner(), name)(row), getattr(owner, name))


def takes_self(value: object) -> bool:
    code = getattr(getattr(value, "__wrapped__", value), "__code__", None)
    return isinstance(code, CodeType) and code.co_filename == FILE and code.co_varnames[:1] == ("self",)


def read(name: str) -> str:
    with open(name, encoding="utf-8") as file:
        return file.read()


def run(main: Callable[[], None]) -> None:
    """Runs a function on the largest stack that every system allows."""
    match_the_judge()
    threading.stack_size(255 << 20)
    threading.Thread(target=main).start()
