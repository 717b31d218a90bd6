// The seats that this browser holds, and the way to a game.

import { api, ownerToken } from "./api.js";
import { sleep } from "./motion.js";
import { recall, remember } from "./storage.js";

/** @import { Seat } from "../shapes.js" */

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
  if (tokenFor(seat.id)) await api(`/api/games/${seat.id}`, { token: seat.token });
  keepSeat(seat);
}

/** @returns {Promise<import("../shapes.js").Summary[]>} */
export async function myGames() {
  const latest = seats().slice(-LISTED);
  const body = { seats: latest.map(([id, token]) => ({ id, token })) };
  return (await api("/api/games/list", { body, token: ownerToken() })).games;
}

/** @param {Seat} seat */
export function sitDown(seat) {
  keepSeat(seat);
  location.hash = `#/game/${seat.id}`;
}

/** @param {(progress: number) => void} tell @param {AbortSignal} signal */
export async function engineLoaded(tell, signal) {
  while (!signal.aborted) {
    const { ready, progress } = await api("/api/health");
    if (ready) return;
    tell(progress);
    await sleep(400, signal);
  }
}
