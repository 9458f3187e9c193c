// Chromium prints the worksheets.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { newPage } from "./support/browser.js";
import { CHANCE } from "./support/rows.js";
import { gametree, run, scratch } from "./support/tool.js";

/** Runs in the page: what is out of its place, the smallest text in px, and the least blank in mm. */
function measure(sheets) {
  const [faults, sizes, widths, heights] = [[], [], [], []];
  const inside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.bottom <= b.bottom + 1;
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  for (const sheet of sheets) {
    for (const element of sheet.querySelectorAll("p, td, th, li, h1, text, span, b")) {
      if (!element.checkVisibility()) continue;
      const holder = element.parentElement.closest(".knot, .berth, td, .page");
      if (!inside(element.getBoundingClientRect(), holder.getBoundingClientRect())) faults.push(`${element.textContent} sticks out`);
      sizes.push(parseFloat(getComputedStyle(element).fontSize));
    }
    const things = [...sheet.querySelectorAll("p, .knot, .triangle, .window .slot, text, table")].map((it) => [it.textContent, it.getBoundingClientRect()]);
    things.forEach(([text, box], i) => {
      for (const [other, its] of things.slice(0, i)) if (overlap(box, its)) faults.push(`${text} is on ${other}`);
    });
    for (const blank of sheet.querySelectorAll(".blank")) {
      const { width, height } = blank.getBoundingClientRect();
      widths.push((width * 25.4) / 96);
      heights.push((height * 25.4) / 96);
    }
  }
  return { faults, smallest: Math.min(...sizes), width: Math.min(...widths), height: Math.min(...heights) };
}

const longest = ["--title", "W".repeat(58), "--players", `${"W".repeat(40)},${"M".repeat(40)}`];
const cases = [
  [12],
  [3, "--lang", "zh-Hans"],
  [3, "--length", "5"],
  [3, "--length", "5", "--lang", "zh-Hant"],
  [2, "--length", "5", ...longest],
  [2, "--length", "5", "--players", "Alexandra,Mohamed", "--game", "remainder"],
  [4, ...longest],
  [4, "--players", "Alexandra,Mohamed"],
  [1, "1111,-5555,91234,7777"],
  [3, "--game", "remainder"],
  [3, "--game", "front", "--length", "8", "--take", "4"],
  [3, "--game", "leaves"],
  [3, "--game", "leaves", "--lang", "zh-Hans", "--branching", "3,3,3", ...longest],
  [2, "--game", "leaves", "--branching", "2,2,2,2"],
  [3, "--game", "leaves", "--task", "expectimax"],
  [3, "--game", "leaves", "--task", "unknown", "--lang", "zh-Hans"],
  [1, "--game", "leaves", "Start: [Left: [a: 3, b: 5], Right: [c: 2, d: 9]]"],
  [1, ...CHANCE],
  [3, "--game", "payoffs"],
  [2, "--game", "payoffs", "--branching", "3,3", "--lang", "zh-Hant"],
  [1, "--game", "leaves", "[chance([11,12,13],[14,15,16],[17,18,19]),chance([21,22,23],[24,25,26],[27,28,29])]"],
  [1, "--game", "leaves", "[[[11,12,13],[14,x,16],[17,18,19]],[[21,22,23],[24,25,26],[27,28,29]]]"],
  [1, "--game", "leaves", "[[3,[12,1.5],8],[2,1,6],4,[[14,5],[2,[-7,[1,2]]]]]"],
  [1, "--game", "leaves", "[[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]]"],
];

for (const [students, ...options] of cases) {
  test(`${students} whole pages with room for a pencil: ${options.join(" ").slice(0, 60)}`, async (t) => {
    const [page, sheets, key] = [await newPage(t), join(scratch, "sheets.html"), join(scratch, "key.html")];
    gametree("worksheet", "--students", `${students}`, ...options, "--seed", "4000000000", "-o", sheets, "--key", key);
    await page.emulateMedia({ media: "print" });
    for (const file of [sheets, key]) {
      await page.goto(pathToFileURL(file).href);
      const { faults, smallest, width, height } = await page.locator(".page").evaluateAll(measure);
      assert.deepEqual(faults.slice(0, 5), []);
      assert.ok(smallest >= 10.6, `text of ${smallest} px, under 8 pt`);
      assert.ok(width >= 9.9 && height >= 6.4, `a blank of ${width} by ${height} mm`);
      for (const format of ["A4", "Letter"]) {
        const printed = run("pdftotext", ["-", "-"], { input: await page.pdf({ format }) });
        const numbers = printed.split("\f").slice(0, -1).map((text) => Number(/(?:Sheet|编号|編號) ?(\d+)/.exec(text)?.[1]));
        assert.deepEqual(numbers, Array.from({ length: students }, (_, i) => i + 1), format);
      }
    }
  });
}

test("a sheet on five numbers still says what the blanks of its tree are", async (t) => {
  const [page, sheets] = [await newPage(t), join(scratch, "sheets.html")];
  gametree("worksheet", "--length", "5", "-o", sheets, "--key", join(scratch, "key.html"));
  await page.goto(pathToFileURL(sheets).href);
  await page.emulateMedia({ media: "print" });
  const captions = await page.locator(".levels .term:visible").allInnerTexts();
  assert.deepEqual([...new Set(captions)].sort(), ["diff", "value"]);
});
