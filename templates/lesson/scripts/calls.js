// Part 5: steps through the calls of the recursion, beside its code.

import { data } from "./data.js";
import { all, html, one } from "./dom.js";
import { stepper } from "./stepper.js";

/** @param {HTMLElement} panel */
export function setUpCalls(panel) {
  /** @type {HTMLInputElement} */
  const cache = one(panel, "[name=cache]");
  const method = () => (cache.checked ? "memo" : "recursive");

  /** @param {number | null} done */
  function show(done) {
    const { steps, cut } = data.calls[method()];
    const [id, event, , calls, hits] = steps[(done ?? 0) - 1] ?? [null, null, 0, 0, 0];
    one(panel, "[name=calls]").textContent = `${calls}`;
    one(panel, "[name=hits]").textContent = `${hits}`;

    /** @type {string[]} */
    const stack = [];
    for (const [position, , depth] of steps.slice(0, done ?? 0)) stack.splice(depth, Infinity, position);
    const frames = stack.map((position, depth) => {
      const { call, label } = data.positions[position];
      const frame = html("li", "", `${call.name}  ${label}`);
      frame.style.setProperty("--depth", `${depth}`);
      return frame;
    });
    one(panel, ".stack").replaceChildren(...frames);

    for (const listing of all(panel, ".listing")) listing.classList.toggle("unused", listing.dataset.method !== method());
    const line = event === "again" ? "call" : event;
    for (const code of all(panel, "[data-event]")) code.classList.toggle("current", code.dataset.event === line);
    if (!id) return undefined;
    const said = data.positions[id].call[event];
    return done === steps.length && cut ? `${said} ${cut}` : said;
  }
  cache.addEventListener("change", stepper(panel, () => data.calls[method()].steps.length, show));
}
