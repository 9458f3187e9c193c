// Notes with markers, for the tests of the programs that host them.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { NAME_PAIRS } from "./rows.js";
import { scratch } from "./tool.js";

/** The names that a marker can hold. */
export const NAMED = NAME_PAIRS.filter((pair) => !pair.includes("-->"));

/** A word of a marker's call. */
export function quoted(text) {
  return `'${text.replaceAll("'", `'"'"'`)}'`;
}

/** A pair of markers. */
export function block(call, indent = "") {
  return `${indent}<!-- gametree ${call} -->\n${indent}<!-- /gametree -->`;
}

/** A note with a section for each part. */
export function note(...parts) {
  return `# Notes\n\n${parts.map((part, i) => `## Part ${i + 1}\n\n${part}\n`).join("\n")}`;
}

/** Between them, these pictures have every kind of node and edge. */
export const PICTURES = [
  "tree 2,7,3",
  "tree 1,5,2 --view dag",
  "tree [[3,12,8],[2,4,6],[14,5,2]] --game leaves --view alphabeta",
  "tree XOX/OO./.X. --game tictactoe",
  "tree 3,9,1,2,7,5,8,4,6",
];

/** Writes files into a new folder, and returns its path. */
export function folderWith(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), text);
  }
  return join(scratch, name);
}
