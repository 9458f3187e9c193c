"""Every small change to a solution, the most natural first."""

from __future__ import annotations

import ast
import io
import tokenize
from collections.abc import Iterator
from typing import Any, NamedTuple

# Words that are easily taken for each other, the likeliest groups first.
CONFUSED = [
    ["<", "<="],
    [">", ">="],
    ["max", "min"],
    ["+", "-"],
    ["+=", "-="],
    ["//", "/"],
    ["True", "False"],
    ["and", "or"],
    ["any", "all"],
]

# An edit within these may only cancel a mistake that lies elsewhere, so they are tried last.
FAR_FETCHED = [["<", "<=", ">", ">=", "==", "!="], ["+", "-", "*"], ["=", "+="]]

MEMBERSHIP = [(" not in ", " in "), (" in ", " not in ")]


class Span(NamedTuple):
    """Characters of one line. Lines count from 1."""

    line: int
    start: int
    end: int


Edit = tuple[Span, str]


class Code:
    def __init__(self, text: str) -> None:
        self.lines = text.split("\n")
        # Any other top-level statement is assumed to be the file's own tests.
        kinds = (ast.ClassDef, ast.FunctionDef, ast.Assign)
        parts = [part for part in ast.parse(text).body if isinstance(part, kinds)]
        self.nodes = [node for part in parts for node in ast.walk(part)]
        kept = {line for part in parts for line in range(part.lineno, (part.end_lineno or 0) + 1)}
        tokens = tokenize.generate_tokens(io.StringIO(text).readline)
        self.words = [(Span(*it.start, it.end[1]), it.string) for it in tokens if it.start[0] in kept]

    def span(self, node: Any) -> Span | None:
        """A node's span, or None if it has several lines. The AST counts columns in bytes."""
        if not hasattr(node, "lineno") or node.lineno != node.end_lineno:
            return None
        line = self.lines[node.lineno - 1].encode()
        return Span(node.lineno, len(line[: node.col_offset].decode()), len(line[: node.end_col_offset].decode()))

    def at(self, span: Span | None) -> str:
        return self.lines[span.line - 1][span.start : span.end] if span else ""

    def text(self, node: ast.AST) -> str:
        return self.at(self.span(node))

    def edited(self, span: Span, new: str) -> str:
        line = self.lines[span.line - 1]
        lines = [*self.lines[: span.line - 1], line[: span.start] + new + line[span.end :], *self.lines[span.line :]]
        return "\n".join(lines)

    def described(self, span: Span, new: str) -> dict[str, object]:
        """Describes an edit by the smallest enclosing expression that is unique in its line."""
        line = self.lines[span.line - 1]
        compound = (self.span(node) for node in self.nodes if not isinstance(node, (ast.Name, ast.Constant)))
        around = [it for it in compound if it and it.line == span.line and it.start <= span.start < span.end <= it.end]
        around.sort(key=lambda it: it.end - it.start)
        whole = Span(span.line, len(line) - len(line.lstrip()), len(line))
        shown = next((it for it in around if line.count(self.at(it)) == 1), whole)
        after = line[shown.start : span.start] + new + line[span.end : shown.end]
        return {"line": span.line, "from": self.at(shown), "to": after}

    def edits(self) -> list[Edit]:
        edits = [
            *self.other_words(CONFUSED),
            *self.placed(self.without_one()),
            *self.other_numbers(),
            *self.placed(self.with_one()),
            *self.placed(self.swapped()),
            *self.placed(self.inverted()),
            *self.placed(self.other_operands()),
            *self.other_words(FAR_FETCHED),
        ]
        return [(span, new) for span, new in dict.fromkeys(edits) if new != self.at(span)]

    def placed(self, rewritten: Iterator[tuple[ast.AST, str]]) -> Iterator[Edit]:
        return ((span, new) for node, new in rewritten if (span := self.span(node)))

    def other_words(self, groups: list[list[str]]) -> Iterator[Edit]:
        for group in groups:
            yield from ((span, other) for span, word in self.words if word in group for other in group)

    def other_numbers(self) -> Iterator[Edit]:
        for span, word in self.words:
            if word.isdecimal():
                yield from ((span, str(number)) for number in (int(word) - 1, int(word) + 1, 0))

    def without_one(self) -> Iterator[tuple[ast.AST, str]]:
        for node in self.nodes:
            if isinstance(node, ast.BinOp) and self.text(node.right) == "1":
                yield node, self.text(node.left)

    def with_one(self) -> Iterator[tuple[ast.AST, str]]:
        for node in self.nodes:
            for operand in operands(node):
                if isinstance(operand, (ast.Name, ast.BinOp, ast.Call)):
                    yield from ((operand, f"{self.text(operand)} {sign} 1") for sign in "+-")

    def swapped(self) -> Iterator[tuple[ast.AST, str]]:
        for node in self.nodes:
            for one, other in neighbours(node):
                first, second = self.span(one), self.span(other)
                if (whole := self.span(node)) and first and second:
                    line = self.lines[whole.line - 1]
                    middle = self.at(second) + line[first.end : second.start] + self.at(first)
                    yield node, line[whole.start : first.start] + middle + line[second.end : whole.end]

    def other_operands(self) -> Iterator[tuple[ast.AST, str]]:
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        variables = {node.id for node in names if isinstance(node.ctx, ast.Store)}
        variables |= {node.arg for node in self.nodes if isinstance(node, ast.arg)} - {"self"}
        called = {node.func for node in self.nodes if isinstance(node, ast.Call)}
        for node in names:
            if node not in called and node.id != "self":
                yield from ((node, other) for other in [*sorted(variables), "0"])
        # A base case may give 0 where it should give `nums[i]`.
        items = {self.text(node) for node in self.nodes if isinstance(node, ast.Subscript)}
        for constant in self.nodes:
            if isinstance(constant, ast.Constant) and constant.value in (0, 1):
                yield from ((constant, other) for other in sorted(variables | items))

    def inverted(self) -> Iterator[tuple[ast.AST, str]]:
        yield from ((node, self.text(node.operand)) for node in self.nodes if isinstance(node, ast.UnaryOp))
        for node in self.nodes:
            if isinstance(node, ast.For):
                yield node.iter, f"reversed({self.text(node.iter)})"
            elif isinstance(node, ast.Compare):
                yield from ((node, self.text(node).replace(*words)) for words in MEMBERSHIP)
            elif isinstance(node, ast.Call) and self.text(node.func) == "reversed":
                yield from ((node, self.text(argument)) for argument in node.args)
            for operand in operands(node):
                if isinstance(operand, (ast.Name, ast.Call, ast.Subscript)):
                    yield from ((operand, sign + self.text(operand)) for sign in ("-", "not "))


def operands(node: ast.AST) -> list[ast.AST]:
    """The parts that may be an index, a bound or a value."""
    if isinstance(node, ast.Call):
        return list(node.args)
    if isinstance(node, ast.Subscript):
        return [node.slice]
    if isinstance(node, (ast.Assign, ast.AugAssign, ast.Return)):
        return [node.value] if node.value else []
    if isinstance(node, (ast.Compare, ast.Slice, ast.Tuple, ast.IfExp)):
        return list(ast.iter_child_nodes(node))
    return []


def neighbours(node: ast.AST) -> list[tuple[ast.AST, ast.AST]]:
    """The parts that may stand in the wrong order."""
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        return [(node.value.slice, node.slice)]
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
        return [(node.left, node.right)]
    parts = node.args if isinstance(node, ast.Call) else node.elts if isinstance(node, ast.Tuple) else []
    return list(zip(parts, parts[1:]))
