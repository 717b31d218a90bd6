// The seats that this browser holds, and the way to a game.

import * as host from "../client/host.js";
import { RequestError } from "../client/host.js";
import { recall, remember } from "./storage.js";

/** @import { Seat } from "../client/host.js" */

const LISTED = 200;

/** Each game's token by its id, oldest first. @returns {[string, string][]} */
const seats = () => recall("seats", []);

export const isNewcomer = () => !seats().length;

/** @param {Seat} seat */
export function keepSeat({ id, token }) {
  remember("seats", [...seats().filter(([other]) => other !== id), [id, token]]);
}

/** @param {string} id */
export const tokenFor = (id) => new Map(seats()).get(id) ?? null;

/** Takes a seat from a private link. One that was cut short must not replace a good one. @param {Seat} seat */
export async function moveSeat(seat) {
  if (tokenFor(seat.id)) await host.connect(seat.id, seat.token, new AbortController().signal);
  keepSeat(seat);
}

/**
 * Takes a game's open seat. The token is drawn and kept before it is sent, so that asking again
 * after a lost answer gives the same seat.
 * @param {string} id
 */
export async function join(id) {
  const bytes = [...crypto.getRandomValues(new Uint8Array(20))];
  const drawn = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  const token = unanswered(id) ?? drawn;
  remember("joining", { id, token });
  try {
    keepSeat(await host.join({ id, token }, recall("name", "")));
    remember("joining", {});
  } catch (error) {
    if (error instanceof RequestError && error.status === 409) remember("joining", {});
    throw error;
  }
}

/** The token of a `join` of this game that got no answer. @param {string} id */
export function unanswered(id) {
  const asked = recall("joining", /** @type {Partial<Seat>} */ ({}));
  return asked.id === id ? asked.token : undefined;
}

/** @returns {Promise<import("../shapes.js").ListedGame[]>} */
export async function myGames() {
  const latest = seats().slice(-LISTED);
  return host.listGames(latest.map(([id, token]) => ({ id, token })));
}

/** @param {Seat} seat */
export function sitDown(seat) {
  keepSeat(seat);
  location.assign(host.addressOf(`#/game/${seat.id}`));
}
