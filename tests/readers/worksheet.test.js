// Chromium prints the worksheets.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { newPage } from "./support/browser.js";
import { gametree, run, scratch } from "./support/tool.js";

/** Runs in the page: whatever reaches past its sheet, and the smallest text in px. */
function measure(sheets) {
  const [cutOff, sizes] = [[], []];
  for (const sheet of sheets) {
    const frame = sheet.getBoundingClientRect();
    for (const element of sheet.querySelectorAll("p, td, th, li, h1, text")) {
      const box = element.getBoundingClientRect();
      if (box.right > frame.right + 1 || box.left < frame.left - 1 || box.bottom > frame.bottom + 1) cutOff.push(element.textContent);
      sizes.push(parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1));
    }
  }
  return { cutOff, smallest: Math.min(...sizes) };
}

for (const [students, ...options] of [[30], [30, "--lang", "zh-Hans"], [3, "--length", "5"], [3, "--length", "5", "--lang", "zh-Hant"]]) {
  test(`${students} students give ${students} whole pages on A4 and Letter ${options.join(" ")}`, async (t) => {
    const [page, sheets, key] = [await newPage(t), join(scratch, "sheets.html"), join(scratch, "key.html")];
    gametree("worksheet", "--students", `${students}`, ...options, "-o", sheets, "--key", key);
    await page.emulateMedia({ media: "print" });
    for (const file of [sheets, key]) {
      await page.goto(pathToFileURL(file).href);
      const { cutOff, smallest } = await page.locator(".page").evaluateAll(measure);
      assert.deepEqual(cutOff, []);
      assert.ok(smallest >= 9, `${smallest} px`);
      for (const format of ["A4", "Letter"]) {
        const printed = run("pdftotext", ["-", "-"], { input: await page.pdf({ format, preferCSSPageSize: false }) });
        const pages = printed.split("\f").slice(0, -1);
        assert.equal(pages.length, students);
        for (const text of pages) assert.match(text, /How much lower|少了多少|少了幾/);
      }
    }
  });
}
