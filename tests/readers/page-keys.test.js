// The keyboard does all that a mouse does, and the focus stays where the work is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, isInView, node, open, said } from "./support/page.js";

const focused = (page) => page.evaluate(() => document.activeElement.dataset.set);

test("keys walk the tree, and open, fold and pick its nodes", async (t) => {
  const page = await open(t, "row=3,9,1,2,7,5,8,4,6&whole=1");
  await button(page, "Present").focus();
  const visited = [];
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp", "ArrowDown", "ArrowDown"]) {
    await page.keyboard.press(key);
    visited.push((await focused(page)).slice("press=".length));
  }
  assert.deepEqual(visited, ["0", "1", "2", "2.1", "1.2", "1", "1.1", "1.1.1"]);
  await page.keyboard.press("Enter");
  assert.ok(await isInView(node(page, "1.1.1.2")));
  assert.equal(await said(page, ".status"), "P1: 4, P2: 9. P2 to move.");
  await page.keyboard.press("Space");
  assert.deepEqual([await node(page, "1.1.1.2").count(), await focused(page)], [0, "press=1.1.1"]);
  assert.match(await said(page, ".progress"), /^0 of/);
});

test("a move keeps the focus on the board, and looking through many moves plays none", async (t) => {
  const page = await open(t, "game=runs&row=4,-10,-20,7,3,1");
  await page.getByText("Make a move…").focus();
  for (const key of ["Enter", "Tab", "Tab"]) await page.keyboard.press(key);
  assert.equal(await said(page, ".status"), "P1: 0, P2: 0. P1 to move.");
  for (const status of ["P1: -6, P2: 0. P2 to move.", "P1: -6, P2: -20. P1 to move."]) {
    await page.keyboard.press("Enter");
    assert.equal(await said(page, ".status"), status);
  }
});
