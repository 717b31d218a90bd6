// Draws what lies over the map: lit cells, routes, a tile in hand and the last turn's trail.

import { use } from "../game/art.js";
import { svg } from "../ui/dom.js";

import { UNIT } from "./camera.js";
import { onCell, square, WHOLE } from "./layer.js";

/** @import { LogEntry, Point } from "../shapes.js" */

/**
 * @typedef {object} Mark
 * @property {Point} at
 * @property {"open" | "reach" | "battle" | "build" | "pawn" | "target" | "push" | "hint" | "played" | "sending"} kind
 * @property {string | number} [label]
 * @property {boolean} [priced] It shows what it costs to reach, even when it is not pointed at.
 * @property {boolean} [late] A pawn that goes here cannot build before the game ends.
 * @property {boolean} [unframed] Another mark frames its cell, and a second frame would hide that one's sign.
 */

/**
 * A pawn's route, which starts with the pawn's own cell.
 * @typedef {{cells: Point[], kind: "hint" | "played", pawn: number}} Path
 */

/** @typedef {{at: Point, symbol: string, firm?: boolean}} Ghost */

const ASIDE = "translate(36 2) scale(0.7)"; // This puts a cross at the shoulder of a cost.
const STAR = "M0-13l3.8 8.6 9.2.9-7 6.2 2.1 9.3L0 7.2-8.1 12-6 2.7l-7-6.2 9.2-.9z";
const SIGHT = "M-2-13h4v9h-4zM-2 4h4v9h-4zM-13-2h9v4h-9zM4-2h9v4H4z";
const CROSS = "M-10-6l4-4 6 6 6-6 4 4-6 6 6 6-4 4-6-6-6 6-4-4 6-6z";

/** @param {Mark} mark */
export function drawMark({ at, kind, label, late, priced, unframed }) {
  const sign = {
    open: () => [square(9, "slot"), svg("path", { class: "corners", d: corners(9) })],
    reach: () => (priced ? [price(label), late && crossedDot(ASIDE)] : late ? crossedDot() : dot()),
    battle: () => [frame(), label !== undefined && tag(label, "icon-attack")],
    build: () => [frame(), tag(label, "icon-points")],
    pawn: frame,
    target: () => [frame(), seal(SIGHT, 0)],
    push: dot,
    hint: () => [dashed(), seal(STAR, 0)],
    played: () => [!unframed && dashed(), seal(CROSS, 100)],
    sending: dashed,
  }[kind];
  return onCell(at, { class: `mark ${kind}` }, sign());
}

/** Draws a route. Two kinds of route run side by side where they share cells. @param {Path} path */
export function drawPath({ cells, kind, pawn }) {
  const shift = kind === "hint" ? 42 : 60;
  const points = cells.map(([x, y]) => [x * UNIT + shift, y * UNIT + shift]);
  const line = (/** @type {string} */ look) =>
    svg("polyline", { class: look, points: points.join(" ") });
  const end = { class: "end", transform: `translate(${points.at(-1)})` };
  return svg(
    "g",
    { class: `path ${kind}`, "data-cell": String(cells.at(-1)) },
    line("under"),
    line("over"),
    svg("g", end, svg("circle", { r: 17 }), svg("text", { y: -1 }, pawn)),
  );
}

/** Draws what a lit tile costs to reach, while it is pointed at. @param {Mark} mark */
export function drawCost({ at, label }) {
  return onCell(at, {}, price(label));
}

/** @param {Mark["label"]} moves */
function price(moves) {
  return svg(
    "g",
    { class: "cost" },
    svg("circle", { cx: 50, cy: 52, r: 17 }),
    svg("text", { x: 50, y: 51 }, moves),
  );
}

/** @param {number} inset */
function corners(inset) {
  const [a, z] = [inset, 100 - inset];
  return `M${a} ${a + 20}v-20h20M${z - 20} ${a}h20v20M${z} ${z - 20}v20h-20M${a + 20} ${z}h-20v-20`;
}

function dot() {
  return svg("circle", { cx: 50, cy: 52, r: 11 });
}

/** @param {string} [transform] */
function crossedDot(transform) {
  const cross = svg("path", { d: "M44 46l12 12M56 46L44 58" });
  return svg("g", { class: "late", transform }, svg("circle", { cx: 50, cy: 52, r: 15 }), cross);
}

function dashed() {
  return [square(-1, "edge"), square(-1, "dashes")];
}

/**
 * Draws a sign on an edge of a cell, so that a sentence can refer to the cell by it.
 * @param {string} d @param {number} y
 */
function seal(d, y) {
  const place = { class: "seal", transform: `translate(48 ${y})` };
  return svg("g", place, svg("circle", { r: 18 }), svg("path", { d }));
}

/** @param {Point} at */
export function drawRing(at) {
  const ring = (/** @type {string} */ look) =>
    svg("circle", { class: look, cx: 50, cy: 50, r: 68 });
  return onCell(at, {}, ring("edge"), ring("gilt"));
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

/** Draws an arrow for a step, or corners for a tile that was laid. @param {LogEntry} entry */
export function drawTrace({ at = [0, 0], origin, clan }) {
  const arrow = origin && Math.atan2(at[1] - origin[1], at[0] - origin[0]);
  const d = origin ? "M-4 43l8 7-8 7" : corners(0);
  const transform = arrow === undefined ? null : `rotate(${(arrow * 180) / Math.PI} 50 50)`;
  const line = (/** @type {string} */ look) => svg("path", { class: look, d, transform });
  return onCell(at, { class: `trace ${clan}` }, line("under"), line("over"));
}
