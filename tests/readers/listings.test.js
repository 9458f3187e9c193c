// The page's listings for games without a solution of their own, run in Python.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gametree, root, run } from "./support/tool.js";

const template = readFileSync(join(root, "templates/code/any-game.txt"), "utf8");
// As under alpha-beta's usual convention.
const sections = template.replaceAll("{cut}", ">=").replaceAll("{order}", "").split("# == ");
const listing = (name) => sections.find((section) => section.startsWith(`${name}\n`)).slice(name.length);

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
is_over, gain, worth_to_mover = lambda heaps: not any(heaps), lambda move: 0, lambda heaps: -1`;

const [front, tree] = [["1,2,3,7,-4", "--game", "front"], ["[[3,12,8],[2,4,6],[14,5,2]]", "--game", "leaves"]];
const pile = ["8", "--game", "stones", "--take", "3"];

for (const [name, game, call, input] of [
  ["minimax", TREE, "minimax(start, True)", tree],
  ["alphabeta", TREE, "search(start, True, -inf, inf)", tree],
  ["cache", NIM, "best(start)", ["1,2,2", "--game", "nim"]],
  ["row-cache", FRONT, "best(start)", front],
  ["row-table", FRONT, "dp[start]", front],
  ["pile-cache", "take = 3", "2 * wins(8) - 1", pile],
  ["pile-table", "take, size = 3, 8", "2 * win[8] - 1", pile],
]) {
  test(`${name} gives the value of its run, and makes as many calls`, () => {
    const counted = listing(name).replace(/# @call/, "\n    calls.append(1)");
    const program = `calls, cache = [], {}\n${game}\n${counted}\nprint([${call}, len(calls)])`;
    const last = JSON.parse(gametree("steps", ...input, "--method", name.split("-").at(-1), "--format", "json")).steps.at(-1);
    assert.deepEqual(JSON.parse(run("python3", ["-c", program])), [last.value, name.endsWith("table") ? 0 : last.calls]);
    assert.ok(listing(name).includes(last.line), last.line);
  });
}
