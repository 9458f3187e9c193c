// The keyboard. A control names its keys in `data-keys`.

import { SUBMITTER, present, press, sendTyping, submit } from "#scripts/controls.js";
import { focusOn, walkTree } from "#scripts/focus.js";
import { apply, isPresenting, surface } from "#scripts/screen.js";

/** Closes the first of: a menu, Export, the selection, and Present. */
function escape() {
  const menu = surface.querySelector(".menu[open]");
  if (menu) {
    menu.querySelector("summary")?.focus();
    menu.removeAttribute("open");
  } else if (surface.querySelector("#export")) {
    sendTyping();
    apply("export=");
  } else if (isPresenting() && !surface.querySelector(".picked")) {
    present(false);
  } else {
    sendTyping();
    apply("at=");
  }
}

/**
 * A control keeps the keys that it has a use for. In Present, a clicker's keys go past all but a
 * field for text.
 * @param {Element} target
 * @param {string} key
 */
function keepsKey(target, key) {
  if (target.matches('input:not([type="range"]), textarea')) return !(isPresenting() && key.startsWith("Page"));
  if (isPresenting()) return key === "Space" && target.matches("[data-present]");
  return target.matches("input, select, .scroll") || (key === "Space" && target.matches("button, summary"));
}

/**
 * Whether the key belongs to an input method. Safari ends the composition before it reports the key
 * that ended it, and marks that key only by its code.
 * @param {KeyboardEvent} event
 */
const isComposing = (event) => event.isComposing || event.keyCode === 229;

/**
 * Whether Enter starts a new line, as it does where the field shows several.
 * @param {Element} field
 */
const takesLines = (field) => field.clientHeight > 2 * parseFloat(getComputedStyle(field).lineHeight);

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const key = event.key === " " ? "Space" : event.key;
  if (event.altKey || event.ctrlKey || event.metaKey || isComposing(event)) return;
  if (key === "Escape") return escape();

  const pane = target.closest(".pane") ?? surface.querySelector("#explore");
  const control = pane?.querySelector(`[data-keys~="${CSS.escape(key)}"]:not([hidden])`);
  if (key === "Enter" && !event.shiftKey && target.matches('[data-as-typed] :is(input:not([type="file"]), textarea)')) {
    if (target.matches("textarea") && takesLines(target)) return;
    if (target.form) submit(target.form, target.form.querySelector(SUBMITTER));
    // A leaf's value is done, so the keys go back to stepping.
    if (!surface.querySelector(".problem")) focusOn(target.closest(".timeline")?.querySelector(".main"));
  } else if (key === "Enter" && target.matches("[data-filter]")) {
    const first = target.parentElement?.querySelector("button:not([hidden])");
    if (first instanceof HTMLElement) first.click();
  } else if (["Enter", "Space"].includes(key) && target.matches(".node, .stub")) {
    press(target);
  } else if (key.startsWith("Arrow") && target.matches(".node")) {
    walkTree(target, key);
  } else if (control instanceof HTMLElement && !keepsKey(target, key)) {
    press(control);
  } else {
    return;
  }
  event.preventDefault();
}
