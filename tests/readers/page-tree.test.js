// The explorer's tree: opening, folding, zooming, playing from a node, and taking it away.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { choose, copy, save } from "./support/export.js";
import { TWENTY, assertSound, button, chooseGame, isInView, node, open, plain, said, treeSize } from "./support/page.js";
import { binary, run, scratch } from "./support/tool.js";

const middle = async (locator) => locator.boundingBox().then(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
const count = (page) => page.locator(".node").count();

test("a node opens in its place, the tree is laid out afresh, and the node folds again", async (t) => {
  const page = await open(t, "row=3,9,1,2,7,5&open=0");
  const [before, place] = [await count(page), await middle(node(page, "1.2.1"))];
  await node(page, "1.2.1").click();
  assert.equal(await count(page), before + 2);
  assert.ok(Math.abs((await middle(node(page, "1.2.1"))).x - place.x) < 40);
  assert.ok(await isInView(node(page, "1.2.1.2")));
  await node(page, "1.2.1").click();
  assert.equal(await count(page), before);

  const places = await page.evaluate(() => {
    const press = (node) => node.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    for (let folded; (folded = document.querySelector(".node.folded")); ) press(folded);
    return [...document.querySelectorAll(".node")].map((node) => [node.dataset.set.slice(6), node.transform.baseVal[0].matrix.e]);
  });
  assert.equal(places.length, 95);
  const x = Object.fromEntries(places);
  for (const [way] of places.filter(([way]) => `${way}.2` in x)) {
    assert.ok(Math.abs(x[way] - (x[`${way}.1`] + x[`${way}.2`]) / 2) <= 1, `${way} is over its children`);
  }
});

test("a long game is played to its end, and Fit and zoom keep the tree in sight", async (t) => {
  const page = await open(t, `row=${TWENTY}&whole=1`);
  for (let turn = 0; turn < 20; turn++) {
    await button(page, "Best move").click();
    assert.ok(await isInView(page.locator(".node.picked")), `turn ${turn}`);
  }
  const { scores } = JSON.parse(run(binary, ["solve", TWENTY, "--json"]));
  assert.match(await said(page, ".status"), new RegExp(`^P1: ${scores[0]}, P2: ${scores[1]}`));
  for (const name of ["Fit", "Zoom out", "Zoom out"]) {
    await button(page, name).click();
    assert.ok((await treeSize(page)).fits, name);
  }
  const was = await page.locator(".node.picked").boundingBox();
  await button(page, "Zoom in").click();
  assert.ok(Math.abs((await page.locator(".node.picked").boundingBox()).width - 1.25 * was.width) < 2);
});

test("a drag pans, a double tap is one move, and Undo stays where it is", async (t) => {
  const page = await open(t, "row=3,9,1,2,7,5&whole=1");
  const [before, from] = [await count(page), await middle(node(page, "0"))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 80, from.y, { steps: 3 });
  await page.mouse.up();
  assert.deepEqual([await count(page), await page.locator(".picked").count()], [before, 0]);
  assert.ok(Math.abs((await middle(node(page, "0"))).x - from.x - 80) < 2);

  await page.evaluate(() => {
    const tap = (detail) => document.querySelector("[data-move]").dispatchEvent(new MouseEvent("click", { bubbles: true, detail }));
    const second = new MouseEvent("click", { bubbles: true, detail: 2 });
    tap(1);
    document.querySelector("[data-move]").dispatchEvent(second);
  });
  assert.equal(await said(page, ".status"), "P1: 3, P2: 0. P2 to move.");
  for (let i = 0; i < 3; i++) await button(page, "Best move").click();
  const undo = await middle(button(page, "Undo"));
  await page.mouse.click(undo.x, undo.y, { clickCount: 3 });
  assert.equal(await said(page, ".status"), "P1: 3, P2: 0. P2 to move.");
});

test("a pick is not the step, a cell brings its node into view, and Escape clears it", async (t) => {
  const page = await open(t, "row=3,9,1,2,7,5&method=table&step=6");
  const [sentence, lit] = [await said(page), await page.locator(".cells .lit").getAttribute("data-set")];
  await page.locator('[data-set="cell=4.4"]').click();
  assert.ok(await isInView(page.locator(".node.picked")));
  assert.match(await page.locator(".node.picked").textContent(), /^\[7\]/);
  assert.equal(await said(page, ".working"), "dp[4][4] = nums[4] = 7");
  assert.deepEqual([await said(page), await page.locator(".cells .lit").getAttribute("data-set")], [sentence, lit]);
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(".picked").count(), 0);
  assert.equal(await said(page), sentence);
});

test("a move from a node is graded, and a textbook's leaf can be changed", async (t) => {
  const page = await open(t);
  await button(page, "take the 7 on the right").click();
  assert.match(await said(page, ".remarks"), /That mistake costs 444\. Better: take the 1 on the left/);

  await chooseGame(page, "Textbook tree");
  await node(page, "2.1").click();
  await page.getByLabel("Value of this leaf").fill("9.5");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator("#input textarea").inputValue(), "[[3,12,8],[9.5,4,6],[14,5,2]]");
  await button(page, "Last step").click();
  assert.equal(await node(page, "0").locator(".value").textContent(), "4");
});

test("each export holds what is on screen, and the command makes the same picture", async (t) => {
  const page = await open(t, "row=-3,9,1,2,7,5&method=minimax&step=30&players=A+'n%0ABo&open=0");
  await node(page, "1.1.1").click();
  const shown = await page.locator(".node").evaluateAll((nodes) => nodes.map((node) => [...node.querySelectorAll("text")].map((text) => text.textContent)));
  await choose(page, "This step");
  const dot = JSON.parse(run("dot", ["-Tjson0"], { input: await copy(page, "Copy as DOT") }));
  assert.deepEqual(dot.objects.map(({ label }) => label.replace(/<\/?b>/g, "").split(/<br\/>|\\n/)), shown.map((lines) => lines.map(plain)));
  assert.equal((await copy(page, "Copy as Mermaid")).match(/^ {2}n\d+[[(]/gm).length, shown.length);

  const svg = readFileSync(await save(page, "Save as SVG"), "utf8");
  assert.match(await said(page, ".exported"), /this viewer blocks downloads/);
  run("sh", ["-c", await copy(page, "Copy the command")], { cwd: scratch, env: { PATH: `${dirname(binary)}:${process.env.PATH}` } });
  assert.equal(readFileSync(join(scratch, "step.svg"), "utf8"), svg);
  const png = readFileSync(await save(page, "Save as PNG"));
  assert.deepEqual([png.toString("latin1", 1, 4), png.readUInt32BE(16)], ["PNG", 2 * svg.match(/width="(\d+)"/)[1]]);
});

test("numbers of 19 digits stay whole in their nodes", async (t) => {
  const page = await open(t, "row=1000000000000000001,-2000000000000000003&step=99");
  assert.equal(await node(page, "0").locator(".value").textContent(), "+3000000000000000004");
  const overflows = await page.locator(".node").evaluateAll((nodes) =>
    nodes.filter((node) => [...node.querySelectorAll("text")].some((text) => text.getBBox().width > node.querySelector("rect").getBBox().width)).length,
  );
  assert.equal(overflows, 0);
});

test("a double click opens a node, and the limit on nodes is told", async (t) => {
  const page = await open(t, "row=3,9,1,2,7,5,8,4,6&whole=1");
  await node(page, "1.2.2").dblclick();
  assert.equal(await count(page), 17);
  await page.evaluate(() => {
    const press = (node) => node.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const shallow = () => [...document.querySelectorAll(".node.folded")].find((node) => node.dataset.set.split(".").length <= 2);
    location.hash = "game=nim&row=9,9,9&whole=1";
    return new Promise((resolve) => addEventListener("hashchange", resolve)).then(() => {
      while (!document.querySelector(".problem")) press(shallow());
    });
  });
  assert.match(await said(page, ".problem"), /at most 400 nodes/);
  assert.ok((await count(page)) > 370);
});

test("the whole tree keeps its labels when zoomed out, and its nodes when a leaf is clicked", async (t) => {
  const page = await open(t, "row=3,9,1,2,7,5&whole=1&step=999");
  await button(page, "Fit").click();
  assert.ok(await node(page, "0").locator(".value").isVisible());
  await node(page, "1.2.1.2.1.1").click();
  assert.equal(await count(page), 95);
  await assertSound(page);
});

test("Back to the root shows the root", async (t) => {
  const page = await open(t, "row=3,9,1,2,7,5,8,4,6&whole=1");
  for (let depth = 3; depth < 9; depth++) await node(page, Array(depth).fill(2).join(".")).press("Enter");
  await button(page, "Back to the root").click();
  assert.ok(await isInView(node(page, "0")));
});
