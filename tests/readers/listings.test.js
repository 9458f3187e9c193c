// The page's listings for games without a solution of their own, run in Python.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOUNDED, CHANCE, TEXTBOOK, THREE_PLAYERS } from "./support/rows.js";
import { binary, gametree, run } from "./support/tool.js";

/** The code that the page exports for the run of these arguments. */
function listing([row, ...options]) {
  const keys = options.join(" ").replace(/--(\w+) (\S+) ?/g, "&$1=$2");
  const event = { link: `row=${encodeURIComponent(row)}${keys}`, change: "export=code&save=text" };
  return JSON.parse(run(binary, ["engine"], { input: JSON.stringify(event) })).export.text;
}

const FRONT = `
empty, start = (), (1, 2, 3, 7, -4)
moves = lambda row: [row[:k] for k in range(1, min(3, len(row)) + 1)]
after, gain = lambda row, move: row[len(move):], sum
positions = lambda: [start[i:] for i in reversed(range(len(start)))]`;
const TREE = `
start, inf = ((3, 12, 8), (2, 4, 6), (14, 5, 2)), float("inf")
moves, after, result = lambda node: node, lambda node, move: move, lambda leaf: leaf
is_over = lambda node: isinstance(node, int)`;
const NIM = `
start = (1, 2, 2)
moves = lambda heaps: [(i, k) for i, size in enumerate(heaps) for k in range(1, size + 1)]
after = lambda heaps, move: tuple(size - move[1] * (i == move[0]) for i, size in enumerate(heaps))
is_over, mover_has_won = lambda heaps: not any(heaps), lambda heaps: False
children_before_parents = lambda: [(a, b, c) for a in range(2) for b in range(3) for c in range(3)]`;
const DICE = `
from types import SimpleNamespace as Node
fork = lambda kind, *children, odds=(): Node(is_max=kind == "max", is_chance=kind == "chance", children=children, odds=odds)
leaf = lambda value: Node(is_max=False, children=(), value=value)
start = fork("max", fork("chance", leaf(8), leaf(24), leaf(-13), odds=(1 / 2, 1 / 3, 1 / 6)), fork("min", leaf(7), leaf(15)))
moves, after, probabilities = lambda node: node.children, lambda node, move: move, lambda node: node.odds
is_over, result = lambda node: not node.children, lambda node: node.value`;
const PRUNED_DICE = `${DICE}\ninf, outcomes = float("inf"), lambda node: zip(node.odds, node.children)`;
const COINS = `${PRUNED_DICE}
LOW, HIGH = -2, 2
coin = lambda *pairs: fork("chance", *(fork("min", *map(leaf, pair)) for pair in pairs), odds=(1 / 2, 1 / 2))
start = fork("max", coin((2, 2), (1, 2)), coin((0, 2), (-1, 0)))`;
const TUPLES = `${DICE}
grow = lambda it, player=0: leaf(it) if isinstance(it, tuple) else Node(player=player, children=[grow(child, player + 1) for child in it])
start = grow(${THREE_PLAYERS[0]})`;
const GUESSED = `${TREE}\nestimate = lambda node: node[1]`;

const front = ["1,2,3,7,-4", "--game", "front"];
const pile = ["8", "--game", "stones", "--take", "3"];
const guessed = ["[[3,12,8]~12,[2,4,6]~4,[14,5,2]~5]", "--game", "leaves", "--lookahead", "1"];

for (const [method, game, call, input] of [
  ["minimax", TREE, "minimax(start, True)", TEXTBOOK],
  ["alphabeta", TREE, "search(start, True, -inf, inf)", TEXTBOOK],
  ["minimax", DICE, "expectimax(start, True)", CHANCE],
  ["alphabeta", PRUNED_DICE, "search(start, True, -inf, inf)", CHANCE],
  ["alphabeta", COINS, "search(start, True, -inf, inf)", BOUNDED],
  ["minimax", TUPLES, "payoffs(start)[0]", THREE_PLAYERS],
  ["minimax", GUESSED, "minimax(start, True, 1)", guessed],
  ["alphabeta", GUESSED, "search(start, True, -inf, inf, 1)", guessed],
  ["cache", NIM, "2 * wins(start) - 1", ["1,2,2", "--game", "nim"]],
  ["table", NIM, "2 * win[start] - 1", ["1,2,2", "--game", "nim"]],
  ["cache", FRONT, "best(start)", front],
  ["table", FRONT, "dp[start]", front],
  ["cache", "take = 3", "2 * wins(8) - 1", pile],
  ["table", "take, size = 3, 8", "2 * win[8] - 1", pile],
]) {
  test(`${call} by ${method} gives the value of its run on ${input[0]}, and makes as many calls`, () => {
    const code = listing([...input, "--method", method]);
    const counted = code.replace(/^def .*/m, "$&\n    calls.append(1)");
    const [value, calls] = JSON.parse(run("python3", ["-c", `calls, cache = [], {}\n${game}\n${counted}\nprint([${call}, len(calls)])`]));
    const last = JSON.parse(gametree("steps", ...input, "--method", method, "--format", "json")).steps.at(-1);
    assert.ok(Math.abs(value - (last.value ?? last.payoffs[0])) < 1e-9, `${value}`);
    assert.equal(calls, method === "table" ? 0 : last.calls);
    assert.ok(code.includes(last.line), last.line);
  });
}
