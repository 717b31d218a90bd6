// What this browser remembers. Where storage is refused, it lasts until the tab closes.

import { sitePath } from "../ui/published.js";

const MOST = 400;
const PREFERENCES = ["language", "pace", "sound"];

/** @param {string} name */
const keyOf = (name) => `kami.${PREFERENCES.includes(name) ? "" : sitePath}${name}`;

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recall(name, otherwise) {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(keyOf(name));
    return text === null ? otherwise : JSON.parse(text);
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value @returns {boolean} whether it outlasts the page */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(keyOf(name), text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  return !unsaved.has(name);
}

/**
 * Values by key, under one name. Past a limit, the one written longest ago is forgotten.
 * @template T
 */
export class StoredMap {
  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** @returns {[string, T][]} */
  #entries() {
    return recall(this.name, []);
  }

  /** The one written last comes last. */
  values() {
    return this.#entries().map(([, value]) => value);
  }

  /** @param {string} key */
  get(key) {
    return this.#entries().find(([each]) => each === key)?.[1];
  }

  /** @param {string} key @param {T | undefined} value undefined to forget it */
  set(key, value) {
    const others = this.#entries().filter(([each]) => each !== key);
    remember(this.name, (value === undefined ? others : [...others, [key, value]]).slice(-MOST));
  }
}
