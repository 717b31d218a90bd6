// Tiles, temples and pawns on the map. Pawns and temples keep to kami.art's zones for them.

import { tileSymbol, use } from "../lib/art.js";
import { svg } from "../lib/dom.js";
import { CLANS } from "../lib/notation.js";
import { signed } from "../lib/words.js";
import { UNIT } from "./camera.js";
import { Layer, onCell, square } from "./layer.js";

/** @import { Cell, Clan, MapTile, Pawn, View } from "../shapes.js" */
/** @typedef {{clan: Clan, pawn: Pawn, at: Cell}} Standing */

export const WHOLE = [0, 0, UNIT, UNIT];
const TEMPLE = [52, 30, 48, 67];
const PAWNS = { x: 35, y: 50, width: 68 };
const PAWN = [-26, -36, 52, 65];

export class Pieces {
  tiles = new Layer("tiles");
  temples = new Layer("temples");
  pawns = new Layer("pawns");

  /** @param {View} view @param {boolean} moving */
  show(view, moving) {
    const standing = CLANS.flatMap((clan) =>
      view.clans[clan].pawns.flatMap((pawn) => (pawn.at ? [{ clan, pawn, at: pawn.at }] : [])),
    );
    const built = view.map.filter((laid) => laid.temple);
    this.tiles.show(
      view.map.map((laid) => [`${laid.at} ${laid.tile} ${laid.sea}`, () => tile(view, laid)]),
      moving,
    );
    this.temples.show(
      [
        ...built.map((laid) => templeOn(laid)),
        ...waiting(view.result ? [] : standing).map((each) => siteOf(each)),
      ],
      moving,
    );
    this.pawns.show(
      standing.map(({ clan, pawn }) => [`${clan}-${pawn.number}`, () => figure(clan, pawn.number)]),
      moving,
    );
    for (const cell of new Set(standing.map(({ at }) => String(at)))) {
      this.#line(standing.filter(({ at }) => String(at) === cell));
    }
  }

  /** @param {Clan} clan @param {number} number */
  figure(clan, number) {
    return this.pawns.get(`${clan}-${number}`);
  }

  /** Stands one tile's pawns side by side. @param {Standing[]} crowd */
  #line(crowd) {
    const scale = Math.max(0.58, 1.2 - 0.2 * crowd.length);
    const gap = crowd.length > 1 ? (PAWNS.width - PAWN[2] * scale * 0.85) / (crowd.length - 1) : 0;
    crowd.forEach(({ clan, pawn, at }, place) => {
      const x = at[0] * UNIT + PAWNS.x + (place - (crowd.length - 1) / 2) * gap;
      const y = at[1] * UNIT + PAWNS.y;
      const element = /** @type {SVGElement} */ (this.figure(clan, pawn.number));
      element.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
      element.dataset.cell = String(at);
    });
  }
}

/** @param {View} view @param {MapTile} laid */
function tile(view, { at, tile, home, sea }) {
  return onCell(at, {}, use(tile ? tileSymbol(view, tile, sea, at) : `home-${home}`, WHOLE));
}

/** @param {MapTile} laid @returns {[string, () => SVGElement]} */
function templeOn({ at, temple, points }) {
  const draw = () =>
    onCell(
      at,
      { class: `temple ${temple}` },
      square(1.5, "claim"),
      use(`temple-${temple}`, TEMPLE),
      svg("text", { class: "gain", x: 76, y: 14 }, signed(points)),
    );
  return [`${at} ${temple}`, draw];
}

/** Of each clan on each tile, the pawn that is nearest to building. @param {Standing[]} standing */
function waiting(standing) {
  const able = standing.filter(({ pawn }) => pawn.wait_left !== null);
  able.sort((a, b) => Number(b.pawn.wait_left) - Number(a.pawn.wait_left));
  return [...new Map(able.map((each) => [`${each.at} ${each.clan}`, each])).values()];
}

/** A tag where the temple will stand, with the rounds left. @param {Standing} standing @returns {[string, () => SVGElement]} */
function siteOf({ clan, pawn, at }) {
  const left = pawn.wait_left;
  const draw = () =>
    onCell(
      at,
      { class: `site ${clan}` },
      svg(
        "g",
        { transform: `translate(79 ${clan === "red" ? 79 : 45})` },
        svg("circle", { r: 18 }),
        left
          ? [use("icon-rounds", [-14, -7, 14, 14]), svg("text", { x: 5, y: -1 }, left)]
          : svg("path", { class: "ready", d: "M-8 0l6 6L8-6" }),
        svg("circle", {
          class: "waited",
          r: 18,
          pathLength: 1,
          "stroke-dasharray": `${left ? pawn.waited / (pawn.waited + left) : 1} 1`,
          transform: "rotate(-90)",
        }),
      ),
    );
  return [`${at} ${clan} ${left} ${pawn.waited}`, draw];
}

/** @param {Clan} clan @param {number} number */
function figure(clan, number) {
  return svg(
    "g",
    { class: `pawn ${clan}`, "data-pawn": number },
    svg("circle", { class: "halo", r: 37 }),
    use(`pawn-${clan}-${number}`, PAWN),
  );
}
