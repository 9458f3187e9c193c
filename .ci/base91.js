// Writes standard input as the text that templates/page/scripts/base91.js reads.

import process from "node:process";
import { buffer } from "node:stream/consumers";

const DIGITS = Array.from({ length: 92 }, (_, i) => String.fromCharCode("#".charCodeAt(0) + i)).filter((c) => c !== "<");

const bytes = await buffer(process.stdin);
let text = `${bytes.length} `;
for (let bit = 0; bit < bytes.length * 8; bit += 13) {
  const [low, middle = 0, high = 0] = bytes.subarray(bit >> 3, (bit >> 3) + 3);
  const number = ((low | (middle << 8) | (high << 16)) >> (bit & 7)) % 2 ** 13;
  text += DIGITS[Math.floor(number / 91)] + DIGITS[number % 91];
}
process.stdout.write(text);
