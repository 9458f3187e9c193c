// Graphviz lays out our DOT.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BOARD, CHANCE, COURSE_TREES, GAMES, NAME_PAIRS, NODE_NAMES, OTHER_GAMES, TEXTBOOK, VIEWS, gambitWith, rowOf, treeWith } from "./support/rows.js";
import { gametree, graphOf, run } from "./support/tool.js";

/** The nodes and edges that `dot` draws, with their text and places. */
function layOut(...args) {
  const graph = JSON.parse(run("dot", ["-Tjson"], { input: gametree("tree", ...args, "--format", "dot") }));
  const text = (item) => (item._ldraw_ ?? []).flatMap((step) => step.text ?? []).join("\n");
  const axis = graph.rankdir === "LR" ? (pos) => -pos[1] : (pos) => Number(pos[0]);
  const nodes = graph.objects.map((node) => ({ ...node, text: text(node), place: axis(node.pos.split(",")) }));
  const edges = (graph.edges ?? []).map((edge) => ({ from: edge.tail, to: nodes[edge.head], text: text(edge), odds: text({ _ldraw_: edge._hldraw_ }) }));
  return { nodes, edges, caption: text(graph) };
}

test("every view of every game has the nodes and edges of its JSON", () => {
  for (const game of [...GAMES, ...OTHER_GAMES, ["[]"]]) {
    for (const view of VIEWS) {
      const data = graphOf(...game, "--view", view);
      for (const theme of ["light", "plain"]) {
        const { nodes, edges } = layOut(...game, "--view", view, "--theme", theme);
        assert.deepEqual([nodes.length, edges.length], [data.nodes.length, data.edges.length]);
      }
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

test("a textbook's triangles have their text beside them, clear of their neighbours'", () => {
  const nodes = layOut(...TEXTBOOK, "--view", "alphabeta").nodes.slice(0, 4);
  assert.deepEqual(nodes.map(({ shape }) => shape), ["triangle", "invtriangle", "invtriangle", "invtriangle"]);
  assert.equal(nodes[2].text, "C\n≤ 2\nα 3\nβ +∞\n2 ≤ α = 3");
  const reaches = nodes.slice(1).map((node) => {
    const corners = node._draw_.find((step) => step.points).points.map(([x]) => x);
    const [letter, , ...beside] = node._ldraw_.filter((step) => step.text).map(({ pt, width }) => [pt[0], pt[0] + width]);
    assert.ok(letter[1] <= Math.min(...corners) + 1 && beside.every(([left]) => left >= Math.max(...corners) - 1), node.text);
    return [letter[0], Math.max(...beside.map(([, right]) => right))];
  });
  assert.ok(reaches[0][1] < reaches[1][0] && reaches[1][1] < reaches[2][0]);
});

test("a course's tree is laid out, with a circle for chance and its own names", () => {
  for (const call of [...COURSE_TREES, ...NAME_PAIRS.flat().map(gambitWith)]) assert.equal(layOut(...call).nodes.length, graphOf(...call).nodes.length);
  const { nodes, edges } = layOut(...CHANCE);
  const [, , across, down] = nodes[1]._draw_.find((step) => step.rect).rect;
  assert.ok(Math.abs(across - down) < 1, `${across} by ${down}`);
  assert.deepEqual(edges.map(({ odds }) => odds).filter(Boolean), ["1/2", "1/3", "1/6"]);
  for (const name of NODE_NAMES) assert.equal(layOut(...treeWith(name)).nodes[1].text.split("\n")[0], name);
});

test("the rows of a board line up", () => {
  for (const theme of ["light", "plain"]) {
    const rows = layOut(...BOARD, "--theme", theme).nodes[0]._ldraw_.filter((step) => step.text).slice(0, 3);
    assert.deepEqual(rows.map(({ text }) => text), ["XOX", "OO·", "·X·"]);
    assert.equal(new Set(rows.map(({ pt, width }) => `${pt[0]} ${width}`)).size, 1);
  }
});

test("a folded tree says so", () => {
  assert.match(layOut(rowOf(9), "--theme", "plain").caption, /Folded: \d+ of/);
  assert.match(layOut(rowOf(5000)).caption, /Folded: \d+ of/);
});

test("names and titles stay text", () => {
  for (const [first, second] of NAME_PAIRS) {
    const { edges, caption } = layOut("1,5", "--players", `${first},${second}`, "--title", second);
    assert.deepEqual(edges.slice(1, 3).map(({ text }) => text), [`${first} takes 5`, `${second} takes 5`]);
    assert.ok(caption.startsWith(`${second}\n`), caption);
    // A board's label is in Graphviz's HTML, which has its own escapes.
    assert.ok(layOut(...BOARD, "--players", `${first},${second}`).nodes[2].text.endsWith(`\n${second} wins`), second);
    assert.ok(layOut(...BOARD, "--players", `${second},${first}`).nodes[2].text.endsWith(`\n${first} wins`), first);
  }
});
