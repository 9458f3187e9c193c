// The positions, moves and sentences that Rust computed. The scripts follow them and never solve.

import { one } from "./dom.js";

/** @type {LessonData} */
export const data = JSON.parse(one(document, "#data").textContent ?? "");

/** @param {bigint} number */
export function written(number) {
  return number < 0n ? `−${-number}` : `${number}`;
}

/** @param {bigint} difference */
export function signed(difference) {
  return difference > 0n ? `+${difference}` : written(difference);
}

/** @param {bigint} difference */
export function ending(difference) {
  if (difference === 0n) return data.endings.level;
  return difference > 0n ? data.endings.ahead : data.endings.behind;
}
