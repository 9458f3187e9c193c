"""Calls the function in solution.py on each row of rows.txt, and writes answers.txt."""

import ast
import sys
import threading
import types

# What the judge imports for a solution.
MODULES = "bisect collections copy functools heapq itertools math operator random string sys typing".split()


def load(module):
    """Runs the file a statement at a time, so that its own failing tests do not stop the rest."""
    for name in MODULES:
        # In this order, `bisect` is the module and not its function of the same name.
        exec(f"from {name} import *; import {name}", vars(module))
    exec("from builtins import *", vars(module))
    with open("solution.py", encoding="utf-8") as file:
        statements = ast.parse(file.read(), "solution.py").body
    errors = []
    for statement in statements:
        try:
            exec(compile(ast.Module([statement], []), "solution.py", "exec"), vars(module))
        except BaseException as error:
            errors.append(error)
    return errors


def find(module, wanted):
    """A function of a row. A method gets a new object each time."""

    def names(owner):
        return [name for name in dir(owner) if name.replace("_", "").lower() == wanted.lower()]

    classes = [value for value in vars(module).values() if isinstance(value, type)]
    for owner in sorted(classes, key=lambda owner: owner.__name__ != "Solution"):
        for name in names(owner):
            return lambda row: getattr(owner(), name)(row)
    for name in names(module):
        return getattr(module, name)


def main():
    module = sys.modules["solution"] = types.ModuleType("solution")
    errors = load(module)
    solve = find(module, sys.argv[1])
    if solve is None:
        raise errors[0] if errors else NameError(f"found no function named {sys.argv[1]}")
    with open("rows.txt") as rows, open("answers.txt", "w", buffering=1) as answers:
        for row in rows:
            try:
                answer = solve([int(word) for word in row.split()])
            except NameError:
                # The cause is likely to be an import that failed.
                for error in errors:
                    if isinstance(error, ImportError):
                        raise error from None
                raise
            answers.write(str(answer).replace("\n", " ") + "\n")


# Like the judge, allow deep recursion.
sys.setrecursionlimit(50_000)
threading.stack_size(128 << 20)
threading.Thread(target=main).start()
