// What any picture can do: zoom, pan, and be copied or saved.

import { all, one, reveal } from "./dom.js";
import { roam } from "./link.js";

/**
 * Shows a picture at this many times its natural size, however wide that makes it.
 * @param {SVGSVGElement} picture
 * @param {number} scale
 */
export function setScale(picture, scale) {
  const width = `${picture.viewBox.baseVal.width * scale}px`;
  Object.assign(picture.style, { width, minWidth: width, maxWidth: "none" });
}

/** @param {SVGSVGElement} picture */
export function scaleOf(picture) {
  return picture.getBoundingClientRect().width / picture.viewBox.baseVal.width;
}

/** @param {HTMLElement} figure */
export function setUpViewport(figure) {
  const viewport = one(figure, ".viewport");
  /** @type {SVGSVGElement} */
  const picture = one(viewport, "svg");
  // An image has no parts to press.
  picture.setAttribute("role", "group");
  roam(viewport, ".node[role=button]");
  reveal(viewport, one(picture, ".node"));
  const hint = one(figure, ".sideways");
  hint.hidden = viewport.scrollWidth <= viewport.clientWidth && viewport.scrollHeight <= viewport.clientHeight;

  for (const button of all(figure, "[data-zoom]")) {
    button.addEventListener("click", () => {
      const middle = (viewport.scrollLeft + viewport.clientWidth / 2) / viewport.scrollWidth;
      setScale(picture, Math.min(Math.max(scaleOf(picture) * Number(button.dataset.zoom), 0.2), 4));
      viewport.scrollLeft = middle * viewport.scrollWidth - viewport.clientWidth / 2;
    });
  }
  one(figure, "[data-fit]").addEventListener("click", () => {
    setScale(picture, Math.min(viewport.clientWidth / picture.viewBox.baseVal.width, 1));
  });
  // Fingers scroll by themselves; a mouse needs help.
  viewport.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && event.buttons === 1) viewport.scrollBy(-event.movementX, -event.movementY);
  });
  /** @type {Record<string, string>} */
  const files = JSON.parse(one(figure, "script").textContent ?? "");
  for (const button of all(figure, "[data-copy]")) {
    button.addEventListener("click", () => copy(figure, files[button.dataset.copy ?? ""]));
  }
  one(figure, "[data-save]").addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([files.svg], { type: "image/svg+xml" }));
    Object.assign(document.createElement("a"), { href, download: figure.id.replace("-figure", ".svg") }).click();
  });
}

/**
 * @param {HTMLElement} figure
 * @param {string} text
 */
async function copy(figure, text) {
  const status = one(figure, "[data-copied]");
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = status.dataset.copied ?? "";
  } catch {
    /** @type {HTMLTextAreaElement} */
    const box = one(figure, "textarea");
    Object.assign(box, { hidden: false, value: text }).select();
    status.textContent = status.dataset.failed ?? "";
  }
}
