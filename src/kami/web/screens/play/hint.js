// Lays master's advice over a decision. It stays while the player follows it.

import { same } from "../../game/notation.js";
import { essence } from "../../hud/log.js";
import { drawLine, restOf } from "../../hud/wording/lines.js";
import { h } from "../../ui/dom.js";
import { language, percent, say } from "../../ui/words.js";

/** @import { LineView, LogEntry } from "../../shapes.js" */
/** @import { State } from "../../client/host.js" */
/** @import { Offer } from "../../hud/offer.js" */

/**
 * A hint, or what a review would have played.
 * @typedef {object} Advice
 * @property {LineView} line
 * @property {Record<string, string> | null} reason
 * @property {number} chance
 * @property {number} from This is the length of the log before the line.
 * @property {string} past These events came last in that log. Undo may have changed them since.
 */

const PAST = 40;

/** Names the moment after some entries of a log. @param {LogEntry[]} log @param {number} from */
export function momentIn(log, from = log.length) {
  return { from, past: String(log.slice(Math.max(0, from - PAST), from).map(essence)) };
}

/** Tells whether none of the advice is played yet. @param {Advice} advice @param {LogEntry[]} log */
export const isFresh = ({ from, past }, log) => log.length === from && momentIn(log).past === past;

/** @param {Offer} offer @param {State} state @param {Advice} advice @returns {Offer} */
export function hinted(offer, { view, log }, advice) {
  const { reason, chance, from, past } = advice;
  const applies = log.length >= from && momentIn(log, from).past === past;
  const line = applies && restOf(advice.line, log.slice(from));
  if (!line) return offer;
  const { text, marks, paths, tile, cards } = drawLine(view, line, "hint");
  const lesson = h(
    "p",
    {},
    h("b", {}, say("table.review.best", { line: text })),
    reason && ` ${reason[language()]}`,
    isFresh(advice, log) && ` ${say("table.hint", { chance: percent(chance) })}`,
  );
  const shown = {
    usable: (/** @type {string} */ id) => cards.includes(id),
    raised: [],
    choose() {},
  };
  const hand = offer.hand ?? (cards.length ? shown : undefined);
  const lit = offer.map?.marks?.filter(({ at }) => !same(at, tile?.at)) ?? [];
  return {
    ...offer,
    lesson,
    hand: hand && { ...hand, advised: cards },
    map: { ...offer.map, marks: [...marks, ...lit], paths, advised: tile },
  };
}
