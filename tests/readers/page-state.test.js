// Each tab keeps its own work, and the page is about what the editor says.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose } from "./support/export.js";
import { button, chooseGame, isInView, node, open, said, type } from "./support/page.js";

const UNKNOWN = "game=leaves&row=[[3,12,8],[5,x,9]]";
const answer = (page) => page.locator(".blank input").first();
const box = (page) => page.locator("#input textarea");

test("a task keeps its answers and its tree, whatever is tried in its solution or in Explore", async (t) => {
  const page = await open(t, UNKNOWN);
  await button(page, "Practise").click();
  const task = await page.locator(".work").innerText();
  await answer(page).fill("3");
  await button(page, "Worked solution").click();
  await page.locator(".unknown input").press("End");
  await button(page, "Explore").click();
  await node(page, "1.1").click();
  await page.getByLabel("Value of this leaf").fill("7");
  await button(page, "Practise").click();
  assert.equal(await box(page).inputValue(), "[[7,12,8],[5,x,9]]");
  assert.deepEqual([await answer(page).inputValue(), await page.locator(".work").innerText()], ["3", task]);

  await button(page, "Use my input").click();
  assert.equal(await answer(page).inputValue(), "");
  assert.match(await said(page, ".work"), /7 12 8/);
});

test("each kind of task keeps its own answers, also after a reload", async (t) => {
  const page = await open(t);
  await button(page, "Practise").click();
  assert.deepEqual(await page.locator(".choosing .switch button").allInnerTexts(), ["Best move", "DP table", "Cache hits"]);
  const typed = { "Best move": "222", "DP table": "4", "Cache hits": "10" };
  for (const [kind, text] of Object.entries(typed)) {
    await button(page, kind).click();
    await answer(page).fill(text);
  }
  await button(page, "Lesson").click();
  await page.reload();
  await button(page, "Practise").click();
  for (const [kind, text] of Object.entries(typed)) {
    await button(page, kind).click();
    assert.equal(await answer(page).inputValue(), text, kind);
  }
});

test("a tree that is pasted in Practise gets a task on that tree", async (t) => {
  const page = await open(t, "tab=practise");
  await type(page, "[[4,8],[1,9]]");
  await button(page, "Read it as “Textbook tree”").click();
  assert.deepEqual(await page.locator(".leaf").allInnerTexts(), ["4", "8", "1", "9"]);
});

test("Explore's search order and depth limit stay in Explore", async (t) => {
  const page = await open(t, "game=leaves&method=alphabeta");
  await page.getByLabel("Move ordering").selectOption("right");
  await button(page, "Lesson").click();
  assert.match(await said(page, "#part-alphabeta"), /reads 7 of 9 leaves/);
  await page.getByText("Examples", { exact: true }).click();
  await page.getByRole("button", { name: "Depth-limited search" }).click();
  for (const tab of ["Explore", "Lesson", "Explore"]) await button(page, tab).click();
  assert.equal(await said(page.getByLabel("Depth limit"), ":checked"), "Depth: 1");
  assert.equal(await page.getByLabel("Move ordering").inputValue(), "right");
});

test("while the input has an error, the error stays, and nothing steps or exports", async (t) => {
  const page = await open(t, "step=3");
  await type(page, "4,8,x,9");
  await box(page).blur();
  await page.keyboard.press("ArrowRight");
  await button(page, "Next ›").click({ force: true });
  await button(page, "Export").click({ force: true });
  await button(page, "Lesson").click();
  await button(page, "Explore").click();
  assert.match(await said(page, ".problem"), /column 5/);
  assert.doesNotMatch(await said(page, ".problem"), /`/);
  assert.match(await said(page, ".progress"), /^3 of/);

  await button(page, "Restore the last valid input").click();
  await button(page, "Next ›").click();
  assert.deepEqual([await box(page).inputValue(), parseInt(await said(page, ".progress"))], ["1,5,233,7", 4]);
});

test("a switch or another game keeps what was typed, and an example leaves no option behind", async (t) => {
  const page = await open(t, "game=leaves&row=3,12,8,2&branching=2&step=99");
  await page.getByRole("switch", { name: "MIN first" }).check();
  await button(page, "Last step").click();
  assert.deepEqual([await box(page).inputValue(), await node(page, "0").locator(".value").textContent()], ["3,12,8,2", "8"]);
  await page.getByText("Examples", { exact: true }).click();
  await page.getByRole("button", { name: "Levels that do not alternate" }).click();
  await type(page, "[[[1,2],[3,4]],[[5,6],[7,8]]]");
  await button(page, "Last step").click();
  assert.equal(await node(page, "0").locator(".value").textContent(), "6");

  await chooseGame(page, "Predict the Winner");
  await type(page, "3,4,6");
  await chooseGame(page, "Nim");
  assert.equal(await box(page).inputValue(), "3,4,6");
});

test("a typed tree returns after a look at other games", async (t) => {
  const page = await open(t, "game=leaves");
  await type(page, "A\n  Mine: 7, 8\n  Yours: 9, 1");
  for (const game of ["Nim", "Tic-tac-toe", "Textbook tree"]) await chooseGame(page, game);
  assert.equal(await box(page).inputValue(), "A\n  Mine: 7, 8\n  Yours: 9, 1");
});

test("Back returns to each of three rows that were typed in turn, without Enter", async (t) => {
  const page = await open(t);
  for (const row of ["4,8,1,9", "6,2,7", "3,3"]) {
    await box(page).fill(row);
    await page.waitForFunction((row) => document.title.replaceAll(" ", "").includes(row), row);
  }
  for (const row of ["6,2,7", "4,8,1,9", "1,5,233,7"]) {
    await page.goBack();
    assert.equal(await box(page).inputValue(), row);
  }
});

test("Export keeps its title when a number is corrected, and closes on the same place in the lesson", async (t) => {
  const page = await open(t, "tab=lesson");
  const heading = page.getByRole("heading", { name: "The DP table" });
  await heading.scrollIntoViewIfNeeded();
  await choose(page, "Tree");
  await page.getByLabel("Title", { exact: true }).fill("Week 3");
  await type(page, "1,5,233,8");
  assert.equal(await page.getByLabel("Title", { exact: true }).inputValue(), "Week 3");
  await button(page, "Close").click();
  assert.ok(await isInView(heading));
});
