// Words a puzzle's task, its verdicts and its answer, and draws the answer on the map.

import { clanInSentence } from "../../game/clans.js";
import { rival, same } from "../../game/notation.js";
import { drawLine } from "../../hud/wording/lines.js";
import { tally } from "../../storage/puzzles.js";
import { h } from "../../ui/dom.js";
import { percent, say } from "../../ui/words.js";

/** @import { ClanName, Explained, OfferedPuzzles, PuzzleVerdict, View } from "../../shapes.js" */
/** @import { Path } from "../../board/marks.js" */
/** @import { Offer } from "../../hud/offer.js" */

// A good turn is told of the answer only if that is this many points better still.
const WORTH_TELLING = 3;

/** Gives the count, or "" until a puzzle is solved. @param {OfferedPuzzles[]} sets */
export function tallyLine(sets, withFirstTries = false) {
  const ids = sets.flatMap((each) => each.ids);
  const { solved, atOnce } = tally(ids);
  if (!solved) return "";
  const count = say("puzzles.tally", { solved, all: ids.length });
  return withFirstTries ? say("puzzles.at_once", { tally: count, count: atOnce }) : count;
}

/** @param {string} title @param {string[]} facts */
export const heading = (title, ...facts) =>
  h("h2", {}, title, h("small", {}, facts.filter(Boolean).join(" · ")));

/** @param {ClanName} clan */
export const task = (clan) =>
  say("puzzles.task", { clan: clanInSentence(clan), rival: clanInSentence(rival(clan)) });

/** @param {PuzzleVerdict} verdict */
export function whatWentWrong({ chance, best_chance, wrong }) {
  const figures = { chance: percent(chance), best: percent(best_chance) };
  return h("p", {}, h("b", {}, say("puzzles.wrong.figures", figures)), ` ${wrong}`);
}

/** @param {PuzzleVerdict} verdict */
export const canBeBettered = ({ chance, best_chance }) =>
  percent(best_chance) - percent(chance) >= WORTH_TELLING;

/** @param {Path} one @param {Path} other */
const endAlike = (one, other) =>
  one.pawn === other.pawn && same(one.cells.at(-1), other.cells.at(-1));

/**
 * Sets a good turn beside the next best idea, in words and on the map.
 * @param {View} view This is the position before the turn.
 * @param {Explained} explained
 * @param {"solved" | "answer"} kind
 * @returns {{text: HTMLElement[], drawn: Pick<Offer, "map" | "hand">}}
 */
export function comparison(view, { line, chance, other_line, other_chance, reason }, kind) {
  const [good, other] = [drawLine(view, line, "hint"), drawLine(view, other_line, "played")];
  const told = say(`puzzles.${kind}.line`, { line: good.text, chance: percent(chance) });
  const instead = say("puzzles.answer.other", { line: other.text, chance: percent(other_chance) });
  const usable = (/** @type {string} */ id) => good.cards.includes(id);
  const isAhead = kind === "answer"; // After a good turn, its cards and its tile are played.
  return {
    text: [
      h("p", { class: "good" }, h("b", {}, told)),
      h("p", { class: "other" }, instead),
      h("p", {}, reason),
    ],
    drawn: {
      map: {
        marks: [
          ...good.marks,
          ...other.marks.filter(({ at }) => !good.marks.some((m) => same(m.at, at))),
        ],
        paths: [
          ...other.paths.filter((path) => !good.paths.some((own) => endAlike(own, path))),
          ...good.paths,
        ],
        advised: isAhead ? good.tile : undefined,
      },
      hand: isAhead ? { advised: good.cards, usable, raised: [], choose() {} } : undefined,
    },
  };
}
