// What buttons and fields do. Each names its change: in `data-set`, or by its name and value.

import { focusOn } from "#scripts/focus.js";
import { closeMenus, filterMenu } from "#scripts/menus.js";
import { apply, endTyping, refit, surface } from "#scripts/screen.js";
import { keepingPlace, zoom } from "#scripts/viewer.js";

/** In milliseconds: the pause that ends typing, a step when playing, and a double tap. */
const TYPING = 250;
const PLAYING = 1400;
const DOUBLE_TAP = 350;

export const SUBMITTER = 'form button:not([type="button"])';

let typingTimer = 0;
let playingTimer = 0;
let lastMove = -Infinity;
/**
 * The field whose text the engine has not seen yet.
 * @type {HTMLInputElement | null}
 */
let unsent = null;

/** @param {boolean} isOn */
export function present(isOn) {
  document.documentElement.classList.toggle("presenting", isOn);
  if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
  refit();
  if (document.activeElement?.matches("[data-present]")) focusOn(surface.querySelector(".steps .main"));
}

/** @param {string} method One to play by itself, or "" to stop. */
export function play(method) {
  clearInterval(playingTimer);
  const button = () => surface.querySelector(`[data-play="${method}"]`);
  for (const other of surface.querySelectorAll("[data-play]")) other.toggleAttribute("data-playing", other === button());
  const advance = () => {
    const next = button()?.parentElement?.querySelector('.main[aria-disabled="false"]');
    if (next instanceof HTMLElement) apply(next.dataset.set ?? "");
    else play("");
  };
  if (method) playingTimer = setInterval(advance, PLAYING);
}

/**
 * @param {HTMLFormElement} form
 * @param {Element | null} [submitter]
 */
function fields(form, submitter) {
  const data = new FormData(form, submitter instanceof HTMLElement ? submitter : null);
  return new URLSearchParams([...data].map(([name, value]) => [name, String(value)])).toString();
}

/**
 * Sends what has been typed, before anything else can wipe it.
 * @param {Element | null} [typing] The field in which the reader is typing now.
 */
export function sendTyping(typing = unsent) {
  const form = unsent?.isConnected ? unsent.form : null;
  forgetTyping();
  if (form) apply(fields(form), typing);
}

export function forgetTyping() {
  unsent = null;
  clearTimeout(typingTimer);
}

/**
 * On a page that scrolls, the controls may be visible while the picture that they step is not.
 * @param {Element | null} pane
 */
function revealWork(pane) {
  const work = pane?.querySelector(".stage, .picture");
  if (work && document.documentElement.scrollHeight > innerHeight) work.scrollIntoView({ block: "nearest" });
}

/** @param {HTMLElement | SVGElement} control */
export function press(control, change = control.dataset.set) {
  const { play: method, zoom: factor, present: presenting, scrollTo: target } = control.dataset;
  const viewer = document.getElementById(control.closest("[data-viewer]")?.getAttribute("data-viewer") ?? "");
  const stepped = control.closest(".timeline")?.closest("#explore, .pane") ?? null;
  if (control.getAttribute("aria-disabled") === "true") return;
  if (factor && viewer) return zoom(viewer, Number(factor));
  play(method && !("playing" in control.dataset) ? method : "");
  sendTyping();
  if (change !== undefined && control.matches(".node")) keepingPlace(control, () => apply(change));
  else if (change !== undefined) apply(change);
  if (presenting) present(presenting === "on");
  revealWork(stepped);
  if (target) document.getElementById(target)?.scrollIntoView();
}

/** @param {MouseEvent} event */
export function onClick(event) {
  const { target, detail, timeStamp, clientX, clientY } = event;
  if (!(target instanceof Element)) return;
  if (target instanceof HTMLButtonElement && target.form && target.matches(SUBMITTER)) {
    event.preventDefault();
    return submit(target.form, target);
  }
  const control = target.closest("[data-set], [data-play], [data-zoom], [data-present], [data-scroll-to]");
  closeMenus(control ? null : target);
  if (!(control instanceof HTMLElement || control instanceof SVGElement)) return;
  if ("move" in control.dataset && detail > 0) {
    // Ignore the second tap of a double tap, which would land on the next move.
    if (timeStamp - lastMove < DOUBLE_TAP) return;
    lastMove = timeStamp;
  }
  if (control.matches(".node, .stub") && detail > 0) {
    // After a click the arrow keys go on stepping, and a second click would undo the first.
    control.blur();
    if (detail === 2) return;
  }
  const { set, point } = control.dataset;
  const { left, top, width, height } = control.getBoundingClientRect();
  const isNode = control.matches(".node");
  press(control, point ? `${set}&${point}=${(clientX - left) / width},${(clientY - top) / height}` : set);

  // Focus a clicked leaf's field, except on touch, where the keyboard would cover the picture.
  const leaf = surface.querySelector('[name="leaf"]');
  if (isNode && leaf instanceof HTMLInputElement && matchMedia("(pointer: fine)").matches) {
    leaf.focus();
    leaf.select();
  }
}

/**
 * Puts a file's text into the field that its control names, as if it had been typed.
 * @param {HTMLInputElement} chooser
 * @param {HTMLFormElement} form
 */
function openFile(chooser, form) {
  const file = chooser.files?.[0];
  const field = form.elements.namedItem(chooser.dataset.into ?? "");
  if (!file || !(field instanceof HTMLTextAreaElement)) return;
  // Unlike `file.text()`, a reader also decodes UTF-16.
  const reader = new FileReader();
  reader.onload = () => {
    field.value = String(reader.result);
    submit(form, null);
    chooser.value = "";
  };
  reader.readAsText(file);
}

/**
 * Typing over all of a field's text begins a new input, which gets its own entry in the history.
 * @param {Event} event
 */
export function onBeforeInput({ target: field }) {
  if (!(field instanceof HTMLTextAreaElement) || field.selectionEnd - field.selectionStart < field.value.length) return;
  sendTyping();
  endTyping();
}

/** @param {Event} event */
export function onInput({ target }) {
  const field = /** @type {HTMLInputElement} */ (target);
  const { form, name, value } = field;
  play("");
  if ("filter" in field.dataset) return filterMenu(field);
  if (field.form !== unsent?.form) sendTyping(field);
  if (form && field.files) {
    openFile(field, form);
  } else if (form && field.matches('[role="switch"]')) {
    submit(form, null);
  } else if (!form) {
    apply(name ? `${name}=${encodeURIComponent(value)}` : value);
  } else if ("asTyped" in form.dataset) {
    forgetTyping();
    unsent = field;
    typingTimer = setTimeout(sendTyping, TYPING);
  }
}

/**
 * A frame without `allow-forms` fires no `submit` event, so click and key handlers call this directly.
 * @param {HTMLFormElement} form
 * @param {Element | null} submitter
 */
export function submit(form, submitter) {
  forgetTyping();
  apply(fields(form, submitter), "asTyped" in form.dataset ? document.activeElement : null);
  endTyping();
  if (submitter?.matches('[name="check"]')) form.querySelector(".feedback")?.scrollIntoView({ block: "nearest" });
}

/** @param {SubmitEvent} event */
export function onSubmit(event) {
  event.preventDefault();
  submit(/** @type {HTMLFormElement} */ (event.target), event.submitter);
}
