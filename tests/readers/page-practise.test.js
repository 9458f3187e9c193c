// The Practise tab in Chromium. Each task is solved here, from what the screen shows.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { save } from "./support/export.js";
import { LAPTOP, PHONE, address, assertAccessible, assertSound, button, chooseGame, isInView, open as openPage, said, type, visit } from "./support/page.js";
import { run, scratch } from "./support/tool.js";

const KINDS = ["move", "values", "table", "hits", "cuts", "expectimax", "unknown", "payoffs"];

const open = (t, link, options) => openPage(t, `tab=practise&${link}`, options);
const blank = (page, name) => page.getByRole("textbox", { name, exact: true });
const row = async (page) => (await page.locator(".tile").allInnerTexts()).map((text) => Number(text.replace("−", "-")));

/** Presses Check, and gives the feedback. */
async function check(page) {
  await button(page, "Check").click();
  return page.locator(".feedback").innerText();
}

/** The tree that is drawn: each node has the nodes of the next level that lie in its columns. */
function tree(page) {
  return page.locator(".level").evaluateAll((levels) => {
    const columns = ({ style }) => [Number(style.gridColumnStart), Number(style.gridColumnEnd)];
    const read = (knot, depth) => {
      const [[start, end], text] = [columns(knot), knot.querySelector(".name").textContent];
      if (!knot.querySelector(".triangle")) return { value: Number(text), place: start - 1 };
      const below = [...levels[depth + 1].children].filter((it) => columns(it)[0] >= start && columns(it)[0] < end);
      const isChance = knot.querySelector(".fork.chance") !== null;
      return { name: text, isChance, sign: knot.querySelector(".fork.p1") ? 1 : -1, children: below.map((it) => read(it, depth + 1)) };
    };
    return read(levels[0].firstElementChild, 0);
  });
}

const worths = (numbers) => [numbers[0] - toGo(numbers.slice(1)), numbers.at(-1) - toGo(numbers.slice(0, -1))];
const toGo = (numbers) => (numbers.length ? Math.max(...worths(numbers)) : 0);
const forks = (node) => (node.children ? [node, ...node.children.flatMap(forks)] : []);
const leaves = (node) => node.children?.flatMap(leaves) ?? [node];
const minimax = (node, side = 1) =>
  node.children ? side * node.sign * Math.max(...node.children.map((child) => side * node.sign * minimax(child, side))) : node.value;

/** Fail-soft alpha-beta, which notes on each node that it enters the window and the result. */
function search(node, alpha = -Infinity, beta = Infinity) {
  node.window = { α: alpha, β: beta };
  let best = node.value ?? -node.sign * Infinity;
  for (const child of node.children ?? []) {
    if (alpha >= beta) break;
    best = node.sign * Math.max(node.sign * best, node.sign * search(child, alpha, beta));
    if (node.sign > 0) alpha = Math.max(alpha, best);
    else beta = Math.min(beta, best);
  }
  return (node.returned = best);
}

const SOLVERS = {
  async move(page) {
    const [left, right] = worths(await row(page));
    await page.getByRole("radio", { name: left > right ? "left" : "right" }).check();
    await page.getByRole("textbox", { name: "minimax value" }).fill(`${Math.max(left, right)}`);
    await page.getByRole("textbox", { name: "How much lower" }).fill(`${Math.abs(left - right)}`);
  },
  async values(page) {
    for (const node of forks(await tree(page))) await blank(page, `value of ${node.name}`).fill(`${minimax(node)}`);
  },
  async table(page) {
    const numbers = await row(page);
    for (let j = 1; j < numbers.length; j++) {
      for (let i = 0; i < j; i++) await blank(page, `dp[${i}][${j}]`).fill(`${toGo(numbers.slice(i, j + 1))}`);
    }
  },
  async hits(page) {
    const n = (await row(page)).length;
    await page.getByRole("textbox", { name: "stored" }).fill(`${(n * (n + 1)) / 2}`);
    await page.getByRole("textbox", { name: "hits" }).fill(`${((n - 1) * (n - 2)) / 2}`);
  },
  async cuts(page) {
    const top = await tree(page);
    search(top);
    for (const node of forks(top).filter((it) => it.window)) {
      await blank(page, `value returned by ${node.name}`).fill(`${node.returned}`);
      for (const [name, limit] of Object.entries(node.window)) {
        if (Number.isFinite(limit)) await blank(page, `${name} on entering ${node.name}`).fill(`${limit}`);
      }
    }
    for (const leaf of leaves(top)) await page.getByRole("checkbox").nth(leaf.place).setChecked(!leaf.window);
  },
  async expectimax(page) {
    const nodes = forks(await tree(page));
    const odds = (await page.locator(".links text").allTextContents()).map((text) => text.split("/").reduce((above, below) => above / below));
    for (const child of nodes.filter((node) => node.isChance).flatMap((node) => node.children)) child.odds = odds.shift();
    const value = (node) => {
      if (node.isChance) return node.children.reduce((sum, child) => sum + child.odds * value(child), 0);
      return node.children ? node.sign * Math.max(...node.children.map((child) => node.sign * value(child))) : node.value;
    };
    for (const node of nodes) await blank(page, `value of ${node.name}`).fill(`${Math.round(value(node) * 3600)}/3600`);
  },
  async payoffs(page) {
    let level = (await page.locator(".leaf .name").allTextContents()).map((text) => text.match(/\d+/g).map(Number));
    for (const [depth, names] of [...["A", "BC", "DEFG"].entries()].reverse()) {
      const mover = depth % level[0].length;
      level = [...names].map((_, i) => level.slice(2 * i, 2 * i + 2).sort((a, b) => b[mover] - a[mover])[0]);
      for (const [i, tuple] of level.entries()) {
        for (const [player, payoff] of tuple.entries()) await blank(page, `P${player + 1}’s payoff at ${names[i]}`).fill(`${payoff}`);
      }
    }
  },
  async unknown(page) {
    const top = await tree(page);
    const place = leaves(top).findIndex((leaf) => Number.isNaN(leaf.value));
    const given = (x) => {
      const copy = structuredClone(top);
      leaves(copy)[place].value = x;
      search(copy);
      return copy;
    };
    await page.getByRole("textbox", { name: "lowest" }).fill(`${given(-Infinity).returned}`);
    await page.getByRole("textbox", { name: "highest" }).fill(`${given(Infinity).returned}`);
    const threshold = page.getByRole("textbox", { name: "is pruned if" });
    const [, leaf, sign] = /Leaf (\d+).* x (.)/.exec(await threshold.getAttribute("aria-label"));
    const skipping = Array.from({ length: 50 }, (_, x) => x).filter((x) => !leaves(given(x))[leaf - 1].window);
    await threshold.fill(`${skipping.at({ "≥": 0, "≤": -1 }[sign])}`);
  },
};

const isBound = (node) => node.window && node.returned !== minimax(node);

async function goTo(page, kind, seed) {
  // The page's own listener comes first, so it has drawn the task by the time that this one runs.
  const go = (hash) => new Promise((done) => (addEventListener("popstate", () => done(), { once: true }), (location.hash = hash)));
  await page.evaluate(go, `tab=practise&task=${kind}&seed=${seed}`);
}

/** The first alpha-beta task that skips several leaves, and in which a node returns a mere bound. */
async function openWithBound(t) {
  const page = await open(t, "task=cuts");
  for (let seed = 1; seed < 50; seed++) {
    await goTo(page, "cuts", seed);
    const top = await tree(page);
    search(top);
    if (forks(top).some(isBound) && leaves(top).filter((leaf) => !leaf.window).length > 1) return page;
  }
  assert.fail("no task of this kind");
}

for (const kind of KINDS) {
  test(`${kind}: nothing is right unanswered, and an independent solver gets full marks`, async (t) => {
    const [page, inputs] = [await open(t, `task=${kind}`), new Set()];
    for (let seed = 1; seed <= 4; seed++) {
      await goTo(page, kind, seed);
      inputs.add(await page.locator(".work").innerText());
      assert.match(await check(page), /^0 of (\d+) correct. Still to answer: \1\.$/);
      await SOLVERS[kind](page);
      assert.equal(await check(page), "All answers are correct.");
    }
    assert.equal(inputs.size, 4);
  });
}

test("a wrong answer is told which mistake gives it, and the other parts keep their marks", async (t) => {
  const page = await open(t, "task=table&seed=1");
  const numbers = await row(page);
  await SOLVERS.table(page);
  await blank(page, "dp[0][2]").fill(`${numbers[0] + numbers[1] + numbers[2]}`);
  await blank(page, "dp[0][1]").fill("two");
  await blank(page, "dp[1][2]").fill("999");
  const feedback = (await check(page)).replaceAll("\u2060", "");
  assert.match(feedback, /dp\[0\]\[2\]\s+That comes from adding/);
  assert.match(feedback, /dp\[0\]\[1\]\s+Type a whole number/);
  assert.match(feedback, /dp\[1\]\[2\]\s+Look at the cells that it depends on/);
  assert.equal(await page.locator('.form [aria-invalid="true"]').count(), 3);

  // Full-width digits count, and an edited blank loses its mark until it is checked again.
  await blank(page, "dp[0][1]").fill(`＋${toGo(numbers.slice(0, 2))}`.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]));
  await page.waitForFunction(() => document.querySelectorAll(".blank.wrong").length === 2);
  assert.doesNotMatch(await check(page), /whole number/);
});

test("swapped roles, and a bound taken for the value, are named", async (t) => {
  let page = await open(t, "task=values&seed=1");
  for (const node of forks(await tree(page))) await blank(page, `value of ${node.name}`).fill(`${minimax(node, -1)}`);
  assert.match(await check(page), /swapping the two players/);

  page = await openWithBound(t);
  const top = await tree(page);
  search(top);
  const cut = forks(top).find(isBound);
  await blank(page, `value returned by ${cut.name}`).fill(`${minimax(cut)}`);
  assert.match(await check(page), /only a bound/);
});

test("cuts are graded: one too many, and one too few", async (t) => {
  const page = await openWithBound(t);
  await SOLVERS.cuts(page);
  await page.getByRole("checkbox").first().check();
  assert.match(await check(page), /crossed out a leaf that is not pruned/);
  assert.equal(await page.locator(".leaf.wrong").count(), 1);
  await page.getByRole("checkbox").first().uncheck();
  await page.getByRole("checkbox", { checked: true }).last().click();
  assert.match(await check(page), /there are more/);
});

test("the worked solution opens in place, with α and β on entering each node, also on a phone", async (t) => {
  const page = await openWithBound(t);
  const top = await tree(page);
  search(top);
  await SOLVERS.cuts(page);
  await check(page);
  await page.setViewportSize(PHONE.viewport);
  await button(page, "Worked solution").click();
  assert.ok(await isInView(page.locator(".solution li").first()));
  const written = (limit) => `${limit}`.replace(/^Inf/, "+Inf").replace("Infinity", "∞");
  const working = await said(page, ".solution ol");
  for (const { name, window } of forks(top).filter((it) => it.window)) {
    assert.ok(working.includes(`α = ${written(window.α)} and β = ${written(window.β)}`) && working.includes(`Enter ${name}`), name);
  }
  await button(page, "Step through").click();
  await page.reload();
  assert.equal(await page.locator(".feedback").innerText(), "All answers are correct.");
  assert.equal(await blank(page, "value returned by A").inputValue(), `${minimax(top)}`);
});

test("another task, game or input starts empty, and the answers can be shown", async (t) => {
  const page = await open(t, "task=table&seed=1");
  const changes = [
    () => button(page, "Another task").click(),
    () => chooseGame(page, "Stone Game III"),
    () => type(page, "4,9,2,6,1"),
  ];
  for (const change of changes) {
    const before = await row(page);
    await page.locator(".form input").first().fill("5");
    await check(page);
    await change();
    assert.notDeepEqual(await row(page), before);
    assert.deepEqual([await page.locator(".blank input").first().inputValue(), await page.locator(".feedback").innerText()], ["", ""]);
  }
  await button(page, "Best move").click();
  assert.equal(await page.getByRole("radio").count(), 3);
  await button(page, "Show the answers").click();
  assert.equal(await page.locator(".form b").count(), 3);
});

test("on a phone, a task's tree begins on the first screen", async (t) => {
  for (const kind of ["values", "cuts", "expectimax", "unknown"]) {
    const page = await open(t, `game=leaves&task=${kind}&seed=1`, PHONE);
    assert.ok((await page.locator(".level").nth(1).boundingBox()).y < 680, kind);
  }
});

test("a probability is written on a clear ground, and not in the colour of its edge", async (t) => {
  const page = await open(t, "task=expectimax&seed=1");
  const { fill, stroke } = await page.locator(".links text").first().evaluate((text) => (({ fill, stroke }) => ({ fill, stroke }))(getComputedStyle(text)));
  assert.deepEqual([fill, stroke], ["rgb(27, 31, 36)", "rgb(255, 255, 255)"]);
});

test("one's own tree is practised among triangles, and its file gives a classmate the empty task", async (t) => {
  const page = await openPage(t, "game=leaves");
  await type(page, "[[4,8],[1,9]]");
  await button(page, "Practise").click();
  assert.deepEqual(leaves(await tree(page)).map((leaf) => leaf.value), [4, 8, 1, 9]);
  assert.equal(await page.locator(".triangle svg:visible").count(), 3);
  await SOLVERS.values(page);
  assert.equal(await check(page), "All answers are correct.");
  await assertSound(page);

  const classmate = await visit(t, pathToFileURL(await save(page, "Save this task to send")).href);
  assert.match(await check(classmate), /^0 of 3 correct/);
  assert.deepEqual(await tree(classmate), await tree(page));
});

test("Check works in a frame that allows no forms, by a press and by Enter", async (t) => {
  const course = join(scratch, "course.html");
  writeFileSync(course, `<iframe sandbox="allow-scripts" width="1200" height="700" src="${address("explore")}#row=1,5,2&tab=practise&task=hits&own=1"></iframe>`);
  const frame = (await visit(t, pathToFileURL(course).href)).frameLocator("iframe");
  await frame.getByRole("textbox", { name: "stored" }).fill("6");
  assert.match(await check(frame), /^1 of 2 correct/);
  await frame.getByRole("textbox", { name: "hits" }).fill("1");
  await frame.getByRole("textbox", { name: "hits" }).press("Enter");
  await frame.getByText("All answers are correct.").waitFor();
});

test("each kind of task prints on one page, without buttons", async (t) => {
  const page = await open(t, "");
  for (const kind of KINDS) {
    await goTo(page, kind, 14);
    const heading = await page.locator("h1").innerText();
    const sheets = run("pdftotext", ["-", "-"], { input: await page.pdf({ format: "Letter" }) }).split("\f").slice(0, -1);
    assert.equal(sheets.length, 1, kind);
    assert.ok(sheets[0].startsWith(heading), sheets[0]);
    assert.doesNotMatch(sheets[0], /Another task|Check\n/);
  }
});

test("text typed into the box straight after an answer is kept, and so is the answer", async (t) => {
  const page = await open(t, "task=hits&seed=1");
  await page.evaluate(() => {
    for (const [selector, value] of [[".blank input", "5"], ["#input textarea", "4,8,x"]]) {
      Object.assign(document.querySelector(selector), { value }).dispatchEvent(new Event("input", { bubbles: true }));
    }
  });
  await page.locator(".problem").waitFor();
  assert.deepEqual([await page.locator("#input textarea").inputValue(), await page.locator(".blank input").first().inputValue()], ["4,8,x", "5"]);
});

test("a game without such tasks says which stands in for it", async (t) => {
  const page = await open(t, "game=nim&task=table");
  assert.match(await page.locator(".source").innerText(), /Predict the Winner \(LeetCode 486\)/);
});

test("the keyboard alone answers a task", async (t) => {
  const page = await open(t, "task=move&seed=2");
  const [left, right] = worths(await row(page));
  await button(page, "Use my input").focus();
  for (const key of ["Tab", left > right ? "Space" : "ArrowRight", "Tab"]) await page.keyboard.press(key);
  await page.keyboard.type(`${Math.max(left, right)}`);
  await page.keyboard.press("Tab");
  await page.keyboard.type(`${Math.abs(left - right)}\n`);
  assert.equal(await page.locator(".feedback").innerText(), "All answers are correct.");
  assert.equal(await page.locator(".blank input:focus").count(), 1);
});

test("a link's answers stay text", async (t) => {
  const page = await open(t, "task=hits&seed=1");
  await page.locator(".blank input").first().evaluate((field) => (field.value = '"><img src=x>,&a1=2'));
  await check(page);
  await page.waitForURL(/checked=/);
  await page.reload();
  await page.waitForSelector("#practise");
  assert.deepEqual(await page.locator(".blank input").evaluateAll((fields) => fields.map((it) => it.value)), ['"><img src=x>，&a1=2', ""]);
  assert.equal(await page.locator("img").count(), 0);
});

for (const [lang, colorScheme, width] of [["en", "light", 1366], ["en", "dark", 390], ["zh-Hans", "light", 390], ["zh-Hant", "dark", 1366]]) {
  test(`every kind is accessible and fits: ${lang}, ${colorScheme}, ${width} px`, async (t) => {
    const page = await open(t, `lang=${lang}`, { colorScheme, ...(width < 800 ? PHONE : LAPTOP) });
    for (const kind of KINDS) {
      const choice = page.locator(`[data-set="task=${kind}"]`);
      if (!(await choice.isVisible())) await page.locator(".choosing summary").click();
      await choice.click();
      await page.locator(".blank input").first().fill("77");
      for (const control of await page.locator(".form label input").all()) await control.check();
      await page.locator('[name="check"]').click();
      assert.ok(await isInView(page.locator(".feedback .status")), kind);
      const where = `${kind} at ${page.url()}`;
      const boxes = await page.locator("#practise :is(button, input):visible").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      if (width < 800) assert.deepEqual(boxes.filter((box) => Math.min(box.width, box.height) < 43.9), [], where);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, where);
      if (lang !== "en") assert.doesNotMatch((await page.locator("#practise").innerText()).replace(/alpha|beta|nums/gi, ""), /[a-z]{4}/, where);
      await assertSound(page);
      await assertAccessible(page);
      await page.locator(".actions [aria-pressed]").click();
      await page.locator(".actions [aria-expanded]").click();
      await assertSound(page);
      await assertAccessible(page);
    }
  });
}
