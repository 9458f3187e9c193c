// Three releases of Mermaid draw our diagrams in Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { newPage } from "./support/browser.js";
import { contrast, labelContrasts } from "./support/colour.js";
import { BOARD, CHANCE, COURSE_TREES, GAMES, NAME_PAIRS, NODE_NAMES, OTHER_GAMES, TEXTBOOK, THREE_PLAYERS, VIEWS, rowOf, treeWith } from "./support/rows.js";
import { gametree, graphOf, root } from "./support/tool.js";

const FOLDED = [
  [rowOf(9)],
  [rowOf(20)],
  [rowOf(20), "--theme", "plain"],
  [rowOf(12), "--view", "alphabeta"],
  [rowOf(30).replace(/\d(\d)/g, "$1"), "--view", "dag"],
  [rowOf(30), "--view", "memo"],
  ["--game", "tictactoe"],
  ["7,8,9", "--game", "nim", "--view", "dag"],
];

/** Runs in the page: what a reader would see. */
async function look(source) {
  window.drawings = (window.drawings ?? 0) + 1;
  const drawn = await window.mermaid.render(`diagram${window.drawings}`, source);
  document.body.innerHTML = drawn.svg ?? drawn;
  const select = (selector) => [...document.querySelectorAll(selector)];
  // Labels are HTML up to version 12, and SVG text in 13.
  const lines = (element) => [...element.querySelectorAll("text > tspan, text:not(:has(tspan))")].map((line) => line.textContent);
  const words = (element) => element.querySelector("span")?.innerText ?? lines(element).join("\n");
  const nodes = select("g.node").map((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const bold = [...node.querySelectorAll("b, tspan")].filter((part) => getComputedStyle(part).fontWeight >= 600);
    // How much wider its shape is near the foot than near the head.
    const shape = node.querySelector("polygon, path, rect, circle");
    const box = shape.getBBox();
    const covers = (depth) => shape.isPointInFill(new DOMPoint(box.x + 3, box.y + box.height * depth));
    const flare = covers(0.99) - covers(0.01);
    return { id: Number((node.dataset.id ?? node.id).match(/n(\d+)/)[1]), text: words(node), x: x + width / 2, y: y + height / 2, flare, bold: bold.map((part) => part.textContent).join("") };
  });
  return {
    nodes: nodes.sort((a, b) => a.id - b.id),
    labels: select("g.edgeLabel").map(words),
    strokes: select(".flowchart-link").map((edge) => getComputedStyle(edge.querySelector("path") ?? edge).stroke),
    title: document.querySelector(".flowchartTitleText")?.textContent,
    width: document.querySelector("svg").viewBox.baseVal.width,
    height: document.querySelector("svg").viewBox.baseVal.height,
    font: parseFloat(getComputedStyle(document.querySelector("g.node :is(span, text)")).fontSize),
  };
}

async function reader(t, release, theme = "default") {
  const page = await newPage(t);
  await page.addScriptTag({ path: join(root, "node_modules", release, "dist/mermaid.min.js") });
  await page.evaluate((theme) => window.mermaid.initialize({ startOnLoad: false, theme }), theme);
  return async (...args) => {
    const source = gametree("tree", ...args);
    return { page, source, ...(await page.evaluate(look, source)) };
  };
}

function edgesOf(source) {
  return [...source.matchAll(/^ {2}n(\d+) \S+\|.*\| n(\d+)$/gm)].map(([, from, to]) => [Number(from), Number(to)]);
}

function assertAllDrawn({ source, nodes, labels }) {
  assert.equal(nodes.length, source.match(/:::/g).length);
  assert.equal(labels.length, edgesOf(source).length);
  for (const { text } of nodes) assert.match(text, /^(\[.*\]|\d+ stones?)\n|^(minimax )?[-+]?\d+$/);
}

for (const release of ["mermaid9", "mermaid11", "mermaid"]) {
  test(`${release}: the tree of three numbers has its text and its leaves in order`, async (t) => {
    const { nodes, labels } = await (await reader(t, release))("1,5,2");
    assert.deepEqual([nodes.length, labels.length], [11, 10]);
    assert.deepEqual([nodes[1].text, labels[0]], ["[5,2]\ndiff +1\n-2", "P1 takes 1"]);
    const leaves = nodes.filter(({ text }) => !text.startsWith("[")).sort((a, b) => a.x - b.x);
    assert.deepEqual(leaves.map(({ text }) => text.slice(-2)), ["-2", "+4", "+6", "-2"]);
  });

  test(`${release}: four numbers fit a column, and can be read on both themes`, async (t) => {
    for (const [theme, paper] of [["default", "rgb(255, 255, 255)"], ["dark", "rgb(13, 17, 23)"]]) {
      const draw = await reader(t, release, theme);
      for (const row of ["1,5,233,7", "1,9,3,2"]) {
        const { page, width, strokes } = await draw(row);
        await page.evaluate((paper) => (document.body.style.background = paper), paper);
        const labels = (await labelContrasts(page, "svg")).filter(({ isOnEdge }) => !isOnEdge);
        assert.equal(labels.length, 3 * 15 + 8);
        assert.ok(width <= 800, `${width} px`);
        assert.equal(strokes.length, 22);
        assert.deepEqual(labels.filter((label) => label.contrast < 4.5), []);
        for (const stroke of strokes) assert.ok(contrast(stroke, paper) >= 3, stroke);
      }
    }
  });

  test(`${release}: the left move is drawn first in every view`, async (t) => {
    const draw = await reader(t, release);
    for (const view of VIEWS) {
      const { source, nodes } = await draw("1,9,3,2", "--view", view);
      const [edges, axis] = [edgesOf(source), source.includes("flowchart LR") ? "y" : "x"];
      const forks = edges.filter(([from], i) => edges[i + 1]?.[0] === from);
      assert.ok(forks.length > 0);
      for (const [from] of forks) {
        const [left, right] = edges.filter((edge) => edge[0] === from).map(([, to]) => nodes[to][axis]);
        assert.ok(left < right, `${view}: below n${from}`);
      }
    }
  });

  test(`${release}: short, long and folded rows render, and so does every game`, async (t) => {
    const draw = await reader(t, release);
    for (const length of [0, 1, 9]) assertAllDrawn(await draw(rowOf(length)));
    for (const view of VIEWS) assertAllDrawn(await draw(rowOf(view === "alphabeta" ? 12 : 30), "--view", view));
    for (const game of GAMES) assertAllDrawn(await draw(...game));
    const long = await draw(rowOf(5000));
    assertAllDrawn(long);
    assert.ok(long.nodes.some(({ text }) => text.endsWith("folded")));
    assert.equal((await draw("5,5,5,5")).nodes.length, 23);
  });

  test(`${release}: the other games and minimal labels render in every view`, async (t) => {
    const draw = await reader(t, release);
    for (const game of OTHER_GAMES) {
      for (const view of VIEWS) {
        const { nodes, strokes } = await draw(...game, "--view", view);
        const data = graphOf(...game, "--view", view);
        assert.deepEqual([nodes.length, strokes.length], [data.nodes.length, data.edges.length]);
        for (const { text } of nodes) assert.doesNotMatch(text, /[<#&]|^$/);
      }
    }
    const { nodes } = await draw(...TEXTBOOK, "--view", "alphabeta");
    assert.deepEqual(nodes.slice(0, 5).map(({ flare }) => flare), [1, -1, -1, -1, 0]);
    assert.deepEqual(nodes.slice(0, 4).map(({ bold }) => bold), ["3", "3", "≤ 2", "2"]);
    assert.match(nodes[2].text, /α 3, β \+∞\n2 ≤ α = 3$/);
    assert.match((await draw(...BOARD)).nodes[0].text, /^ＸＯＸ\nＯＯ・\n・Ｘ・\n/);
  });

  test(`${release}: a course's tree renders, with its probabilities and its own names`, async (t) => {
    const draw = await reader(t, release);
    for (const call of COURSE_TREES) assert.equal((await draw(...call)).nodes.length, graphOf(...call).nodes.length);
    const inner = (await draw(...THREE_PLAYERS)).nodes.slice(0, 5);
    assert.deepEqual(inner.map(({ text }) => text.replaceAll("\n", "")), ["A(5, 2, 5)", "B(1, 6, 6)", "C(5, 2, 5)", "D(1, 6, 6)", "E(6, 1, 2)"]);
    assert.deepEqual(inner.map(({ bold }) => bold.trim()), ["5", "6", "2", "6", "2"]);
    const { page, labels } = await draw(...CHANCE);
    assert.deepEqual(labels.filter(Boolean), ["1/2", "1/3", "1/6"]);
    assert.equal(await page.locator("g.node circle").count(), 1);
    for (const name of NODE_NAMES) assert.equal((await draw(...treeWith(name))).nodes[1].text.replaceAll("\ufeff", "").split("\n")[0], name);
    assert.match((await draw(...BOARD, "--players", "*x*,*y*")).nodes[2].text.replaceAll("\ufeff", ""), /\*y\* wins/);
  });

  test(`${release}: five digits fit a column with minimal labels, and so does what is folded`, async (t) => {
    const draw = await reader(t, release);
    for (const row of ["3,9,1,2,7", "9,0,9,1,9"]) {
      const { source, nodes, width, font } = await draw(row, "--labels", "minimal");
      assert.ok(source.includes("flowchart TD") && nodes.length === 47 && width <= 800 && font >= 12, `${width} px`);
    }
    for (const call of FOLDED) {
      const { source, width, font } = await draw(...call);
      assert.match(source, /%% Folded/);
      assert.ok(font * Math.min(1, 800 / width) >= 11, `${call}: ${width} px`);
    }
    const { width, height } = await draw(rowOf(20), "--fit", "800x600");
    assert.ok(width <= 800 && height <= 600, `${width} × ${height} px`);
  });

  test(`${release}: the plain theme keeps its two lines, and survives the loss of any edge`, async (t) => {
    const { page, source, nodes } = await (await reader(t, release))("1,5,2", "--theme", "plain");
    assert.deepEqual([nodes.length, nodes[1].text], [11, "[5,2]\ndiff +1\n-2"]);
    const pens = await page.$$eval(".flowchart-link", (edges) => edges.map((edge) => getComputedStyle(edge.querySelector("path") ?? edge)).map((pen) => [parseFloat(pen.strokeWidth), pen.strokeDasharray]));
    const thickest = Math.max(...pens.map(([width]) => width));
    assert.equal(pens.filter(([width]) => width === thickest).length, 3);
    assert.equal(pens.filter(([, dashes]) => dashes === pens.at(-1)[1]).length, 3);
    const lines = source.trimEnd().split("\n");
    for (let i = 1; i < lines.length; i++) {
      const { nodes, labels } = await page.evaluate(look, lines.toSpliced(i, 1).join("\n"));
      assert.deepEqual([nodes[0].text, labels.length], ["[1,5,2]\ndiff 0\nminimax -2", 9]);
    }
  });

  test(`${release}: names, titles and negative numbers stay text`, async (t) => {
    const draw = await reader(t, release);
    for (const [first, second] of NAME_PAIRS) {
      const title = [first, second].filter((name) => !/<|&amp;|\\/.test(name)).join(" ") || "none";
      const drawn = await draw("1,5", "--players", `${first},${second}`, "--title", title);
      assert.deepEqual(drawn.labels.slice(1, 3), [`${first} takes 5`, `${second} takes 5`]);
      assert.equal(drawn.title, title);
    }
    const { nodes, labels } = await draw("-1,-2,4");
    assert.deepEqual([nodes[1].text, labels[0]], ["[-2,4]\ndiff -1\n-7", "P1 takes -1"]);
  });
}

test("diagrams at the edge and text limits render", async (t) => {
  const draw = await reader(t, "mermaid11");
  const whole = await draw(rowOf(8));
  assert.equal(whole.nodes.length, 383);
  const row = Array.from({ length: 8 }, (_, i) => 10 ** 14 + i * i).join();
  assertAllDrawn(await draw(row, "--players", `${"!".repeat(40)},${"?".repeat(40)}`));
});
