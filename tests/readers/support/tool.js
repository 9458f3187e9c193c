// Runs the built binary and the readers, and gives each test file a scratch folder.

import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../../", import.meta.url));
export const python = join(root, ".venv/bin/python");
export const binary = process.env.GAMETREE ?? join(root, "target/debug/gametree");
const options = { encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" };

export const scratch = mkdtempSync(join(tmpdir(), "gametree-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** What a program prints. It throws when the program is missing or fails. */
export function run(program, args, more = {}) {
  return execFileSync(program, args, { ...options, ...more });
}

/** What `gametree` prints, when it succeeds. */
export function gametree(...args) {
  return run(binary, args);
}

/** The nodes and edges of a call of `tree`. */
export function graphOf(...args) {
  return JSON.parse(gametree("tree", ...args, "--format", "json"));
}

/** The `status`, `stdout` and `stderr` of a call that may be refused. */
export function attempt(...args) {
  const result = spawnSync(binary, args, options);
  if (result.error) throw result.error;
  return result;
}
