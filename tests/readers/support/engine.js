// The committed engine, outside a browser.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { root } from "./tool.js";

const packed = readFileSync(join(root, "templates/page/engine.base64"), "ascii");
export const engineBytes = gunzipSync(Buffer.from(packed, "base64"));

export async function startEngine() {
  const { memory, buffer, reply } = (await WebAssembly.instantiate(engineBytes)).instance.exports;
  const bytes = (length, start = buffer(length)) => Buffer.from(memory.buffer, start, length);
  const ask = (event) => {
    bytes(Buffer.byteLength(event)).write(event);
    return bytes(reply()).toString();
  };
  return { ask, memory };
}
