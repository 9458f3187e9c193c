// One Chromium for a test file. A missing browser fails the test.

import { after, before } from "node:test";
import { chromium } from "playwright-core";
import { run } from "./tool.js";

let browser;

before(async () => {
  const executablePath = process.env.CHROMIUM ?? run("which", ["chromium"]).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
after(() => browser?.close());

/** A page without a network, which closes when the test `t` ends. */
export async function newPage(t, options = {}) {
  const page = await browser.newPage({ offline: true, ...options });
  t.after(() => page.close());
  return page;
}
