// Sends a change to the engine, and puts its reply on screen.

import { stash, writeAddress, writeAddressSoon } from "#scripts/address.js";
import { deliver } from "#scripts/deliver.js";
import { keepingFocus } from "#scripts/focus.js";
import { morph } from "#scripts/morph.js";
import { forgetViews, showViews, showWhole } from "#scripts/viewer.js";

export const surface = /** @type {HTMLElement} */ (document.getElementById("screen"));

/** @type {import("./engine.js").Engine} */
let connected;
/** @type {import("./address.js").Place} */
export let shownPlace = { link: "", draft: "" };
/** The event whose reply is on screen. */
let shownEvent = {};
/** An input that has been on screen for this many milliseconds keeps its entry in the history. */
const SETTLED = 2000;
/** When the last entry of the history was last typed in. More typing soon after replaces it. */
let typedAt = -Infinity;

/**
 * How far the reader had scrolled in each tab that they have left.
 * @type {Map<string | undefined, number>}
 */
const scrolls = new Map();

export const isPresenting = () => document.documentElement.classList.contains("presenting");

/**
 * The engine lays each picture out for the element that holds it.
 * @type {Record<string, { width: number, height: number }>}
 */
const viewports = {};

/** @param {import("./engine.js").Engine} engine */
export function connect(engine) {
  connected = engine;
}

/** @param {object} event */
function ask(event) {
  const { home, start } = surface.dataset;
  return connected.reply({ ...event, home, start, address: location.href.split("#")[0] });
}

/** Measures the viewports, and returns whether any has changed since the engine was told. */
function measureRooms() {
  const before = JSON.stringify(viewports);
  for (const element of surface.querySelectorAll("[data-viewport]")) {
    // An element that grows with its contents reports its maximum height.
    const height = Math.floor(parseFloat(getComputedStyle(element).maxHeight)) || element.clientHeight;
    if (element.clientWidth > 0) viewports[element.getAttribute("data-viewport") ?? ""] = { width: element.clientWidth, height };
  }
  return JSON.stringify(viewports) !== before;
}

/** @param {Element | null} typing A field that keeps what the reader is typing. */
function drawOnce(typing) {
  const reply = ask({ ...shownEvent, viewports });
  if (!reply.body) throw new Error(reply.title);
  if (document.documentElement.lang !== reply.lang) document.documentElement.lang = reply.lang;
  if (document.title !== reply.title) document.title = reply.title;
  morph(surface, reply.body, typing);
  return reply;
}

/**
 * A reply may resize the viewports, for example by showing a message. A second reply then fits them.
 * @param {Element | null} typing
 */
function draw(typing) {
  return keepingFocus(() => {
    let reply = drawOnce(typing);
    for (let tries = 2; tries > 0 && measureRooms(); tries--) reply = drawOnce(typing);
    return reply;
  });
}

/**
 * @param {string} change
 * @param {Element | null} [typing] The field in which it is being typed.
 */
export function apply(change, typing = null) {
  const tab = surface.querySelector("main")?.id;
  const left = shownPlace;
  const scroll = scrollY;
  shownEvent = { ...left, change, chance: Math.floor(Math.random() * 2 ** 32), is_presenting: isPresenting() };
  const isBeingTyped = performance.now() - typedAt < SETTLED;
  const { link, draft, adds_history, export: exported } = draw(typing);
  shownPlace = { link, draft };

  if (adds_history && !(typing && isBeingTyped)) {
    writeAddress({ ...left, draft: typing ? "" : left.draft }, "replaceState", scroll);
    writeAddress(shownPlace, "pushState");
  }
  typedAt = typing && (adds_history || isBeingTyped) ? performance.now() : -Infinity;
  writeAddressSoon(shownPlace);
  if (adds_history) forgetViews();
  showViews();
  const opened = surface.querySelector("main")?.id;
  if (opened !== tab) {
    scrolls.set(tab, scroll);
    scrollTo(0, scrolls.get(opened) ?? 0);
  }
  const message = surface.querySelector(".exported");
  if (exported && message) deliver(exported, connected, message);
  if (exported || !typing) surface.querySelector(".exported, .problem")?.scrollIntoView({ block: "nearest" });
}

/** What is typed from now on gets an entry of its own. */
export function endTyping() {
  typedAt = -Infinity;
}

/** @param {import("./address.js").Place & { scroll: number }} place */
export function goTo({ link, draft, scroll }) {
  shownEvent = { link, draft };
  shownPlace = { link: draw(null).link, draft };
  endTyping();
  forgetViews();
  showViews();
  scrollTo(0, scroll);
  stash(shownPlace);
}

/** Lays the pictures out again, if their viewports have changed. */
export function refit() {
  if (!measureRooms()) return;
  draw(document.activeElement);
  forgetViews();
  showViews();
}

/**
 * The folded parts that are open only while the page is printed.
 * @type {Element[]}
 */
let unfolded = [];

/** Paper gets the finished pictures, whole, with nothing folded and none of the reader's marks. */
export function showForPaper() {
  if (surface.querySelector("#lesson")) morph(surface, ask({ ...shownPlace, change: "step=&at=&play=" }).body, null);
  unfolded = [...surface.querySelectorAll(".fold:not([open])")];
  for (const fold of unfolded) fold.toggleAttribute("open", true);
  showWhole();
}

export function showForScreen() {
  for (const fold of unfolded) fold.removeAttribute("open");
  drawOnce(null);
  showViews();
}
