// OpenSpiel plays Nim and tic-tac-toe by its own rules, and we must agree on every position.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { gametree, root, run } from "./support/tool.js";

// For each position: its value to the mover, and where each move leads.
const WALK = `
import json, sys, pyspiel

name, parameters = json.load(sys.stdin)
game, seen = pyspiel.load_game(name, parameters), {}

def label(state):
    if name == "nim":
        return "[" + ",".join(str(state).split(":")[1].split()) + "]"
    return str(state).upper().replace("\\n", "/")

def move(state, action):
    if name == "nim":
        return state.action_to_string(action).replace("pile:", "").replace(", take", "").rstrip(";")
    return str(action + 1)

def walk(state):
    if label(state) not in seen:
        moves = {move(state, action): walk(state.child(action)) for action in state.legal_actions()}
        result = int(state.returns()[len(state.history()) % 2])
        value = max((-seen[child]["value"] for child in moves.values()), default=result)
        seen[label(state)] = {"value": value, "moves": moves}
    return label(state)

walk(game.new_initial_state())
print(json.dumps(seen))
`;

function theirs(name, parameters = {}) {
  return JSON.parse(run(join(root, ".venv/bin/python"), ["-c", WALK], { input: JSON.stringify([name, parameters]) }));
}

function ours(...game) {
  const { nodes, edges } = JSON.parse(gametree("tree", ...game, "--view", "dag", "--format", "json"));
  const positions = Object.fromEntries(nodes.map((node) => [node.position, { value: node.to_go, moves: {} }]));
  for (const { from, to, move } of edges) positions[nodes[from].position].moves[move] = nodes[to].position;
  return positions;
}

test("tic-tac-toe has the same positions, moves and values", () => {
  const positions = ours("--game", "tictactoe");
  assert.equal(Object.keys(positions).length, 5478);
  assert.deepEqual(positions, theirs("tic_tac_toe"));
});

test("so has Nim, played either way", () => {
  for (const heaps of [[3, 4, 5], [1, 1, 1, 2], [0, 6]]) {
    for (const misere of [false, true]) {
      assert.deepEqual(
        ours(heaps.join(), "--game", "nim", ...(misere ? ["--misere"] : [])),
        theirs("nim", { pile_sizes: heaps.join(";"), is_misere: misere }),
      );
    }
  }
});
