// The explorer: what is typed, and each method against an independent trace.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, TWENTY, button, chooseGame, goToLink, isInView, node, open, plain, said, type } from "./support/page.js";
import * as trace from "./support/trace.js";

/** Presses Next until the end, and gives what `look` sees after each press. */
const watch = (page, look) =>
  page.evaluate(`{
    const seen = [];
    for (let next; (next = document.querySelector('.steps .main[aria-disabled="false"]')); seen.push((${look})())) next.click();
    seen;
  }`);

const nodeAtWork = () => ({
  way: document.querySelector(".node.lit").dataset.set.slice("press=".length),
  value: document.querySelector(".node.lit .value")?.textContent,
  lines: document.querySelectorAll(".line.lit").length,
  places: [...document.querySelectorAll(".node")].map((node) => node.getAttribute("transform")).join(),
  top: document.querySelector(".node .value, .node .pending").textContent,
});

const number = (text) => Number(plain(text).replace(/[^\d.-]/g, ""));

async function assertFollows(page, method, expected) {
  await button(page, method).click();
  const seen = await watch(page, nodeAtWork);
  assert.deepEqual(seen.map(({ way, value }, i) => (expected[i]?.length === 2 ? [way, number(value)] : [way])), expected, method);
  assert.ok(seen.every(({ lines, places }) => lines === 1 && places === seen[0].places), "one line is lit, and no node moves");
  return seen;
}

test("a typed row steps through all five methods", async (t) => {
  const [page, row] = [await open(t), [4, 8, 1, 9]];
  await type(page, "nums = [4, 8, 1, 9]");
  const minimax = await assertFollows(page, "Minimax", trace.search(trace.rowGame(row), false));
  assert.ok(minimax.slice(0, -1).every(({ top }) => top === "?"), "the answer waits for the last step");
  await assertFollows(page, "Alpha-beta", trace.search(trace.rowGame(row), true));
  await assertFollows(page, "Memoization", trace.cached(row));
  await assertFollows(page, "Greedy", trace.greedy(row));

  await button(page, "DP table").click();
  const cells = await watch(page, () => {
    const name = (cell) => cell.dataset.set.slice("cell=".length);
    const lit = document.querySelector(".cells .lit");
    return [name(lit), Number(lit.lastChild.textContent.replace("−", "-")), [...document.querySelectorAll(".cells .read")].map(name)];
  });
  assert.deepEqual(cells, trace.table(row));
});

test("a typed tree and a typed board step through minimax and alpha-beta", async (t) => {
  const [page, tree] = [await open(t), [[3, [12, -8.5]], [2, 4, 6], 7, [14, 5, 2]]];
  for (const [name, text, game] of [
    ["Textbook tree", JSON.stringify(tree), trace.treeGame(tree)],
    ["Tic-tac-toe", "XOX/OX./..O", trace.boardGame("XOX/OX./..O")],
  ]) {
    await chooseGame(page, name);
    await type(page, text);
    await assertFollows(page, "Minimax", trace.search(game, false));
    await assertFollows(page, "Alpha-beta", trace.search(game, true));
  }
});

test("the calls light the lines that make them, and every drawn node gets its step", async (t) => {
  const page = await open(t, "method=cache");
  const lines = await watch(page, () => document.querySelector(".line.lit").textContent.trim());
  for (const line of ["left = nums[i] - best(i + 1, j)", "right = nums[j] - best(i, j - 1)", "return cache[i, j]"]) assert.ok(lines.includes(line), line);

  await goToLink(page, "row=4,-10,-20,7&game=runs&whole=1");
  const drawn = await page.locator(".node").evaluateAll((nodes) => nodes.map((node) => node.dataset.set));
  const lit = await watch(page, () => document.querySelector(".node.lit").dataset.set);
  assert.deepEqual(drawn.filter((way) => !lit.includes(way)), []);
  assert.match(await said(page), /^At \[4, -10, -20, 7\], P1 picks the highest of .*, which is \+7\.$/);
});

test("bad input is told with its place, in the reader's language, and the picture stays", async (t) => {
  const page = await open(t, "lang=zh-Hans&step=38");
  await page.locator("#input textarea").fill("1, 5, <b>x</b>");
  await page.waitForSelector(".problem");
  assert.match(await said(page, ".problem"), /^第 1 行第 7 个字符：.*1, 5, <b>/);
  assert.equal(await page.locator("#messages b").count(), 0);
  assert.match(plain(await node(page, "0").textContent()), /1,5,233,7.*\+222/);
  await type(page, "1 ".repeat(1001));
  assert.match(await said(page, ".problem"), /1,000/);
  await type(page, "1 ".repeat(1000));
  assert.equal(await page.locator(".problem").count(), 0);
});

test("a run of millions of steps is dragged through, and Step over finishes the current call", async (t) => {
  const page = await open(t, `row=${TWENTY}`);
  await page.getByRole("slider").fill("1000000");
  assert.match(await said(page, ".progress"), /^1,000,000 of 2,621,438/);
  await page.getByRole("slider").fill("2");
  await button(page, "Step over").click();
  // The call on 19 numbers takes half of all steps but the root's two.
  assert.match(await said(page, ".progress"), /^1,310,719 of/);
  assert.match(await said(page), /^At \[9, 1, .*picks the lowest/);
  await page.keyboard.press("o");
  assert.match(await said(page), /^At \[3, 9, .*picks the lowest/);

  await button(page, "DP table").click();
  await page.getByRole("slider").fill("137");
  assert.ok(await isInView(page.locator(".cells .lit")), "the new cell is in view");
});

test("the variables are those of the current call and of its caller", async (t) => {
  const page = await open(t);
  for (const [link, shown] of [
    ["game=leaves&method=alphabeta&step=8", "2 node 2 is_max True alpha 3 beta +∞ Its caller, at C node C is_max False alpha 3 beta +∞ → 2 best +∞ → 2"],
    ["row=1,5,2&method=cache&step=5", "[5,2] i 1 j 2 left 3 right -3 Its caller, at [1,5,2] i 0 j 2 left -2 right –"],
    ["row=1,5,2&method=minimax&step=1", "[1,5,2] i 0 j 2 diff 0 turn 1 left – right –"],
    ["row=1,5,233,7&method=table&step=5", "[5,233] i 1 j 2 left -228 right 228"],
    ["game=leaves&row=[3,12]&branching=2&step=3", "12 node 12 is_max False Its caller, at A node A is_max True values [3] → [3, 12]"],
    ["game=stones&row=4&method=cache&step=1", "4 stones n 4"],
  ]) {
    await goToLink(page, link);
    assert.equal(await said(page, ".variables"), `Variables at ${shown}`);
  }
});

test("a step moves nothing below the variables", async (t) => {
  for (const options of [LAPTOP, PHONE]) {
    const page = await open(t, `row=${TWENTY}&method=alphabeta`, options);
    const tops = await page.evaluate(() =>
      Array.from({ length: 30 }, () => (document.querySelector(".steps .main").click(), document.querySelector(".overview").offsetTop)),
    );
    assert.equal(new Set(tops).size, 1, tops.join());
  }
});

test("a step fades in, unless the reader prefers reduced motion", async (t) => {
  for (const [reducedMotion, fades] of [["no-preference", true], ["reduce", false]]) {
    const page = await open(t, "step=3", { reducedMotion });
    const step = () => (document.body.getBoundingClientRect(), document.querySelector(".steps .main").click(), document.getAnimations().length > 0);
    assert.equal(await page.evaluate(step), fades);
  }
});

test("Play takes steps by itself, until another control is used", async (t) => {
  const page = await open(t);
  await page.clock.install();
  await button(page, "Play").click();
  await page.clock.runFor(3000);
  await button(page, "Pause").waitFor();
  await button(page, "Previous step").click();
  const stopped = await said(page, ".progress");
  await page.clock.runFor(5000);
  assert.match(stopped, /^[1-9]\d* of 38/);
  assert.equal(await said(page, ".progress"), stopped);
});
