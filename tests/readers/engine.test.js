// The committed engine against the native program.

import assert from "node:assert/strict";
import { test } from "node:test";
import { engineBytes, startEngine } from "./support/engine.js";
import { binary, run } from "./support/tool.js";

function dice(seed) {
  const roll = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const pick = (...items) => items[roll(items.length)];
  const list = (count, least, most) => Array.from({ length: count }, () => least + roll(most - least + 1));
  return { roll, pick, list };
}

test("the engine and the native program give the same bytes, in every game", async () => {
  const { roll, pick, list } = dice(486);
  const tree = (depth) => (depth === 0 || roll(5) === 0 ? (roll(2000) - 1000) / pick(1, 100) : list(1 + roll(3), 0, 0).map(() => tree(depth - 1)));
  const row = () => list(pick(1, 4, 7, 12, 70), -20, 99).map((number) => number * pick(1, 1, 1, 10 ** 12)).join();
  const course = () => `max(chance(1/3*${JSON.stringify(tree(2))}, 2/3*7), 甲: min(${list(2, -9, 9)}))`;
  const inputs = {
    ends: row,
    front: row,
    remainder: row,
    runs: () => list(1 + roll(7), -9, 9).join(),
    stones: () => `${pick(1, 9, 90)}`,
    leaves: () => pick(JSON.stringify([tree(3), tree(3)]), course(), `[[${list(2, 0, 9)}]~1, [x,${roll(9)}]~2]`),
    nim: () => list(3, 0, 4).join(),
    tictactoe: () => pick("", "X../.O./...", "XO./.X./..O", "XXX/OO./..."),
  };
  const events = Object.entries(inputs).flatMap(([game, input]) =>
    list(24, 0, 0).map(() => {
      const link = {
        row: input(),
        game,
        tab: pick("explore", "explore", "explore", "lesson", "practise"),
        lang: pick("en", "zh-Hans", "zh-Hant"),
        method: pick("greedy", "minimax", "alphabeta", "cache", "table", "diagonals", "array"),
        step: pick(0, roll(9), roll(99), 2 ** 33),
        cut: pick("ties", "strict"),
        search: pick("left", "right", "best", "worst"),
        lookahead: pick("", "", "", 1, 3),
      };
      const change = pick("", "", "press=1", "press=1.2.1", "at=1.1.1.1.1.1.1", "play=1", "random=1", "row=1,x", "export=tree&save=mermaid", "export=step&save=dot", "export=tree&save=svg", "export=tree&save=tikz", "export=lesson&save=markdown", "export=table&save=latex", "export=code&save=text", "overview=0.6,0.7", "whole=1");
      const viewports = pick({}, { stage: { width: 376, height: 380 } });
      return JSON.stringify({ link: new URLSearchParams(link).toString(), change, viewports, chance: roll(1e9) });
    }),
  );
  const [{ ask }, native] = [await startEngine(), run(binary, ["engine"], { input: events.join("\n") }).split("\n")];
  events.forEach((event, i) => assert.ok(ask(event) === native[i], event));
  assert.ok(native.filter((reply) => reply.includes('class=\\"node')).length > events.length / 2);
});

test("a thousand changes of row do not grow the engine's memory without end", async () => {
  const [{ ask, memory }, { list, pick }] = [await startEngine(), dice(7)];
  const sizes = list(1000, 0, 0).map(() => {
    ask(JSON.stringify({ link: `row=${list(20, 1, 99)}&method=${pick("minimax", "cache", "table")}&step=50` }));
    return memory.buffer.byteLength;
  });
  assert.ok(sizes[999] <= sizes[199] + 2 ** 17, `from ${sizes[199]} to ${sizes[999]} bytes`);
});

test("the engine names no folder of the machine that built it", () => {
  const paths = engineBytes.toString("latin1").match(/[\w./-]*\/[\w./-]+\.rs/g);
  assert.ok(paths.some((path) => path.includes("src/")));
  assert.deepEqual(paths.filter((path) => /\/(home|root|Users|tmp|work|registry)\/|\.cargo/.test(path)), []);
});
