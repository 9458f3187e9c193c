// The lesson's first screen: the game beside its tree.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, assertSound, button, isInView, node, open, plain, said } from "./support/page.js";

const texts = async (page, selector) => (await page.locator(`.game-tree ${selector}`).allTextContents()).map(plain);

test("the tree follows the reader's moves, and shows a value only once a grade has told it", async (t) => {
  const page = await open(t, "tab=lesson");
  assert.ok((await isInView(page.locator(".game-tree .node").last())) && (await isInView(button(page, "take the 7 on the right"))));
  assert.deepEqual([(await texts(page, ".node")).length, [...new Set(await texts(page, ":is(.value, .pending)"))]], [23, ["?"]]);

  await button(page, "take the 7 on the right").click();
  assert.deepEqual(await texts(page, ".value"), ["+222", "-222"]);
  assert.deepEqual([await texts(page, ".mistake"), await texts(page, ".label.best")], [["you: 7 ✗"], ["better: 1"]]);
  assert.deepEqual(await texts(page, ".lit .left"), ["[1,5]"]);
  assert.equal(await said(page, ".scores"), "You (P1) 7 Computer (P2) 233");
  await assertSound(page);
  await assertAccessible(page);

  await button(page, "Undo").click();
  assert.deepEqual(await texts(page, ".value"), []);
  await button(page, "Show greedy and best play").click();
  assert.deepEqual([(await texts(page, ".value")).length, await texts(page, ".mistake")], [23, ["greedy: 7 ✗"]]);
  await button(page, "Read on ↓").click();
  assert.ok(await isInView(page.getByRole("heading", { name: "Greedy against best play" })));
});

test("a tree that is too large shows the levels around the reader's game, to its end", async (t) => {
  for (const screen of [undefined, PHONE]) {
    const page = await open(t, "tab=lesson&row=3,9,1,2,7,5,8,4,6", screen);
    assert.ok((await texts(page, ".node")).length >= 7);
    while (await page.locator("[data-move]").count()) {
      await page.locator("[data-move]").first().press("Enter");
      assert.equal((await texts(page, ".lit")).length, 1);
      await assertSound(page);
    }
  }
});

test("chance decides for itself, by its probabilities", async (t) => {
  const page = await open(t, "tab=lesson&game=leaves&row=chance(0.9*1, 0.1*21)");
  for (const [draw, leaf] of [[0.89, "1"], [0.91, "21"]]) {
    await page.evaluate((draw) => (Math.random = () => draw), draw);
    await button(page, "Let chance decide").press("Enter");
    assert.deepEqual(await texts(page, ".lit"), [leaf]);
    await button(page, "Undo").click();
  }
});

test("stepping through the lesson's tree ends on greedy's line again", async (t) => {
  const figure = (await open(t, "tab=lesson&method=minimax&step=37")).locator(".pane.minimax");
  assert.equal(await figure.locator(".mistake").count(), 0);
  await button(figure, "Next ›").click();
  assert.equal(await figure.locator(".mistake").textContent(), "greedy: 7 ✗");
});

test("the memoization figure names its bold number, and has no diff", async (t) => {
  const figure = (await open(t, "tab=lesson")).locator(".pane.cache");
  assert.deepEqual(await node(figure, "0").locator("text").allTextContents(), ["[1,5,233,7]", "lead", "+222"]);
  assert.doesNotMatch(await figure.innerText(), /diff/);
});
