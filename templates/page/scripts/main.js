// Sends what the reader does to the engine, and shows its reply. No rule of any game is here.
//
// A control names its change: `data-set` on a button, or the name and value of a field.

import { deliver } from "./deliver.js";
import { startEngine } from "./engine.js";
import { morph } from "./morph.js";
import { drag, forgetViews, keepingPlace, showViews, showWhole, zoom } from "./viewer.js";

/** In milliseconds: the pause that ends typing, a step when playing, and a double tap. */
const [TYPING, PLAYING, DOUBLE_TAP] = [250, 1400, 350];

const root = document.documentElement;
const surface = /** @type {HTMLElement} */ (document.getElementById("screen"));
const source = /** @type {HTMLElement} */ (document.getElementById("engine"));
const home = source.dataset.home;

/** @type {Awaited<ReturnType<typeof startEngine>>} */
let ask;
let link = location.hash;
/** The method that is playing by itself, if any. */
let playing = "";
let [typingTimer, playingTimer, addressTimer, lastMove] = [0, 0, 0, -Infinity];
/** Whether the last entry in the history was typed, so that more typing replaces it. */
let wasTyped = false;

/**
 * @param {string} change
 * @param {Element | null} [typing] The field in which it was typed.
 */
function draw(change, typing = null) {
  const reply = ask({ home, link, change, chance: Math.floor(Math.random() * 2 ** 32) });
  if (!reply.body) throw new Error(reply.title);
  if (reply.is_new_place) forgetViews();
  if (root.lang !== reply.lang) root.lang = reply.lang;
  document.title = reply.title;
  morph(surface, reply.body, typing);
  surface.querySelector(`[data-play="${playing}"]`)?.classList.add("playing");
  showViews();
  return reply;
}

/**
 * @param {string} change
 * @param {Element | null} [typing]
 */
function apply(change, typing = null) {
  const [tab, reply] = [surface.querySelector("main")?.id, draw(change, typing)];
  const isNewEntry = reply.is_new_place && !(typing && wasTyped);
  if (isNewEntry) writeAddress();
  link = reply.link;
  if (isNewEntry) writeAddress("pushState");
  if (reply.is_new_place) wasTyped = Boolean(typing);
  // Browsers allow only a few changes of address each second.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, TYPING);
  if (tab !== surface.querySelector("main")?.id) scrollTo(0, 0);
  if (reply.export) deliver(reply.export);
}

/** @param {"pushState" | "replaceState"} how */
function writeAddress(how = "replaceState") {
  try {
    history[how](null, "", `#${link.replace(/^#/, "")}`);
  } catch {
    // A sandboxed frame has no address to keep.
  }
}

function openAddress() {
  [link, wasTyped] = [location.hash, false];
  clearTimeout(addressTimer);
  play("");
  forgetViews();
  link = draw("").link;
}

/** @param {string} method One to play, or "" to stop. */
function play(method) {
  playing = method;
  clearInterval(playingTimer);
  for (const button of surface.querySelectorAll("[data-play]")) button.classList.toggle("playing", button.matches(`[data-play="${method}"]`));
  const advance = () => {
    const next = surface.querySelector(".playing")?.parentElement?.querySelector('.main[aria-disabled="false"]');
    if (next instanceof HTMLElement) apply(next.dataset.set ?? "");
    else play("");
  };
  if (method) playingTimer = setInterval(advance, PLAYING);
}

/** @param {boolean} isOn */
function present(isOn) {
  root.classList.toggle("presenting", isOn);
  if (isOn) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  forgetViews();
  showViews();
}

/** @param {HTMLElement | SVGElement} control */
function press(control) {
  const { set, play: method, zoom: factor } = control.dataset;
  const viewer = control.closest(".tree")?.querySelector(".viewer");
  if (control.getAttribute("aria-disabled") === "true") return;
  if (factor && viewer) return zoom(viewer, factor);
  play(method && method !== playing ? method : "");
  if (set !== undefined && control instanceof SVGElement) keepingPlace(control, () => apply(set));
  else if (set !== undefined) apply(set);
  if ("present" in control.dataset) present(true);
}

/** @param {MouseEvent} event */
function onClick({ target, detail, timeStamp }) {
  if (!(target instanceof Element)) return;
  const control = target.closest("[data-set], [data-play], [data-zoom]");
  for (const menu of surface.querySelectorAll(".menu[open]")) if (control || !menu.contains(target)) menu.removeAttribute("open");
  if (!(control instanceof HTMLElement || control instanceof SVGElement)) return;
  if ("move" in control.dataset && detail > 0) {
    // The second tap of two would land on the next move.
    if (timeStamp - lastMove < DOUBLE_TAP) return;
    lastMove = timeStamp;
  }
  press(control);
}

/**
 * @param {HTMLFormElement} form
 * @param {Element | null} [submitter]
 */
function fields(form, submitter) {
  const data = new FormData(form, submitter instanceof HTMLElement ? submitter : null);
  return new URLSearchParams([...data].map(([name, value]) => [name, String(value)])).toString();
}

/** @param {Event} event */
function onInput({ target }) {
  const field = /** @type {HTMLInputElement} */ (target);
  const { form, name, value } = field;
  play("");
  if (!form) return apply(name ? `${name}=${encodeURIComponent(value)}` : value);
  clearTimeout(typingTimer);
  if ("asTyped" in form.dataset) typingTimer = setTimeout(() => field.isConnected && apply(fields(form), field), TYPING);
}

/** @param {SubmitEvent} event */
function onSubmit(event) {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  clearTimeout(typingTimer);
  apply(fields(form, event.submitter), "asTyped" in form.dataset ? document.activeElement : null);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const [key, isPresenting] = [event.key === " " ? "Space" : event.key, root.classList.contains("presenting")];
  if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  if (key === "Enter" && !event.shiftKey && target.matches("[data-as-typed] :is(input, textarea)")) {
    event.preventDefault();
    return target.form?.requestSubmit(target.form.querySelector("button"));
  }
  if (key === "Escape") {
    const menu = surface.querySelector(".menu[open]");
    if (menu) return menu.removeAttribute("open");
    return isPresenting ? present(false) : apply("at=");
  }
  // A clicker's keys always step. Otherwise a control keeps the keys that it has a use for.
  const keepsKey = target.matches("input, select, textarea, .scroll") || (key === "Space" && target.matches("button, summary"));
  const control = (target.closest(".timeline") ?? surface.querySelector("#explore"))?.querySelector(`[data-keys~="${CSS.escape(key)}"]`);
  if (control instanceof HTMLElement && (isPresenting || !keepsKey)) {
    event.preventDefault();
    press(control);
  }
}

/** Paper gets the finished pictures, whole, and none of the reader's marks. */
function onPrint() {
  if (surface.querySelector("#lesson")) morph(surface, ask({ home, link, change: "step=&at=" }).body, null);
  showWhole();
}

function listen() {
  surface.addEventListener("click", onClick);
  surface.addEventListener("input", onInput);
  surface.addEventListener("submit", onSubmit);
  surface.addEventListener("pointerdown", (event) => {
    const viewer = event.target instanceof Element && event.target.closest(".viewer");
    if (viewer && event.button === 0) drag(event, viewer);
  });
  addEventListener("keydown", onKey);
  addEventListener("popstate", openAddress);
  addEventListener("pagehide", () => writeAddress());
  let width = innerWidth;
  addEventListener("resize", () => {
    // A phone's height changes as it scrolls, which is no reason to lose the reader's place.
    if (width !== innerWidth) forgetViews();
    width = innerWidth;
    showViews();
  });
  addEventListener("beforeprint", onPrint);
  addEventListener("afterprint", () => draw(""));
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || present(false));
}

// If the engine cannot start, the lesson stays as it is, under a line that says so.
startEngine(source.textContent ?? "").then(
  (engine) => {
    ask = engine;
    root.classList.add("scripted");
    openAddress();
    listen();
  },
  () => root.classList.remove("starting"),
);
