// Measures the page's targets in Chromium, and prints them as a Markdown table. Run `cargo test` first.

import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { gametree, run, scratch } from "../tests/readers/support/tool.js";

/** The least of this many runs counts, since other work on the machine only ever adds time. */
const RUNS = 10;

const TWENTY = "row=3,9,1,2,7,5,8,4,6,2,9,1,7,3,8,5,2,6,4,9";
const FOUR = "row=1,5,233,7&step=8";
const DEEP = {
  "tic-tac-toe, minimax": "game=tictactoe&row=.../.../...&step=400000",
  "tic-tac-toe, alpha-beta": "game=tictactoe&row=.../.../...&method=alphabeta&step=20000",
  "20 numbers, minimax": `${TWENTY}&step=1500000`,
  "20 numbers, alpha-beta": `${TWENTY}&method=alphabeta&step=20000`,
  "20 numbers, cache": `${TWENTY}&method=cache&step=300`,
  "20 numbers, table": `${TWENTY}&method=table&step=150`,
};

const path = join(scratch, "page.html");
gametree("explore", "-o", path);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? run("which", ["chromium"]).trim() });

/** In the page: the median time of a change, with the layout that it causes. */
async function measure(/** @type {string[]} */ links) {
  const median = (/** @type {(i: number) => void} */ change) => {
    const time = (/** @type {unknown} */ _, /** @type {number} */ i) => {
      const start = performance.now();
      change(i);
      document.body.getBoundingClientRect();
      return performance.now() - start;
    };
    return Array.from({ length: 21 }, time).sort((a, b) => a - b)[10];
  };
  const next = () => /** @type {HTMLElement} */ (document.querySelector(".steps .main")).click();
  const stepAt = async (/** @type {string} */ link) => {
    location.hash = link;
    await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
    const time = median(next);
    if (document.querySelector('.steps .main[aria-disabled="true"]')) throw new Error(`${link} is past its last step`);
    return time;
  };
  const box = /** @type {HTMLTextAreaElement} */ (document.querySelector("#input textarea"));
  const row = median((i) => {
    box.value = Array.from({ length: 20 }, (_, place) => (place * place * 31 + i * 17) % 97).join();
    box.form?.requestSubmit();
  });
  const steps = [];
  // The first round only warms the engine up, which would count against whatever came first.
  for (const link of [...links, ...links]) steps.push(await stepAt(link));
  return [Number(document.documentElement.dataset.usable), row, ...steps.slice(links.length)];
}

const runs = [];
for (let i = 0; i < RUNS; i++) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.addInitScript(() => {
    const note = () => document.querySelector("#bar") && (document.documentElement.dataset.usable ??= `${performance.now()}`);
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.goto(pathToFileURL(path).href);
  await page.waitForSelector("#bar");
  runs.push(await page.evaluate(measure, [FOUR, ...Object.values(DEEP)]));
  await page.close();
}
await browser.close();

const [opening, row, step, ...deep] = runs[0].map((_, i) => Math.min(...runs.map((times) => times[i])));
console.log("| In the page | Target | Measured |\n|---|---|---|");
for (const [work, most, measured, unit] of [
  ["usable after opening", 400, opening, "ms"],
  ["a new row of 20 numbers drawn", 100, row, "ms"],
  ["a step on four numbers", 16, step, "ms"],
  ...Object.keys(DEEP).map((name, i) => [`a step deep in ${name}`, 1.5, deep[i] / step, "times as long"]),
  ["the file", 1500, statSync(path).size / 1000, "KB"],
]) {
  const figure = Number(measured).toFixed(Number(measured) < 20 ? 1 : 0);
  console.log(`| ${work} | at most ${most} ${unit} | ${figure} ${unit}${measured > most ? " (missed)" : ""} |`);
  if (measured > most) process.exitCode = 1;
}
