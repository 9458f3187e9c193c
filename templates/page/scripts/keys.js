// The keyboard. A control names its keys in `data-keys`.

import { SUBMITTER, isPresenting, present, press, sendTyping, submit } from "#scripts/controls.js";
import { walkTree } from "#scripts/focus.js";
import { apply, surface } from "#scripts/screen.js";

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

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const target = /** @type {HTMLInputElement} */ (event.target);
  const key = event.key === " " ? "Space" : event.key;
  if (event.altKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  if (key === "Escape") return escape();

  const pane = target.closest(".pane") ?? surface.querySelector("#explore");
  const control = pane?.querySelector(`[data-keys~="${CSS.escape(key)}"]:not([hidden])`);
  if (key === "Enter" && !event.shiftKey && target.matches("[data-as-typed] :is(input, textarea)")) {
    if (target.form) submit(target.form, target.form.querySelector(SUBMITTER));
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
