"""Runs solution.py as a whole program."""

import sys
from types import ModuleType

import judge

judge.free_the_cache()
program = sys.modules["__main__"] = ModuleType("__main__")
program.__file__ = judge.FILE
exec(compile(judge.read(judge.FILE), judge.FILE, "exec"), vars(program))
