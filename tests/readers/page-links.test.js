// The address: Reload, Back, and links from others.

import assert from "node:assert/strict";
import { test } from "node:test";
import { address, button, node, open, said, type, visit } from "./support/page.js";

const state = async (page) => [
  await page.locator("main").innerText(),
  await page.locator("select, textarea, input").evaluateAll((fields) => fields.map((field) => field.value)),
];

test("Reload and a shared link restore all that was chosen", async (t) => {
  const page = await open(t);
  await type(page, "4,8,1,9,6");
  await button(page, "Cache").click();
  await page.getByRole("slider").fill("7");
  await node(page, "2.1.1").click();
  await page.getByLabel("Code in").selectOption("go");
  await page.getByLabel("Language", { exact: true }).selectOption("zh-Hant");
  const link = "#row=4,8,1,9,6&game=ends&tab=explore&lang=zh-Hant&method=cache&step=7&at=2.1.1&open=2.1.1&code=go";
  await page.waitForFunction((link) => location.hash === link, link);
  const before = await state(page);
  await page.reload();
  await page.waitForSelector("#bar");
  assert.deepEqual(await state(page), before);
  assert.deepEqual(await state(await open(t, link.slice(1))), before);
});

test("Back goes through games and tabs, and menus agree with figures after leaving the page", async (t) => {
  const page = await open(t, "tab=lesson");
  await page.getByLabel("You are").selectOption("1");
  await page.getByLabel("Your opponent is").selectOption("greedy");
  const lesson = await state(page);
  assert.match(await said(page, ".remarks"), /Your opponent: P1 takes 7, right\. That mistake costs them 444\./);
  await button(page, "Explore").click();
  await page.getByText("Examples", { exact: true }).click();
  await page.getByRole("button", { name: "A lost position in Nim" }).click();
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

test("what a link holds stays text, and one that cannot be read leaves the page's own game", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const page = await open(t, new URLSearchParams({ tab: "lesson", title: markup, players: `${markup}\n"><script>` }).toString());
  assert.equal(await said(page, "h1"), markup);
  assert.equal(await page.locator("#screen :is(img, script)").count(), 0);

  const home = await visit(t, `${address("explore", "1,2", "--game", "nim")}#row=1,x&game=ends`);
  assert.match(await said(home, ".problem"), /`x` is not a number/);
  assert.equal(await home.locator(".board.nim").count(), 1);
});

test("every example opens, and so does a random one in each game", async (t) => {
  const page = await open(t);
  const troubles = await page.evaluate(() => {
    const troubles = [];
    const note = (what) => (document.querySelector(".problem") || !document.querySelector(".node")) && troubles.push(what);
    const examples = () => document.querySelectorAll("#bar > .menu button");
    examples().forEach((example) => (example.click(), note(example.textContent)));
    for (const { value } of [...document.querySelector("#bar select").options]) {
      const menu = Object.assign(document.querySelector("#bar select"), { value });
      menu.dispatchEvent(new Event("input", { bubbles: true }));
      note(value);
      [...examples()].at(-1).click();
      note(`random ${value}`);
    }
    return [troubles, examples().length];
  });
  assert.deepEqual(troubles, [[], 11]);
});
