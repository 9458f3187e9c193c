"""Answers one request about a solution: reads it from standard input, and writes reply.json."""

import json
import sys
from collections.abc import Callable

import fix
import judge
import watch

TASKS: dict[str, Callable[..., object]] = {"values": watch.values, "calls": watch.calls, "edit": fix.first_edit}


def main() -> None:
    request = json.load(sys.stdin)
    task = TASKS[request.pop("task")]
    reply = task(spellings=judge.SPELLINGS, **request)
    with open("reply.json", "w") as file:
        json.dump(reply, file)


judge.run(main)
