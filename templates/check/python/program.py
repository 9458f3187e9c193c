"""Runs solution.py as a whole program."""

import sys
from types import ModuleType

import judge

judge.match_the_judge()
program = sys.modules["__main__"] = ModuleType("__main__")
program.__file__ = judge.FILE
exec(compile(judge.read(judge.FILE), judge.FILE, "exec", judge.COMPILER_FLAGS), vars(program))
