// Chooses the screen from the address. Each screen ends when its signal is aborted.

import { loadWords, ownerToken, RequestError } from "./client/host.js";
import { gameScreen } from "./screens/play/screen.js";
import { reviewScreen } from "./screens/review/screen.js";
import { openPacked } from "./screens/start/records.js";
import { startScreen } from "./screens/start/screen.js";
import { tutorialScreen } from "./screens/tutorial/screen.js";
import { h } from "./ui/dom.js";
import { setTitle, showPanel } from "./ui/screens.js";
import { moveSeat } from "./ui/seats.js";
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
  const token = query.get("seat");
  try {
    if (id && token) {
      // The address bar is what people copy for a friend, so the token must not stay in it.
      history.replaceState(null, "", `#/game/${id}${query.has("review") ? "?review" : ""}`);
      await moveSeat({ id, token });
    }
    if (kind === "game" && id) await (query.has("review") ? reviewScreen : gameScreen)(id, signal);
    else if (kind === "open" && id) await openPacked(id);
    else if (kind === "learn") await tutorialScreen(signal);
    else await startScreen(query, signal);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    if (signal.aborted) return;
    const home = h("a", { class: "button", href: "#/" }, say("table.menu.leave"));
    showPanel(say("page.cannot_open"), h("p", {}, error.message), home);
  }
}

await loadWords("terms", "sets", "page", "table", "tutorial");
addEventListener("hashchange", route);
route();
