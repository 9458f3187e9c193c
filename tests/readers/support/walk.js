// A seeded walk through the page, which makes every check after every action. The nine rules are
// listed in docs/architecture.md.
//
// A driver is { run(expression), click(x, y), key(name), type(text), swipe(from, to), back(), reload(),
// resize(width, height) }.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { glance, memory } from "./memory.js";
import { ALL_CHECKS } from "./sight.js";

const SIZES = [[320, 640], [390, 720], [1024, 768], [1366, 768]];
const KEYS = ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowDown", "ArrowUp", "PageDown", "End", "Home", "Escape", "o"];
const INPUTS = [
  ...["4,8,1,9", "6,2,7,3,1", "3,9,1,2,7,5,8,4,6", "-3,90,-100,2,7,5", "7", "3,4,5", "12", "1200,5,33000,7,41", "3,9,1,2,7,5,8,4,6,2,9,1,7,3,8,5,2,6,4,9"],
  ...["[[1,2],[3,4]]", "[[3,[12,-8.5]],[2,4,6],7,[14,5,2]]", "XO./.X./..O", "X../.../...", "10,20,30,4o", "[[1,2"],
  ...["max(chance(1/2*8, 1/3*24, 1/6*-12), min(7, 15))", "chance([1,2], 0.5, min(4, [7,-3]))", "[[3,12,8],[5,x,9]]", "[x,[2,[4,6]]]", "[[10,12]~7, 4, [2,[13,1]~3]~9]"],
  ...['Start: [Left, "Go right"], Left: [a: 3, b: 5], "Go right": max(c: 2, 9)', "chance(0.5*1, 0.6*2)"],
  ...["[[(10,1),(8,-3)],chance((2,4),[(15,9),(7,9)])]", "[[[(1,6,6),(7,1,2)],(6,1,2)],[(5,1,7),[(7,7,1),(5,2,5)]]]", "[(1,2),(3,4,5)]"],
  'EFG 2 R "" { "Ann" "Bo" } p "" 2 1 "" { "in" "out" } 0 p "" 1 1 "" { "fight" "share" } 0 t "" 1 "" { 1 -1 } t "" 2 "" { -2 2 } t "" 0',
];
/** Where a press lands, each as often as it stands here. */
const TARGETS = [
  ...Array(4).fill(".steps button"),
  ...Array(2).fill(".viewer :is(.node, .stub)"),
  ...Array(2).fill(".toolbar button, .views button"),
  ".overview svg",
  '.unknown [type="range"]',
  '.scrub :is(button, [type="range"])',
  ".board :is(button, summary), .cells button",
  "#bar :is(button, summary, [role=switch]), #messages button",
  ...Array(3).fill("nav button"),
  ...Array(2).fill("#export button, .choosing button, .actions button, .onward button"),
  'main :is(button, summary, [type="checkbox"], [type="radio"])',
];

/** Numbers from 0 up to 1, the same for the same seed. */
function dice(seed) {
  let state = seed >>> 0;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** In the page: seeds its next random example. */
function load(chance) {
  window.Math.random = () => chance;
}

/** In the page: what the reader would miss if it were lost. */
function work() {
  if (!window.entries) {
    window.entries = { made: 0 };
    const push = history.pushState.bind(history);
    history.pushState = (...entry) => (window.entries.made++, push(...entry));
  }
  const box = document.querySelector("#input textarea");
  const fields = [...document.querySelectorAll("#bar select, #practise input")];
  return {
    kept: [document.title, document.querySelector(".games summary")?.textContent, document.querySelector("main").id, document.querySelector("#explore .progress")?.textContent, fields.map((field) => field.selectedIndex ?? (/box|radio/.test(field.type) ? field.checked : field.value))],
    typed: box.value,
    isMistyped: box.ariaInvalid === "true",
    entries: window.entries.made,
    look: [document.documentElement.className, scrollY, document.querySelector("#screen").innerHTML, fields.map((field) => field.checked)].join(),
    hasFocus: document.activeElement !== document.body,
  };
}

/** In the page: brings one of these elements into sight, and says where to press it. */
function aim(selector, choice, across) {
  const usable = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const element = usable[Math.floor(choice * usable.length)];
  if (!element) return null;
  const point = () => {
    const { left, top, width, height } = element.getBoundingClientRect();
    const x = Math.round(left + width * (element.matches('svg, [type="range"]') ? 0.05 + 0.9 * across : 0.5));
    const y = Math.round(top + height * (element.matches(".node") ? 0.3 : 0.5));
    return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
  };
  if (!point()) (element.closest(".viewer") ?? element).scrollIntoView({ block: "center" });
  // These say by their look that they have nothing to do, or are at an end of their range.
  const mayRest = element.matches('[aria-disabled="true"], :disabled, [aria-pressed="true"], nav [aria-current], [data-zoom], svg, input, [name="check"], .menu button, [data-set^="save="], [data-set^="share="], [data-scroll-to]');
  const name = element.dataset.set ?? element.ariaLabel ?? element.textContent;
  const about = {
    isATab: element.matches("nav button"),
    replacesTheInput: element.matches('#bar .menu button, [data-set^="restore="], #messages .main'),
    isAnAnswer: element.matches('#practise .form input, [data-set*="another="]:not(.kinds *), [data-set*="own="]'),
  };
  return point() && { ...point(), about, mayRest, name: name.slice(0, 70), isZoom: "zoom" in element.dataset, isPlay: "play" in element.dataset };
}

/** In the page. */
function choose(which, choice) {
  const menus = [...document.querySelectorAll("select")].filter((menu) => menu.checkVisibility({ visibilityProperty: true }) && !menu.closest("[inert]"));
  const menu = menus[Math.floor(which ** 2 * menus.length)];
  if (!menu) return null;
  menu.selectedIndex = Math.floor(choice * menu.length);
  const { text } = menu.selectedOptions[0];
  menu.dispatchEvent(new Event("input", { bubbles: true }));
  return text;
}

/** In the page. */
function focus(selector, choice) {
  const usable = [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const element = usable[Math.floor(choice * usable.length)];
  element?.focus();
  element?.select?.();
  if (document.activeElement !== element) return null;
  return element && (element.dataset.set ?? element.name ?? element.textContent);
}

export async function walk(driver, { seed, length }) {
  const roll = dice(seed);
  const pick = (items) => items[Math.floor(roll() * items.length)];
  const call = (inPage, ...values) => driver.run(`(${inPage})(...${JSON.stringify(values)})`);
  const log = [];
  /** What each earlier entry of the history held. */
  const behind = [];
  let before = await call(work);
  let hasMovedThePicture = false;
  let seen = await call(glance);
  const checkAgainstMemory = memory();
  /** What the current action was, for the rules in `memory`. */
  let about = {};

  // Each action logs itself, and may give a check of what it has left behind.
  async function press(selector = pick(TARGETS)) {
    const target = await call(aim, selector, roll(), roll());
    if (!target) return;
    about = target.about;
    log.push(`press ${target.name} at ${target.x},${target.y}`);
    // The page takes two quick moves for a double tap.
    if (/^(at|play|roll)=/.test(target.name)) await setTimeout(360);
    await driver.click(target.x, target.y);
    const { look } = await call(work);
    // Play would go on while the page is checked.
    if (target.isPlay) await driver.run(`document.querySelector("[data-playing], .playing")?.click()`);
    hasMovedThePicture = target.isZoom || (hasMovedThePicture && (target.mayRest || !target.name.includes("=")));
    return () => assert.ok(target.mayRest || look !== before.look, "the press did nothing");
  }

  async function useAMenu() {
    await press(".menu:not([open]) > summary");
    return press(".menu[open] button");
  }

  async function mend() {
    return press("#messages button");
  }

  async function key() {
    const name = pick(KEYS);
    log.push(`key ${name}`);
    await driver.run(`document.activeElement.matches("input, textarea, select") && document.activeElement.blur()`);
    await driver.key(name);
    // A key that scrolls the page takes its time.
    for (let last; last !== (last = await driver.run("scrollY")); ) await setTimeout(80);
  }

  async function useTheKeyboard() {
    const name = await call(focus, pick(['.node[tabindex="0"], .stub', "[data-move], .board button", ".cells button", "#messages button, .views [data-set]"]), roll());
    if (name === undefined || name === null) return;
    about = { replacesTheInput: /^(restore|game)=/.test(name) };
    const keys = name.startsWith("press=") ? [pick(["ArrowDown", "ArrowUp"]), pick(["ArrowRight", "ArrowLeft"]), "Enter"] : ["Enter"];
    log.push(`focus ${name}, keys ${keys}`);
    for (const name of keys) await driver.key(name);
    return (after) => assert.ok(after.hasFocus, "the focus is lost");
  }

  async function type() {
    const field = await call(focus, pick(["#input textarea", "#input input:not([type])", ...Array(3).fill("main input:not([type]), main input[type=text]")]), roll());
    if (!field) return;
    const text = field === "row" ? pick(INPUTS) : pick(["3", "-2", "9.5", "x"]);
    log.push(`type ${text} into ${field}`);
    about = { field, isAnAnswer: /^a\d/.test(field) };
    await driver.type(text);
    // In an editor of several lines, Enter would begin another.
    if (await driver.run("document.activeElement.clientHeight > 60")) await driver.run("document.activeElement.form.requestSubmit()");
    else await driver.key("Enter");
    const isStillInTheField = await driver.run(`document.activeElement.name === "leaf" && !document.querySelector(".problem")`);
    return (after) => {
      assert.ok(!isStillInTheField, "the keys do not step after a leaf is changed");
      if (field !== "row") return;
      assert.equal(after.typed, text, "the typed text is gone");
      assert.ok(after.kept[0] === before.kept[0] || after.entries > before.entries, "Back would not return to the last input");
    };
  }

  async function select() {
    const text = await call(choose, roll(), roll());
    if (text) log.push(`choose ${text}`);
  }

  async function swipe() {
    const from = await call(aim, ".viewer svg", roll(), roll());
    if (!from) return;
    const to = { x: Math.max(1, from.x - Math.round(roll() * 90)), y: Math.max(1, from.y - Math.round(20 + roll() * 60)) };
    log.push(`swipe from ${from.x},${from.y} to ${to.x},${to.y}`);
    await driver.swipe(from, to);
    hasMovedThePicture = true;
  }

  async function back() {
    const expected = behind.pop();
    if (!expected) return;
    log.push("back");
    await driver.back();
    before = { ...before, isMistyped: false };
    return (after) => {
      assert.deepEqual(after.kept, expected.kept, "Back lost work");
      if (!expected.isMistyped) assert.equal(after.typed, expected.typed, "Back lost the input");
    };
  }

  async function reload() {
    log.push("reload");
    await driver.reload();
    before = { ...before, entries: 0 };
    return (after) => assert.deepEqual([after.kept, after.typed], [before.kept, before.typed], "Reload lost work");
  }

  async function resize() {
    const size = pick(SIZES);
    log.push(`resize to ${size}`);
    await driver.resize(...size);
  }

  const weights = [[press, 28], [key, 5], [useTheKeyboard, 3], [type, 9], [select, 3], [useAMenu, 3], [swipe, 1], [back, 2], [reload, 1], [resize, 2]];
  const actions = weights.flatMap(([action, weight]) => Array(weight).fill(action));
  while (log.length < length) {
    const logged = log.length;
    const action = before.isMistyped && roll() < 0.3 ? mend : pick(actions);
    about = {};
    try {
      await call(load, roll());
      const checkItsEffect = await action();
      if (log.length === logged) continue;
      const after = await call(work);
      checkItsEffect?.(after);
      const now = await call(glance);
      checkAgainstMemory({ kind: action.name, ...about }, seen, now);
      seen = now;
      if (before.isMistyped && action !== type && !about.replacesTheInput && after.entries === before.entries) assert.equal(after.typed, before.typed, "a mistyped input was wiped");
      assert.deepEqual(await driver.run(`${ALL_CHECKS}(${JSON.stringify({ hasMovedThePicture })})`), []);
      // Browsers keep 50 entries.
      if (after.entries > before.entries) behind.splice(0, behind.push(before) - 30);
      before = after;
    } catch (error) {
      const place = await driver.run("[innerWidth, innerHeight, location.hash.slice(0, 400)].join(' ')").catch(() => "");
      const actions = log.map((line, i) => `${i + 1}. ${line}`).join("\n");
      throw new Error(`${error.message}\nseed ${seed}, at ${place}, after:\n${actions}`, { cause: error });
    }
  }
}
