// The lesson in the page and on paper, and the whole page for every reader.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { LAPTOP, PHONE, TWENTY, address, assertAccessible, assertSound, button, goToLink, isInView, open, plain, said, type, visit } from "./support/page.js";
import { run, scratch } from "./support/tool.js";

test("the lesson is short, and starts with play", async (t) => {
  const page = await open(t, "tab=lesson");
  const words = await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    let count = 0;
    while (texts.nextNode()) {
      const { parentElement, data } = texts.currentNode;
      if (parentElement.checkVisibility() && !parentElement.closest(".unseen, .game-tree svg")) count += data.match(/\S*[\p{L}\d]\S*/gu)?.length ?? 0;
    }
    return count;
  });
  t.diagnostic(`${words} words`);
  assert.ok(words > 600 && words <= 1300, `${words} words`);
  assert.ok(await isInView(button(page, "take the 7 on the right")));
  assert.doesNotMatch((await said(page, ".summary")) + (await said(page, "#part-play")), /222|234/);
});

test("the lesson follows the box, and a figure opens in Explore at the same step", async (t) => {
  const page = await open(t, "tab=lesson");
  await type(page, "0,0,7,6,5,6,1");
  assert.match(await said(page, "h1"), /^Two greedy players get the wrong result/);
  const figure = page.locator(".pane.cache");
  await figure.getByRole("button", { name: "Step through" }).click();
  for (let i = 0; i < 3; i++) await figure.getByRole("button", { name: "Next" }).click();
  const sentence = await said(figure);
  assert.equal(await figure.locator(".node.lit").count() + await figure.locator(".line.lit").count(), 2);
  await button(figure, "Open in Explore").click();
  assert.equal(await said(page.locator("#explore")), sentence);
  assert.equal(await said(page, '.methods [aria-pressed="true"]'), "Memoization");
});

test("the tree to play on is drawn whole after each new input", async (t) => {
  const page = await open(t, "tab=lesson&game=leaves");
  for (const tree of ["[1,2]", "[[[1,2],[3,4]],[[5,6],[7,8]]]"]) {
    await type(page, tree);
    await assertSound(page);
  }
});

test("the mistake's label has room on a phone, in every game that has greedy play", async (t) => {
  const page = await open(t, "", PHONE);
  for (const width of [320, 390]) {
    await page.setViewportSize({ width, height: 720 });
    for (const game of ["game=ends&row=1,5,233,7", "game=ends&row=30,70,20,30", "game=remainder&row=5,3,1,4", "game=front&row=1,2,-9,3,20", "game=runs&row=4,-1,-7,9"]) {
      for (const place of ["tab=lesson", "tab=explore&method=greedy&step=99"]) {
        await goToLink(page, `${game}&${place}`);
        await assertSound(page);
      }
    }
  }
  await goToLink(page, "row=1,5,233,7&tab=lesson");
  assert.deepEqual([await page.locator("#part-tree .node").count(), await page.locator("#part-tree .mistake").textContent()], [23, "greedy: 7 ✗"]);
});

test("on a phone a long game keeps its newest grade in view, with room for fingers", async (t) => {
  const page = await open(t, `tab=lesson&row=${TWENTY}`, PHONE);
  await page.locator(".status").evaluate((status) => status.scrollIntoView());
  for (let turn = 0; turn < 10; turn++) {
    await page.locator("[data-move]").first().press("Enter");
    assert.ok(await isInView(page.locator(".remarks p").first()));
  }
  assert.match(await said(page, ".status"), /wins\.$/);
  for (const tab of ["Lesson", "Explore"]) {
    await button(page, tab).click();
    const small = await page.locator("button:visible, select:visible, summary:visible").evaluateAll((controls) =>
      // Cells are smaller, so that more of the table is in sight. They keep the 24 px that WCAG asks for.
      controls.filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < (control.closest("td") ? 24 : 44)).map((control) => control.outerHTML),
    );
    assert.deepEqual(small, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
  }
});

test("no line breaks inside a score or the name of a cell", async (t) => {
  const page = await open(t, "tab=lesson&method=table&step=10", PHONE);
  for (const width of [320, 347, 390]) {
    await page.setViewportSize({ width, height: 800 });
    const [found, broken] = await page.evaluate(() => {
      const [texts, ranges] = [document.createTreeWalker(document.querySelector("#lesson"), NodeFilter.SHOW_TEXT), []];
      while (texts.nextNode()) {
        for (const { 0: text, index } of texts.currentNode.data.matchAll(/\d+\s:\s\d+|dp\[\w\]\u2060?\[\w\]/g)) {
          ranges.push(new Range());
          ranges.at(-1).setStart(texts.currentNode, index);
          ranges.at(-1).setEnd(texts.currentNode, index + text.length);
        }
      }
      return [ranges.length, ranges.filter((range) => new Set([...range.getClientRects()].map((box) => box.top)).size > 1).map(String)];
    });
    assert.ok(found > 10);
    assert.deepEqual(broken, []);
  }
});

test("without scripts or WebAssembly the lesson reads, and a line says why nothing moves", async (t) => {
  const url = address("report", "1,5,233,7");
  const noEngine = (page) => page.addInitScript(() => delete globalThis.WebAssembly);
  for (const page of [await visit(t, url, { ...PHONE, javaScriptEnabled: false }), await visit(t, url, LAPTOP, noEngine)]) {
    await page.getByText("This page is read-only").waitFor();
    assert.match(await said(page, "#part-play"), /Play \[1, 5, 233, 7\] on paper/);
    assert.equal(await page.locator("#part-tree .node:visible").count(), 23);
    assert.ok(await page.getByText("Tomasz Idziaszek").isVisible(), "nothing is folded, so all of it prints");
    assert.equal(await page.locator(".cells").getByText("222").count(), 1);
    const answer = await page.locator(".cells").getByText("222").boundingBox();
    assert.ok(answer.x + answer.width < page.viewportSize().width);
  }
});

test("on A4 and Letter no figure is cut, and a step's highlights are not printed", async (t) => {
  const page = await open(t, "tab=lesson&row=3,9,1,2,7,5,8,4,6&method=cache&step=5");
  // Each box gets a word at its top and at its bottom, which must land on one sheet.
  await page.addStyleTag({
    content: `#lesson { counter-reset: box } :is(.card, .picture, .code, .trap, .formula) { position: relative; counter-increment: box }
      :is(.card, .picture, .code, .trap, .formula)::before { position: absolute; top: 0; right: 0; content: "top" counter(box) "x" }
      :is(.card, .picture, .code, .trap, .formula)::after { position: absolute; bottom: 0; right: 0; content: "end" counter(box) "x" }
      .line.lit::before { content: "highlight" }`,
  });
  for (const format of ["A4", "Letter"]) {
    await page.pdf({ format, path: join(scratch, "lesson.pdf"), margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    const sheets = run("pdftotext", [join(scratch, "lesson.pdf"), "-"]).split("\f");
    const boxes = (mark) => sheets.map((sheet) => [...sheet.matchAll(new RegExp(`${mark}(\\d+)x`, "g"))].map((match) => match[1]).sort());
    assert.ok(boxes("top").flat().length >= 10);
    assert.deepEqual(boxes("top"), boxes("end"), format);
    assert.doesNotMatch(sheets.join(), /highlight|Step through/);
    assert.doesNotMatch(sheets.slice(1).join(), /\?\n.*\?\n.*\?\n/, "only the opening tree is unsolved");
  }
  assert.equal(await page.locator(".line.lit").count(), 1, "the screen is as it was");
});

test("on paper each tree has its key, the table every cell, and folded parts their text, none under 8 pt", async (t) => {
  for (const row of ["1,5,233,7", "3,9,1,2,7,5,8,4,6", "31234,-9876,12345,22222,-70001,55555,81234,40404,66666"]) {
    const page = await open(t, `tab=lesson&row=${row}`);
    const pdf = await page.pdf({ format: "A4" });
    const text = plain(run("pdftotext", ["-raw", "-", "-"], { input: pdf }));
    const count = (pattern) => text.match(pattern)?.length ?? 0;
    assert.equal(count(/P1 to move/g), await page.locator(".viewer, .game-tree").count());
    assert.match(text, new RegExp(`j=${row.split(",").length - 1}`));
    for (const heading of await page.locator(".fold > summary").allTextContents()) assert.ok(text.includes(plain(heading)), heading);
    for (const number of (await page.locator(".grid td").allTextContents()).join().match(/\d+/g)) assert.ok(text.includes(number), `${number} is broken`);
    assert.match(text, /def predictTheWinner.*Tomasz Idziaszek/);
    assert.equal(await page.locator(".fold[open]").count(), 0, "the screen is as it was");
    const sizes = [...run("pdftohtml", ["-xml", "-zoom", "1", "-i", "-stdout", "-", "-"], { input: pdf }).matchAll(/<fontspec id="\d+" size="(\d+)"/g)];
    assert.ok(sizes.length > 2 && sizes.every(([, size]) => size >= 8), `${row}: sizes of ${sizes.map(([, size]) => size)} pt`);
  }
});

for (const [link, options] of [
  ["tab=lesson", LAPTOP],
  ["tab=lesson&lang=zh-Hant&game=tictactoe", { ...PHONE, colorScheme: "dark" }],
  ["step=24&at=1", LAPTOP],
  ["method=alphabeta&step=9&game=leaves&at=1.1&lang=zh-Hans", PHONE],
  ["method=table&step=8&at=2", { ...LAPTOP, colorScheme: "dark" }],
  ["game=nim&method=cache&step=5", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`axe finds nothing at #${link}`, async (t) => assertAccessible(await open(t, link, options)));
}

test("every entry of the tree's legend has a mark that can be seen", async (t) => {
  const page = await open(t, "row=1,5,233,7&tab=lesson");
  const marks = await page.locator("figure.minimax [data-sample]").evaluateAll((entries) =>
    entries.map((entry) => {
      const { backgroundImage, backgroundColor, borderTopWidth } = getComputedStyle(entry, "::before");
      return [entry.dataset.sample, backgroundImage !== "none" || backgroundColor !== "rgba(0, 0, 0, 0)" || borderTopWidth !== "0px"];
    }),
  );
  assert.deepEqual(marks, ["p1", "p2", "won1", "won2", "best", "also", "greedy"].map((sample) => [sample, true]));
});
