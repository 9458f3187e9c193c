// The editor of a tree, and the list of games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, assertAccessible, assertSound, button, isInView, node, open, said, type, visit, address } from "./support/page.js";

const names = (page) => page.locator(".stage .node .left").allTextContents();

test("a tree is typed over several lines, beside help whose every sample can be read", async (t) => {
  const page = await open(t, "game=leaves");
  await page.locator("#input textarea").selectText();
  await page.keyboard.type("Top\n  Left: 3, 12\n  Right: 2, 4");
  await page.getByText("Right", { exact: true }).waitFor();
  assert.deepEqual(await names(page), ["Top", "Left", "Right"]);

  const samples = await page.locator(".notation code").all();
  assert.equal(samples.length, 5);
  for (const sample of samples) {
    assert.ok(await isInView(sample));
    await type(page, await sample.textContent());
    assert.equal(await page.locator(".problem").count(), 0);
  }
  await assertSound(page);
  await assertAccessible(page);
});

test("on a phone the editor unfolds, with its help and its switch", async (t) => {
  const page = await open(t, "game=leaves", PHONE);
  await page.getByText("Editor", { exact: true }).tap();
  assert.ok((await page.locator("#input textarea").boundingBox()).height > 100);
  assert.ok((await isInView(page.getByText("Nested lists"))) && (await isInView(page.getByRole("switch"))));
  await assertSound(page);
});

test("a file opens the same in UTF-8 and as Notepad saves it", async (t) => {
  const page = await open(t, "game=leaves");
  for (const [root, encoding] of [["甲", "utf8"], ["乙", "utf16le"]]) {
    const buffer = Buffer.from(`\ufeff${root}\r\n  L: 3, 12\r\n  R: 2, 4\r\n`, encoding);
    await page.getByLabel("Open a file").setInputFiles({ name: "tree.txt", mimeType: "text/plain", buffer });
    await node(page, "0").getByText(root).waitFor();
    assert.deepEqual(await names(page), [root, "L", "R"]);
  }
});

test("a game is found by its number or its title, with the keyboard alone", async (t) => {
  const page = await open(t);
  const shown = () => page.locator(".games button:visible b").allInnerTexts();
  await page.locator(".games summary").press("Enter");
  await page.locator("[data-filter]:focus").waitFor();
  await assertAccessible(page);
  await page.keyboard.type("stone game vi");
  assert.deepEqual(await shown(), ["Stone Game VI", "Stone Game VII", "Stone Game VIII"]);
  await page.keyboard.type(" 999");
  assert.ok(await isInView(page.getByText("No game has")));
  await page.getByRole("searchbox").fill("1690");
  await page.keyboard.press("Enter");
  assert.equal(await said(page, ".games summary:focus"), "Stone Game VII LeetCode 1690");
});

test("the examples are on the screen while the editor is open", async (t) => {
  const page = await open(t, "game=payoffs", { viewport: { width: 1024, height: 768 } });
  await page.locator(".expander summary").click();
  await page.locator(".examples summary").click();
  assert.ok((await page.locator(".examples > div").boundingBox()).x >= 0);
});

test("the bar takes at most two lines at 790 px", async (t) => {
  for (const link of ["", "game=leaves", "game=tictactoe", "game=front&lang=zh-Hant"]) {
    const page = await open(t, link, { viewport: { width: 790, height: 700 } });
    assert.ok((await page.locator("#bar").boundingBox()).height < 100, link);
  }
});

test("heaps and squares have the numbers by which the grades name them", async (t) => {
  const nim = await open(t, "game=nim&row=3,4&tab=lesson");
  await nim.locator(".tiles", { hasText: "Heap 2" }).getByRole("button").last().click();
  assert.match(await said(nim, ".remarks"), /^P1 takes 1 from heap 2/);
  await type(nim, "2,2");
  await nim.locator("[data-move]").first().press("Enter");
  assert.match(await said(nim, ".remarks"), /Every move loses if the opponent makes no mistake/);
  const squares = await open(t, "game=tictactoe&row=XO./.X./..O&tab=lesson");
  await squares.locator(".tile", { hasText: "7" }).click();
  assert.match(await said(squares, ".remarks"), /square 7/);
});

test("typing works without checkVisibility, as in Safari before 17.4", async (t) => {
  const oldSafari = (page) => page.addInitScript(() => delete Element.prototype.checkVisibility);
  const page = await visit(t, address("explore"), undefined, oldSafari);
  await type(page, "4,8");
  assert.equal(await page.title(), "[4, 8] · gametree");
});

test("the Escape that ends Chinese input in Safari leaves Export open", async (t) => {
  const page = await open(t, "export=tree");
  await page.getByLabel("Title", { exact: true }).dispatchEvent("keydown", { key: "Escape", keyCode: 229 });
  assert.ok(await button(page, "Close").isVisible());
  await page.keyboard.press("Escape");
  await page.locator("#explore").waitFor();
});
