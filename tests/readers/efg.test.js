// OpenSpiel loads our EFG, and solves it by its own search. Gambit loads it too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CHANCE, GAMES, NAMES, OTHER_GAMES, rowOf } from "./support/rows.js";
import { attempt, gametree, python, run } from "./support/tool.js";

const SOLVE = `
import json, sys, pyspiel
from open_spiel.python.algorithms import minimax
games = map(pyspiel.load_efg_game, json.load(sys.stdin))
print(json.dumps([minimax.alpha_beta_search(game, maximizing_player_id=0)[0] for game in games]))
`;

function solved(files) {
  return JSON.parse(run(python, ["-c", SOLVE], { input: JSON.stringify(files) }));
}

test("every game has our value: whole, folded and as a strategy", () => {
  const games = [...GAMES, ...OTHER_GAMES.slice(0, 3), ["[[-4.01,2],-5]", "--game", "leaves"], ["-3,5,-2"], ["7"], [rowOf(9)]];
  const results = games.map((game) => JSON.parse(gametree("solve", ...game, "--json")));
  const values = results.map((result) => result.difference ?? result.value);
  for (const options of [[], ["--max-nodes", "9"], ["--view", "strategy"]]) {
    assert.deepEqual(solved(games.map((game) => gametree("tree", ...game, ...options, "--format", "efg"))), values);
  }
});

const EXPECT = `
import io, json, sys, pygambit, pyspiel
from open_spiel.python.algorithms import minimax
def values(file):
    start = pyspiel.load_efg_game(file).new_initial_state()
    equilibrium = pygambit.nash.lp_solve(pygambit.read_efg(io.StringIO(file)), rational=True).equilibrium
    return minimax.expectiminimax(start, 99, None, 0)[0], str(equilibrium.payoffs["MAX"])
print(json.dumps([values(file) for file in json.load(sys.stdin)]))
`;

test("trees with chance have our value: exactly in Gambit, and in OpenSpiel's floating point", () => {
  const trees = [CHANCE[0], "chance([1,2], 0.5, min(4, [7,-3]))", "A: min(B: chance(0.1*[5,-1], 0.9*chance(1,2,4)), C: [3,2/7])"];
  const files = trees.map((tree) => gametree("tree", tree, "--game", "leaves", "--format", "efg"));
  const results = JSON.parse(run(python, ["-c", EXPECT], { input: JSON.stringify(files) }));
  trees.forEach((tree, i) => {
    const [ours, [rounded, exact]] = [JSON.parse(gametree("solve", tree, "--game", "leaves", "--json")), results[i]];
    assert.equal(exact, ours.exact);
    assert.ok(Math.abs(rounded - ours.value) < 1e-9, `${tree}: ${rounded}`);
  });
});

test("Gambit loads every game, and our own text is as plain as its version 16 demands", () => {
  const long = [["0,0,0,0,0,0,0", "--game", "runs"], [rowOf(99), "--depth", "2"]];
  const files = [...GAMES, ...OTHER_GAMES, ...long].map((game) => gametree("tree", ...game, "--lang", "zh-Hans", "--format", "efg"));
  for (const file of files) assert.doesNotMatch(file, /[^ -~\n]| {2}|<U\+/);
  const load = "import io, json, sys, pygambit; print([pygambit.read_efg(io.StringIO(file)).is_const_sum for file in json.load(sys.stdin)].count(True))";
  assert.equal(Number(run(python, ["-c", load], { input: JSON.stringify(files) })), files.length);
});

test("no name breaks the file", () => {
  const runs = NAMES.map((name) => attempt("tree", "1,5,2", "--format", "efg", "--players", `${name},B`, "--title", name));
  assert.deepEqual(NAMES.filter((_, i) => runs[i].status !== 0), ['a"b']);
  const files = runs.filter(({ status }) => status === 0).map(({ stdout }) => stdout);
  assert.deepEqual(solved(files), Array(NAMES.length - 1).fill(-2));
});
