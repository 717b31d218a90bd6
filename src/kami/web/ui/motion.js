// How fast the table moves.

import { recall } from "../storage/local.js";

/** What each pace multiplies a pause by. */
export const PACES = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };

export const pace = () => recall("pace", /** @type {keyof typeof PACES} */ ("normal"));

export const stillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Waits so that an event can be followed. The signal cuts it short.
 * @param {number} milliseconds at the normal pace
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  const time = milliseconds * PACES[pace()];
  if (time && !signal.aborted && !document.hidden) await sleep(time, signal);
}

/** @param {number} milliseconds @param {AbortSignal} [signal] @returns {Promise<void>} */
export function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    const wake = () => {
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    setTimeout(wake, milliseconds);
    signal?.addEventListener("abort", wake);
  });
}
