// A student works through the lesson.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { misplacedText } from "./support/layout.js";
import { openLesson, step } from "./support/lesson.js";
import { GAMES, rowOf } from "./support/rows.js";
import { binary, gametree, run } from "./support/tool.js";

const FAMOUS = ["1,5,233,7"];
const texts = (parent, selector) => parent.locator(selector).allInnerTexts();
const press = (parent, name) => parent.getByRole("button", { name }).click();

test("the cards give three results, and replay move by move", async (t) => {
  const page = await openLesson(t, FAMOUS);
  assert.deepEqual(await texts(page, ".card .result"), ["P1 loses 12 : 234", "P1 wins 234 : 12", "P1 wins 234 : 12"]);
  assert.equal(await step(page.locator(".card").first(), 2), "P2 takes 233, right (7 : 233)");
});

test("a game as P1 is graded, and can be undone", async (t) => {
  const board = (await openLesson(t, FAMOUS)).locator("#board");
  await press(board, "Take the 7");
  assert.match((await texts(board, ".log li"))[0], /costs 444\. Better: take the 1 on the left/);
  assert.deepEqual(await texts(board, "output"), ["7", "233"]);
  await press(board, "Undo");
  assert.deepEqual(await texts(board, "output"), ["0", "0"]);
  await press(board, "Take the 1");
  await press(board, "Take the 233");
  assert.deepEqual(await texts(board, ".status, output"), ["P1 wins", "234", "12"]);
});

test("a game as P2 beats greedy, and can be undone from its end", async (t) => {
  const board = (await openLesson(t, FAMOUS)).locator("#board");
  await board.locator("[name=side]").selectOption("1");
  await board.locator("[name=opponent]").selectOption("greedy");
  await press(board, "Take the 233");
  await press(board, "Take the 1");
  assert.deepEqual(await texts(board, ".status, output"), ["P2 wins", "12", "234"]);
  await press(board, "Undo");
  await press(board, "Undo");
  assert.deepEqual(await texts(board, ".status, output"), ["Your turn.", "7", "0"]);
});

test("twenty numbers and every sibling can be played to the end by keyboard", async (t) => {
  for (const game of [[rowOf(20)], ...GAMES]) {
    const page = await openLesson(t, game);
    await page.locator(".moves button").first().focus();
    while (await page.locator(".moves button").count()) await page.keyboard.press("Enter");
    const terminal = run(binary, ["play", ...game], { input: "l\n".repeat(20) });
    const [status, first, second] = await texts(page, "#board :is(.status, output)");
    assert.ok(terminal.includes(`Game over. ${status}.${first && ` Scores ${first} : ${second}`.replaceAll("−", "-")}`), terminal);
  }
});

test("numbers past a float's precision stay exact after a move", async (t) => {
  const board = (await openLesson(t, ["9007199254740993,0"])).locator("#board");
  await press(board, "Take the 9007199254740993");
  assert.deepEqual(await texts(board, "output"), ["9007199254740993", "0"]);
});

test("values step up from the leaves to the root", async (t) => {
  const tree = (await openLesson(t, FAMOUS)).locator("#tree-figure");
  const top = tree.locator(".viewport .final").first();
  assert.equal(await step(tree, 2), "At [233, 7], P1 picks the highest of +222, −230, which is +222.");
  assert.equal(await top.isVisible(), false);
  assert.equal(await step(tree, 6), "At [1, 5, 233, 7], P1 picks the highest of +222, −222, which is +222.");
  assert.deepEqual([await top.isVisible(), await top.textContent()], [true, "final +222"]);
});

test("folded nodes open on demand, with exact values and no overlap", async (t) => {
  const tree = (await openLesson(t, [rowOf(20)])).locator("#tree-figure");
  const folded = tree.locator(".node.folded");
  const before = await tree.locator(".viewport .node").count();
  for (const place of [0, -1, -2, 3, -1, 1, -3, -1]) await folded.nth(place).press("Enter");
  assert.ok((await tree.locator(".viewport .node").count()) >= before + 12);
  assert.deepEqual(await tree.locator(".viewport > svg").evaluate(misplacedText), []);
  assert.equal(await tree.locator(".fold-count").count(), 0);

  const small = (await openLesson(t, [rowOf(6)])).locator("#tree-figure");
  while (await small.locator(".node.folded").count()) await small.locator(".node.folded").first().press("Enter");
  const { nodes } = JSON.parse(gametree("tree", rowOf(6), "--format", "json"));
  const shown = async (part) => (await small.locator(part).allTextContents()).map((text) => Number(text.split(" ")[1].replace("−", "-")));
  assert.deepEqual((await shown(".value")).sort(), nodes.map((node) => node.running).sort());
  assert.deepEqual((await shown(".final")).sort(), nodes.filter(({ span }) => span[0] < span[1]).map((node) => node.final).sort());
});

test("the tree zooms, and can be copied and saved", async (t) => {
  const page = await openLesson(t, FAMOUS, { permissions: ["clipboard-read", "clipboard-write"] });
  const tree = page.locator("#tree-figure");
  const width = async () => (await tree.locator(".viewport > svg").boundingBox()).width;
  const natural = await width();
  await press(tree, "Zoom in");
  assert.ok(Math.abs((await width()) / natural - 1.25) < 0.01);
  await press(tree, "Fit");
  assert.ok(Math.abs((await width()) - natural) < 1);
  for (const [button, start] of [["Copy Mermaid", "%%{init"], ["Copy DOT", "digraph"]]) {
    await press(tree, button);
    assert.ok((await page.evaluate(() => navigator.clipboard.readText())).startsWith(start));
  }
  const [download] = await Promise.all([page.waitForEvent("download"), press(tree, "Save SVG")]);
  assert.match(readFileSync(await download.path(), "utf8"), /^<svg.*final \+222/s);
});

test("the calls can be followed with and without the cache", async (t) => {
  const calls = (await openLesson(t, FAMOUS)).locator("#calls");
  assert.equal(await step(calls, 3), "best(2, 3) is called on [233, 7].");
  assert.equal(await calls.locator(".stack li").count(), 3);
  assert.deepEqual((await texts(calls, "pre .current:visible")).map((line) => line.trim()), ["def best(i, j):"]);
  await press(calls, "To the end");
  assert.deepEqual(await texts(calls, ".say, output"), ["best(0, 3) returns max(1 − (−221), 7 − 229) = 222.", "15", "0"]);
  await calls.getByLabel("Use the cache").check();
  await press(calls, "To the end");
  assert.deepEqual(await texts(calls, "output"), ["13", "3"]);
});

test("the table fills in both orders, beside the one array", async (t) => {
  const table = (await openLesson(t, FAMOUS)).locator("#table-figure");
  assert.equal(await step(table, 3), "dp[2][3] = max(233 − dp[3][3], 7 − dp[2][2]) = max(233 − 7, 7 − 233) = 226");
  assert.deepEqual(await texts(table, "td.needed"), ["233", "7"]);
  assert.equal(await table.locator(".array .current").textContent(), "7226dp[2][3]");
  await table.locator("[name=order]").selectOption("diagonals");
  assert.equal(await step(table, 5), "dp[0][1] = max(1 − dp[1][1], 5 − dp[0][0]) = max(1 − 5, 5 − 1) = 4");
  assert.equal(await table.locator("td.pending").count(), 5);
});

test("a cell lights its nodes, and a node its cell", async (t) => {
  const page = await openLesson(t, FAMOUS);
  await press(page, "dp[1][2] = 228");
  assert.deepEqual(await page.locator("#tree-figure .lit .value").allTextContents(), ["diff −6", "diff +6"]);
  assert.deepEqual(await page.locator("#triangle-figure .lit .value").allTextContents(), ["to go +228"]);
  await page.locator("#table-figure").getByRole("link", { name: "See the tree" }).click();
  await page.locator("#tree-figure .viewport .node").first().focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  assert.deepEqual(await texts(page, "td.lit"), ["−221"]);
});

test("a wrong answer is told its mistake, and a right one why it is right", async (t) => {
  const question = (await openLesson(t, FAMOUS)).locator(".questions > li", { hasText: "What is dp[0][3]?" });
  await question.getByText("236", { exact: true }).click();
  await question.getByText("222", { exact: true }).click();
  const [right, wrong] = await texts(question, "details[open] p");
  assert.match(right, /^Right\. .* = 222$/);
  assert.match(wrong, /^Not quite\. Adding the value of what is left/);
});
