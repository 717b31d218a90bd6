// A battle's two sides: cards face down, then the reveal and the sum.

import { cardSymbol, picture } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { clanName, statName } from "./explain.js";
import { verdict } from "./sentences.js";

/** @import { BattleReport, BattleSide, BattleView, ClanName, Point, View } from "../shapes.js" */
/** @import { Child } from "../ui/dom.js" */

/** Lights the tile that is fought over. @param {Point} at @returns {import("../board/board.js").MapOffer} */
export function battlefield(at) {
  return { marks: [{ at, kind: "battle" }], spotlight: at };
}

/**
 * Before the reveal. Only the viewer's own choice is known.
 * @param {import("../client/host.js").State} state
 * @param {BattleView} battle
 * @param {string[]} chosen sorted
 */
export function faceDown({ view, totals }, battle, chosen) {
  /** @type {(clan: ClanName, stat: "attack" | "defend") => HTMLElement} */
  const one = (clan, stat) => {
    if (clan !== view.clan) return side(clan, stat, battle[stat], picture("card-back"), "?");
    const total = totals[["commit", ...chosen].join(" ")] ?? battle[stat];
    const cards = chosen.map((id) => picture(cardSymbol(view, id)));
    return side(clan, stat, battle[stat], cards.length ? cards : emptySlot(), total);
  };
  const stakes = h("p", { class: "stakes" }, say(`table.battle.stakes_${view.rules.losses}`));
  return clash(one(battle.attacker, "attack"), one(battle.defender, "defend"), stakes);
}

/** @param {View} view @param {BattleReport} report */
export function revealed(view, report) {
  /** @type {(fought: BattleSide, stat: string) => HTMLElement} */
  const one = ({ clan, stat: strength, cards, total }, stat) => {
    const faces = cards.map((id) =>
      h("span", { class: "flip" }, picture(cardSymbol(view, id)), picture("card-back")),
    );
    const element = side(clan, stat, strength, faces.length ? faces : emptySlot(), total);
    if (report.winner) element.classList.add(report.winner === clan ? "won" : "lost");
    return element;
  };
  const outcome = h("p", { class: "outcome" }, verdict(report));
  return clash(one(report.attacker, "attack"), one(report.defender, "defend"), outcome);
}

function emptySlot() {
  return h("span", { class: "no-card" }, say("table.battle.no_card"));
}

/** @param {HTMLElement[]} parts */
function clash(...parts) {
  return h("section", { class: "panel clash", "aria-label": say("table.battle.title") }, parts);
}

/** @param {ClanName} clan @param {string} stat @param {number} strength @param {Child} cards @param {number | string} total */
function side(clan, stat, strength, cards, total) {
  return h(
    "div",
    { class: `side ${clan}` },
    h("h2", {}, picture(`crest-${clan}`), say(`table.battle.${stat}`, { clan: clanName(clan) })),
    h(
      "div",
      { class: "sum" },
      h(
        "span",
        { class: "strength" },
        picture(`icon-${stat}`),
        h("b", {}, strength),
        h("small", {}, statName(stat)),
      ),
      h("i", {}, "+"),
      h("span", { class: "laid" }, cards),
      h("i", {}, "="),
      h("b", { class: "total" }, total),
    ),
  );
}
