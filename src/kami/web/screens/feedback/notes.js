// What this browser notes of a game for its feedback. None of it leaves unless Send is pressed.

import { recall, remember, StoredMap } from "../../storage/local.js";
import { say } from "../../ui/words.js";

/** @import { State } from "../../client/host.js" */
/** @import { Answers } from "../../shapes.js" */

/** @typedef {{seconds: number, hinted: number[], answers: Record<string, Answers>, asked: boolean}} Notes
 * The answers are by clan: at a shared screen there are two players. */

/** A longer wait is taken for an absence. */
const LONGEST_THOUGHT = 180;

/** @type {StoredMap<Notes>} */
const stored = new StoredMap("feedback");

/** @param {string} id a game's @returns {Notes} */
export const notesOn = (id) =>
  stored.get(id) ?? { seconds: 0, hinted: [], answers: {}, asked: false };

/** @param {string} id @param {Partial<Notes>} change */
export function note(id, change) {
  stored.set(id, { ...notesOn(id), ...change });
  if (change.asked && leftGame() === id) remember("left", "");
}

/** The game that was last left unfinished, if its player has not been asked about it. */
export const leftGame = () => recall("left", "");

/** @param {string} opponent */
export function opponentName(opponent) {
  const person = opponent === "human" || opponent === "shared";
  return say(person ? `feedback.opponent.${opponent}` : `terms.level.${opponent}`);
}

/** A hint counts once for each decision. @param {string} id @param {number} n */
export function noteHint(id, n) {
  note(id, { hinted: [...new Set([...notesOn(id).hinted, n])] });
}

/** Gives a function for a table to call with each new state. @param {State} first */
export function timekeeper(first) {
  let [last, over] = [performance.now(), !!first.result];
  return (/** @type {State} */ { id, can, result }) => {
    if (over || !can.feedback) return;
    const { seconds, asked } = notesOn(id);
    const passed = Math.min(LONGEST_THOUGHT, (performance.now() - last) / 1000);
    [last, over] = [performance.now(), !!result];
    note(id, { seconds: Math.round(10 * (seconds + passed)) / 10 });
    remember("left", over || asked ? "" : id);
  };
}
