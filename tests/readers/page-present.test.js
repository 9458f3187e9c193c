// Present: a class sees the picture, and nothing before its time.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSound, button, isInView, node, open, said, treeSize } from "./support/page.js";

const step = async (page) => parseInt(await said(page, ".progress"));

test("all fits one screen, and a clicker presents it in large type", async (t) => {
  const page = await open(t);
  const laptop = await treeSize(page);
  assert.ok(laptop.fits && laptop.text >= 13, JSON.stringify(laptop));
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth));

  await page.setViewportSize({ width: 1920, height: 1080 });
  await button(page, "Present").click();
  await page.waitForFunction(() => document.fullscreenElement);
  const hall = await treeSize(page);
  assert.ok(hall.fits && hall.text >= 18, JSON.stringify(hall));
  await assertSound(page);
  const steps = [];
  for (const key of ["ArrowRight", "Space", "PageDown", "ArrowDown", "PageUp", "ArrowLeft", "End", "Home"]) {
    await page.keyboard.press(key);
    steps.push(await step(page));
  }
  assert.deepEqual(steps, [1, 2, 3, 4, 3, 2, 38, 0]);
  await page.keyboard.press("Escape");
  await page.locator("#bar").waitFor();
});

test("the picture has the screen, and the way out is in sight, also on a phone held sideways", async (t) => {
  for (const [width, height, share] of [[1024, 768, 0.95], [844, 390, 0.6]]) {
    const page = await open(t, "row=3,9,1,2,7,5&method=alphabeta&step=9", { viewport: { width, height }, hasTouch: true });
    await button(page, "Present").tap();
    assert.ok((await page.locator(".viewer").boundingBox()).width > share * width);
    assert.doesNotMatch(await page.locator("main").innerText(), /Click to make a move|def search/);
    await assertSound(page);
    assert.ok(await isInView(button(page, "Stop presenting")));
    await button(page, "Stop presenting").tap();
    await page.locator("#bar").waitFor();
  }
});

test("the slider of an unknown leaf gives no answer away", async (t) => {
  const page = await open(t, "game=leaves&row=[[3,12,8],[5,x,9]]&method=alphabeta");
  await button(page, "Present").click();
  await page.locator(".unknown input").fill("1");
  assert.deepEqual([await step(page), await page.locator(".node .value").count()], [0, 0]);
});

test("a leaf is changed without giving the answers away", async (t) => {
  const page = await open(t, "game=leaves&method=alphabeta&step=3");
  const field = page.getByLabel("Value of this leaf");
  const change = async (leaf, text) => {
    await node(page, leaf).click();
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };
  await button(page, "Present").click();
  const before = await page.locator("main").innerText();
  await node(page, "0").click();
  assert.equal(await page.locator("main").innerText(), before, "the root's value is not told");

  await change("2.1", "9");
  assert.equal(await step(page), 3);
  await assertSound(page);
  await page.getByRole("slider").fill("12");
  await change("1.2", "1");
  assert.equal(await said(page), "Read the leaf 1. Now β = 1 at B.");

  await page.keyboard.press("ArrowRight");
  assert.equal(await step(page), 5, "the keys step again after Enter");
  await page.keyboard.press("End");
  await change("1.2", "2");
  assert.equal(await step(page), 4, "the search goes back to the leaf");

  await change("3.1", "x");
  assert.ok(await isInView(page.locator(".problem p")));
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual([await step(page), await field.inputValue()], [4, "x"]);
});
