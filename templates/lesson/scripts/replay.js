// Part 1: replays a card's game, move by move.

import { all } from "./dom.js";
import { stepper } from "./stepper.js";

/** @param {HTMLElement} card */
export function setUpReplay(card) {
  /** @type {string[]} */
  const steps = JSON.parse(card.dataset.steps ?? "[]");
  if (steps.length === 0) return;
  stepper(
    card,
    () => steps.length,
    (done) => {
      const turns = done === null || done === steps.length ? Infinity : done;
      card.classList.toggle("replaying", turns !== Infinity);
      for (const tile of all(card, ".tile")) tile.classList.toggle("waiting", Number(tile.dataset.turn) > turns);
      return steps[(done ?? 0) - 1];
    },
  );
}
