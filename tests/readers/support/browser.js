// Starts the system's Chromium. A missing browser fails the test.

import { chromium } from "playwright-core";
import { run } from "./tool.js";

export function launch() {
  const executablePath = process.env.CHROMIUM ?? run("which", ["chromium"]).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
