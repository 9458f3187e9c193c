// Following a search: every step is in sight, on a laptop and on a phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { touch } from "./support/chromium-driver.js";
import { LAPTOP, PHONE, TWENTY, assertSound, button, goToLink, isInView, node, open, plain, said, treeSize } from "./support/page.js";
import { disagreements, earlyNews, illegibleText, workOutOfSight } from "./support/sight.js";

const TEXTBOOK = "game=leaves&row=[[3,12,8],[2,4,6],[14,5,2]]";
const THOUSAND = Array.from({ length: 1000 }, (_, i) => (i * i * 31) % 97).join();

/** A longer run gets this many steps: half in a row, and half spread over it. `STEPS=500` takes more. */
const STEPS = Number(process.env.STEPS ?? 12);

const RUNS = [
  ...["1,5,233,7", "3,9,1,2,7", "3,9,1,2,7,5", "3,9,1,2,7,5,8"].map((row) => `row=${row}&method=minimax`),
  "row=3,9,1,2,7,5,8,4&method=cache",
  ...["diagonals", "array"].map((method) => `row=3,9,1,2,7,5,8&method=${method}`),
  ...["minimax", "alphabeta"].map((method) => `game=tictactoe&row=XO./.X./..O&method=${method}`),
  "game=nim&row=3,4,5&method=alphabeta",
  "game=leaves&row=max(chance(1/2*8,1/3*24,1/6*-12),min(7,15))",
  `game=leaves&row=${TWENTY},1,2,3,4,5,6,7&branching=3&levels=max,chance,min`,
  "game=leaves&row=Start:[Left:[a:3,b:5],Right:[c:2,x,d:9]]&method=alphabeta&search=best",
  "game=leaves&row=[[10,12]~7,4,[2,13]~9]&lookahead=1",
  ...["minimax", "alphabeta"].map((method) => `game=tictactoe&row=&symmetry=1&lookahead=2&estimate=weighted&method=${method}`),
  `row=${TWENTY}&lookahead=5&method=alphabeta`,
  ...["greedy", "minimax", "cache", "table", "diagonals", "array"].map((method) => `row=${THOUSAND}&method=${method}`),
  `game=runs&row=${TWENTY}&method=table`,
];

for (const [name, screen] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`no step is out of sight on a ${name}`, async (t) => {
    const page = await open(t, "", screen);
    for (const link of RUNS) {
      await goToLink(page, link);
      const faults = await page.evaluate(`{
        const slider = () => document.querySelector('.scrub [type="range"]');
        const last = Number(slider().max);
        const half = ${STEPS} / 2;
        const spread = (i) => (i < half ? i + 1 : Math.round((last * (i + 1 - half)) / half));
        const steps = Array.from({ length: Math.min(last, 2 * half) }, (_, i) => (last <= 2 * half ? i + 1 : spread(i)));
        steps.flatMap((step) => {
          Object.assign(slider(), { value: step }).dispatchEvent(new Event("input", { bubbles: true }));
          const checks = [${workOutOfSight}, ${disagreements}, ${illegibleText}, ${earlyNews}];
          const pans = document.querySelector(".stage [data-pans]") ? ["the picture is larger than its pane"] : [];
          return [...checks.flatMap((check) => check()), ...pans].map((fault) => step + ": " + fault);
        });
      }`);
      assert.deepEqual(faults, [], link.slice(-60));
    }
  });
}

test("the checks see a clipped menu, small text, a wrong number and a node out of sight", async (t) => {
  const page = await open(t, `${TEXTBOOK}&method=alphabeta&step=14`);
  await assertSound(page);
  await page.locator(".examples summary").click();
  await page.addStyleTag({ content: ".menu > div { width: 5rem } .menu button { white-space: nowrap } .progress { font-size: 11px } .nodes { translate: 900px }" });
  await page.evaluate(() => (document.querySelector(".sentence").textContent = "Now β = 14 at D, and 77."));
  assert.match((await page.evaluate(illegibleText)).join(), /is clipped.*under 12 px/);
  assert.match((await page.evaluate(disagreements)).join(), /^77 of .*β = 14 of/);
  assert.deepEqual(await page.evaluate(workOutOfSight), ["2 is outside its pane"]);
});

test("on a phone, the badge of a cache hit touches no move's label", async (t) => {
  const page = await open(t, "row=1,5,233,7&method=cache&step=17", PHONE);
  const boxes = (selector) => page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  const [badges, labels] = [await boxes(".stage .badged"), await boxes(".stage .label text")];
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.equal(badges.length, 3);
  assert.ok(labels.length > 10);
  assert.deepEqual(labels.filter((label) => badges.some((badge) => meet(badge, label))), []);
});

test("α and β are struck out as they change, and a finished figure keeps them as on entry", async (t) => {
  const page = await open(t, `${TEXTBOOK}&method=alphabeta&step=14`);
  const beta = page.locator(".annotation", { hasText: /^β/ }).last();
  assert.equal(plain(await beta.textContent()), "β 14 5 2");
  assert.deepEqual(await beta.locator(".struck").allTextContents(), ["14", "5"]);
  assert.equal(await beta.locator(".struck").first().evaluate((old) => getComputedStyle(old).textDecorationLine), "line-through");
  assert.doesNotMatch((await page.locator(".struck").allTextContents()).join(), /∞/);
  await goToLink(page, `${TEXTBOOK}&tab=lesson`);
  assert.deepEqual(await node(page.locator(".pane.alphabeta"), "3").locator(".window").allTextContents(), ["α 3", "β +∞"]);
});

test("no node moves or changes its size while the search stays on its page", async (t) => {
  const page = await open(t);
  for (const link of ["row=3,2,6,2&method=alphabeta", "row=3,9,1,2,7,5,8,4&method=cache", "game=tictactoe&row=XOX/.O./...&method=alphabeta"]) {
    await goToLink(page, link);
    const [count, moved] = await page.evaluate(() => {
      const [places, moved] = [new Map(), []];
      for (let next; (next = document.querySelector('.steps .main[aria-disabled="false"]')); next.click()) {
        const nodes = [...document.querySelectorAll(".node")];
        for (const node of nodes) {
          const key = `${nodes[0].dataset.set} ${node.dataset.set}`;
          const place = JSON.stringify(node.querySelector("rect:not(.glow)").getBoundingClientRect());
          if ((places.get(key) ?? place) !== place) moved.push(key);
          places.set(key, place);
        }
      }
      return [places.size, moved];
    });
    assert.ok(count > 20);
    assert.deepEqual(moved, [], link);
  }
});

test("a row that does not fit counts its other moves, which can be reached", async (t) => {
  const page = await open(t, "game=nim&row=9,9&step=1", PHONE);
  const shown = (await page.locator(".node").count()) - 1;
  assert.equal(await page.locator(".stub").textContent(), `${18 - shown}more`);
  await page.locator(".stub").tap();
  assert.ok(await isInView(node(page, `${shown + 1}`)));
});

test("the overview shows what is saved, and a press on it goes to that step", async (t) => {
  const page = await open(t, `${TEXTBOOK}&method=alphabeta`);
  const overview = page.locator(".overview svg");
  assert.equal(await overview.count(), 0, "a tree that fits needs none");
  await page.setViewportSize({ width: 260, height: 1000 });
  await overview.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await overview.boundingBox();
  await page.mouse.click(x + width * 0.5, y + height * 0.5);
  assert.match(await said(page), /^Enter C/);
  await page.mouse.click(x + width * 0.5, y + height * 0.9);
  assert.match(await said(page), /^At C, .* Prune the other/);
  const saved = await overview.locator(".saved").boundingBox();
  assert.ok(Math.abs(saved.width / width - 2 / 9) < 0.01 && Math.abs((saved.x - x) / width - 4 / 9) < 0.01);
  assert.match(await said(page, ".progress"), /4 leaves read · 2 pruned$/);
});

test("the table is whole where it fits, and otherwise ends with the answer in view", async (t) => {
  const numbers = (count) => TWENTY.split(",").slice(0, count).join();
  const page = await open(t, `row=${numbers(6)}&method=table`, { viewport: { width: 1280, height: 720 } });
  assert.equal(await page.locator(".cells button").count(), 21);
  for (const [count, width] of [[8, 1280], [9, 1280], [20, 1280], [7, 390]]) {
    await page.setViewportSize({ width, height: 720 });
    await goToLink(page, `row=${numbers(count)}&tab=lesson`);
    await page.locator(".cells").evaluate((table) => table.scrollIntoView({ block: "center" }));
    assert.ok(await isInView(page.locator(`[data-set="cell=0.${count - 1}"]`)), `${count} numbers`);
    if (count < 20) assert.equal(await page.locator(".cells button").count(), (count * (count + 1)) / 2);
  }
});

test("a phone shows the whole tree of four numbers or nine leaves", async (t) => {
  const page = await open(t, "", PHONE);
  const rows = ["greedy", "minimax", "alphabeta", "cache"].map((method) => [`row=1,5,233,7&method=${method}&step=4`, 23]);
  for (const [link, nodes] of [...rows, [`${TEXTBOOK}&method=alphabeta&step=9`, 13]]) {
    await goToLink(page, link);
    assert.equal(await page.locator(".node").count(), nodes, link);
    assert.ok((await treeSize(page)).fits, link);
    await assertSound(page);
  }
});

test("two fingers zoom, and then one pans the picture and not the page", async (t) => {
  const page = await open(t, "", PHONE);
  const root = () => node(page, "1.2").boundingBox();
  const before = await root();
  await touch(page, [{ x: 170, y: 380 }, { x: 110, y: 380 }], [{ x: 220, y: 380 }, { x: 280, y: 380 }]);
  const zoomed = await root();
  assert.ok(zoomed.width > 2.5 * before.width);
  await touch(page, [{ x: 200, y: 450 }, { x: 200, y: 370 }]);
  assert.ok(Math.abs(zoomed.y - (await root()).y - 80) < 3);
  assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale, location.hash.includes("at=")]), [0, 1, false]);
});

test("the wheel zooms about the pointer", async (t) => {
  const page = await open(t);
  const before = await node(page, "1.2").boundingBox();
  await page.mouse.move(before.x, before.y);
  for (let i = 0; i < 3; i++) await page.mouse.wheel(0, -100);
  await page.locator("[data-pans]").waitFor();
  assert.ok((await node(page, "1.2").boundingBox()).width > before.width);
  assert.ok(await isInView(node(page, "1.2")));
});

test("both menus can be read at any width, and the box has room", async (t) => {
  const page = await open(t, "lang=zh-Hans");
  for (const width of [320, 390, 1024, 1366]) {
    await page.setViewportSize({ width, height: 720 });
    for (const menu of await page.locator(".menu summary").all()) {
      await menu.click();
      assert.deepEqual(await page.evaluate(illegibleText), []);
      await page.keyboard.press("Escape");
    }
  }
  await page.setViewportSize({ width: 1280, height: 720 });
  for (const link of [TEXTBOOK, "game=leaves&row=3,12,8,2,4,6,14,5,2&branching=3"]) {
    await goToLink(page, link);
    assert.ok(await page.locator("#input textarea").evaluate((box) => box.scrollWidth <= box.clientWidth), link);
  }
});

test("a heap of nine stones is one row on a phone", async (t) => {
  const page = await open(t, "game=nim&row=3,4,9", PHONE);
  const tops = await page.locator(".stone").evaluateAll((stones) => stones.map((stone) => stone.getBoundingClientRect().top));
  assert.deepEqual([tops.length, new Set(tops).size], [16, 3]);
  await button(page, "Next ›").tap();
  await assertSound(page);
});

test("a pick's grade is in sight, and an empty cell keeps its formula to itself", async (t) => {
  for (const screen of [{ viewport: { width: 1366, height: 650 } }, PHONE]) {
    const page = await open(t, "method=cache&step=1", screen);
    await node(page, "2").click();
    assert.match(await said(page, ".grade"), /That mistake costs 444/);
    assert.ok(await isInView(page.locator(".grade")));
    assert.equal(await page.locator(".working").count(), 0);
  }
});

test("long numbers leave a phone room for the cells that a formula names", async (t) => {
  await assertSound(await open(t, "row=123456789012,-987654321098,555555555555,42,700000000001&method=table&step=14", PHONE));
});

test("the current line is in sight where a long row's tiles leave the code little room", async (t) => {
  const tablet = { viewport: { width: 1024, height: 768 }, hasTouch: true };
  const page = await open(t, `row=${TWENTY}&method=alphabeta&code=java`, tablet);
  await page.locator(".steps .main").click();
  await assertSound(page);
});
