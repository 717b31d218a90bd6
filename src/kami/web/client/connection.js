// One game on the server: its states come in, and this seat's requests go out.

import { sleep } from "../ui/motion.js";
import { language } from "../ui/words.js";
import { addressOf, api, RequestError } from "./http.js";

/** @import * as Shapes from "../shapes.js" */
/** @import { State } from "./host.js" */

/**
 * @typedef {object} Watcher
 * @property {(state: State) => void} state
 * @property {(online: boolean) => void} line
 */

const PING = 15_000;
const LONGEST_WAIT = 5000;

export class Connection {
  /** @type {State | undefined} */
  #state;
  /** @type {Watcher | undefined} */
  #watcher;

  /**
   * @param {string} id
   * @param {string | null} token null for a spectator
   * @param {AbortSignal} signal ends the connection
   */
  constructor(id, token, signal) {
    this.path = `games/${encodeURIComponent(id)}`;
    this.token = token;
    this.signal = signal;
  }

  get state() {
    return /** @type {State} */ (this.#state);
  }

  async load() {
    this.#take(await this.#ask(`?since=${this.#state?.version ?? 0}`));
    return this.state;
  }

  /** @param {string} route @param {unknown} [body] @param {AbortSignal} [signal] */
  #ask(route, body, signal) {
    return api(this.path + route, { token: this.token, body, signal });
  }

  /** @param {number} n @param {string[]} events */
  play(n, events) {
    return this.#insist("/events", { n, events });
  }

  /** @param {number} n */
  undo(n) {
    return this.#insist("/undo", { n });
  }

  /** @param {Shapes.ClanName} clan */
  liftCurtain(clan) {
    return this.#post("/curtain", { clan });
  }

  resign() {
    return this.#post("/resign", {});
  }

  /** @param {string} text */
  say(text) {
    return this.#post("/messages", { text });
  }

  /** @returns {Promise<Shapes.TakenSeat>} */
  rematch() {
    return this.#ask("/rematch", {});
  }

  /** @returns {Promise<Shapes.Hint>} */
  hint() {
    return this.#ask("/hint");
  }

  /** @returns {Promise<Shapes.ReviewProgress>} */
  review() {
    return this.#ask("/review");
  }

  /** @param {number} count of events played @returns {Promise<Shapes.OpenPosition>} */
  position(count) {
    return this.#ask(`/positions/${count}`);
  }

  /** @returns {Promise<object>} */
  record() {
    return this.#ask("/record");
  }

  /** @returns {Promise<Shapes.Link[]>} */
  async invitationLinks() {
    return (await this.#ask("/invitation")).links;
  }

  /** A request that is answered with the state. @param {string} route @param {object} body @param {AbortSignal} [signal] */
  async #post(route, body, signal) {
    this.#take(await this.#ask(`${route}?since=${this.state.version}`, body, signal));
  }

  /**
   * Sends until the server answers. The same `n` counts once however often it arrives.
   * @param {string} route @param {object} body
   */
  async #insist(route, body) {
    for (let tries = 0; !this.signal.aborted; tries++) {
      try {
        await this.#post(route, body, AbortSignal.timeout(PING));
        if (tries) this.#watcher?.line(true);
        return;
      } catch (error) {
        if (!(error instanceof RequestError)) throw error;
        // The same seat has moved on in another tab.
        if (error.status === 409) return void (await this.load());
        if (![0, 502, 504].includes(error.status)) throw error;
        this.#watcher?.line(false);
        await sleep(backOff(tries), this.signal);
      }
    }
  }

  /** Follows the push channel until the signal ends it. @param {Watcher} watcher */
  async watch(watcher) {
    this.#watcher = watcher;
    watcher.state(this.state);
    for (let tries = 0; !this.signal.aborted; tries++) {
      const { code, heard } = await this.#listen();
      if (this.signal.aborted) return;
      watcher.line(false);
      if (code === 4401 || code === 4404) return;
      if (heard) tries = 0;
      await sleep(backOff(tries), this.signal);
    }
  }

  /** One socket, from opening to closing. @returns {Promise<{code: number, heard: boolean}>} */
  #listen() {
    const socket = new WebSocket(addressOf(`api/${this.path}/live`).replace("http", "ws"));
    let heard = false;
    let awaited = false;
    socket.onopen = () => {
      const hello = { token: this.token, since: this.state.version, language: language() };
      socket.send(JSON.stringify(hello));
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      awaited = false;
      if (message.type !== "state") return;
      if (!heard) this.#watcher?.line(true);
      heard = true;
      this.#take(message);
    };
    return new Promise((resolve) => {
      const end = (code = 0) => {
        clearInterval(pings);
        this.signal.removeEventListener("abort", leave);
        socket.onmessage = null;
        // Closing a socket that is still opening is reported as an error.
        if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
        else socket.close();
        resolve({ code, heard });
      };
      const leave = () => end();
      // A phone that slept may hold a socket that is dead and does not know it.
      const pings = setInterval(() => {
        if (awaited) return end();
        awaited = true;
        if (socket.readyState === WebSocket.OPEN) socket.send("{}");
      }, PING);
      socket.onclose = ({ code }) => end(code);
      this.signal.addEventListener("abort", leave);
    });
  }

  /** @param {State} news */
  #take(news) {
    const known = this.#state;
    if (known && news.version < known.version) return;
    const log = [...(known?.log.slice(0, news.log_start) ?? []), ...(news.log ?? [])];
    this.#state = { ...news, log, messages: news.messages ?? known?.messages ?? [] };
    if (!this.signal.aborted) this.#watcher?.state(this.#state);
  }
}

/** @param {number} tries */
function backOff(tries) {
  return Math.min(250 * 2 ** tries, LONGEST_WAIT);
}
