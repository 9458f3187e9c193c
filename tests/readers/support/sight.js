// What always holds of the rendered page, by boxes and computed sizes. Each check runs in the page,
// uses nothing from outside itself, and gives a list of faults.

/** The node, cell and line that the sentence speaks of are drawn, and lie inside their panes. */
export function workOutOfSight({ hasMovedThePicture } = {}) {
  const faults = [];
  const box = (element) => element.getBoundingClientRect();
  const inside = (a, b) => a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
  for (const pane of document.querySelectorAll("#explore, .pane")) {
    const isRunning = pane.querySelector('.steps .main[aria-disabled]') && pane.querySelector('.scrub [type="range"]').value > 0;
    if (!isRunning) continue;
    const picture = pane.querySelector(".viewer, .cells .scroll");
    const current = picture.querySelectorAll('[aria-current="step"]');
    if (current.length !== 1) faults.push(`${current.length} things are current in the picture`);
    if (current[0]?.matches(".folded") && !current[0].matches(".picked")) {
      const sentence = pane.querySelector(".sentence").textContent.replace(/\s/g, "");
      const ends = current[0].querySelector(".left")?.textContent.split("…") ?? [];
      if (!ends.every((end) => sentence.includes(end))) faults.push("the step is inside a folded node");
    }
    for (const thing of pane.querySelectorAll('.node[aria-current], .cells [aria-current], .cells .read')) {
      if (!thing.checkVisibility() || (hasMovedThePicture && thing.matches(".node"))) continue;
      const shape = thing.querySelector("rect:not(.glow), path:not(.glow)") ?? thing;
      if (!inside(box(shape), box(thing.closest(".viewer, .scroll")))) faults.push(`${thing.textContent} is outside its pane`);
    }
    const listing = pane.querySelector("pre");
    if (listing?.checkVisibility()) {
      const line = listing.querySelector('[aria-current="step"]');
      if (!line) faults.push("no line of code is current");
      else if (box(line).top < box(listing).top - 1 || box(line).bottom > box(listing).bottom + 1) faults.push("the line of code is outside its pane");
      const rows = listing.clientHeight / box(listing.querySelector(".line")).height;
      if (rows < 10 && listing.scrollHeight > listing.clientHeight + 1) faults.push("the code is a slit");
      const side = listing.closest(".side");
      const isBeside = side && getComputedStyle(side).overflowY === "auto" && !document.querySelector("#messages *, .expander[open]");
      if (line && isBeside && box(line).bottom + side.scrollTop > box(side).bottom + 1) faults.push("the line of code is below the side's edge");
    }
  }
  for (const pane of document.querySelectorAll("#explore, .pane")) {
    const [picture, next] = [pane.querySelector(".viewer, .cells .scroll"), pane.querySelector(".steps .main")].map(box);
    const sentence = box(pane.querySelector(".sentence"));
    const bottom = Math.max(picture.bottom, sentence.bottom, next.bottom);
    // Explore shows them without scrolling, unless a message or the bar of a low screen comes first.
    const isFirst = pane.id === "explore" && innerHeight >= 600 && !document.querySelector("#messages *, .expander[open]");
    const top = isFirst ? -scrollY : Math.min(picture.top, sentence.top, next.top);
    if (bottom - top > innerHeight + 1) faults.push("the picture, the sentence and Next do not share a screen");
  }
  return faults;
}

/** A number that the sentence gives stands in the picture. */
export function disagreements() {
  const faults = [];
  const numbers = (text) => text.match(/\d+(\.\d+)?|∞/g) ?? [];
  for (const pane of document.querySelectorAll("#explore, .pane")) {
    const picture = pane.querySelector(".viewer, .cells .scroll");
    const sentence = pane.querySelector(".sentence").textContent.replaceAll("\u2060", "").replace(/\s/g, " ");
    const current = picture.querySelector('[aria-current="step"]');
    if (picture.matches(".viewer") && !picture.querySelector('[data-set="press=0"], .stub')) faults.push("the tree shows neither its root nor the moves above it");
    if (!current) continue;
    if (current.matches("button")) {
      const cells = new Map([...picture.querySelectorAll("button")].map((cell) => [cell.getAttribute("aria-label").split(" ")[0], cell.firstChild?.data]));
      for (const name of sentence.match(/dp(\[\d+\])+/g) ?? []) {
        // A table with one index ends in a cell that is 0 and is not drawn.
        const isPastTheEnd = name === `dp[${pane.querySelector('.scrub [type="range"]').max}]`;
        if (!isPastTheEnd && cells.get(name) === undefined) faults.push(`${name} is not in the table`);
      }
      if (/\d$/.test(sentence) && !sentence.endsWith(`= ${current.lastChild.data}`)) faults.push(`"${sentence}" is not the lit cell's value`);
      continue;
    }
    // What a panned tree has out of sight counts, except for α and β, which are in one place only.
    const panned = picture.matches('[data-kind="opened"]') ? ":not(.annotation)" : "";
    const written = [...picture.querySelectorAll(`text${panned}`), ...pane.querySelectorAll(".strip span")].map((text) => [...text.childNodes].filter((part) => !part.matches?.(".struck")));
    const texts = written.map((parts) => parts.map((part) => part.textContent).join("").replace(/\s+/g, " ").trim());
    // Positions may be shortened, players are numbered, and moves that are skipped are counted.
    // A lookahead's choice is graded by the whole game, which its picture does not have.
    // The arithmetic with the leaves' bounds is about values that no node has.
    const isAboutBounds = (part) => /leaf is \w+ than|Every leaf lies|comes from|That leaves|[没沒]有[叶葉]|每[个個][叶葉]|[来來]自|[这這][样樣]/.test(part);
    const searched = sentence.split(/Its choice, checked|用整局/)[0].split(/\. |。/).filter((part) => !isAboutBounds(part)).join(". ");
    const told = searched.replace(/(dp|win)?\[[^\]]*\]|P[12]|other \d+ children|其[余餘] \d+/g, "");
    const shown = new Set(texts.flatMap(numbers));
    for (const number of numbers(told)) if (!shown.has(number)) faults.push(`${number} of "${sentence}" is not in the picture`);
    for (const [, name, value] of told.matchAll(/([αβ]) = ([+−]?(?:\d+(?:[./]\d+)?|∞))/g)) {
      if (!texts.includes(`${name} ${value}`)) faults.push(`${name} = ${value} of "${sentence}" is not in the picture`);
    }
  }
  return faults;
}

/** No text is clipped, covered or under 12 px, no word of a control is broken, and only code and the box scroll sideways. */
export function illegibleText() {
  const faults = [];
  const memo = (work, known = new Map()) => (element) => known.get(element) ?? known.set(element, work(element)).get(element);
  const style = memo(getComputedStyle);
  const box = memo((element) => element.getBoundingClientRect());
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
  const menu = document.querySelector(".menu[open] > div");
  const bar = document.querySelector("#bar");
  if (document.documentElement.scrollWidth > innerWidth + 1) faults.push("the page scrolls sideways");

  /** The fault, or "away" if the reader can scroll or pan to it. */
  function clipping(element, rect) {
    for (let frame = element; frame !== document.body; frame = frame.parentElement) {
      const { overflowX, overflowY } = style(frame);
      const isControl = frame.matches("button, summary, th, td");
      if (overflowX === "visible" && !isControl) continue;
      const edge = box(frame);
      const isOutAcross = rect.left < edge.left - 1 || rect.right > edge.right + 1;
      const isOutDown = rect.top < edge.top - 3 || rect.bottom > edge.bottom + 3;
      if (frame.closest("pre, [data-pans]") && (isOutAcross || isOutDown)) return "away";
      if (isOutAcross || (isOutDown && overflowY !== "auto")) return `is clipped by ${frame.className.baseVal ?? (frame.className || frame.tagName)}`;
      if (isOutDown) return "away";
    }
    return rect.left < -1 || rect.right > innerWidth + 1 ? "is off the screen" : "";
  }

  for (const node of document.querySelectorAll(".node:has(.value, .left)")) {
    const hasText = [...node.querySelectorAll("text")].some((text) => style(text).visibility === "visible");
    if (!hasText) faults.push("a node is an empty box");
  }

  const drawn = [];
  const texts = document.createTreeWalker(document.querySelector("#screen"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    if (!data.trim() || element.closest(".unseen, select, textarea, title, desc") || !element.checkVisibility({ visibilityProperty: true })) continue;
    const scale = element instanceof SVGElement ? element.getScreenCTM().a : 1;
    // Only the reader makes text smaller, by zooming out.
    if (element.closest("[data-far]")) continue;
    if (parseFloat(style(element).fontSize) * scale < 11.95) faults.push(`"${data}" is under 12 px`);
    const range = new Range();
    // A longer word is a user's, and may have to break.
    for (const { 0: word, index } of element.closest("button, summary, th, label") ? data.matchAll(/\b[a-z]{2,14}\b/gi) : []) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some((part) => part.top > first.top + 4)) faults.push(`"${word}" is broken across lines`);
    }
    range.selectNodeContents(texts.currentNode);
    for (const rect of element instanceof SVGElement ? [box(element.closest("text"))] : range.getClientRects()) {
      if (rect.width < 5) continue;
      const fault = clipping(element, rect);
      if (fault && fault !== "away") faults.push(`"${data}" ${fault}`);
      if (fault) continue;
      if (element.matches("text") && drawn.at(-1)?.element !== element) drawn.push({ element, rect });
      const top = document.elementFromPoint(rect.left + rect.width / 2, rect.top + rect.height / 2);
      const own = element.closest(".node, .label, .stub, .caption, text, .tile, pre") ?? element;
      const isMeant = [menu, bar && style(bar).position === "sticky" && bar].some((layer) => layer && layer.contains(top) && !layer.contains(element));
      const isClear = !top || top.matches(".edge, .glow") || style(top).opacity === "0";
      if (!isClear && !isMeant && !top.contains(own) && !own.contains(top)) faults.push(`"${data}" is covered by ${top.outerHTML.slice(0, 60)}`);
    }
  }
  drawn.sort((a, b) => a.rect.top - b.rect.top);
  drawn.forEach((one, i) => {
    for (let j = i + 1; drawn[j]?.rect.top < one.rect.bottom; j++) {
      const isOneLabel = one.element.parentElement === drawn[j].element.parentElement && one.element.closest(".node, .caption, .stub");
      if (!isOneLabel && overlap(one.rect, drawn[j].rect)) faults.push(`"${one.element.textContent}" is on "${drawn[j].element.textContent}"`);
    }
  });

  const pen = document.createElement("canvas").getContext("2d");
  for (const select of document.querySelectorAll("select")) {
    if (!select.checkVisibility({ visibilityProperty: true })) continue;
    const { fontSize, fontFamily, paddingLeft } = style(select);
    pen.font = `${fontSize} ${fontFamily}`;
    const { text } = select.selectedOptions[0];
    if (pen.measureText(text).width + parseFloat(paddingLeft) + 14 > select.clientWidth) faults.push(`"${text}" is clipped by its menu`);
  }
  return [...new Set(faults)];
}

/** No value, grade, colour or size of a box tells what a later step will find. */
export function earlyNews() {
  const faults = [];
  for (const pane of document.querySelectorAll("#explore, .pane")) {
    const slider = pane.querySelector('.scrub [type="range"]');
    const isGreedy = pane.matches(".greedy");
    const nodes = [...pane.querySelectorAll(".node")];
    const way = (node) => node.dataset.set.slice("press=".length);
    const root = nodes.find((node) => way(node) === "0");
    const isOver = slider.value === slider.max;
    if (!isOver && !isGreedy && /^[^≤≥]/.test(root?.querySelector(".value")?.textContent ?? "")) faults.push("the root has its value before the end");
    if (slider.value === "0" && !isOver && !isGreedy && pane.querySelector(".node .value, .won1, .won2, .tied, .unvisited, .edge.best, .cut, .bar, .badged")) {
      faults.push("something is known before the first step");
    }
    if (!pane.querySelector('.steps .main[aria-disabled]')) continue;
    // Boxes that say as much are as tall, whatever the search will write in them.
    const heights = new Map();
    for (const node of nodes.filter((node) => node.querySelector(":scope > rect") && node.querySelector(".pending"))) {
      const kind = `${way(node).split(".").length} ${node.querySelectorAll("text:not(.board)").length} ${node.matches(".chance")} ${!node.querySelector(".left")}`;
      const height = node.querySelector("rect").getAttribute("height");
      if (way(node) !== "0" && (heights.get(kind) ?? height) !== height) faults.push(`the box of ${node.textContent} is not as tall as its like`);
      if (way(node) !== "0") heights.set(kind, height);
    }
  }
  const isUnplayed = document.querySelector('[data-set="reveal=1"]') && document.querySelector(".opening .remarks .note");
  if (isUnplayed && document.querySelector(".game-tree :is(.node:not(.lit) .value, .best, .greedy)")) faults.push("the lesson's tree shows a value before any move");
  const solution = document.querySelector("#part-play + section");
  if (solution && solution.getBoundingClientRect().top + scrollY < innerHeight - 1) faults.push("the solution is on the lesson's first screen");
  if (document.documentElement.matches(".presenting") && document.querySelector(".remarks p + p")?.checkVisibility()) faults.push("Present shows a grade or a value");
  return faults;
}

/** The page is not blank, and keys and fingers reach its pictures. */
export function deadEnds() {
  const faults = [];
  if (!document.querySelector("#bar") || !document.querySelector("main")?.innerText.trim()) return ["the page is blank"];
  // The overview is a shortcut for the slider, which the keys do reach.
  for (const control of document.querySelectorAll("[data-set]:not(button, [tabindex], .overview svg)")) faults.push(`no key reaches ${control.dataset.set}`);
  for (const viewer of document.querySelectorAll(".viewer")) {
    if (!viewer.checkVisibility()) continue;
    if (!viewer.querySelector('.node[tabindex="0"]')) faults.push("no node takes the focus");
    const [room, drawing] = [viewer, viewer.querySelector(".nodes")].map((element) => element.getBoundingClientRect());
    const isLarger = drawing.width > room.width + 1 || drawing.height > room.height + 1;
    if (isLarger && getComputedStyle(viewer).touchAction !== "none") faults.push("a finger cannot pan the picture");
  }
  if (document.documentElement.matches(".presenting") && !document.querySelector('[data-present="off"]')?.checkVisibility()) faults.push("Present has no way out");
  return faults;
}

/** The source of a function that makes all checks. */
export const ALL_CHECKS = `((options) => {
  const dead = (${deadEnds})();
  if (dead.includes("the page is blank")) return dead;
  return [dead, (${workOutOfSight})(options), (${disagreements})(), (${illegibleText})(), (${earlyNews})()].flat();
})`;
