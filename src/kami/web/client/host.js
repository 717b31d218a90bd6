// The page's one way to its host. No other module makes a request or knows a route.

import { addPhrases, language } from "../ui/words.js";
import { Connection } from "./connection.js";
import { addressOf, api, ownerToken, request } from "./http.js";
import { Outbox } from "./outbox.js";

export { addressOf, isRefusal, ownerToken, RequestError } from "./http.js";
export * as workshop from "./workshop.js";

/** @import * as Shapes from "../shapes.js" */

/** @typedef {Connection} GameConnection */
/** @typedef {{id: string, token: string}} Seat */
/** @typedef {Shapes.SeatView["players"]} Players */
/** A seat's view, with the whole log and every message gathered. @typedef {Required<Shapes.SeatView>} State */
/** What the workshop's fields may hold. @typedef {Shapes.Setup & Shapes.PieceForm} Form */

/** @param {string[]} topics */
export async function loadWords(...topics) {
  addPhrases(await api(`words/${language()}?topics=${topics}`));
}

/** @returns {Promise<Shapes.Setup>} */
export const setup = () => api("setup");

/** @returns {Promise<Shapes.Health>} */
export const health = () => api("health");

/** @param {"title" | "favicon"} name */
export const drawingAddress = (name) => addressOf(`api/art/${name}.svg`);

/** @param {string} art as a state or the set-up names it */
export const spriteSheet = async (art) => (await request(addressOf(art))).text();

/** @param {string | undefined} game @param {string} [file] */
const inRulebook = (game, file = "") =>
  `rulebook/${language()}${file}${game ? `?${new URLSearchParams({ game })}` : ""}`;

/** @param {string} [game] its id @returns {Promise<Shapes.Section[]>} */
export const rulebook = (game) => api(inRulebook(game));

/** @param {string} figure @param {string} [game] */
export const figureAddress = (figure, game) =>
  addressOf(`api/${inRulebook(game, `/${figure}.svg`)}`);

/** @param {object} body as docs/http.md has it @returns {Promise<Shapes.TakenSeat>} */
export const newGame = (body) => api("games", { body, token: ownerToken() });

/** @param {Blob} body @returns {Promise<Shapes.TakenSeat>} */
export const openRecord = (body) => api("records", { body, token: ownerToken() });

/** @param {Seat} seat @param {string} name @returns {Promise<Shapes.TakenSeat>} */
export const join = ({ id, token }, name) =>
  api(`games/${encodeURIComponent(id)}/join`, { body: { token, name } });

/** @param {Seat} seat */
export const cancelInvitation = ({ id, token }) =>
  api(`games/${encodeURIComponent(id)}/cancel`, { body: {}, token });

/** Every game in which one of the tokens has a seat. @param {Partial<Seat>[]} seats @returns {Promise<Shapes.ListedGame[]>} */
export const listGames = async (seats) =>
  (await api("games/list", { body: { seats }, token: ownerToken() })).games;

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

/** Sends what a seat left unsent when its table was left. @param {Seat} seat @returns {Promise<boolean>} whether there was any */
export async function sendUnsent({ id, token }) {
  const { moves, messages } = new Outbox(id, token);
  if (!moves.length && !messages.length) return false;
  const connection = await connect(id, token, new AbortController().signal);
  await connection.resendMoves();
  await connection.resendMessages();
  return true;
}

/** A record, and `events` tried after it. @param {object} record @param {Shapes.ClanName} clan @param {string[]} events @returns {Promise<State>} */
export const sandbox = (record, clan, events) => api("sandbox", { body: { record, clan, events } });

/** Who can reach the server, after any change. @param {object} [change] @returns {Promise<Shapes.HostingView>} */
export const hosting = (change) => api("hosting", { body: change, token: ownerToken() });
