// The page's side of the worker: requests go in, and answers and states come back.

import { sitePath } from "../../ui/published.js";
import { language } from "../../ui/words.js";
import { RequestError } from "../http.js";
import { contents, refusalFor, sweepFiles } from "./contents.js";

/** @import { ListedGame } from "../../shapes.js" */
/** @import { State } from "../host.js" */

/** Sends "change". */
class SiteStatus extends EventTarget {
  /** Of the worker's start, from 0 to 1. */
  progress = 0;
  /** The games that the browser would not store. @type {ListedGame[]} */
  unsaved = [];

  /** Whether the player is waiting for the worker to start. */
  get waiting() {
    return this.progress < 1 && asked.size > 0;
  }

  /** @param {{progress?: number, unsaved?: ListedGame[]}} [change] */
  update(change) {
    Object.assign(this, change);
    this.dispatchEvent(new Event("change"));
  }
}

export const siteStatus = new SiteStatus();

/** By number. @type {Map<number, {resolve: (body: any) => void, reject: (error: Error) => void}>} */
const asked = new Map();
/** By the number of the request that began them. @type {Map<number, {onState: (state: State) => void, end: () => void}>} */
const watchers = new Map();
/** @type {Worker | undefined} */
let worker;
let count = 0;

/** The first request does this too. After a failure, the next one tries again. */
export async function startWorker() {
  const { downloads, catalogue } = await contents();
  if (worker) return worker;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = async (event) => {
    event.preventDefault();
    const answer = await fetch(import.meta.url, { cache: "no-store" }).catch(() => null);
    fail(answer?.status === 404 ? "updated" : "download");
  };
  worker.postMessage({ start: { site: sitePath, downloads, catalogue } });
  sweepFiles().catch(() => {});
  return worker;
}

/** @param {any} message */
function hear({ number, state, status, body, failure, ...change }) {
  if (failure) return fail(failure);
  if (state) return watchers.get(number)?.onState(state);
  if (!status) return siteStatus.update(change);
  const request = asked.get(number);
  asked.delete(number);
  if (status === 200) request?.resolve(body);
  else request?.reject(new RequestError(body.error, status, body));
}

/** @param {import("./downloads.js").SiteFailure["reason"]} reason */
function fail(reason) {
  worker?.terminate();
  worker = undefined;
  for (const { reject } of asked.values()) reject(refusalFor(reason));
  for (const { end } of watchers.values()) end();
  asked.clear();
  siteStatus.update({ progress: 0 });
}

// One byte past the limit of a record is enough to have it refused.
const LARGEST_FILE = 2 ** 24 + 1;

/** @param {string} path as under a server's /api @param {unknown} [body] @returns {Promise<any>} */
export async function ask(path, body, number = ++count) {
  const file = body instanceof Blob ? await body.slice(0, LARGEST_FILE).arrayBuffer() : undefined;
  const request = { number, path, language: language(), body: file ? undefined : body };
  (await startWorker()).postMessage({ request, file });
  return new Promise((resolve, reject) => {
    asked.set(number, { resolve, reject });
    siteStatus.update();
  });
}

/** @type {typeof import("../server.js").listen} */
export async function listen(path, hello, signal, onState) {
  const number = ++count;
  let end = () => {};
  const ended = new Promise((resolve) => {
    end = () => resolve(undefined);
  });
  watchers.set(number, { onState, end });
  signal.addEventListener("abort", end);
  try {
    await ask(`${path}/live?since=${hello().since}`, undefined, number);
    await ended;
    if (signal.aborted) await ask(`${path}/leave/${number}`);
    return 0;
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    return error.status === 404 ? 4404 : 0;
  } finally {
    watchers.delete(number);
    signal.removeEventListener("abort", end);
  }
}
