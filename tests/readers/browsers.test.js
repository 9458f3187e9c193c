// A short pass and a short walk in Firefox and WebKit, through WebDriver. A missing browser fails the test.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { gametree, run, scratch } from "./support/tool.js";
import { walk } from "./support/walk.js";

const ENTER = "\ue007";
const KEYS = { Enter: ENTER, Escape: "\ue00c", PageDown: "\ue00f", End: "\ue010", Home: "\ue011", ArrowLeft: "\ue012", ArrowUp: "\ue013", ArrowRight: "\ue014", ArrowDown: "\ue015" };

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
    const response = await fetch(`http://127.0.0.1:${port}${path}`, body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path} ${JSON.stringify(value)}`);
    return value;
  };
  await eventually(() => send("/status"));
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
  return (path, body = {}) => send(`/session/${sessionId}${path}`, body);
}

/** The actions of a walk. These drivers have no fingers, and their windows have a least width. */
function webDriver(send) {
  const run = (expression) => send("/execute/sync", { script: `return ${expression}`, args: [] });
  // Events such as `resize` wait for the next frame, which on a busy machine can be late.
  const settle = () => send("/execute/async", { script: "setTimeout(() => requestAnimationFrame(() => setTimeout(arguments[0])), 60)", args: [] });
  const started = () => eventually(async () => assert.ok(await run("Boolean(document.querySelector('#bar'))"))).then(settle);
  const act = (type, actions) => send("/actions", { actions: [{ type, id: type, actions }] }).then(settle);
  const keys = (values) => act("key", values.flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]));
  const stroke = (from, ...onward) =>
    act("pointer", [{ type: "pointerMove", ...from }, { type: "pointerDown", button: 0 }, ...onward.map((to) => ({ type: "pointerMove", ...to })), { type: "pointerUp", button: 0 }]);
  return {
    run,
    click: (x, y) => stroke({ x, y }),
    key: (name) => keys([KEYS[name] ?? name]),
    type: (text) => keys([...text]),
    swipe: ({ x, y }, to) => stroke({ x, y }, to),
    back: () => send("/back").then(started),
    reload: () => send("/refresh").then(started),
    async resize(width, height) {
      const granted = await send("/window/rect", { width, height: height + 90 });
      await eventually(async () => assert.ok(Math.abs((await run("innerWidth")) - granted.width) < 20));
      await settle();
    },
  };
}

const firefox = () => ({ "moz:firefoxOptions": { binary: run("which", ["firefox-esr"]).trim(), args: ["-headless"] } });

for (const [name, command, capabilities] of [
  ["Firefox", ["geckodriver"], firefox],
  ["WebKit", ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x900x24", "WebKitWebDriver"], () => ({})],
]) {
  test(`${name} takes a row, steps, picks a node, shows the lesson, and passes a short walk`, async (t) => {
    const [path, send] = [join(scratch, "page.html"), await drive(t, command, capabilities())];
    gametree("explore", "-o", path);
    const driver = webDriver(send);
    const read = driver.run;
    const find = (value) => eventually(async () => `/element/${Object.values(await send("/element", { using: "css selector", value }))[0]}`);
    // WebKit's driver cannot click an SVG group, so the pointer itself is moved.
    const click = async (selector) => {
      await find(selector);
      const [x, y] = await read(`((box) => [box.x + box.width / 2, box.y + box.height / 2].map(Math.round))(document.querySelector('${selector}').getBoundingClientRect())`);
      await driver.click(x, y);
    };
    const shows = (selector, pattern) => eventually(async () => assert.match(await read(`document.querySelector('${selector}').textContent`), pattern));

    await driver.resize(1366, 760);
    await send("/url", { url: `${pathToFileURL(path)}#row=4,8,1,9&game=ends&tab=explore&lang=en` });
    await send(`${await find("#input textarea")}/value`, { text: `,6,2${ENTER}` });
    await shows(".node .left", /^\[4,8,…,6,2\]$/);
    await click(".steps .main");
    await shows(".sentence", /^Enter \[4, 8, 1, 9, 6, 2\]/);
    await click('[data-keys="End"]');
    await shows(".node.lit .value", /^\+8$/);
    await click('.node[data-set="press=1"]');
    await shows(".status", /^P1: 4, P2: 0/);
    assert.ok(await read("document.querySelector('.node.picked').getBoundingClientRect().height > 40"));
    await click('[data-set="tab=lesson"]');
    await shows("h1", /\[4, 8, 1, 9, 6, 2\]/);
    await send("/back");
    await shows(".node.picked .left", /^\[8,1,9,6,2\]$/);
    await walk(driver, { seed: Number(process.env.SEED ?? 1), length: Number(process.env.WALK ?? 40) });
  });
}
