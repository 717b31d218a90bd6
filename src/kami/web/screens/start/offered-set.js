// Which set the start page offers. A visitor who came by a set's link stays on that set.

import * as host from "../../client/host.js";
import { RequestError } from "../../client/host.js";
import { recall, remember } from "../../storage/local.js";
import { isPublished } from "../../ui/published.js";
import { language } from "../../ui/words.js";

/** The version that this visitor came for, if any. */
export const sharedSet = () => recall("set", "") || undefined;

/** @param {URLSearchParams} query may name a version of the workshop's, or with "" none */
export async function offeredSet(query) {
  const set = isPublished ? undefined : (query.get("set") ?? sharedSet()) || undefined;
  try {
    const setup = await host.setup(set);
    if (!host.ownerToken()) remember("set", set ?? "");
    const about = { ...setup.about, ...setup.translated[language()] };
    return { set, setup: { ...setup, about }, gone: false };
  } catch (error) {
    if (!set || !(error instanceof RequestError) || error.status !== 404) throw error;
    if (set === sharedSet()) remember("set", "");
    return { set: undefined, setup: await host.setup(), gone: true };
  }
}
