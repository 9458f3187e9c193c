// Measures the page's targets in Chromium, and prints them as a Markdown table. Run `cargo test` first.

import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { gametree, run, scratch } from "../tests/readers/support/tool.js";

/** The least of this many runs counts, since other work on the machine only ever adds time. */
const RUNS = 5;

const path = join(scratch, "page.html");
gametree("explore", "-o", path);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? run("which", ["chromium"]).trim() });

/** In the page: the median time of a change, with the layout that it causes. */
function measure() {
  const median = (/** @type {(i: number) => void} */ change) => {
    const time = (/** @type {unknown} */ _, /** @type {number} */ i) => {
      const start = performance.now();
      change(i);
      document.body.getBoundingClientRect();
      return performance.now() - start;
    };
    return Array.from({ length: 21 }, time).sort((a, b) => a - b)[10];
  };
  const box = /** @type {HTMLTextAreaElement} */ (document.querySelector("#input textarea"));
  const row = median((i) => {
    box.value = Array.from({ length: 20 }, (_, place) => (place * place * 31 + i * 17) % 97).join();
    box.form?.requestSubmit();
  });
  const step = median(() => /** @type {HTMLElement} */ (document.querySelector(".steps .main")).click());
  return [Number(document.documentElement.dataset.usable), row, step];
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
  runs.push(await page.evaluate(measure));
  await page.close();
}
await browser.close();

const [opening, row, step] = [0, 1, 2].map((i) => Math.min(...runs.map((times) => times[i])));
console.log("| In the page | Target | Measured |\n|---|---|---|");
for (const [work, most, measured, unit] of [
  ["usable after opening", 500, opening, "ms"],
  ["a new row of 20 numbers drawn", 100, row, "ms"],
  ["a step", 30, step, "ms"],
  ["the file", 800, statSync(path).size / 1000, "KB"],
]) {
  console.log(`| ${work} | at most ${most} ${unit} | ${Math.round(measured)} ${unit}${measured > most ? " (missed)" : ""} |`);
  if (measured > most) process.exitCode = 1;
}
