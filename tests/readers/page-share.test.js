// Giving the page to someone else: a link, a file, or a figure in an iframe.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { choose, copy, save } from "./support/export.js";
import { HOSTED, LAPTOP, address, assertAccessible, button, open, openHosted, said, visit } from "./support/page.js";
import { disagreements, illegibleText, workOutOfSight } from "./support/sight.js";

const STEP = "row=4,8,1,9&method=array&step=6";

test("on the web, a link opens what was on screen", async (t) => {
  const page = await openHosted(t, STEP);
  const sentence = await said(page);
  await choose(page, "Share");
  const link = await copy(page, "Copy");
  assert.ok(link.startsWith(`${HOSTED}#`));
  assert.equal(await said(await openHosted(t, link.split("#")[1]), "#explore .sentence"), sentence);
});

test("a page that is a file offers a copy of itself, and never its own address", async (t) => {
  const page = await open(t, STEP);
  const sentence = await said(page);
  await choose(page, "Share");
  assert.doesNotMatch(await page.locator("main").innerText(), /file:/);
  const sent = await visit(t, pathToFileURL(await save(page, "Save as HTML")).href);
  assert.equal(await said(sent, "#explore .sentence"), sentence);
});

test("the snippet shows one figure with its sentence and controls, beside the saved page", async (t) => {
  const page = await open(t, "game=leaves&method=alphabeta&step=8");
  await choose(page, "Embed");
  const snippet = await copy(page, "Copy");
  const course = join(dirname(await save(page, "Save as HTML")), "course.html");
  writeFileSync(course, snippet);
  const host = await visit(t, pathToFileURL(course).href);
  const frame = host.frameLocator("iframe");
  await button(frame, "Next ›").click();
  assert.match(await said(frame), /^At C, .*Prune/);
  assert.equal(await frame.locator("#bar, .code, .board").count(), 0);
  assert.match(await frame.getByRole("link", { name: "Open in gametree" }).getAttribute("href"), /step=9$/);
  for (const check of [workOutOfSight, disagreements, illegibleText]) assert.deepEqual(await host.frames()[1].evaluate(check), []);
  assert.ok(await host.frames()[1].evaluate(() => document.documentElement.scrollHeight <= innerHeight));
});

test("the lesson's game and a task can be embedded too", async (t) => {
  for (const [tab, shown] of [["lesson", ".game-tree"], ["practise", ".form"]]) {
    const page = await visit(t, `${address("explore")}#tab=${tab}&embed=1`, { viewport: { width: 800, height: 640 } });
    await page.locator("#embedded").waitFor();
    assert.deepEqual([await page.locator(shown).count(), await page.locator("#bar, .pane, .choosing").count()], [1, 0]);
    assert.deepEqual(await page.evaluate(illegibleText), []);
    await assertAccessible(page);
  }
});

test("a large tree starts out folded and is previewed at its own size, and a blank one has its own name", async (t) => {
  const page = await open(t, "row=3,9,1,2,7,5,8");
  await choose(page, "Tree");
  assert.equal(await page.getByLabel("Levels").inputValue(), "4");
  const widths = () => page.locator(".preview img").evaluate((image) => image.decode().then(() => [image.width, image.naturalWidth]));
  const [shown, natural] = await widths();
  assert.equal(shown, natural);
  await page.getByLabel("Levels").selectOption("2");
  assert.ok((await widths())[1] < 800);
  assert.match(await copy(page, "Copy the command"), /--depth 2/);

  const small = await open(t, "export=tree&blank=1");
  assert.match(await save(small, "Save as SVG"), /tree-blank\.svg$/);
});

test("a GIF shows its progress on one canvas, and a canvas that fails is reported", async (t) => {
  const countCanvases = (page) =>
    page.addInitScript(() => {
      const getContext = HTMLCanvasElement.prototype.getContext;
      window.canvases = new Set();
      window.progress = [];
      HTMLCanvasElement.prototype.getContext = function (...options) {
        window.canvases.add(this);
        window.progress.push(document.querySelector("progress").value);
        return window.isBroken ? null : getContext.apply(this, options);
      };
    });
  const page = await visit(t, `${address("explore")}#row=1,5&method=greedy&export=run`, LAPTOP, countCanvases);
  await save(page, "Save as GIF");
  assert.match(await said(page, ".exported"), /^The download has started/);
  assert.deepEqual(await page.evaluate(() => [window.canvases.size, window.progress]), [1, [0, 0.25, 0.5, 0.75]]);

  await page.evaluate(() => (window.isBroken = true));
  await button(page, "Save as GIF").click();
  await page.getByText("could not draw").waitFor();
  assert.doesNotMatch(await said(page, ".exported"), /Preparing|started/);
});
