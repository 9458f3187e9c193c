// The actions of a walk, in Chromium. A swipe is a finger's.

/** Touches that go down at the first points, and move in a straight line to the second. */
export async function touch(page, ...strokes) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const at = (share) => strokes.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  await send("touchStart", at(0));
  // A finger that rests before it lifts leaves the page still.
  for (const share of [0.25, 0.5, 0.75, 1, 1, 1]) {
    await send("touchMove", at(share));
    await page.waitForTimeout(share === 1 ? 50 : 0);
  }
  await send("touchEnd", []);
  await session.detach();
}

export function chromiumDriver(page) {
  const settle = () => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  return {
    run: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y).then(settle),
    key: (name) => page.keyboard.press(name),
    type: (text) => page.keyboard.insertText(text),
    swipe: (from, to) => touch(page, [from, to]),
    back: () => page.goBack().then(() => page.waitForSelector("#bar", { state: "attached" })).then(settle),
    reload: () => page.reload().then(() => page.waitForSelector("#bar")),
    async resize(width, height) {
      await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      await page.setViewportSize({ width, height });
      await settle();
    },
  };
}
