// Opens the page from disk. Any error or request fails the test when it ends.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { newPage } from "./browser.js";
import { ALL_CHECKS } from "./sight.js";
import { gametree, scratch } from "./tool.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
export const TWENTY = "3,9,1,2,7,5,8,4,6,2,9,1,7,3,8,5,2,6,4,9";

export const HOSTED = "http://localhost/gametree.html";

const written = new Map();

/** The address of the page that this call writes. */
export function address(...call) {
  const key = JSON.stringify(call);
  if (!written.has(key)) {
    written.set(key, join(scratch, `page${written.size}.html`));
    gametree(...call, "-o", written.get(key));
  }
  return pathToFileURL(written.get(key)).href;
}

/** Opens an address, without waiting for the engine. */
export async function visit(t, url, options = LAPTOP, prepare = () => {}) {
  const [page, faults] = [await newPage(t, options), []];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => /^(file|blob|data|about):/.test(request.url()) || faults.push(request.url()));
  t.after(() => assert.deepEqual(faults, []));
  await prepare(page);
  await page.goto(url);
  return page;
}

/** Opens the explorer at a link. */
export async function open(t, link = "", options = LAPTOP) {
  const page = await visit(t, `${address("explore")}#${link}`, options);
  await page.waitForSelector("#bar");
  return page;
}

/** Goes to another link, as the address bar does. */
export const goToLink = (page, link) =>
  page.evaluate((link) => new Promise((resolve) => (addEventListener("hashchange", () => resolve(), { once: true }), (location.hash = link))), link);

/** Makes every check of what can be seen. */
export const assertSound = async (page) => assert.deepEqual(await page.evaluate(`${ALL_CHECKS}()`), []);

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** The node at the end of a way such as "2.1". */
export const node = (within, way) => within.locator(`.node[data-set="press=${way}"]`);

/** Text with plain minus signs and spaces. */
export const plain = (text) => text.replaceAll("−", "-").replaceAll("\u2060", "").replace(/\s+/g, " ").trim();

export const said = async (within, selector = ".sentence") => plain(await within.locator(selector).first().innerText());

export async function type(page, text) {
  const box = page.locator("#input textarea");
  await box.fill(text);
  await box.evaluate(({ form }) => form.requestSubmit());
}

/** Chooses a game from the list, by its title. */
export async function chooseGame(page, title) {
  await page.locator(".games summary").click();
  await page.locator(".games button").filter({ has: page.getByText(title, { exact: true }) }).click();
}

/** Opens the explorer at a link, from a web server that the test stands in for. */
export async function openHosted(t, link, options = LAPTOP) {
  const page = await newPage(t, options);
  await page.context().route(`${HOSTED}*`, (route) => route.fulfill({ path: fileURLToPath(address("explore")) }));
  await page.goto(`${HOSTED}#${link}`);
  await page.waitForSelector("#bar");
  return page;
}

/** Whether the middle of the element is on screen, and not hidden by anything else. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

/** The size of the tree's smallest text on screen, and whether all of the tree is in its pane. */
export const treeSize = (page) =>
  page.locator(".viewer").first().evaluate((viewer) => {
    const [room, drawing] = [viewer, viewer.querySelector(".drawing")].map((element) => element.getBoundingClientRect());
    const sizes = [...viewer.querySelectorAll("text")].map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a);
    const fits = drawing.left >= room.left && drawing.right <= room.right && drawing.top >= room.top && drawing.bottom <= room.bottom;
    return { text: Math.min(...sizes), fits };
  });

export async function assertAccessible(page) {
  await page.evaluate(() => Promise.allSettled(document.getAnimations().map((animation) => animation.finished)));
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8"));
  const { violations } = await page.evaluate(() => globalThis.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 120))}`), []);
}
