// Ties the tree, the triangle and the table together: choosing a position lights it in all three.

import { data } from "./data.js";
import { all, one, reveal, setAttributes } from "./dom.js";

/** @param {string | null} id */
export function choose(id) {
  const needed = id === null ? [] : data.positions[id].moves.map((move) => move.to);
  for (const element of all(document, "[data-position]")) {
    const position = element.dataset.position ?? "";
    element.classList.toggle("lit", position === id);
    if (element.matches("td")) element.classList.toggle("needed", needed.includes(position));
  }
  for (const line of all(document, ".link")) {
    const cell = id === null ? null : data.positions[id].cell;
    one(line, "span").textContent = cell ? `${cell.link} ${cell.formula}` : (line.dataset.idle ?? "");
    for (const link of all(line, "a")) {
      const target = document.querySelector(link.getAttribute("href") ?? "");
      link.hidden = !cell || !target || target.contains(line);
    }
  }
  for (const box of all(document, ".viewport, .scroll")) {
    const lit = box.querySelector(".lit");
    if (lit && !box.contains(document.activeElement)) reveal(box, lit);
  }
}

/**
 * Makes a drawn node choose its position, by pointer or by keyboard.
 * @param {SVGGElement} node
 * @param {string} id
 * @param {() => void} [first] what else choosing it does
 */
export function linkNode(node, id, first) {
  if (id === "end") return;
  setAttributes(node, { "data-position": id, role: "button", tabindex: -1 });
  const act = () => {
    first?.();
    choose(id);
  };
  node.addEventListener("click", act);
  node.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    act();
  });
}

/**
 * Makes a figure one stop for the Tab key, with the arrow keys moving to the nearest item.
 * @param {HTMLElement} figure
 * @param {string} selector
 */
export function roam(figure, selector) {
  figure.querySelector(selector)?.setAttribute("tabindex", "0");
  figure.addEventListener("keydown", (event) => {
    /** @type {Record<string, [number, number] | undefined>} */
    const ways = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
    const [way, items] = [ways[event.key], all(figure, selector)];
    const from = items.find((item) => item === event.target);
    if (!way || !from) return;
    event.preventDefault();
    const start = from.getBoundingClientRect();
    const ahead = items.map((item) => {
      const box = item.getBoundingClientRect();
      const [dx, dy] = [(box.left + box.right - start.left - start.right) / 2, box.top - start.top];
      const [along, aside] = [dx * way[0] + dy * way[1], Math.abs(dx * way[1] + dy * way[0])];
      return { item, along, distance: way[0] ? along + 20 * aside : 20 * along + aside };
    });
    const [nearest] = ahead.filter(({ along }) => along > 4).sort((a, b) => a.distance - b.distance);
    if (!nearest) return;
    for (const item of items) item.tabIndex = item === nearest.item ? 0 : -1;
    nearest.item.focus();
  });
}
