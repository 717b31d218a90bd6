// How this browser has done at each puzzle.

import { StoredMap } from "./local.js";

/**
 * @typedef {object} PuzzleProgress
 * @property {string[][]} [moves] The try on the table. Undo takes back one list of events.
 * @property {boolean} [helped] A wrong try or the hint came before the end.
 * @property {"solved" | "seen"} [end] Whichever came first: a good turn, or a look at the answer.
 */

const ENDS = ["solved", "seen"];
const PUZZLES_KEPT = 5000;

/** @type {StoredMap<PuzzleProgress>} */
const progress = new StoredMap("puzzles", PUZZLES_KEPT);

/** @param {string} id @returns {PuzzleProgress} */
export const progressAt = (id) => progress.get(id) ?? {};

/**
 * Notes news of a puzzle. Once it has ended, in any tab, only the moves can change.
 * @param {string} id @param {PuzzleProgress} news
 */
export function notePuzzle(id, news) {
  const known = progressAt(id);
  progress.set(
    id,
    known.end ? { ...known, moves: news.moves ?? known.moves } : { ...known, ...news },
  );
}

/** Counts how many of these puzzles are solved, and how many with no help. @param {string[]} ids */
export function tally(ids) {
  const solved = progress.entries().filter(([id, { end }]) => end === "solved" && ids.includes(id));
  return { solved: solved.length, atOnce: solved.filter(([, { helped }]) => !helped).length };
}

/** Lists how each puzzle ended, for a file of saved games. */
export const puzzleResults = () =>
  progress
    .entries()
    .flatMap(([id, { end, helped }]) => (end ? [[id, { end, helped: !!helped }]] : []));

/**
 * Takes in a file's results, and counts the new ones. A puzzle that has ended here stays as it is.
 * @param {unknown} results
 */
export function addPuzzleResults(results) {
  const ended = endedPuzzles();
  /** @type {Map<string, PuzzleProgress>} */
  const added = new Map();
  for (const pair of Array.isArray(results) ? results.slice(-PUZZLES_KEPT) : []) {
    const [id, { end, helped }] = [pair?.[0], Object(pair?.[1])];
    const isSound = typeof id === "string" && /^[0-9a-f]{8}$/.test(id) && ENDS.includes(end);
    if (isSound && !ended.has(id)) added.set(id, { end, helped: helped === true });
  }
  for (const [id] of progress.entries()) if (added.has(id)) progress.set(id, undefined);
  progress.addEarlier([...added]);
  return added.size;
}

/** Gives the ids of the puzzles that have ended. */
export const endedPuzzles = () =>
  new Set(progress.entries().flatMap(([id, { end }]) => (end ? [id] : [])));
