// Saves all of a player's games and results as one file, and loads such a file.
// docs/publishing.md describes the file. kami.browser_host.saved_games checks each game in it.

import { addResults, allResults } from "../../storage/ladder.js";
import { addPuzzleResults, puzzleResults } from "../../storage/puzzles.js";
import { removedGames } from "../../storage/removed.js";
import { say } from "../../ui/words.js";
import { RequestError } from "../http.js";
import { askForLastingStorage, drawing, ownDrawings, store } from "./contents.js";
import { isDrawingName, isRulebook, isSpriteSheet } from "./drawing-checks.js";
import { ask } from "./requests.js";
import { siteStatus } from "./status.js";

/** @import { StoredGame } from "./store.js" */

/** @typedef {"added" | "advanced" | "forked" | "known"} Outcome */
/** @typedef {{counts: Record<Outcome, number>, results: number, puzzles: number, refused: {number: number, cause: string}[]}} Loaded */

const KIND = "kami-saved-games";
const FORMAT = 1;
const LIMITS = { megabytes: 200, games: 10_000 };

/** @returns {Promise<Blob | undefined>} nothing if there is nothing to save */
export async function savedGames() {
  /** @type {Map<string, Pick<StoredGame, "text" | "listed" | "files">>} */
  const all = new Map();
  for (const entry of await store.listing()) {
    const game = await store.game(entry.listed.id);
    if (game) all.set(game.id, { ...entry, text: game.text });
  }
  for (const game of siteStatus.unsaved) all.set(game.id, game);
  for (const [id, game] of all) {
    // The file must not show the other hand, in a game with a friend or in a deal under way.
    const { post, deal, result } = game.listed;
    if (post || (deal && !result)) all.set(id, { ...game, text: await ask(`games/${id}/sealed`) });
  }
  const [results, puzzles] = [allResults(), puzzleResults()];
  if (!all.size && !results.length && !puzzles.length) return undefined;

  /** @type {Record<string, string | undefined>} */
  const drawings = {};
  for (const name of new Set([...all.values()].flatMap(({ files }) => files))) {
    drawings[name] = await drawing(name).catch((error) => {
      if (error.passing) throw error; // Any other drawing is gone for good, and must not stop the rest.
      return undefined;
    });
  }
  const games = [...all.values()].map(({ text, listed: { id, updated } }) => ({
    id,
    updated,
    removed: updated <= (removedGames.get(id) ?? 0),
    text,
  }));
  const file = { kind: KIND, format: FORMAT, games, results, puzzles, drawings };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

/**
 * Loads each game that is sound, and names the others. Loading a file twice does no harm.
 * @param {File} file
 * @param {(number: number, count: number) => void} onProgress
 * @returns {Promise<Loaded>}
 */
export async function loadSavedGames(file, onProgress) {
  const { games, results, puzzles, drawings } = await contentOf(file);
  askForLastingStorage();
  const drawingsFor = await drawingChecker(drawings);
  const counts = { added: 0, advanced: 0, forked: 0, known: 0 };
  const refused = [];
  /** A game may have another id here than in the file. @type {Map<unknown, string | undefined>} */
  const ids = new Map();
  const tabs = new BroadcastChannel(store.name);
  for (const [index, game] of games.entries()) {
    onProgress(index + 1, games.length);
    ids.set(game?.id, undefined);
    try {
      const { outcome, id } = await loadGame(Object(game), drawingsFor);
      counts[outcome]++;
      ids.set(game.id, id);
      tabs.postMessage(id);
    } catch (error) {
      if (!(error instanceof RequestError) || error.status !== 400) throw error;
      refused.push({ number: index + 1, cause: error.message });
    }
  }
  tabs.close();
  const pairs = results.filter(Array.isArray);
  const added = addResults(pairs.map(([id, result]) => [ids.has(id) ? ids.get(id) : id, result]));
  return { counts, results: added, puzzles: addPuzzleResults(puzzles), refused };
}

/** @param {string} key @param {Record<string, string | number>} [values] */
const refusal = (key, values) => new RequestError(say(`page.site.saved.${key}`, values), 400);

/** @param {File} file @returns {Promise<{games: any[], results: unknown[], puzzles: unknown, drawings: Record<string, unknown>}>} */
async function contentOf(file) {
  if (file.size > LIMITS.megabytes * 1e6) throw refusal("too_large", LIMITS);
  const content = await new Response(file).json().catch(() => null);
  const { kind, format, games, results, puzzles, drawings } = Object(content);
  if (kind === KIND && format > FORMAT) throw refusal("newer", { name: file.name });
  if (kind !== KIND || format !== FORMAT || ![games, results].every(Array.isArray)) {
    throw refusal("not_ours", { name: file.name });
  }
  if (Math.max(games.length, results.length) > LIMITS.games) throw refusal("too_large", LIMITS);
  return { games, results, puzzles, drawings: Object(drawings) };
}

/**
 * @param {Record<string, unknown>} game as the file has it
 * @param {(names: unknown[]) => Promise<Map<string, ArrayBuffer>>} drawingsFor
 * @returns {Promise<{outcome: Outcome, id: string}>}
 */
async function loadGame(game, drawingsFor) {
  if (typeof game.text !== "string") throw refusal("damaged");
  const body = { text: game.text, updated: Number(game.updated) || 0 };
  const { outcome, id, entry } = await ask("saved-game", body);
  if (!entry) return { outcome, id };
  const stored = await store.write([entry], await drawingsFor(entry.files)).catch(() => {
    throw refusal("no_room");
  });
  // Another tab has made a move meanwhile, so the two games must be compared again.
  if (!stored) return loadGame(game, drawingsFor);
  if (game.removed === true && outcome === "added") removedGames.set(id, entry.listed.updated);
  return { outcome, id };
}

/** Gives a function that finds a game's art and rulebook. @param {Record<string, unknown>} inFile */
async function drawingChecker(inFile) {
  const own = await ownDrawings();
  /** @type {Map<string, ArrayBuffer | undefined>} */
  const checked = new Map();

  /** @param {string} name @param {(text: string) => boolean} isSound */
  const soundContent = async (name, isSound) => {
    // A file never stands in for a drawing that the site or this browser has.
    const known = own.includes(name) || (await store.file(name));
    const text = known ? await drawing(name) : inFile[name];
    if (typeof text !== "string" || !(known || isSound(text))) return undefined;
    return new TextEncoder().encode(text).buffer;
  };
  /** @param {"art" | "rulebook"} kind @param {unknown} name @param {(text: string) => boolean} isSound */
  const find = async (kind, name, isSound) => {
    if (!isDrawingName(kind, name)) throw refusal("bad_drawing");
    if (!checked.has(name)) checked.set(name, await soundContent(name, isSound));
    const content = checked.get(name);
    if (!content) throw refusal("bad_drawing");
    return /** @type {const} */ ([name, content]);
  };
  return async (/** @type {unknown[]} */ [art, rulebook]) =>
    new Map([await find("art", art, isSpriteSheet), await find("rulebook", rulebook, isRulebook)]);
}
