// Opens a lesson from disk. Any error or request fails the test when it ends.

import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { newPage } from "./browser.js";
import { gametree, scratch } from "./tool.js";

let written = 0;

export async function openLesson(t, args, options = {}) {
  const path = join(scratch, `lesson${written++}.html`);
  gametree("report", ...args, "-o", path);
  const [page, url, faults] = [await newPage(t, options), pathToFileURL(path).href, []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url() !== url && !request.url().startsWith("blob:") && faults.push(request.url()));
  t.after(() => assert.deepEqual(faults, []));
  await page.goto(url);
  return page;
}

/** Presses a stepper's main button so many times, and gives what it then says. */
export async function step(figure, times = 1) {
  for (let i = 0; i < times; i++) await figure.locator("[data-go=next]").click();
  return figure.locator(".say").innerText();
}
