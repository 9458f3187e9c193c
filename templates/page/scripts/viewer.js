// Shows a picture in its pane: fitted, or zoomed and panned, with the current node in view.

/**
 * The picture's point at the top left corner, and the pixels to a unit.
 * @typedef {{ x: number, y: number, scale: number }} View
 */

/** At this scale the smallest text has 12 px. Only the reader goes below it. */
const LEGIBLE = 1;
/** The largest scale of a picture: when it is fitted automatically, and when the reader zooms. */
const LARGEST = 1.75;
const CLOSEST = 6;
const MARGIN = 24;

/**
 * The zoom and position of each picture that has been moved, by the reader or to follow a step.
 * @type {Map<string, View>}
 */
const views = new Map();

/** @param {Element} viewer */
const viewKey = (viewer) => `${viewer.id} ${viewer.getAttribute("data-kind")}`;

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
  const { width, height } = picture(viewer);
  const largest = (LARGEST * parseFloat(getComputedStyle(document.documentElement).fontSize)) / 16;
  const scale = Math.max(smallest, Math.min(viewer.clientWidth / width, viewer.clientHeight / height, largest));
  const across = viewer.clientWidth / scale;
  const down = viewer.clientHeight / scale;
  return { x: (width - across) / 2, y: Math.min(0, (height - down) / 2), scale };
}

/**
 * Where a node is, in the picture's units.
 * @param {Element | null} node
 */
function place(node) {
  if (!(node instanceof SVGGElement)) return null;
  const { e, f } = node.transform.baseVal[0].matrix;
  const { x, y, width, height } = node.getBBox();
  const border = /** @type {SVGGElement} */ (node.closest(".drawing")).transform.baseVal[0].matrix.e;
  return { x: x + e + border, y: y + f + border, width, height };
}

/** @param {Element} viewer */
export function currentView(viewer) {
  const { x, y, scale } = views.get(viewKey(viewer)) ?? fitted(viewer, LEGIBLE);
  const { width, height } = picture(viewer);
  // The picture may have changed since. What fits is never cut off.
  const kept = (/** @type {number} */ start, /** @type {number} */ size, /** @type {number} */ room) =>
    size <= room + 1 ? Math.min(0, Math.max(start, size - room)) : start;
  return { x: kept(x, width, viewer.clientWidth / scale), y: kept(y, height, viewer.clientHeight / scale), scale };
}

/**
 * @param {Element} viewer
 * @param {View} [view] One to keep from now on.
 */
function show(viewer, view) {
  if (view) views.set(viewKey(viewer), view);
  const { x, y, scale } = currentView(viewer);
  const { svg, width, height } = picture(viewer);
  const across = viewer.clientWidth / scale;
  const down = viewer.clientHeight / scale;
  const box = `${x} ${y} ${across} ${down}`;
  if (svg.getAttribute("viewBox") !== box) svg.setAttribute("viewBox", box);
  viewer.toggleAttribute("data-pans", width > across + 1 || height > down + 1);
  viewer.toggleAttribute("data-far", scale < LEGIBLE);
}

/**
 * Shows a view that the reader has moved to, as far as the picture goes.
 * @param {Element} viewer
 * @param {View} view
 */
export function moveTo(viewer, { x, y, scale }) {
  const { width, height } = picture(viewer);
  const within = (/** @type {number} */ start, /** @type {number} */ size, /** @type {number} */ room) =>
    size <= room ? (size - room) / 2 : Math.min(Math.max(start, -MARGIN), size + MARGIN - room);
  show(viewer, { x: within(x, width, viewer.clientWidth / scale), y: within(y, height, viewer.clientHeight / scale), scale });
}

/**
 * Zooms about a point of the pane, which is its middle unless one is given.
 * @param {Element} viewer
 * @param {number} factor 0 shows all of the picture.
 */
export function zoom(viewer, factor, about = { x: viewer.clientWidth / 2, y: viewer.clientHeight / 2 }) {
  const old = currentView(viewer);
  const whole = fitted(viewer, 0);
  const scale = Math.min(old.scale * factor, CLOSEST);
  // Zooming out ends at the whole picture, and never at an empty pane.
  if (scale <= whole.scale && whole.scale >= LEGIBLE) {
    views.delete(viewKey(viewer));
    return show(viewer);
  }
  if (scale <= whole.scale) return show(viewer, whole);
  const gain = 1 / old.scale - 1 / scale;
  moveTo(viewer, { x: old.x + about.x * gain, y: old.y + about.y * gain, scale });
}

/**
 * Pans as little as possible to show a node, and zooms in until its text is legible.
 * @param {Element} viewer
 * @param {Element | null} node
 */
export function follow(viewer, node) {
  if (currentView(viewer).scale < LEGIBLE) {
    views.delete(viewKey(viewer));
    show(viewer);
  }
  const view = currentView(viewer);
  const box = viewer.hasAttribute("data-pans") && place(node);
  if (!box) return;
  const scale = Math.max(LEGIBLE, Math.min(view.scale, viewer.clientWidth / box.width, viewer.clientHeight / box.height));
  const shift = (/** @type {number} */ start, /** @type {number} */ from, /** @type {number} */ size, /** @type {number} */ room) => {
    const margin = Math.max(0, Math.min(3 * MARGIN, (room - size) / 2));
    if (from < start) return from - margin;
    return from + size > start + room ? from + size + margin - room : start;
  };
  const x = shift(view.x, box.x, box.width, viewer.clientWidth / scale);
  const y = shift(view.y, box.y, box.height, viewer.clientHeight / scale);
  moveTo(viewer, { x, y, scale });
}

/** Lets every picture fit its pane again. */
export function forgetViews() {
  views.clear();
}

/** Shows all of every picture, whatever its viewport. */
export function showWhole() {
  for (const { svg, width, height } of [...document.querySelectorAll(".viewer")].map(picture)) {
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
  }
}

/** Scrolls every listing to its current line. */
function showLines() {
  for (const line of document.querySelectorAll(".line.lit")) {
    const listing = /** @type {Element} */ (line.closest("pre"));
    const box = line.getBoundingClientRect();
    const room = listing.getBoundingClientRect();
    if (box.top < room.top || box.bottom > room.top + listing.clientHeight) listing.scrollBy(0, box.top - room.top - room.height / 2);
  }
}

/** Brings the current node and line into view, after the page has changed. */
export function showViews() {
  showLines();
  for (const viewer of document.querySelectorAll(".viewer")) {
    if (viewer.clientWidth === 0) continue;
    show(viewer);
    followFamily(viewer, viewer.querySelector("[aria-current]") ?? viewer.querySelector('.node[tabindex="0"]'));
  }
}

/**
 * Shows a node, with as many of its children as there is room for.
 * @param {Element} viewer
 * @param {Element | null} node
 */
function followFamily(viewer, node) {
  const prefix = `${node?.getAttribute("data-set")}.`.replace("=0.", "=");
  const below = [...viewer.querySelectorAll(`[data-set^="${prefix}"]`)];
  const children = below.filter((other) => other !== node && !other.getAttribute("data-set")?.includes(".", prefix.length));
  for (const shown of [children.at(-1), children[0], node]) follow(viewer, shown ?? null);
}

/**
 * Makes a change that may lay the picture out afresh, and keeps the clicked node where it was.
 * @param {Element} node
 * @param {() => void} change
 */
export function keepingPlace(node, change) {
  const viewer = /** @type {Element} */ (node.closest(".viewer"));
  const view = currentView(viewer);
  const before = place(node);
  change();
  const picked = viewer.querySelector(".picked");
  const after = place(picked);
  if (!before || !after || !viewer.hasAttribute("data-pans")) return;
  const x = view.x + after.x + after.width / 2 - before.x - before.width / 2;
  show(viewer, { ...view, x, y: view.y + after.y - before.y });
  // The node moves only if its children would otherwise be out of view.
  followFamily(viewer, picked);
  follow(viewer, viewer.querySelector("[aria-current]"));
}
