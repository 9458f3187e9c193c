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
