// A clan's banner: who plays it, its points, temples, pawns and stats.

import { picture } from "../lib/art.js";
import { classes, h } from "../lib/dom.js";
import { pawnsOut } from "../lib/notation.js";
import { say } from "../lib/words.js";
import { clanName, explainClan, explainStat, statName } from "./explain.js";
import { playerName } from "./sentences.js";
import { explained } from "./tooltip.js";

/** @import { Clan, ClanView, Players, View } from "../shapes.js" */

/**
 * Who sits at the table.
 * @typedef {object} Company
 * @property {Players} players
 * @property {Clan | null} you null for a spectator, and at a shared screen
 * @property {boolean} apart whether the players are at different screens
 */

/** @param {View} view @param {Clan} clan @param {Company} company */
export function banner(view, clan, company) {
  const own = view.clans[clan];
  const head = h(
    "button",
    { type: "button", class: "banner-head", "data-key": clan },
    picture(`crest-${clan}`),
    h("span", { class: "who" }, who(clan, company)),
    h("span", { class: "score" }, own.score),
    holdings(clan, own),
  );
  const stats = Object.entries(own.stats).map(([stat, { total }]) =>
    explained(
      h(
        "button",
        { type: "button", class: "stat", "data-key": clan + stat },
        h("span", {}, picture(`icon-${stat}`), h("b", {}, total)),
        h("small", {}, statName(stat)),
      ),
      explainStat(view, clan, stat),
    ),
  );
  const moving = view.mover === clan && !view.result;
  const [title, ...lines] = explainClan(view, clan);
  const presence = company.apart && say(`table.${company.players[clan].present ? "here" : "away"}`);
  return h(
    "section",
    { class: classes("banner", clan, moving && "moving"), "aria-label": clanName(clan) },
    explained(head, [
      title,
      `${playerName(company.players, clan)}${presence ? ` (${presence})` : ""}.`,
      ...lines,
    ]),
    h("div", { class: "stats" }, stats),
  );
}

/** @param {Clan} clan @param {Company} company */
function who(clan, { players, you, apart }) {
  const { name, present, open } = players[clan];
  const away = apart && clan !== you && !present;
  const note = clan === you ? "you" : open ? "invited" : away ? "away" : apart && "here";
  return [
    h("b", {}, playerName(players, clan)),
    note && h("small", { class: note }, say(`table.${note}`)),
    !note && (name || players[clan].level) && h("small", {}, clanName(clan)),
  ];
}

/** @param {Clan} clan @param {ClanView} own */
function holdings(clan, own) {
  const { temples_built, temples_left, pawns_allowed, hand_size } = own;
  /** @type {(symbol: string, text: string | number) => HTMLElement} */
  const holding = (symbol, text) => h("span", {}, picture(symbol), text);
  return h(
    "span",
    { class: "holdings" },
    holding(`temple-${clan}`, `${temples_built}/${temples_built + temples_left}`),
    holding(`pawn-${clan}`, `${pawnsOut(own)}/${pawns_allowed}`),
    holding("icon-deck", hand_size),
  );
}
