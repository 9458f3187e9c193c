// The address: Reload, Back, and links from others.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { newPage } from "./support/browser.js";
import { address, assertSound, button, chooseGame, goToLink, isInView, node, open, said, type, visit } from "./support/page.js";

const state = async (page) => [
  await page.locator("main").innerText(),
  await page.locator("select, textarea, input").evaluateAll((fields) => fields.map((field) => field.value)),
];

test("Reload and a shared link restore all that was chosen", async (t) => {
  const page = await open(t);
  await type(page, "4,8,1,9,6");
  await button(page, "Memoization").click();
  await page.getByRole("slider").fill("7");
  await button(page, "Whole tree").click();
  await node(page, "1.2").click();
  await node(page, "1.2").press("Enter");
  await page.getByLabel("Code in").selectOption("go");
  await page.getByLabel("Language", { exact: true }).selectOption("zh-Hant");
  const link = "#row=4,8,1,9,6&game=ends&tab=explore&lang=zh-Hant&method=cache&step=7&at=1.2&whole=1&fold=1.2&code=go";
  await page.waitForFunction((link) => location.hash === link, link);
  const before = await state(page);
  await page.reload();
  await page.waitForSelector("#bar");
  assert.deepEqual(await state(page), before);
  assert.deepEqual(await state(await open(t, link.slice(1))), before);
});

test("Back goes through games and tabs, and menus agree with figures after leaving the page", async (t) => {
  const page = await open(t, "tab=lesson");
  await page.getByLabel("Who moves first").selectOption("1");
  await page.getByLabel("Your opponent").selectOption("greedy");
  const lesson = await state(page);
  assert.match(await said(page, ".remarks"), /Your opponent: P1 takes 7 from the right\. That mistake costs your opponent 444\./);
  await button(page, "Explore").click();
  await chooseGame(page, "Nim");
  const nim = await state(page);

  await page.goto("about:blank");
  await page.goBack();
  await page.waitForSelector("#explore");
  assert.deepEqual(await state(page), nim);
  await page.goBack();
  await page.waitForSelector(".board.ends");
  await page.goBack();
  await page.waitForSelector("#lesson");
  assert.deepEqual(await state(page), lesson);
});

test("what a link holds stays text, and one bad value costs only itself", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await open(t, new URLSearchParams({ tab: "lesson", title: markup, players: `${markup}\n"><script>` }).toString());
  assert.equal(await said(page, "h1"), markup);
  assert.equal(await page.locator("#screen :is(img, script)").count(), 0);

  const home = await visit(t, `${address("explore", "1,2", "--game", "nim")}#row=4,8&game=ends&method=cache&step=34.`);
  assert.match(await said(home, ".problem"), /^34\. is not a valid value for step/);
  assert.deepEqual([await home.title(), await said(home, '.methods [aria-pressed="true"]')], ["[4, 8] · gametree", "Memoization"]);
});

test("a link whose input is refused shows that input and the reason, also after a reload", async (t) => {
  const page = await open(t, "game=leaves&row=[[1,2],,3]&root=min&lookahead=1");
  for (const visit of ["first", "second"]) {
    assert.match(await said(page, ".problem"), /Line 1, column 7/, visit);
    assert.equal(await page.locator("#input textarea").inputValue(), "[[1,2],,3]", visit);
    await page.reload();
    await page.locator(".problem").waitFor();
  }
});

test("every example opens, and so does a random one in each game", async (t) => {
  const page = await open(t);
  const troubles = await page.evaluate(() => {
    const troubles = [];
    const note = (what) => (document.querySelector(".problem") || !document.querySelector(".node")) && troubles.push(what);
    const open = (button) => (button.click(), note(button.textContent), 1);
    const examples = [...document.querySelectorAll(".games button")].flatMap((game) => open(game) && [...document.querySelectorAll(".examples button")].map(open));
    return [troubles, examples.length];
  });
  // The count includes a random input for each game.
  assert.deepEqual(troubles, [[], 100]);
});

test("Back returns to each row that was typed, and to the place in the lesson", async (t) => {
  const page = await open(t);
  const box = page.locator("#input textarea");
  for (const row of ["4,8,1,9", "6,2,7,3,1"]) {
    await box.fill(row);
    await page.waitForFunction((row) => document.title.replaceAll(" ", "").includes(row), row);
    await button(page, "Next ›").click();
  }
  await page.goBack();
  assert.deepEqual([await box.inputValue(), parseInt(await said(page, ".progress"))], ["4,8,1,9", 1]);

  await button(page, "Lesson").click();
  const way = button(page.locator(".pane.table"), "Open in Explore");
  await way.click();
  await page.goBack();
  await way.waitFor();
  assert.ok(await isInView(way));
});

test("a mistyped input stays in the box, and a tree or a board is offered to its game", async (t) => {
  const page = await open(t);
  const box = page.locator("#input textarea");
  await box.fill("10,20,30,4o");
  await button(page, "Lesson").click();
  await page.reload();
  assert.equal(await box.inputValue(), "10,20,30,4o");
  for (const [text, game] of [["[[1,2],[3,4]]", "Textbook tree"], ["XO./.X./..O", "Tic-tac-toe"], ["4,8,1,9", "Predict the Winner (LeetCode 486)"]]) {
    await type(page, text);
    await button(page, `Read it as “${game}”`).click();
    assert.deepEqual([await box.inputValue(), await box.getAttribute("aria-invalid")], [text, "false"]);
  }
});

test("Reload at once keeps a step and an answer", async (t) => {
  const page = await open(t);
  const reloadAfter = (action) => Promise.all([page.waitForEvent("load"), page.evaluate(`${action}; location.reload()`)]).then(() => page.waitForSelector("#bar"));
  await reloadAfter(`document.querySelector(".steps .main").click()`);
  assert.match(await said(page, ".progress"), /^1 of/);
  await goToLink(page, "tab=practise&task=table&seed=3");
  await reloadAfter(`Object.assign(document.querySelector('[name="a0"]'), { value: 12 }).dispatchEvent(new Event("input", { bubbles: true }))`);
  assert.equal(await page.locator('[name="a0"]').inputValue(), "12");
});

test("what a game cannot give is said, and the page goes on working", async (t) => {
  const page = await open(t);
  for (const link of ["game=nim&tab=lesson&parts=table", "row=1,5,2&tab=lesson&parts=alphabeta"]) {
    await goToLink(page, link);
    assert.match(await said(page, ".problem"), /lesson has no part/);
    await button(page, "Explore").click();
    await page.locator("#explore").waitFor();
  }
  await goToLink(page, `row=${"1,2,".repeat(29)}1,2&method=alphabeta`);
  await page.locator(".problem").waitFor();
  await assertSound(page);
  await button(page, "Close").click();
  await button(page, "Export").click();
  await button(page, "Copy as Mermaid").click();
  assert.match(await page.locator(".exported textarea").inputValue(), /flowchart/);
});

test("a slow reload keeps the last step, though the address changes while it is under way", async (t) => {
  const serveSlowly = (page) => page.route("**/*", (route) => setTimeout(() => route.fulfill({ path: fileURLToPath(address("explore")) }), 800));
  const page = await newPage(t);
  await serveSlowly(page);
  await page.goto("http://localhost/page.html#row=1,5,2&step=1");
  await page.waitForSelector("#bar");
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => (document.querySelector(".steps .main").click(), location.reload()));
  await reloaded;
  await page.waitForSelector("#bar");
  assert.match(await said(page, ".progress"), /^2 of/);
});
