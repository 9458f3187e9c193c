// Part 4: steps values up from the leaves, and opens folded nodes.

import { data } from "./data.js";
import { all, one, reveal } from "./dom.js";
import { openNode } from "./grow.js";
import { linkNode } from "./link.js";
import { stepper } from "./stepper.js";

/** @param {HTMLElement} figure */
export function setUpTree(figure) {
  const viewport = one(figure, ".viewport");
  /** @type {SVGSVGElement} */
  const picture = one(viewport, "svg");
  const nodes = readNodes(picture);

  /** @param {TreeNode} node */
  function link(node) {
    linkNode(node.box, node.position, () => {
      if (!node.box.classList.contains("folded")) return;
      figure.querySelector(".fold-count")?.remove();
      const before = node.box.getBoundingClientRect();
      openNode(picture, nodes[0], node).forEach(link);
      viewport.scrollLeft += node.box.getBoundingClientRect().left - before.left;
      reveal(viewport, node.children[0].box);
    });
  }
  nodes.forEach(link);

  if (data.backups.length === 0) return;
  stepper(
    figure,
    () => data.backups.length,
    (done) => {
      const step = data.backups[(done ?? 0) - 1];
      const current = step?.nodes.map((node) => nodes[node]) ?? [];
      data.backups.forEach((backup, i) => {
        for (const node of backup.nodes) nodes[node].box.classList.toggle("pending", i >= (done ?? Infinity));
      });
      for (const node of nodes) {
        node.box.classList.toggle("current", current.includes(node));
        node.box.classList.toggle("needed", current.some(({ children }) => children.includes(node)));
      }
      for (const node of [current[0]?.children[0], current[0]]) if (node) reveal(viewport, node.box);
      return step?.text;
    },
  );
}

/**
 * Pairs the data with the picture. Both list the nodes in one order, and edge i leads to node i + 1.
 * @param {SVGSVGElement} picture
 */
function readNodes(picture) {
  /** @type {SVGGElement[][]} */
  const [boxes, labels] = [all(picture, ".node"), all(picture, ".label")];
  /** @type {SVGPathElement[]} */
  const edges = all(picture, ".edge");
  /** @type {SVGCircleElement[]} */
  const dots = all(picture, ".dots circle");
  /** @type {TreeNode[]} */
  const nodes = [];
  data.tree.forEach(({ position, parent, mover, running }, i) => {
    const { e: x, f: y } = boxes[i].transform.baseVal[0].matrix;
    const dot = dots.find(({ cx, cy }) => cx.baseVal.value === x && cy.baseVal.value === y - 2);
    const drawn = { box: boxes[i], edge: edges[i - 1], label: labels[i - 1], dot, x, y };
    nodes.push({ position, mover, running: BigInt(running), children: [], ...drawn });
    if (parent !== null) nodes[parent].children.push(nodes[i]);
  });
  return nodes;
}
