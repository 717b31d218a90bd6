// Which puzzle is today's, which comes next, and their addresses.

import { endedPuzzles } from "../../storage/puzzles.js";

/** @import { OfferedPuzzles } from "../../shapes.js" */

const DAY = 24 * 60 * 60 * 1000;

/** Everyone has the same puzzle, and it changes at midnight UTC. @param {OfferedPuzzles} offered */
export const todaysPuzzle = ({ ids }) => ids[Math.floor(Date.now() / DAY) % ids.length];

/**
 * Finds a puzzle that has not ended, in the same set if it has one, or else just another puzzle.
 * It goes back through the days, so that the coming days' puzzles are spoiled last.
 * @param {OfferedPuzzles[]} sets @param {string} id
 */
export function nextPuzzle(sets, id) {
  const own = sets.filter(({ ids }) => ids.includes(id));
  const queue = [...own, ...sets.filter((each) => !own.includes(each))].flatMap((offered) => {
    const { ids } = offered;
    const from = ids.indexOf(own.includes(offered) ? id : todaysPuzzle(offered));
    return [...ids.slice(from), ...ids.slice(0, from)].reverse();
  });
  const [ended, others] = [endedPuzzles(), queue.filter((each) => each !== id)];
  return others.find((each) => !ended.has(each)) ?? others.at(0);
}

/** @param {string} id @param {string | undefined} set the link of a workshop's version */
export const puzzlePlace = (id, set) =>
  `#/puzzle/${id}${set ? `?${new URLSearchParams({ set })}` : ""}`;
