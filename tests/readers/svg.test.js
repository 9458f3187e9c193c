// Chromium measures our own SVG.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { newPage } from "./support/browser.js";
import { misplacedText } from "./support/layout.js";
import { COURSE_TREES, GAMES, NAME_PAIRS, NODE_NAMES, VIEWS, gambitWith, rowOf, treeWith } from "./support/rows.js";
import { gametree, scratch } from "./support/tool.js";

/** Opens the picture as a file, so that it must be well-formed XML. */
async function show(page, ...args) {
  const path = join(scratch, "picture.svg");
  writeFileSync(path, gametree(...args, "--format", "svg"));
  await page.goto(pathToFileURL(path).href);
  assert.equal(await page.locator("parsererror").count(), 0);
  return page.locator(":root");
}

/** Runs in the page: the smallest text once the picture is shrunk to a column of 800 px. */
function smallestText(picture) {
  const sizes = [...picture.querySelectorAll("text")].map((text) => parseFloat(getComputedStyle(text).fontSize));
  return Math.min(...sizes) * Math.min(1, 800 / picture.width.baseVal.value);
}

test("no label overlaps another or leaves its box", async (t) => {
  const page = await newPage(t);
  const calls = [
    ...GAMES,
    ["[]"],
    [rowOf(6)],
    [rowOf(20)],
    [rowOf(12), "--game", "runs"],
    ["-999999999999999,888888888888888,-7,444444444444444", "--labels", "full"],
    ["1,-5,233,-7", "--players", "张三（先手）,李四李四李四李四", "--lang", "zh-Hant", "--title", "题".repeat(200)],
    ["1,5,233,7", "--labels", "classic", "--direction", "right", "--players", `${"W".repeat(40)},i`],
  ];
  for (const call of calls) {
    for (const view of VIEWS) {
      const picture = await show(page, "tree", ...call, "--view", view);
      assert.deepEqual(await picture.evaluate(misplacedText), [], `${call} ${view}`);
    }
  }
  for (const game of [...GAMES, ["-999999999999999,8,-7", "--lang", "zh"]]) {
    assert.deepEqual(await (await show(page, "table", ...game, "--trace")).evaluate(misplacedText), [], `${game}`);
    const step = await show(page, "steps", ...game, "--method", "table", "--step", "1");
    assert.deepEqual(await step.evaluate(misplacedText), [], `${game}, at a step`);
  }
});

/** Runs in the page: the texts that lie on another, on a shape not their own, or outside the picture. */
function collisions(picture) {
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  const frame = picture.getBoundingClientRect();
  const placed = (selector) => [...picture.querySelectorAll(selector)].map((item) => [item, item.getBoundingClientRect()]);
  const [texts, shapes] = [placed("text"), placed(".node > rect, .node > path:not(.grid), .label > rect")];
  return texts
    .filter(([text, box]) =>
      box.left < frame.left || box.right > frame.right || box.bottom > frame.bottom ||
      texts.some(([other, its]) => other !== text && overlap(box, its)) ||
      shapes.some(([shape, its]) => shape.parentNode !== text.parentNode && overlap(box, its)))
    .map(([text]) => text.textContent);
}

test("nor does any in a tree of leaves, in Nim or in tic-tac-toe", async (t) => {
  const page = await newPage(t);
  const uneven = "[[1,2],[0,1,[3,4]],-4.01,[[-12.75,100000.5],7]]";
  const calls = [
    [uneven, "--game", "leaves", "--root", "min", "--lang", "zh"],
    [uneven, "--game", "leaves", "--labels", "full", "--direction", "right"],
    [rowOf(27), "--game", "leaves", "--branching", "3"],
    [rowOf(1024), "--game", "leaves", "--branching", "2", "--players", "Maximilian,张三（先手）"],
    ["1,2,2", "--game", "nim"],
    ["3,4,5", "--game", "nim", "--labels", "full"],
    ["XOX/.O./.X.", "--game", "tictactoe", "--lang", "zh-Hant"],
    ["--game", "tictactoe", "--fit", "800x600"],
    ["9,1,8,2,7", "--labels", "minimal"],
  ];
  for (const call of calls) {
    for (const view of VIEWS) {
      const picture = await show(page, "tree", ...call, "--view", view);
      assert.ok((await picture.locator(".node").count()) > 1);
      assert.deepEqual(await picture.evaluate(collisions), [], `${call} ${view}`);
    }
  }
});

test("nor in a course's tree, whose names stay text", async (t) => {
  const page = await newPage(t);
  for (const call of COURSE_TREES) {
    for (const options of [[], ["--direction", "right"], ["--lang", "zh-Hans", "--labels", "full"]]) {
      assert.deepEqual(await (await show(page, "tree", ...call, ...options)).evaluate(collisions), [], `${call} ${options}`);
    }
  }
  for (const name of NAME_PAIRS.flat()) {
    const labels = await (await show(page, "tree", ...gambitWith(name))).locator(".label text, .caption text").allTextContents();
    assert.deepEqual(labels.filter((label) => label.includes(name)), [`${name} 1/3`, name, name]);
  }
  for (const name of NODE_NAMES) {
    const picture = await show(page, "tree", ...treeWith(name));
    assert.ok((await picture.locator(".node text").allTextContents()).includes(name), name);
    assert.deepEqual(await picture.evaluate(collisions), [], name);
  }
});

test("a textbook's tree has MAX's triangle pointing up, and a bar across each cut", async (t) => {
  const picture = await show(await newPage(t), "tree", "[[3,12,8],[2,4,6],[14,5,2]]", "--game", "leaves", "--view", "alphabeta");
  const pointsUp = await picture.locator(".node > path").evaluateAll((shapes) =>
    shapes.map((shape) => !shape.isPointInFill(new DOMPoint(15, 2))),
  );
  assert.deepEqual(pointsUp, [true, false, false, false]);
  assert.deepEqual(await picture.locator(".node.unvisited").allTextContents(), ["4", "6"]);
  assert.deepEqual(await picture.locator(".cut").allTextContents(), ["2 ≤ α = 3"]);
  assert.equal(await picture.locator(".bar").count(), 1);
});

test("text is large enough in a column of 800 px", async (t) => {
  const page = await newPage(t);
  for (const view of VIEWS) {
    for (const [row, least] of [["1,5,233,7", 12], [rowOf(9), 9], [rowOf(20), 9]]) {
      const size = await (await show(page, "tree", row, "--view", view)).evaluate(smallestText);
      assert.ok(size >= least, `${view} of ${row}: ${size} px`);
    }
  }
});

test("the leaves are in order, and the picture describes itself", async (t) => {
  const picture = await show(await newPage(t), "tree", "1,5,2");
  const leaves = await picture.locator(".node:is(.won1, .won2) .value").evaluateAll((texts) =>
    texts.sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x).map((text) => text.textContent),
  );
  assert.deepEqual(leaves, ["−2", "+4", "+6", "−2"]);
  assert.match(await picture.locator("desc").textContent(), /Best play ends in a loss by 2 for P1/);
});

test("names and titles stay text", async (t) => {
  const page = await newPage(t);
  for (const [first, second] of NAME_PAIRS) {
    const picture = await show(page, "tree", "1,5", "--players", `${first},${second}`, "--title", first);
    assert.deepEqual((await picture.locator(".label").allTextContents()).slice(1, 3), [`${first} takes 5`, `${second} takes 5`]);
    assert.equal(await picture.locator(".legend text").first().textContent(), first);
    assert.deepEqual(await picture.evaluate(misplacedText), []);
  }
});
