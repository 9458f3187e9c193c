// Graphviz lays out our DOT.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES, NAME_PAIRS, VIEWS, rowOf } from "./support/rows.js";
import { gametree, run } from "./support/tool.js";

/** The nodes and edges that `dot` draws, with their text and places. */
function layOut(...args) {
  const graph = JSON.parse(run("dot", ["-Tjson"], { input: gametree("tree", ...args, "--format", "dot") }));
  const text = (item) => item._ldraw_.flatMap((step) => step.text ?? []).join("\n");
  const axis = graph.rankdir === "LR" ? (pos) => -pos[1] : (pos) => Number(pos[0]);
  const nodes = graph.objects.map((node) => ({ text: text(node), place: axis(node.pos.split(",")) }));
  const edges = (graph.edges ?? []).map((edge) => ({ from: edge.tail, to: nodes[edge.head], text: text(edge) }));
  return { nodes, edges, caption: text(graph) };
}

test("every view of every game has the nodes and edges of its JSON", () => {
  for (const game of [...GAMES, ["[]"]]) {
    for (const view of VIEWS) {
      const data = JSON.parse(gametree("tree", ...game, "--view", view, "--format", "json"));
      const { nodes, edges } = layOut(...game, "--view", view);
      assert.deepEqual([nodes.length, edges.length], [data.nodes.length, data.edges.length]);
    }
  }
});

test("the left move is drawn first in every view", () => {
  for (const view of VIEWS) {
    const { edges } = layOut("1,9,3,2", "--view", view);
    const forks = edges.flatMap((edge, i) => (edges[i + 1]?.from === edge.from ? [[edge, edges[i + 1]]] : []));
    assert.ok(forks.length > 0);
    for (const [left, right] of forks) assert.ok(left.to.place < right.to.place, view);
  }
});

test("a folded tree says so", () => {
  assert.match(layOut(rowOf(5000)).caption, /Folded: \d+ of/);
});

test("names and titles stay text", () => {
  for (const [first, second] of NAME_PAIRS) {
    const { edges, caption } = layOut("1,5", "--players", `${first},${second}`, "--title", second);
    assert.deepEqual(edges.slice(1, 3).map(({ text }) => text), [`${first} takes 5`, `${second} takes 5`]);
    assert.ok(caption.startsWith(`${second}\n`), caption);
  }
});
