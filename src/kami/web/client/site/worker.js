// The worker of a published site: Python hosts the rooms, and this hands it storage and messages.

import { SiteFailure } from "./downloads.js";
import { plainScripts, startPython } from "./python.js";
import { sealer } from "./sealing.js";
import { Snapshot } from "./snapshot.js";
import { reviewFile, SiteStore } from "./store.js";

/** @import { StoredGame } from "./store.js" */

/** @type {Promise<any> | undefined} */
let host;

addEventListener("message", async ({ data: { start, request, file } }) => {
  try {
    host ??= startHost(start);
    const running = await host;
    if (request) await running.receive(JSON.stringify(request), new Uint8Array(file ?? 0));
  } catch (error) {
    if (!(error instanceof SiteFailure)) console.error(error);
    const failure = error instanceof SiteFailure ? error : new SiteFailure("fault");
    postMessage({ failure: failure.reason, file: failure.file });
  }
});

/** @param {{site: string, downloads: import("./python.js").Downloads, catalogue: object}} start */
async function startHost({ site, downloads, catalogue }) {
  const store = new SiteStore(site);
  const snapshot = new Snapshot(store, downloads.program.path);
  /** @type {Promise<object | undefined> | undefined} */
  let sealing;
  const loadSealer = () => {
    sealing ??= sealer().catch(() => undefined);
    return sealing;
  };
  const onProgress = (/** @type {number} */ downloaded) => {
    postMessage({ downloaded });
    // Its script comes while Python imports our program.
    if (downloaded >= 1) loadSealer();
  };
  const python = await startPython(downloads, onProgress, snapshot);
  const seals = await loadSealer();
  if (!seals) throw new SiteFailure("missing", "nostr.js");
  const otherTabs = new BroadcastChannel(store.name);
  const { WorkerTransport } = python.pyimport("kami.browser_host.transport");
  const send = (/** @type {string} */ text) => postMessage(JSON.parse(text));
  const started = WorkerTransport(
    JSON.stringify(catalogue),
    database(store, otherTabs, snapshot),
    send,
    seals,
  );
  otherTabs.onmessage = ({ data }) => started.host.refresh(data);
  postMessage({ started: true, plainScripts });
  return started;
}

/**
 * Makes Python's `BrowserDatabase`. What the browser will not store stays in memory.
 * @param {SiteStore} store @param {BroadcastChannel} otherTabs @param {Snapshot} snapshot
 */
function database(store, otherTabs, snapshot) {
  /** @type {Map<string, StoredGame>} */
  const unsaved = new Map();
  return {
    /** @param {string} id @param {number} version */
    async read(id, version) {
      const [stored, held] = [await store.game(id), unsaved.get(id)];
      const latest = held && held.version > (stored?.version ?? 0) ? held : stored;
      return latest && latest.version > version ? latest.text : "";
    },

    /** @param {string} key */
    async find(key) {
      return (await store.gameWith(key))?.text ?? "";
    },

    /** @param {string} id */
    async review(id) {
      const text = await store.file(reviewFile(id));
      return typeof text === "string" ? text : "";
    },

    /** @param {string} id @param {string} review */
    async keep(id, review) {
      await store.keepFile(reviewFile(id), review).catch(() => {});
    },

    /** @param {string} text */
    async write(text) {
      /** @type {StoredGame[]} */
      const games = JSON.parse(text);
      const before = unsaved.size;
      try {
        const makeRoom = () => snapshot.forget().then(() => store.write(games));
        if (!(await store.write(games).catch(makeRoom))) return false;
        for (const { id } of games) unsaved.delete(id);
        otherTabs.postMessage(games[0].id);
      } catch {
        for (const game of games) unsaved.set(game.id, game);
      }
      if (games[0].listed.post) postMessage({ stored: games.map(({ listed }) => listed) });
      if (before || unsaved.size) {
        postMessage({ unsaved: [...unsaved.values()] });
      }
      return true;
    },
  };
}
