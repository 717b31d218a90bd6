// The start page.

import * as host from "../../client/host.js";
import { openRules } from "../../hud/rulebook.js";
import { loadArt } from "../../ui/art.js";
import { attempt, button } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { masthead } from "../../ui/masthead.js";
import { showScreen } from "../../ui/screens.js";
import { isNewcomer } from "../../ui/seats.js";
import { say } from "../../ui/words.js";
import { openCodeEntry } from "../seat/returning.js";
import { gamesList } from "./games.js";
import { newGameForm } from "./new-game.js";
import { recordOpener } from "./records.js";

const POST = "https://abreojogo.com/t/kami-no-jitsu-ou-clan-wars/15358";

/** @param {URLSearchParams} query @param {AbortSignal} signal */
export async function startScreen(query, signal) {
  const [setup, games] = await Promise.all([host.setup(), gamesList(signal)]);
  if (signal.aborted) return;
  const welcome = h(
    "div",
    { class: "welcome" },
    h("h1", {}, "Kami no Jitsu", h("img", { src: host.drawingAddress("favicon"), alt: "" })),
    h("p", { class: "subtitle" }, say("page.subtitle")),
    h("p", { class: "pitch" }, say("page.pitch")),
    h(
      "a",
      { class: classes("button", isNewcomer() && "primary"), href: "#/learn" },
      say("page.learn"),
    ),
  );
  showScreen(
    masthead("play"),
    h(
      "main",
      { class: "landscape start" },
      welcome,
      h("div", { class: "stack ways" }, newGameForm(setup, query, signal), games),
    ),
    h(
      "footer",
      { class: "colophon" },
      h(
        "div",
        { class: "row" },
        button(say("page.rules"), () => openRules(), { class: "button quiet" }),
        recordOpener(),
        button(say("page.code.title"), openCodeEntry, { class: "button quiet" }),
      ),
      h(
        "p",
        {},
        h("a", { href: POST, rel: "noreferrer" }, say("page.credit.post")),
        " ",
        say("page.credit.ours"),
      ),
    ),
  );
  await attempt(() => loadArt(setup.art));
}
