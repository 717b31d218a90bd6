// What the clans are called. A set's own names come with its sprite sheet.

import { say } from "../ui/words.js";

/** @typedef {{red_clan?: string, blue_clan?: string}} OwnNames */

/** @type {OwnNames} */
let atTheTable = {};

/** @param {Element} sheet */
export function takeClanNames(sheet) {
  const named = (/** @type {string} */ clan) => sheet.getAttribute(`data-${clan}-clan`) ?? "";
  atTheTable = { red_clan: named("red"), blue_clan: named("blue") };
}

/** @param {string} clan @param {OwnNames} names */
const ownName = (clan, names) => (clan === "red" ? names.red_clan : names.blue_clan);

/** As a label. @param {string} clan @param {OwnNames} [names] */
export const clanName = (clan, names = atTheTable) =>
  ownName(clan, names) || say(`terms.clan.${clan}`);

/**
 * Portuguese says "o clã Garças", since a name may have any gender and number.
 * @param {string} clan @param {OwnNames} [names]
 */
export function clanInSentence(clan, names = atTheTable) {
  const word = say("terms.own_clan.before_name");
  const name = clanName(clan, names);
  return ownName(clan, names) && !name.toLowerCase().startsWith(word) ? word + name : name;
}
