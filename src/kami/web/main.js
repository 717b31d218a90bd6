// Chooses the screen from the address. Each screen ends when its signal is aborted.

import { isRefusal, loadWords, ownerToken, RequestError, startWorker } from "./client/host.js";
import { gameScreen } from "./screens/play/screen.js";
import { reviewScreen } from "./screens/review/screen.js";
import { takeOver } from "./screens/seat/returning.js";
import { openPacked } from "./screens/start/records.js";
import { startScreen } from "./screens/start/screen.js";
import { tutorialScreen } from "./screens/tutorial/screen.js";
import { button, notify } from "./ui/controls.js";
import { h } from "./ui/dom.js";
import { isPublished } from "./ui/published.js";
import { setTitle, showPanel, startPageLink } from "./ui/screens.js";
import { showSiteStatus } from "./ui/site-status.js";
import { say } from "./ui/words.js";

let screen = new AbortController();

async function route() {
  screen.abort();
  screen = new AbortController();
  const { signal } = screen;
  for (const dialog of document.querySelectorAll("dialog, .notice")) dialog.remove();
  setTitle();
  ownerToken();
  const [path, search] = location.hash.slice(1).split("?");
  const [, kind, id] = path.split("/");
  const query = new URLSearchParams(search);
  try {
    if (id && query.has("seat")) await followSeatLink(id, query, signal);
    if (signal.aborted) return;
    if (kind === "game" && id) await (query.has("review") ? reviewScreen : gameScreen)(id, signal);
    else if (kind === "open" && id) await openPacked(id);
    else if (kind === "learn") await tutorialScreen(id, signal);
    else await startScreen(query, signal);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (signal.aborted) return;
    const stale = isRefusal(error, "page.site.updated") || isRefusal(error, "page.site.fault");
    const retry = stale ? () => location.reload() : error.passing && route;
    const again = retry && button(say("page.try_again"), retry, { "data-key": "again" });
    showPanel(say("page.cannot_open"), h("p", {}, error.message), again, startPageLink());
  }
}

/** @param {string} id @param {URLSearchParams} query @param {AbortSignal} signal */
async function followSeatLink(id, query, signal) {
  const whole = await takeOver({ id, token: query.get("seat") ?? "" });
  if (signal.aborted) return;
  // The address bar is what people copy for a friend, so the token must not stay in it.
  history.replaceState(null, "", `#/game/${id}${query.has("review") ? "?review" : ""}`);
  if (!whole) notify(say("page.move.cut_short"));
}

await loadWords("terms", "sets", "page", "table", "tutorial", "feedback");
if (isPublished) showSiteStatus();
addEventListener("hashchange", route);
await route();
// Only now, so that its download does not hold up the first screen. A request would try again.
if (isPublished) startWorker().catch(() => {});
