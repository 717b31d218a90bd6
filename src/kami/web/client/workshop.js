// The workshop's routes, called as an owner.

import { api, ownerToken, request } from "./http.js";

/** @import { Part, Piece } from "../workshop/shapes.js" */

const ROOT = "/api/workshop";

/** @param {string} path @param {unknown} [body] @param {string} [method] */
export function ask(path, body, method) {
  return api(ROOT + path, { body, method, token: ownerToken() });
}

/** @param {string} version */
export async function workbook(version) {
  return (await request(`${ROOT}/versions/${version}/workbook`, { token: ownerToken() })).blob();
}

/** @param {string} job @param {string} name */
export function jobFile(job, name) {
  return `${ROOT}/jobs/${job}/files/${name}`;
}

/** The address of a piece's drawing. It stays the same while the look does. */
export function drawingOf(/** @type {Part} */ part, /** @type {Piece} */ piece) {
  const { id: _id, count: _count, ...look } = piece;
  return `${ROOT}/drawings/${part}?${new URLSearchParams({ piece: JSON.stringify(look) })}`;
}

/** Starts a game with a version, and goes to the table. */
export async function play(/** @type {string} */ version, /** @type {string} */ opponent) {
  const seat = await api("/api/games", { body: { set: version, opponent }, token: ownerToken() });
  location.assign(`/#/game/${seat.id}?seat=${seat.token}`);
}

/** Opens one of a report's games at the table, in this page's place. */
export async function showExample(/** @type {string} */ job, /** @type {string} */ name) {
  const record = await (await request(jobFile(job, name))).blob();
  const seat = await api("/api/records?opponent=shared", { body: record });
  location.replace(`/#/game/${seat.id}?seat=${seat.token}&review`);
}
