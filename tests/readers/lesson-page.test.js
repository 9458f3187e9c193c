// The lesson as a page: for every reader, screen and printer.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { openLesson, step } from "./support/lesson.js";
import { GAMES, NAME_PAIRS, rowOf } from "./support/rows.js";
import { root, run } from "./support/tool.js";

const PHONE = { viewport: { width: 390, height: 800 } };

async function violations(page) {
  await page.addScriptTag({ path: join(root, "node_modules/axe-core/axe.min.js") });
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const result = await page.evaluate((runOnly) => window.axe.run({ runOnly }), runOnly);
  assert.ok(result.passes.length > 10);
  return result.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test("axe-core finds nothing, before or after use, in light or dark", async (t) => {
  for (const colorScheme of ["light", "dark"]) {
    const page = await openLesson(t, ["1,5,233,7"], { colorScheme });
    const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    assert.equal(paper === "rgb(255, 255, 255)", colorScheme === "light");
    assert.deepEqual(await violations(page), []);
    await page.locator(".moves button").last().click();
    for (const figure of ["#tree-figure", "#calls", "#table-figure"]) await step(page.locator(figure), 3);
    for (const answer of await page.locator(".questions summary").all()) await answer.click();
    assert.deepEqual(await violations(page), []);
  }
});

test("on a phone, no lesson scrolls sideways or breaks a rule", async (t) => {
  const wide = ["-999999999999999,888888888888888,7,444444444444444", "--players", `${"W".repeat(40)},${"名".repeat(40)}`];
  for (const args of [...GAMES, wide, ["[]"], ["7"], [rowOf(20), "--lang", "zh-Hans"], [rowOf(5000), "--lang", "zh-Hant"]]) {
    const page = await openLesson(t, args, PHONE);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390, `${args}`.slice(0, 80));
    assert.deepEqual(await violations(page), [], `${args}`.slice(0, 80));
  }
});

test("without scripts, every figure and answer can be read, and no button shows", async (t) => {
  const page = await openLesson(t, ["1,5,233,7"], { javaScriptEnabled: false });
  const counts = { h2: 8, ".card": 3, ".chart": 2, ".viewport .node": 33, "td[data-position]": 10, pre: 4, button: 0 };
  for (const [selector, count] of Object.entries(counts)) assert.equal(await page.locator(`${selector}:visible`).count(), count, selector);
  assert.doesNotMatch(await page.locator("main").innerText(), /Step through|graded|press/i);
  await page.locator(".questions summary").first().click();
  assert.match(await page.locator(".questions details[open]").innerText(), /a win by 222 for P1/);
});

test("it prints with its figures and without its controls", async (t) => {
  const page = await openLesson(t, ["1,5,233,7"]);
  const text = run("pdftotext", ["-", "-"], { input: await page.pdf({ format: "A4" }) });
  for (const part of ["P1 wins 234 : 12", "final +222", "to go +228", "Check yourself"]) assert.ok(text.includes(part), part);
  assert.doesNotMatch(text, /Zoom in|Start again/);
});

test("in print, the text after a tall tree starts below it", async (t) => {
  const page = await openLesson(t, [rowOf(20)]);
  const text = run("pdftotext", ["-layout", "-", "-"], { input: await page.pdf({ format: "A4" }) });
  const [tree, after] = [text.lastIndexOf("folded"), text.indexOf("winning leaf")];
  assert.ok(tree > 0 && tree < after);
});

test("names and titles are shown as typed", async (t) => {
  for (const [first, second] of [...NAME_PAIRS, ["</script><b>", "<!--<script>"]]) {
    const page = await openLesson(t, ["1,5", "--players", `${first},${second}`, "--title", first]);
    assert.deepEqual([await page.title(), await page.locator("h1").innerText()], [first, first]);
    await page.locator(".moves button").last().click();
    assert.equal(await page.locator(".log li").last().innerText(), `${second} takes 1`);
    assert.equal(await page.locator("#tree-figure .label").first().textContent(), `${first} takes 1`);
  }
});
