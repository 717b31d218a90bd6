// The page's one way to its host. No other module makes a request or knows a route.

import { addPhrases } from "../ui/words.js";
import { Connection } from "./connection.js";
import { host } from "./current.js";
import { addressOf, ownerToken } from "./http.js";
import { Outbox } from "./outbox.js";

export { addressOf, isRefusal, ownerToken, RequestError } from "./http.js";
export * as site from "./site/published.js";
export * as workshop from "./workshop.js";

/** @import * as Shapes from "../shapes.js" */

/** @typedef {Connection} GameConnection */
/** @typedef {{id: string, token: string}} Seat */
/** @typedef {Shapes.SeatView["players"]} Players */
/** A seat's view, with the whole log and every message gathered. @typedef {Required<Shapes.SeatView>} State */
/** What the workshop's fields may hold. @typedef {Shapes.Setup & Shapes.PieceForm} Form */

/**
 * Names whose rules to show. With no key, they are the default rules.
 * @typedef {{game?: string, set?: string, edition?: string}} RulesOf
 */
/** @typedef {{sections: Shapes.Section[], figure: (name: string) => string}} Rulebook */

export const { health, listGames, rulebook, setup, spriteSheet, startPage } = host;
const { api } = host;

/** @param {string[]} topics */
export async function loadWords(...topics) {
  addPhrases(await host.phrases(topics));
}

/** @param {"title" | "favicon"} name */
export const drawingAddress = (name) => addressOf(`api/art/${name}.svg`);

/** @param {object} body as docs/http.md has it @returns {Promise<Shapes.TakenSeat>} */
export const newGame = (body) => api("games", { body, token: ownerToken() });

/** @param {object} body as docs/http.md has it @returns {Promise<Shapes.TakenDeal>} */
export const newDeal = (body) => api("deals", { body, token: ownerToken() });

/** @param {Blob} body @returns {Promise<Shapes.TakenSeat>} */
export const openRecord = (body) => api("records", { body, token: ownerToken() });

/** @param {Seat} seat @param {string} name @returns {Promise<Shapes.TakenSeat>} */
export const join = ({ id, token }, name) =>
  api(`games/${encodeURIComponent(id)}/join`, { body: { token, name } });

/** @param {Seat} seat */
export const cancelInvitation = ({ id, token }) =>
  api(`games/${encodeURIComponent(id)}/cancel`, { body: {}, token });

/**
 * @param {string} id
 * @param {string | null} token null for a spectator
 * @param {AbortSignal} signal ends the connection
 */
export async function connect(id, token, signal) {
  const connection = new Connection(id, token, signal);
  await connection.load();
  return connection;
}

/**
 * Sends the requests that were still unsent when the player left a table.
 * @param {Seat} seat @returns {Promise<boolean>} whether there was any
 */
export async function sendUnsent({ id, token }) {
  const { moves, messages } = new Outbox(id, token);
  if (!moves.length && !messages.length) return false;
  const connection = await connect(id, token, new AbortController().signal);
  await connection.resendMoves();
  await connection.resendMessages();
  return true;
}

/**
 * Gives the state after a record and some further events. Nothing is stored.
 * @param {object} record @param {Shapes.ClanName} clan @param {string[]} events @returns {Promise<State>}
 */
export const sandbox = (record, clan, events) => api("sandbox", { body: { record, clan, events } });

/** Names a puzzle, and its set as `setup` was asked for it. @typedef {{id: string, set?: string, edition?: string}} PuzzleName */

/**
 * Gives a puzzle after the player's events, with a verdict if they are a whole turn.
 * @param {PuzzleName} name @param {string[]} events
 * @returns {Promise<Shapes.PuzzleView & {state: State, before: State | null, verdict: {sequel?: State} | null}>}
 */
export const puzzle = (name, events) => api("puzzle", { body: { ...name, events } });

/** @param {PuzzleName} name @returns {Promise<Shapes.Explained>} */
export const puzzleAnswer = (name) => api("puzzle/answer", { body: name });

/**
 * Says who can reach the server, after making the change if one is given.
 * @param {object} [change] @returns {Promise<Shapes.HostingView>}
 */
export const hosting = (change) => api("hosting", { body: change, token: ownerToken() });
