// Random walks through the page. `WALK=5000 SEED=7 node --test` on this file takes a long one.

import { test } from "node:test";
import { chromiumDriver } from "./support/chromium-driver.js";
import { LAPTOP, open } from "./support/page.js";
import { walk } from "./support/walk.js";

const seed = Number(process.env.SEED ?? 1);
const length = Number(process.env.WALK ?? 200);

test(`a walk of ${length} actions finds nothing`, async (t) => {
  await walk(chromiumDriver(await open(t, "", { ...LAPTOP, hasTouch: true })), { seed, length });
});
