// One pointer pans a picture, and two zoom it. So does the wheel.

import { currentView, moveTo, zoom } from "#scripts/viewer.js";

/** A pointer that moves by fewer pixels than this is clicking, not dragging. */
const SLOP = 6;

/**
 * Where each pointer that is down on a picture was last seen.
 * @type {Map<number, { x: number, y: number }>}
 */
const pointers = new Map();
/** @type {Element | null} */
let held = null;
let isGesture = false;

/** @param {Event} event */
const viewerOf = ({ target }) => (target instanceof Element ? target.closest(".viewer") : null);

/**
 * @param {Element} viewer
 * @param {MouseEvent} event
 */
function pointIn(viewer, { clientX, clientY }) {
  const { left, top } = viewer.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** @param {PointerEvent} event */
function onDown(event) {
  if (event.isPrimary) {
    pointers.clear();
    held = event.button === 0 ? viewerOf(event) : null;
    isGesture = false;
  }
  if (held) pointers.set(event.pointerId, pointIn(held, event));
}

/** @param {PointerEvent} event */
function onMove(event) {
  const from = pointers.get(event.pointerId);
  if (!held || !from) return;
  const to = pointIn(held, event);
  isGesture ||= Math.hypot(to.x - from.x, to.y - from.y) > SLOP;
  if (!isGesture) return;
  pointers.set(event.pointerId, to);
  const other = [...pointers.values()].find((point) => point !== to);
  if (other) {
    const distance = (/** @type {typeof to} */ point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    zoom(held, distance(to) / distance(from), other);
  } else if (held.hasAttribute("data-pans")) {
    const { x, y, scale } = currentView(held);
    moveTo(held, { x: x + (from.x - to.x) / scale, y: y + (from.y - to.y) / scale, scale });
  }
}

/**
 * On a page that scrolls, the wheel zooms only with Ctrl. A touchpad pinch sets Ctrl too.
 * @param {WheelEvent} event
 */
function onWheel(event) {
  const viewer = viewerOf(event);
  const scrolls = document.documentElement.scrollHeight > innerHeight || !viewer?.closest(".stage");
  if (!viewer || (scrolls && !event.ctrlKey)) return;
  event.preventDefault();
  zoom(viewer, Math.exp(-Math.max(-60, Math.min(60, event.deltaY)) / 300), pointIn(viewer, event));
}

/**
 * Stops a drag or a pinch from also counting as a click.
 * @param {MouseEvent} event
 */
function onGestureEnd(event) {
  if (isGesture && event.detail > 0) event.stopPropagation();
  isGesture = false;
}

export function listenForGestures() {
  addEventListener("pointerdown", onDown);
  addEventListener("pointermove", onMove);
  addEventListener("pointerup", ({ pointerId }) => pointers.delete(pointerId));
  addEventListener("pointercancel", ({ pointerId }) => pointers.delete(pointerId));
  addEventListener("wheel", onWheel, { passive: false });
  addEventListener("click", onGestureEnd, { capture: true });
}
