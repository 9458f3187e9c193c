// Random walks through the page. `WALK=5000 SEED=7 node --test` on this file takes a long one.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromiumDriver } from "./support/chromium-driver.js";
import { LAPTOP, PHONE, assertSound, goToLink, open } from "./support/page.js";
import { walk } from "./support/walk.js";

const seed = Number(process.env.SEED ?? 1);
const length = Number(process.env.WALK ?? 200);

test(`a walk of ${length} actions finds nothing`, async (t) => {
  await walk(chromiumDriver(await open(t, "", { ...LAPTOP, hasTouch: true })), { seed, length });
});

const COURSE_LINKS = [
  "game=leaves&row=[[[2,2],[1,2]],[[0,2],[-1,0]]]&levels=max,chance,min&bounds=-2,2&method=alphabeta",
  "game=leaves&row=min(1,chance(2/5*[9,3],3/5*[4,0]),[chance(7,2,5),6])&bounds=0,10&method=alphabeta&search=worst",
  "game=payoffs&row=[[[(1,6,6),(7,1,2)],[(6,1,2),(7,2,1)]],[[(5,1,7),(1,5,2)],[(7,7,1),(5,2,5)]]]",
  "game=payoffs&row=[[(10,1),(8,-3),(3,1)],chance(1/3*(2,4),2/3*[(15,9),(7,9)])]",
];

test("every step of a tree with bounds or payoffs is sound, and so is a short walk from it", async (t) => {
  const page = await open(t, "", { ...LAPTOP, hasTouch: true });
  for (const [number, link] of COURSE_LINKS.entries()) {
    await page.setViewportSize((number + seed) % 2 ? PHONE.viewport : LAPTOP.viewport);
    await goToLink(page, `${link}&step=0`);
    const last = Number(await page.locator('.scrub [type="range"]').getAttribute("max"));
    assert.ok(last > 10);
    for (let step = 1; step <= last; step++) {
      await goToLink(page, `${link}&step=${step}`);
      await assertSound(page);
    }
    await walk(chromiumDriver(page), { seed: seed + number, length: Math.ceil(length / 20) });
  }
});

test("a short walk from the lesson of each game in the list finds nothing", async (t) => {
  const page = await open(t, "tab=lesson", { ...LAPTOP, hasTouch: true });
  const games = await page.locator(".games [data-set]").evaluateAll((buttons) => buttons.map((button) => button.dataset.set));
  assert.ok(games.length > 25);
  for (const [number, game] of games.entries()) {
    await page.setViewportSize(number % 2 ? LAPTOP.viewport : PHONE.viewport);
    await goToLink(page, `${game}&tab=${number % 3 ? "lesson" : "explore&method=cache&step=5"}`);
    await assertSound(page);
    await walk(chromiumDriver(page), { seed: seed + number, length: Math.ceil(length / 50) });
  }
});
