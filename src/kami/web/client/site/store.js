// A site's database in the browser. A game's text holds both hands, so only the worker looks in it.

/** @import { ListedGame } from "../../shapes.js" */

/** A game as kami.browser_host hands it over for storing.
 * @typedef {{id: string, version: number, key: string | null, text: string, listed: ListedGame, files: string[]}} StoredGame */

const SCHEMA = 1;

/** Names the file that holds a game's review. @param {string} id */
export const reviewFile = (id) => `review ${id}`;

export class SiteStore {
  #create;

  /** @param {string} prefix names the site's storage */
  constructor(prefix, { create = true } = {}) {
    this.name = `kami ${prefix}`;
    this.#create = create;
  }

  /** @param {string} id @returns {Promise<StoredGame | undefined>} */
  game(id) {
    return this.#read("games", (games) => games.get(id));
  }

  /** @param {string} key of its set @returns {Promise<StoredGame | undefined>} */
  gameWith(key) {
    return this.#read("games", (games) => games.index("key").get(key));
  }

  /** @returns {Promise<Pick<StoredGame, "listed" | "files">[]>} */
  async listing() {
    return (await this.#read("listing", (listing) => listing.getAll())) ?? [];
  }

  /**
   * Stores all of the games or none. It throws if storage is refused or full.
   * @param {StoredGame[]} games
   * @param {Map<string, ArrayBuffer>} [drawings] to keep with them, by name
   * @returns {Promise<boolean>} false if the first one is already stored at this version or later
   */
  async write(games, drawings = new Map()) {
    let first = true;
    await this.#transaction(["games", "listing", "files"], "readwrite", (stored, listing, kept) => {
      for (const [name, content] of drawings) {
        const count = kept.count(name);
        count.onsuccess = () => count.result || kept.put(content, name);
      }
      const before = stored.get(games[0].id);
      before.onsuccess = () => {
        first = (before.result?.version ?? 0) < games[0].version;
        for (const { listed, files, ...game } of first ? games : []) {
          // A rematch with a friend may be here already, from a file of saved games.
          const known = stored.get(game.id);
          known.onsuccess = () => {
            if (known.result?.version >= game.version) return;
            stored.put(game, game.id);
            listing.put({ listed, files }, game.id);
          };
        }
      };
    });
    return first;
  }

  /** @param {string} name @returns {Promise<any>} a drawing, a snapshot or a review */
  file(name) {
    return this.#read("files", (files) => files.get(name));
  }

  /** Gives those of these drawings that are kept here. @param {Iterable<string>} names */
  async files(names) {
    /** @type {Map<string, ArrayBuffer>} */
    const found = new Map();
    for (const name of names) {
      const content = await this.file(name);
      if (content) found.set(name, content);
    }
    return found;
  }

  /** @param {string} name @param {object | string} content */
  keepFile(name, content) {
    return this.#transaction(["files"], "readwrite", (files) => files.put(content, name));
  }

  /** @param {string} name */
  forgetFile(name) {
    return this.#transaction(["files"], "readwrite", (files) => files.delete(name));
  }

  /** Forgets the files that neither a game nor the site has use for. @param {string[]} current */
  sweep(current) {
    return this.#transaction(["listing", "files"], "readwrite", (listing, files) => {
      const [games, names] = [listing.getAll(), files.getAllKeys()];
      names.onsuccess = () => {
        const ofGames = games.result.flatMap((game) => [...game.files, reviewFile(game.listed.id)]);
        const used = new Set([...current, ...ofGames]);
        for (const name of names.result) if (!used.has(name)) files.delete(name);
      };
    });
  }

  /**
   * Reads from a store. If the browser refuses storage, the store reads as empty.
   * @param {string} name @param {(store: IDBObjectStore) => IDBRequest} ask
   */
  #read(name, ask) {
    return this.#transaction([name], "readonly", ask).then(
      (request) => request.result,
      () => undefined,
    );
  }

  /**
   * @template T
   * @param {string[]} names
   * @param {IDBTransactionMode} mode
   * @param {(...stores: IDBObjectStore[]) => T} work
   * @returns {Promise<T>}
   */
  async #transaction(names, mode, work) {
    // No connection stays open. In WebKit, one that an earlier page left would hang this one's.
    const database = await this.#open();
    const transaction = database.transaction(names, mode);
    database.close(); // This lets the transaction finish.
    const result = work(...names.map((name) => transaction.objectStore(name)));
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    });
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, SCHEMA);
      request.onupgradeneeded = () => {
        if (!this.#create) return request.transaction?.abort();
        request.result.createObjectStore("games").createIndex("key", "key");
        request.result.createObjectStore("listing");
        request.result.createObjectStore("files");
      };
      request.onerror = (event) => {
        event.preventDefault(); // Firefox would report it as an uncaught error.
        reject(request.error);
      };
      request.onsuccess = () => resolve(request.result);
    });
  }
}
