// What the map offers and what it remembers: lit cells, a tile in hand, the last turn's trail.

import { use } from "../lib/art.js";
import { svg } from "../lib/dom.js";

import { onCell, square } from "./layer.js";
import { WHOLE } from "./pieces.js";

/** @import { Cell, Entry } from "../shapes.js" */

/**
 * @typedef {object} Mark
 * @property {Cell} at
 * @property {"open" | "reach" | "battle" | "build" | "pawn" | "hint"} kind
 * @property {string | number} [label]
 */

/** @typedef {{at: Cell, symbol: string, firm?: boolean}} Ghost */

/** @param {Mark} mark */
export function drawMark({ at, kind, label }) {
  const sign = {
    open: () => [square(9, "slot"), svg("path", { class: "plus", d: "M40 50h20M50 40v20" })],
    reach: () => [svg("circle", { cx: 50, cy: 52, r: 15 }), svg("text", { x: 50, y: 51 }, label)],
    battle: () => [frame(), label !== undefined && tag(label, "icon-attack")],
    build: () => [frame(), tag(label, "icon-points")],
    pawn: frame,
    hint: () => [square(-1, "edge"), square(-1, "dashes")],
  }[kind];
  return onCell(at, { class: `mark ${kind}` }, sign());
}

function frame() {
  return [square(2, "edge"), square(2, "gilt")];
}

/** @param {string | number | undefined} label @param {string} symbol */
function tag(label, symbol) {
  const width = 30 + 13 * String(label).length;
  return svg(
    "g",
    { class: "tag", transform: `translate(${50 - width / 2} -22)` },
    svg("rect", { width, height: 28, rx: 14 }),
    use(symbol, [6, 5, 18, 18]),
    svg("text", { x: (width + 21) / 2, y: 15 }, label),
  );
}

/** @param {Ghost} ghost */
export function drawGhost({ at, symbol, firm }) {
  return onCell(at, { class: firm ? "ghost firm" : "ghost" }, use(symbol, WHOLE), firm && frame());
}

/** An arrow for a step, corners for a laid tile. @param {Entry} entry */
export function drawTrace({ at = [0, 0], origin, clan }) {
  const arrow = origin && Math.atan2(at[1] - origin[1], at[0] - origin[0]);
  const d = origin ? "M-4 43l8 7-8 7" : "M0 22V0h22M78 0h22v22M100 78v22H78M22 100H0V78";
  const transform = arrow === undefined ? null : `rotate(${(arrow * 180) / Math.PI} 50 50)`;
  const line = (/** @type {string} */ look) => svg("path", { class: look, d, transform });
  return onCell(at, { class: `trace ${clan}` }, line("under"), line("over"));
}
