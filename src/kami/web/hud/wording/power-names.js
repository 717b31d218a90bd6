// What a power is called and says. Elsewhere it is only a number: its place in the view's list.

import { cardSymbol, patronSymbol, tileSymbol } from "../../game/art.js";
import { cardOf, patronOf, tileOf } from "../../game/notation.js";
import { language, pieceName, say, signed } from "../../ui/words.js";

/** @import { PowerPart, View } from "../../shapes.js" */

/** @param {View} view @param {number} number */
export const sentenceOf = (view, number) => view.powers[number].sentence[language()];

/** The sentences of one piece. @param {View} view @param {"patron" | "tile" | "card"} holder @param {string} id */
export function sentencesOn(view, holder, id) {
  const own = view.powers.filter((power) => power.holder === holder && power.id === id);
  return own.map(({ sentence }) => sentence[language()]);
}

/** @param {View} view @param {string} id */
export const patronName = (view, id) => pieceName(patronOf(view, id)) || id;

/** The name of what it is written on. @param {View} view @param {number} number */
export function sourceName(view, number) {
  const { holder, id, when } = view.powers[number];
  if (holder === "patron") return patronName(view, id);
  if (holder === "set" && when === "end") return say("table.source.goal");
  const piece = holder === "set" ? undefined : (holder === "tile" ? tileOf : cardOf)(view, id);
  return (piece && pieceName(piece)) || say(`table.source.${holder}`, { id });
}

/** The picture of what it is written on. @param {View} view @param {number} number */
export function sourceSymbol(view, number) {
  const { holder, id } = view.powers[number];
  if (holder === "set") return "icon-power";
  return (holder === "patron" ? patronSymbol : holder === "tile" ? tileSymbol : cardSymbol)(
    view,
    id,
  );
}

/** Such as "Inari −1". @param {View} view @param {PowerPart} part */
export const partName = (view, { power, amount }) =>
  `${sourceName(view, power)}\u00a0${signed(amount)}`;

/** A line of a sum, with its reason. @param {View} view @param {PowerPart} part */
export const explainPart = (view, part) =>
  `${partName(view, part)}: ${sentenceOf(view, part.power)}`;
