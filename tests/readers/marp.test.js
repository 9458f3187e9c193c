// Marp 5 draws Mermaid with a second implementation, which reads less of the language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parseMermaid, renderMermaidSVG } from "beautiful-mermaid";
import { CHANCE, COURSE_TREES, GAMES, OTHER_GAMES, TEXTBOOK, VIEWS, rowOf } from "./support/rows.js";
import { gametree } from "./support/tool.js";

test("the default diagram can be read in a column, and its two lines have their words and colours", () => {
  const source = gametree("tree", "1,5,233,7");
  const svg = renderMermaidSVG(source);
  // This renderer has spacing of its own. Shrunk to 800 px, its 13 px text must stay near 11 px.
  const width = Number(svg.match(/width="([\d.]+)"/)[1]);
  assert.ok((13 * 800) / width >= 10.8, `${width} px`);
  const { nodes, edges, linkStyles } = parseMermaid(source);
  assert.equal(nodes.get("n2").label, "[1,5,233]\ndiff +7\n<b>-222</b>");
  const drawnIn = (colour) => edges.filter((edge, i) => edge.style !== "solid" && linkStyles.get(i).stroke === colour).map(({ label }) => label);
  assert.deepEqual(drawnIn("#1f9148"), ["best: P1 takes 1", "P2 takes 5", "233", "7"]);
  assert.deepEqual(drawnIn("#dc3b35"), ["greedy: P1 takes 7 ✗", "P2 takes 233", "5", "1"]);
});

test("every game and view keeps all its nodes and edges, and shows no code for a character", () => {
  const calls = [["1,5,233,7"], [rowOf(9)], ...GAMES, ...OTHER_GAMES].flatMap((game) => VIEWS.map((view) => [...game, "--view", view]));
  calls.push(...COURSE_TREES.filter((call) => call.includes("payoffs")), CHANCE, TEXTBOOK, ["1,5,2,4", "--lookahead", "2"], ["1,5,233,7", "--labels", "full"], ["1,5,233,7", "--lang", "zh-Hans"]);
  for (const call of calls) {
    const source = gametree("tree", ...call);
    const { nodes, edges } = parseMermaid(source);
    const labels = [...source.matchAll(/^ {2}n\d+\W+?"(.*)"\W+:::/gm)].map(([, label]) => label.replaceAll("<br/>", "\n"));
    assert.deepEqual([...nodes.values()].map(({ label }) => label), labels, call.join(" "));
    assert.equal(edges.length, source.match(/^ {2}n\d+ [-=]/gm).length, call.join(" "));
    for (const { label = "" } of [...nodes.values(), ...edges]) assert.doesNotMatch(label, /#\d+;/, call.join(" "));
  }
});
