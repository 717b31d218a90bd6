// Chooses the screen from the address. Each screen ends when its signal is aborted.

import { loadWords, ownerToken, RequestError, site } from "./client/host.js";
import { dealScreen } from "./screens/deal/screen.js";
import { gameScreen } from "./screens/play/screen.js";
import { puzzleScreen } from "./screens/puzzle/screen.js";
import { reviewScreen } from "./screens/review/screen.js";
import { letterScreen, openLinksWhenPasted } from "./screens/seat/letters.js";
import { takeOver } from "./screens/seat/returning.js";
import { openPacked } from "./screens/start/records.js";
import { startScreen } from "./screens/start/screen.js";
import { showLoading } from "./screens/tutorial/loading.js";
import { tutorialScreen } from "./screens/tutorial/screen.js";
import { button, notify } from "./ui/controls.js";
import { h } from "./ui/dom.js";
import { adaptToFrame } from "./ui/framed.js";
import { isPublished } from "./ui/published.js";
import { setTitle, showPanel, startPageLink } from "./ui/screens.js";
import { showSiteStatus } from "./ui/site-status.js";
import { noticeTurn } from "./ui/turn-notice.js";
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
    if (id && query.has("seat") && !(await followSeatLink(id, query, signal))) return;
    if (kind === "game" && id && query.has("review")) await reviewScreen(id, query, signal);
    else if (kind === "game" && id) await gameScreen(id, signal);
    else if (kind === "open" && id) await openPacked(id);
    else if (kind === "letter" && isPublished) await letterScreen(`#${path}`, signal);
    else if (kind === "deal" && id) await dealScreen(id, query, signal);
    else if (kind === "puzzle" && id) await puzzleScreen(id, query, signal);
    else if (kind === "learn") await tutorialScreen(id, signal);
    else await startScreen(query, signal);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (signal.aborted) return;
    const stale = /^page\.site\.(updated|missing|fault)$/.test(error.body?.code);
    const retry = stale ? () => location.reload() : error.passing && route;
    const again = retry && button(say("page.try_again"), retry, { "data-key": "again" });
    showPanel(say("page.cannot_open"), h("p", {}, error.message), again, startPageLink());
  }
}

/**
 * Takes the seat that the address names, and says whether the player is still at that address.
 * @param {string} id @param {URLSearchParams} query @param {AbortSignal} signal
 */
async function followSeatLink(id, query, signal) {
  const link = location.hash;
  const whole = await takeOver({ id, token: query.get("seat") ?? "" });
  // The address changes a moment before the event that aborts this screen.
  if (signal.aborted || location.hash !== link) return false;
  // The address bar is what people copy for a friend, so the token must not stay in it.
  history.replaceState(null, "", `#/game/${id}${query.has("review") ? "?review" : ""}`);
  if (!whole) notify(say("page.move.cut_short"));
  return true;
}

adaptToFrame();
if (isPublished) site.watchVersion();
await Promise.all([
  loadWords("terms", "sets", "page", "table", "tutorial", "feedback", "letters", "deal", "puzzles"),
  isPublished && site.takeOverPath(),
]);
if (isPublished) {
  showSiteStatus();
  showLoading();
  openLinksWhenPasted();
  site.carryLetters();
  site.siteStatus.addEventListener("stored", (event) => Object(event).detail.forEach(noticeTurn));
}
addEventListener("hashchange", route);
await route();
// On a first visit the worker starts last, so that its download does not hold up the first screen.
if (isPublished) site.startWorker().catch(() => {});
if (isPublished) site.sendOpinionsAgain();
if (isPublished) site.keepForOffline().catch(() => {});
