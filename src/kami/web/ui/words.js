// Gives the phrases of kami/words in the reader's language.

import { recall, remember } from "../storage/local.js";

/** Each language is listed by its own name. */
export const LANGUAGES = { en: "English", pt: "Português" };

/** @typedef {keyof typeof LANGUAGES} Language */

/** @type {Record<string, string>} */
const phrases = {};

/** @returns {Language} */
export function language() {
  const chosen = recall("language", "") || new URLSearchParams(location.search).get("language");
  const wishes = [chosen ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2));
  return /** @type {Language} */ (wishes.find((code) => code in LANGUAGES) ?? "en");
}

/**
 * Reloads in another language. That loses nothing: the address names the screen, and the host has
 * the game.
 */
export function switchLanguage(/** @type {Language} */ code) {
  if (remember("language", code)) location.reload();
  else location.search = `language=${code}`;
}

/** @param {Record<string, string>} more */
export function addPhrases(more) {
  document.documentElement.lang = language() === "pt" ? "pt-PT" : "en-GB";
  Object.assign(phrases, more);
}

/**
 * Gives a phrase with its `{values}` filled in. `count` chooses between its `one` and `other`.
 * `{Clan}` is the value `clan` with a capital first letter, for the start of a sentence.
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export function say(key, values = {}) {
  const text = phrases[key] ?? phrases[`${key}.${values.count === 1 ? "one" : "other"}`];
  if (text === undefined) {
    console.error(`No phrase for ${key}`);
    return key;
  }
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = String(values[name.toLowerCase()]);
    return name === name.toLowerCase() ? value : value.charAt(0).toUpperCase() + value.slice(1);
  });
}

/**
 * Gives a piece's name, translated if it is one of ours.
 * @param {import("../shapes.js").PieceView} piece
 */
export const pieceName = ({ name, names }) => names?.[language()] ?? name;

/** Writes a change with its sign, such as +2 or −1. @param {number} change */
export function signed(change) {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/**
 * Joins items as "a, b and c", or as "a, b or c".
 * @param {(string | number)[]} items @param {Intl.ListFormatType} [type]
 */
export function listed(items, type = "conjunction") {
  return new Intl.ListFormat(document.documentElement.lang, { type }).format(items.map(String));
}

/** Gives a chance in whole points of a hundred. @param {number} share */
export const percent = (share) => Math.round(share * 100);
