// The buttons that walk through any list of steps.

import { all, one } from "./dom.js";

/**
 * A figure starts complete, and its main button starts the walk.
 * @param {HTMLElement} figure holds one `.stepper`
 * @param {() => number} length how many steps there are
 * @param {(done: number | null) => string | undefined} show draws the figure after that many
 *   steps, or complete for null, and says what the last step did
 * @returns {() => void} puts the figure back as it started
 */
export function stepper(figure, length, show) {
  const controls = one(figure, ".stepper");
  const [say, next] = [one(controls, ".say"), one(controls, ".main")];
  /** @type {number | null} */
  let done = null;

  /** @param {number | null} to */
  function go(to) {
    done = to;
    say.textContent = show(done) ?? say.dataset.idle ?? "";
    const atEnd = done === null || done === length();
    next.textContent = (atEnd ? next.dataset.again : next.dataset.words) ?? "";
    one(controls, ".count").textContent = done === null ? "" : `${done} / ${length()}`;
  }

  for (const button of all(controls, "button")) {
    button.addEventListener("click", () => {
      const now = done ?? length();
      /** @type {Record<string, number>} */
      const targets = { first: 0, back: Math.max(now - 1, 0), next: (now % length()) + 1, last: length() };
      go(targets[button.dataset.go ?? ""]);
    });
  }
  go(null);
  return () => go(null);
}
