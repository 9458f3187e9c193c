"""Runs the `gametree` command of this installation."""

from __future__ import annotations

import functools
import importlib.metadata
import os
import subprocess
import warnings
from collections.abc import Iterator, Mapping
from typing import NamedTuple


class Error(ValueError):
    """The input or the rules cannot be used. The message says why."""


class Source(NamedTuple):
    """A value of `--game`, and the text of its input."""

    game: str
    text: str


@functools.cache
def program() -> str:
    """The command that came in the same wheel, which need not be on the PATH."""
    files = importlib.metadata.files("gametree") or []
    return next(str(file.locate()) for file in files if file.name in ("gametree", "gametree.exe"))


def flags(options: Mapping[str, object]) -> Iterator[str]:
    """Turns `max_nodes=9` into `--max-nodes=9`, `full=True` into `--full`, and `from_` into `--from`."""
    for name, value in options.items():
        flag = "--" + name.rstrip("_").replace("_", "-")
        if value is True:
            yield flag
        elif isinstance(value, (list, tuple)):
            yield f"{flag}={','.join(map(str, value))}"
        elif isinstance(value, os.PathLike):
            yield f"{flag}={os.fspath(value)}"
        elif value is not None and value is not False:
            yield f"{flag}={value}"


def run(command: str, source: Source, options: Mapping[str, object]) -> str:
    """What a command prints. Its notices become warnings, and its error an exception."""
    words = [program(), command, "--file=-", f"--game={source.game}", *flags(options)]
    # Jupyter asks every program for colour, which would put terminal codes in the text.
    plain = {**os.environ, "NO_COLOR": "1"}
    result = subprocess.run(words, input=source.text, env=plain, capture_output=True, encoding="utf-8", check=False)
    if result.returncode != 0:
        raise Error(result.stderr.strip().removeprefix("error: "))
    for line in result.stderr.splitlines():
        warnings.warn(line.removeprefix("note: "), stacklevel=3)
    return result.stdout
