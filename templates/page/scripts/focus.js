// Preserves the keyboard focus across redraws, and moves it through a tree.

import { follow } from "#scripts/viewer.js";

/** The regions that keep the focus across a redraw, each with the element that receives it. */
const HAVENS = [
  [".viewer", '.node[tabindex="0"]'],
  [".board", "[data-move], summary, button"],
  [".cells", ".picked, [aria-current], .scroll"],
  ["#messages", "#input textarea"],
  [".menu", "summary"],
  [".views", "button"],
  ["#export", '.switch [aria-pressed="true"], .tools [aria-expanded]'],
  [".timeline", ".main"],
  ["#practise", '.switch [aria-pressed="true"], .main'],
  ["#screen", "nav [aria-current]"],
];

/** @param {Element | null | undefined} element */
const isShown = (element) => Boolean(element?.getClientRects().length && !element.closest("details:not([open]) > :not(summary)"));

/**
 * Makes a change that may remove the control that has the focus, or give it another meaning.
 * @template T
 * @param {() => T} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  const [part, wanted] = HAVENS.find(([part]) => focused?.closest(part)) ?? [];
  if (!focused || !part || !wanted) return change();
  const haven = focused.closest(part);
  const isReplaced = focused.matches(".node, .stub, [data-move], .cells button");
  const result = change();
  if (document.activeElement === focused && isShown(focused) && !isReplaced) return result;

  const near = (/** @type {string} */ selector) => [...(haven?.isConnected ? haven.querySelectorAll(selector) : [])];
  const candidates = [...wanted.split(", ").flatMap(near), ...document.querySelectorAll(`${wanted}, nav [aria-current], .steps .main`)];
  focusOn(candidates.find(isShown));
  return result;
}

/** @param {Element | null | undefined} element */
export function focusOn(element) {
  if (element instanceof HTMLElement || element instanceof SVGElement) element.focus({ preventScroll: true });
}

/**
 * The numbers of the moves that lead to a node. The root's path is written 0.
 * @param {Element} node
 */
const wayOf = (node) => (node.getAttribute("data-set") ?? "").replace(/^press=0?/, "").split(".").filter(Boolean);

/**
 * Moves the focus to a node's parent, its first child, or its neighbour on its level.
 * @param {Element} node
 * @param {string} key An arrow.
 */
export function walkTree(node, key) {
  const viewer = /** @type {Element} */ (node.closest(".viewer"));
  const nodes = [...viewer.querySelectorAll(".node")];
  const way = wayOf(node);
  const level = (/** @type {number} */ depth) => nodes.filter((other) => wayOf(other).length === depth);
  const isOnTheWay = (/** @type {Element} */ other) => wayOf(other).every((place, depth) => place === (way[depth] ?? place));
  const row = level(way.length);
  const next = {
    ArrowUp: level(way.length - 1).find(isOnTheWay),
    ArrowDown: level(way.length + 1).find(isOnTheWay),
    ArrowLeft: row[row.indexOf(node) - 1],
    ArrowRight: row[row.indexOf(node) + 1],
  }[key];
  if (!next) return;
  focusOn(next);
  follow(viewer, next);
}
