// A course's tree in the page: the slider of an unknown leaf, a lookahead, and a leaf that is edited.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, PHONE, assertAccessible, assertSound, button, node, open, plain, said } from "./support/page.js";

const rootValue = async (page) => plain(await node(page, "0").locator(".value").textContent());

for (const [name, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`the tree follows the slider of an unknown leaf on a ${name}, and Reload keeps its place`, async (t) => {
    const page = await open(t, "game=leaves&row=[[3,12,8],[5,x,9]]&method=alphabeta&step=99", screen);
    const slider = page.locator(".unknown input");
    await slider.press("Home");
    const last = Number(await slider.getAttribute("max"));
    assert.ok(last >= 8);
    for (let place = 0; place <= last; place++) {
      const x = Number((await said(page, ".unknown")).replace("x = ", ""));
      assert.equal(await rootValue(page), `${Math.max(3, Math.min(5, x))}`, `x = ${x}`);
      assert.equal(await page.locator(".viewer .bar").count(), x <= 3 ? 1 : 0, `x = ${x}`);
      await assertSound(page);
      await page.keyboard.press("ArrowRight");
    }
    assert.equal(await rootValue(page), "5");
    await assertAccessible(page);
    const before = await said(page, ".unknown");
    await page.reload();
    assert.equal(await said(page, ".unknown"), before);
  });
}

test("raising greedy's lookahead shows the trap", async (t) => {
  const page = await open(t, "row=1,5,233,7&method=greedy");
  const menu = page.getByRole("combobox", { name: "Depth limit" });
  assert.equal(await said(menu, ":checked"), "Depth: 1");
  await menu.selectOption("Depth: 2");
  assert.match(await said(page), /highest of -6, -226.* P1 takes 1 from the left\. That is the best move/);
  assert.equal(await page.locator(".viewer :is(.won1, .won2)").count(), 0);
  await assertSound(page);
  await assertAccessible(page);
  await menu.selectOption("Depth: 1");
  assert.match(await said(page), /P1 takes 7 from the right\..*444/);
});

test("editing a leaf keeps the names, kinds and probabilities", async (t) => {
  const page = await open(t, "game=leaves&row=Top: min(Die: chance(1/4*a: 8, 3/4*4), 9)&step=99");
  await node(page, "1.1").click();
  await page.locator('[name="leaf"]').fill("20");
  await page.keyboard.press("Enter");
  assert.equal((await page.locator("#input textarea").inputValue()).replaceAll(" ", ""), "Top:min(Die:chance(1/4*a:20,3/4*4),9)");
  await button(page, "Alpha-beta").click();
  assert.match(await page.locator(".code").innerText(), /node\.is_chance/);
});
