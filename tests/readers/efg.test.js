// OpenSpiel loads our EFG, and solves it by its own search. Gambit loads it too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CHANCE, GAMES, NAMES, OTHER_GAMES, THREE_PLAYERS, rowOf } from "./support/rows.js";
import { attempt, binary, gametree, python, run } from "./support/tool.js";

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

// Each player takes the first move that Gambit values highest. Gambit then confirms the equilibrium, and gives its payoffs.
const BY_GAMBIT = `
import io, itertools, json, random, sys, pygambit

def equilibrium(game):
    profile = game.mixed_behavior_profile(rational=True)
    def settle(*moves):
        node = pygambit.H.path(*moves)
        actions = game.get_actions(node)
        for action in actions:
            settle(*moves, action)
        if actions and (player := game.get_player(node)) in game.players:
            values = profile.history_values[player]
            profile[node] = {max(actions, key=lambda it: values[game.get_histories(pygambit.H.path(*moves, it))[0]]): 1}
    settle()
    assert profile.agent_max_regret() == 0
    return [str(profile.payoffs[player]) for player in game.players]

def random_game(seed):
    dice, numbers, players = random.Random(seed), itertools.count(1), ["Ann", "Bo Li", "Cy", "Di"][: 2 + seed % 3]
    def node(depth):
        number = next(numbers)
        outcome = f'{number} "o{number}" {{ {" ".join(f"{dice.randint(-9, 9)}/2" for _ in players)} }}'
        if depth == 3 or depth > 0 and dice.random() < 0.2:
            return f't "" {outcome}'
        chance = f'c "" {number} "" {{ "rain" 1/3 "sun" 2/3 }}'
        player = f'p "" {dice.randint(1, len(players))} {number} "" {{ "up" "down" }}'
        return f"{dice.choice([chance, player, player])} {dice.choice([0, 0, outcome])} {node(depth + 1)} {node(depth + 1)}"
    cast = " ".join(map(json.dumps, players))
    return pygambit.read_efg(io.StringIO(f'EFG 2 R "A game" {{ {cast} }} "" {node(0)}')).to_efg()

files = json.load(sys.stdin) or [random_game(seed) for seed in range(30)]
print(json.dumps([[file, equilibrium(pygambit.read_efg(io.StringIO(file)))] for file in files]))
`;

test("Gambit agrees on the payoffs of the files that it writes, and of those that we write from them", () => {
  const byGambit = (files) => JSON.parse(run(python, ["-c", BY_GAMBIT], { input: JSON.stringify(files) }));
  const ours = (file, ...options) => run(binary, [...options, "--game", "payoffs", "--file", "-"], { input: file });
  const theirs = byGambit([]);
  for (const [file, payoffs] of theirs) {
    const answer = JSON.parse(ours(file, "solve", "--json"));
    assert.deepEqual(answer.payoffs, payoffs.map((text) => text.split("/").map(Number).reduce((above, below) => above / below)), file);
  }
  const rewritten = byGambit([...theirs.map(([file]) => file), THREE_PLAYERS[0]].map((file) => ours(file, "tree", "--format", "efg")));
  assert.deepEqual(rewritten.map(([, payoffs]) => payoffs), [...theirs.map(([, payoffs]) => payoffs), ["5", "2", "5"]]);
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
