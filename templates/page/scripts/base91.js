// Bytes as text that a script element can hold. Two characters carry 13 bits, where base64's carry 12.
// The digits run from `#` to `~`, without `<`.

const FIRST_DIGIT = "#".charCodeAt(0);
const LEFT_OUT = "<".charCodeAt(0);

/** @param {string} text As `.ci/base91.js` writes it: the number of bytes, a space, and the digits. */
export function fromBase91(text) {
  const digit = (/** @type {number} */ code) => code - FIRST_DIGIT - (code > LEFT_OUT ? 1 : 0);
  const bytes = new Uint8Array(parseInt(text));
  let bits = 0;
  let count = 0;
  let at = text.indexOf(" ") + 1;
  for (let i = 0; i < bytes.length; i++) {
    if (count < 8) {
      bits |= (digit(text.charCodeAt(at)) * 91 + digit(text.charCodeAt(at + 1))) << count;
      count += 13;
      at += 2;
    }
    bytes[i] = bits & 255;
    bits >>= 8;
    count -= 8;
  }
  return bytes;
}
