// OpenSpiel loads our EFG, and solves it by its own search.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { GAMES, NAMES, rowOf } from "./support/rows.js";
import { attempt, gametree, root, run } from "./support/tool.js";

const SOLVE = `
import json, sys, pyspiel
from open_spiel.python.algorithms import minimax
games = map(pyspiel.load_efg_game, json.load(sys.stdin))
print(json.dumps([minimax.alpha_beta_search(game, maximizing_player_id=0)[0] for game in games]))
`;

function solved(files) {
  return JSON.parse(run(join(root, ".venv/bin/python"), ["-c", SOLVE], { input: JSON.stringify(files) }));
}

test("every game has our value: whole, folded and as a strategy", () => {
  const games = [...GAMES, ["1,5,2"], ["-3,5,-2"], ["7"], [rowOf(9)]];
  const values = games.map((game) => JSON.parse(gametree("solve", ...game, "--json")).difference);
  for (const options of [[], ["--max-nodes", "9"], ["--view", "strategy"]]) {
    assert.deepEqual(solved(games.map((game) => gametree("tree", ...game, ...options, "--format", "efg"))), values);
  }
});

test("no name breaks the file", () => {
  const runs = NAMES.map((name) => attempt("tree", "1,5,2", "--format", "efg", "--players", `${name},B`, "--title", name));
  assert.deepEqual(NAMES.filter((_, i) => runs[i].status !== 0), ['a"b']);
  const files = runs.filter(({ status }) => status === 0).map(({ stdout }) => stdout);
  assert.deepEqual(solved(files), Array(NAMES.length - 1).fill(-2));
});
