// Zooms and pans a picture, and brings what is lit into view.

/**
 * The picture's point at the top left corner, and the pixels to a unit.
 * @typedef {{ x: number, y: number, scale: number }} View
 */

/** Unasked, a picture is shown neither smaller nor larger than this. */
const [SMALLEST, LARGEST] = [0.85, 1.75];
const MARGIN = 24;

/**
 * The views that the reader has chosen or that have followed a step, by the viewer's id.
 * @type {Map<string, View>}
 */
const views = new Map();

/** @param {Element} viewer */
function picture(viewer) {
  const svg = /** @type {SVGSVGElement} */ (viewer.querySelector("svg"));
  return { svg, width: Number(svg.getAttribute("width")), height: Number(svg.getAttribute("height")) };
}

/**
 * @param {Element} viewer
 * @param {number} smallest
 * @returns {View}
 */
function fitted(viewer, smallest) {
  const { svg, width, height } = picture(viewer);
  const largest = (LARGEST * parseFloat(getComputedStyle(document.documentElement).fontSize)) / 16;
  const scale = Math.max(smallest, Math.min(viewer.clientWidth / width, viewer.clientHeight / height, largest));
  const [across, down] = [viewer.clientWidth / scale, viewer.clientHeight / scale];
  // What does not fit is shown from its top node.
  const top = across < width - 1 ? place(svg, svg.querySelector(".node")) : null;
  const middle = top ? Math.min(Math.max(top.x + top.width / 2, across / 2), width - across / 2) : width / 2;
  return { x: middle - across / 2, y: Math.min(0, (height - down) / 2), scale };
}

/**
 * Where a node is, in the picture's units.
 * @param {SVGSVGElement} svg
 * @param {Element | null} node
 */
function place(svg, node) {
  const toScreen = svg.getScreenCTM();
  if (!node || !toScreen) return null;
  const { left, top, width, height } = (node.querySelector(":is(rect, path):not(.glow)") ?? node).getBoundingClientRect();
  return { x: (left - toScreen.e) / toScreen.a, y: (top - toScreen.f) / toScreen.d, width: width / toScreen.a, height: height / toScreen.d };
}

/** @param {Element} viewer */
function current(viewer) {
  return views.get(viewer.id) ?? fitted(viewer, SMALLEST);
}

/**
 * @param {Element} viewer
 * @param {View} [view] One to keep from now on.
 */
function show(viewer, view) {
  if (view) views.set(viewer.id, view);
  const { x, y, scale } = current(viewer);
  const [{ svg }, box] = [picture(viewer), `${x} ${y} ${viewer.clientWidth / scale} ${viewer.clientHeight / scale}`];
  if (svg.getAttribute("viewBox") !== box) svg.setAttribute("viewBox", box);
}

/** Shows all of every picture, whatever room it is given. */
export function showWhole() {
  for (const { svg, width, height } of [...document.querySelectorAll(".viewer")].map(picture)) {
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }
}

/**
 * Pans as little as it takes to show a node.
 * @param {Element} viewer
 * @param {Element | null} node
 */
function follow(viewer, node) {
  const [view, box] = [current(viewer), place(picture(viewer).svg, node)];
  if (!box) return;
  const shift = (/** @type {number} */ start, /** @type {number} */ from, /** @type {number} */ to, /** @type {number} */ room) => {
    if (from < start) return from - MARGIN;
    return to > start + room ? Math.min(from, to + MARGIN - room) : start;
  };
  const x = shift(view.x, box.x, box.x + box.width, viewer.clientWidth / view.scale);
  const y = shift(view.y, box.y, box.y + box.height, viewer.clientHeight / view.scale);
  if (x !== view.x || y !== view.y) show(viewer, { ...view, x, y });
}

/** Lets every picture fit its pane again. */
export function forgetViews() {
  views.clear();
}

/** Shows every picture, after the page has changed. */
export function showViews() {
  for (const viewer of document.querySelectorAll(".viewer")) {
    show(viewer);
    follow(viewer, viewer.querySelector(".picked") ?? viewer.querySelector(".lit"));
  }
  for (const line of document.querySelectorAll(".line.lit")) {
    const [box, room] = [line.getBoundingClientRect(), line.closest("pre")?.getBoundingClientRect()];
    if (room && (box.top < room.top || box.bottom > room.bottom)) {
      line.closest("pre")?.scrollBy(0, box.top - room.top - room.height / 2);
    }
  }
}

/**
 * Makes a change that lays the picture out afresh, and keeps the pressed node where it was.
 * @param {Element} node
 * @param {() => void} change
 */
export function keepingPlace(node, change) {
  const viewer = /** @type {Element} */ (node.closest(".viewer"));
  const [view, before] = [current(viewer), place(picture(viewer).svg, node)];
  const count = () => viewer.querySelectorAll(".node").length;
  const nodes = count();
  change();
  const after = place(picture(viewer).svg, viewer.querySelector(".picked"));
  if (!before || !after || count() === nodes) return;
  const x = view.x + after.x + after.width / 2 - before.x - before.width / 2;
  show(viewer, { ...view, x, y: view.y + after.y - before.y });
  // Only if its children would be out of sight does it give way.
  const way = viewer.querySelector(".picked")?.getAttribute("data-set");
  const children = viewer.querySelectorAll(`[data-set^="${way}."]`);
  for (const shown of [children[children.length - 1], children[0], viewer.querySelector(".picked")]) follow(viewer, shown ?? null);
}

/**
 * @param {Element} viewer
 * @param {string} factor A number, or "fit".
 */
export function zoom(viewer, factor) {
  const whole = fitted(viewer, 0);
  const { x, y, scale: old } = current(viewer);
  const scale = Math.min(old * Number(factor), 6);
  // Zooming out ends at the whole picture, and never at an empty pane.
  if (factor === "fit" || scale <= whole.scale) return show(viewer, whole);
  const gain = (1 / old - 1 / scale) / 2;
  show(viewer, { x: x + viewer.clientWidth * gain, y: y + viewer.clientHeight * gain, scale });
}

/**
 * Pans for as long as the pointer is down. A drag is no press.
 * @param {PointerEvent} start
 * @param {Element} viewer
 */
export function drag(start, viewer) {
  const [view, { width, height }, ended] = [current(viewer), picture(viewer), new AbortController()];
  const options = { signal: ended.signal, capture: true };
  let hasMoved = false;
  const move = (/** @type {PointerEvent} */ event) => {
    const [across, down] = [start.clientX - event.clientX, start.clientY - event.clientY];
    hasMoved ||= Math.hypot(across, down) > 6;
    // The middle of the pane stays on the picture.
    const within = (/** @type {number} */ to, /** @type {number} */ size, /** @type {number} */ room) =>
      Math.min(Math.max(to, -room / view.scale / 2), size - room / view.scale / 2);
    const x = within(view.x + across / view.scale, width, viewer.clientWidth);
    if (hasMoved) show(viewer, { ...view, x, y: within(view.y + down / view.scale, height, viewer.clientHeight) });
  };
  addEventListener("pointermove", move, options);
  addEventListener("click", (event) => hasMoved && event.stopPropagation(), options);
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => setTimeout(() => ended.abort()), options);
}
