// Part 6: fills the table in either order, beside the one array that overwrites itself.

import { data } from "./data.js";
import { all, html, one, reveal } from "./dom.js";
import { choose, roam } from "./link.js";
import { stepper } from "./stepper.js";

/** @param {HTMLElement} panel */
export function setUpTable(panel) {
  const cells = new Map(all(panel, "td[data-position]").map((cell) => [cell.dataset.position ?? "", cell]));
  /** @type {HTMLSelectElement | null} */
  const order = panel.querySelector("[name=order]");
  const steps = () => data.orders[order?.value ?? "rows"];

  /** @param {number | null} done */
  function show(done) {
    const filled = steps().slice(0, done ?? Infinity);
    const current = done === null ? undefined : filled.at(-1)?.[0];
    const needed = current ? data.positions[current].moves.map((move) => move.to) : [];
    choose(null);
    for (const [id, cell] of cells) {
      cell.classList.toggle("pending", !filled.some(([position]) => position === id));
      cell.classList.toggle("current", id === current);
      cell.classList.toggle("needed", needed.includes(id));
      if (id === current) reveal(one(panel, ".scroll"), cell);
    }
    panel.querySelector(".array ol")?.replaceChildren(...arraySlots(filled, current, needed));
    return current && data.positions[current].cell.formula;
  }
  const reset = stepper(panel, () => steps().length, show);
  order?.addEventListener("change", reset);

  for (const [id, cell] of cells) {
    const { name, value } = data.positions[id].cell;
    const button = html("button", "", html("span", "", value));
    Object.assign(button, { tabIndex: -1, ariaLabel: `${name} = ${value}` });
    button.addEventListener("click", () => {
      reset();
      choose(id);
    });
    cell.replaceChildren(button);
  }
  roam(panel, ".dp button");
}

/**
 * Each place of the one array, with the cell that it holds and the value that was just overwritten.
 * @param {[string, number | null][]} filled
 * @param {string | undefined} current
 * @param {string[]} needed
 */
function arraySlots(filled, current, needed) {
  return data.tiles.map((_, slot) => {
    const held = filled.filter((step) => step[1] === slot).map(([id]) => id);
    const [id, before] = [held.at(-1), held.at(-2)];
    if (!id) return html("li", "");
    const { name, value } = data.positions[id].cell;
    const old = id === current && before ? [html("del", "", data.positions[before].cell.value)] : [];
    const state = id === current ? "current" : needed.includes(id) ? "needed" : "";
    return html("li", state, ...old, value, html("small", "", name));
  });
}
