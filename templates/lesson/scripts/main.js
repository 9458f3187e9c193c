// Brings to life whichever figures this lesson has.

import { setUpBoard } from "./board.js";
import { setUpCalls } from "./calls.js";
import { data } from "./data.js";
import { all } from "./dom.js";
import { choose, linkNode } from "./link.js";
import { setUpListings } from "./listings.js";
import { setUpReplay } from "./replay.js";
import { setUpTable } from "./table.js";
import { setUpTree } from "./tree.js";
import { setUpViewport } from "./viewport.js";

document.documentElement.classList.add("scripted");

/** @type {SVGGElement[]} */
const merged = all(document, "#triangle-figure .viewport .node");
merged.forEach((node, i) => linkNode(node, data.triangle[i]));

all(document, ".card").forEach(setUpReplay);
all(document, "#board").forEach(setUpBoard);
all(document, "#tree-figure").forEach(setUpTree);
all(document, ".picture").forEach(setUpViewport);
all(document, "#calls").forEach(setUpCalls);
all(document, "#table-figure").forEach(setUpTable);
setUpListings();
choose(null);
