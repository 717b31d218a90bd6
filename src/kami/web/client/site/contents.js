// What a site was published with, and the drawings that its games keep in the browser.

import { sitePath } from "../../ui/published.js";
import { say } from "../../ui/words.js";
import { RequestError } from "../http.js";
import { download, SiteFailure, textOf } from "./downloads.js";
import { SiteStore } from "./store.js";

/**
 * site.json, as kami.publish writes it.
 * @typedef {object} Contents
 * @property {import("../../shapes.js").Setup} setup
 * @property {import("./python.js").Downloads} downloads
 * @property {{sets: {edition: string | null, source: {art: string, rulebook: string}}[], tutorial_art: string, lesson_art: string}} catalogue
 */

export const store = new SiteStore(sitePath);

/** @type {Map<string, any>} */
const parsed = new Map();

/** Only a failed download may go better the next time. @param {SiteFailure["reason"]} reason */
export function refusalFor(reason) {
  const code = `page.site.${reason}`;
  return new RequestError(say(code), reason === "download" ? 0 : 410, { code });
}

/** @param {unknown} error @returns {never} */
function refuse(error) {
  throw error instanceof SiteFailure ? refusalFor(error.reason) : error;
}

/** @param {string} path */
export async function json(path) {
  if (!parsed.has(path)) parsed.set(path, JSON.parse(textOf(await download(path))));
  return parsed.get(path);
}

/** @returns {Promise<Contents>} */
export const contents = () => json("site.json").catch(refuse);

/** A sprite sheet or a rulebook. It is kept, as a later version of the site may lack it. @param {string} name */
export async function drawing(name) {
  const kept = await store.file(name);
  const content = kept ?? (await download(name).catch(refuse));
  if (!kept) store.keepFile(name, content).catch(() => {});
  return textOf(content);
}

export async function sweepFiles() {
  const { catalogue, downloads } = await contents();
  const drawings = catalogue.sets.flatMap(({ source }) => [source.art, source.rulebook]);
  await store.sweep([
    catalogue.tutorial_art,
    catalogue.lesson_art,
    downloads.program.path,
    ...drawings,
  ]);
}
