// A short pass in Firefox and WebKit, through WebDriver. A missing browser fails the test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gametree, run, scratch } from "./support/tool.js";

const ENTER = "\ue007";

async function eventually(attempt) {
  for (let tries = 300; ; tries--) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 0) throw error;
      await setTimeout(200);
    }
  }
}

/** Starts a driver on a free port, and gives a function that sends its session a command. */
async function drive(t, command, capabilities) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const driver = spawn(command[0], [...command.slice(1), `--port=${port}`], { stdio: "ignore", detached: true });
  await once(driver, "spawn");
  t.after(() => process.kill(-driver.pid));
  const send = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  await eventually(() => send("/status"));
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
  return (path, body = {}) => send(`/session/${sessionId}${path}`, body);
}

const firefox = () => ({ "moz:firefoxOptions": { binary: run("which", ["firefox-esr"]).trim(), args: ["-headless"] } });

for (const [name, command, capabilities] of [
  ["Firefox", ["geckodriver"], firefox],
  ["WebKit", ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24", "WebKitWebDriver"], () => ({})],
]) {
  test(`${name} takes a row, steps, opens a node, and shows the lesson`, async (t) => {
    const [path, send] = [join(scratch, "page.html"), await drive(t, command, capabilities())];
    gametree("explore", "-o", path);
    const find = (value) => eventually(async () => `/element/${Object.values(await send("/element", { using: "css selector", value }))[0]}`);
    const click = async (selector) => send(`${await find(selector)}/click`);
    const read = (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] });
    const shows = (selector, pattern) => eventually(async () => assert.match(await read(`document.querySelector('${selector}').textContent`), pattern));

    await send("/window/rect", { width: 1366, height: 850 });
    await send("/url", { url: `${pathToFileURL(path)}#row=4,8,1,9&game=ends&tab=explore&lang=en` });
    await send(`${await find("#input textarea")}/value`, { text: `,6,2${ENTER}` });
    await shows(".node .left", /^\[4,8,…,6,2\]$/);
    await click(".steps .main");
    await shows(".sentence", /^Enter \[4, 8, 1, 9, 6, 2\]/);
    await click('[data-keys="End"]');
    await shows(".node.lit .value", /^\+8$/);
    const nodes = await read("document.querySelectorAll('.node').length");
    await click('.node[data-set="press=1.2.1"]');
    await eventually(async () => assert.equal(await read("document.querySelectorAll('.node').length"), nodes + 2));
    assert.ok(await read("document.querySelector('.node.picked').getBoundingClientRect().height > 40"));
    await click('[data-set="tab=lesson"]');
    await shows("h1", /\[4, 8, 1, 9, 6, 2\]/);
    await send("/back");
    await shows(".node.picked .left", /^\[1,9,6\]$/);
  });
}
