// Opens a folded node of the tree: draws its moves from the data, and makes room for them.

import { data, ending, signed } from "./data.js";
import { all, one, setAttributes, svg } from "./dom.js";
import { scaleOf, setScale } from "./viewport.js";

// The measures of src/scene/layout/tidy.rs.
const [LINE, GAP, BEND, LABEL, STUB] = [16, 6, 26, 18, 9];

/**
 * @param {SVGSVGElement} picture
 * @param {TreeNode} root
 * @param {TreeNode} parent
 * @returns {TreeNode[]} the new nodes
 */
export function openNode(picture, root, parent) {
  parent.box.classList.remove("folded");
  one(parent.box, ".remark").remove();
  fitBox(parent.box);

  const drawn = parent.children;
  parent.children = data.positions[parent.position].moves.map(
    (move) => drawn.find((child) => child.position === move.to) ?? drawChild(picture, parent, move),
  );
  let x = parent.x - parent.children.reduce((sum, child) => sum + room(child), 0) / 2;
  for (const child of parent.children) {
    child.x = x + room(child) / 2;
    x += room(child);
  }
  arrange(picture, root, parent.children[0]);
  return parent.children.filter((child) => !drawn.includes(child));
}

/**
 * @param {SVGSVGElement} picture
 * @param {TreeNode} parent
 * @param {Move} move
 * @returns {TreeNode}
 */
function drawChild(picture, parent, move) {
  const [position, sign] = [data.positions[move.to], parent.mover === 0 ? 1n : -1n];
  const running = parent.running + sign * BigInt(move.gain);
  const final = running - sign * BigInt(position.toGo);
  const [mover, isLeaf] = [/** @type {Mover} */ (1 - parent.mover), move.to === "end"];

  const lines = [["left", position.label]];
  lines.push(["value", data.scored ? `${data.terms.running} ${signed(running)}` : ending(final).text]);
  if (data.scored && !isLeaf) lines.push(["final", `${data.terms.final} ${signed(final)}`]);
  if (!isLeaf) lines.push(["remark", position.folded]);
  const texts = lines.map(([part, text], i) => {
    const bold = { "font-size": 13, "font-weight": "bold" };
    return svg("text", { class: part, y: LINE * (i + 1) + Math.min(i, 1), ...(part === "value" && bold) }, text);
  });
  const role = isLeaf ? ending(final).role : `p${mover + 1} folded`;
  const box = svg("g", { class: `node ${role}` }, svg("rect", { rx: role.includes("2") ? 15 : 1 }), ...texts);
  one(picture, ".nodes").append(box);
  fitBox(box);

  const [edge, words] = [svg("path", { class: "edge plain" }), svg("text", { y: 4 }, move.label[parent.mover])];
  const label = svg("g", { class: "label plain" }, words);
  one(picture, ".edges").append(edge);
  one(picture, ".labels").append(label);
  const width = words.getComputedTextLength() + 8;
  label.prepend(svg("rect", { x: -width / 2, y: -LABEL / 2, width, height: LABEL, rx: 5 }));
  return { position: move.to, mover, running, children: [], box, edge, label, x: 0, y: 0 };
}

/** @param {SVGGElement} box */
function fitBox(box) {
  /** @type {SVGTextElement[]} */
  const texts = all(box, "text");
  const width = Math.max(...texts.map((text) => text.getComputedTextLength())) + 14;
  setAttributes(one(box, "rect"), { x: -width / 2, width, height: texts.length * LINE + 9 });
}

/** @param {TreeNode} node */
function room(node) {
  return Math.max(node.box.getBBox().width, node.label?.getBBox().width ?? 0) + GAP;
}

/**
 * Makes room level by level, outward from the best line or else from the new node, and redraws.
 * A node that moves takes its subtree along, so that lines stay straight.
 * @param {SVGSVGElement} picture
 * @param {TreeNode} root
 * @param {TreeNode} added
 */
function arrange(picture, root, added) {
  const scale = scaleOf(picture);
  for (let level = [root], y = 0; level.length > 0; level = level.flatMap((node) => node.children)) {
    const best = level.findIndex((node) => node.edge?.classList.contains("best"));
    const at = best >= 0 ? best : Math.max(level.indexOf(added), 0);
    const apart = (/** @type {number} */ i) => (room(level[i]) + room(level[i + 1])) / 2;
    const overlap = (/** @type {number} */ i) => Math.max(level[i].x + apart(i) - level[i + 1].x, 0);
    for (let i = at; i + 1 < level.length; i++) shift(level[i + 1], overlap(i));
    for (let i = at - 1; i >= 0; i--) shift(level[i], -overlap(i));
    for (const node of level) node.y = y;
    y += Math.max(...level.map((node) => node.box.getBBox().height)) + BEND + LABEL + STUB;
  }
  redraw(root);

  /** @type {SVGGElement} */
  const drawing = one(picture, ".drawing");
  const { x, width, height } = drawing.getBBox();
  drawing.setAttribute("transform", `translate(${12 - x},12)`);
  picture.setAttribute("viewBox", `0 0 ${width + 24} ${height + 24}`);
  setScale(picture, scale);
}

/**
 * @param {TreeNode} node
 * @param {number} by
 */
function shift(node, by) {
  node.x += by;
  for (const child of node.children) shift(child, by);
}

/** @param {TreeNode} node */
function redraw(node) {
  node.box.setAttribute("transform", `translate(${node.x},${node.y})`);
  const bottom = node.y + node.box.getBBox().height;
  for (const child of node.children) {
    const to = child.y - STUB - LABEL;
    const bend = `V${to - BEND}C${node.x},${to - 9} ${child.x},${to - 17} ${child.x},${to}`;
    child.edge?.setAttribute("d", `M${node.x},${bottom}${bend}V${child.y}`);
    child.label?.setAttribute("transform", `translate(${child.x},${to + LABEL / 2})`);
    if (child.dot) setAttributes(child.dot, { cx: child.x, cy: child.y - 2 });
    redraw(child);
  }
}
