// The start page.

import * as host from "../../client/host.js";
import { loadArt } from "../../game/art.js";
import { openRules } from "../../hud/rulebook.js";
import { isNewcomer } from "../../storage/seats.js";
import { attempt, button, notify } from "../../ui/controls.js";
import { classes, h } from "../../ui/dom.js";
import { masthead } from "../../ui/masthead.js";
import { isPublished } from "../../ui/published.js";
import { showScreen } from "../../ui/screens.js";
import { language, say } from "../../ui/words.js";
import { dealCard } from "../deal/card.js";
import { leftGameQuestion } from "../feedback/left-game.js";
import { contactLink } from "../feedback/passing.js";
import { puzzleCard } from "../puzzle/card.js";
import { pasteButton } from "../seat/letters.js";
import { openCodeEntry } from "../seat/returning.js";
import { gamesList } from "./games.js";
import { newGameForm } from "./new-game.js";
import { offeredSet } from "./offered-set.js";
import { pdfsButton } from "./pdfs.js";
import { recordOpener } from "./records.js";
import { savedGamesButton } from "./saved-games.js";
import { Wish } from "./wish.js";

/** @import { Setup } from "../../shapes.js" */

const NAME = "Kami no Jitsu";
const POST = "https://abreojogo.com/t/kami-no-jitsu-ou-clan-wars/15358";

/** @param {URLSearchParams} query @param {AbortSignal} signal */
export async function startScreen(query, signal) {
  const [{ set, setup, gone }, games, leftGame] = await Promise.all([
    offeredSet(query),
    gamesList(signal),
    leftGameQuestion(signal),
  ]);
  if (signal.aborted) return;
  const pasting = isPublished && h("p", { class: "row end" }, pasteButton());
  const wish = new Wish(setup);
  const form = newGameForm(setup, set, wish, signal);
  const ways = [leftGame, form, games.list, pasting];
  showScreen(
    masthead("play"),
    h(
      "main",
      { class: classes("landscape start", !isNewcomer() && "returning") },
      welcome(setup),
      h(
        "div",
        { class: "shortcuts" },
        games.resume,
        dealCard(setup, set, wish, signal),
        puzzleCard(setup, set, wish, signal),
      ),
      h("div", { class: "stack ways" }, ways),
      foreword(setup),
    ),
    colophon(setup, set, wish),
  );
  if (gone) notify(say("page.shared.gone"));
  await attempt(() => loadArt(setup.art));
}

/** @param {Setup} setup */
function welcome({ about: { title } }) {
  const seal = h("img", { src: host.drawingAddress("favicon"), alt: "" });
  const long = !!title && title.length > NAME.length;
  const subtitle = title && title !== NAME ? NAME : say("page.subtitle");
  return h(
    "div",
    { class: "welcome" },
    h("h1", { class: classes(long && "long") }, title ?? NAME, !long && seal),
    h("p", { class: "subtitle" }, subtitle),
    h("p", { class: "pitch" }, say("page.pitch")),
    isNewcomer() && learnLink("button"),
  );
}

/** @param {string} look */
const learnLink = (look) => h("a", { class: look, href: "#/learn" }, say("page.learn"));

/** Gives the line of facts that the side of a box would have. @param {Setup["about"]} about */
function facts({ ages, playing_time }) {
  const given = Object.entries({ ages, playing_time }).flatMap(([name, text]) =>
    text ? [say(`terms.facts.${name}`, { text })] : [],
  );
  if (!given.length) return undefined;
  return h("p", { class: "box-facts" }, [say("terms.facts.players"), ...given].join(" · "));
}

/** @param {Setup} setup */
function foreword({ about, version, cover, left_out }) {
  const leftOut = left_out?.[language()];
  const { story, note, credits, contact } = about;
  const boxFacts = facts(about);
  if (![cover, boxFacts, story, note, leftOut, credits, contact].some(Boolean)) return undefined;
  const signed = [credits, version && say("page.shared.version", { number: version })];
  return h(
    "section",
    { class: "panel foreword", "aria-label": say("page.shared.foreword") },
    cover && h("img", { class: "cover", src: host.addressOf(cover), alt: "" }),
    boxFacts,
    story && h("p", { class: "note story" }, story),
    note && h("p", { class: "note" }, note),
    leftOut && h("p", { class: "note soft" }, leftOut),
    h("p", { class: "soft" }, signed.filter(Boolean).join(" · ")),
    contact && h("p", { class: "soft" }, say("page.shared.contact"), " ", contactLink(contact)),
  );
}

/** @param {Setup} setup @param {string | undefined} set @param {Wish} wish */
function colophon(setup, set, wish) {
  const quiet = { class: "button quiet" };
  const licences = { ...quiet, href: host.addressOf("licences.txt"), target: "_blank" };
  const bundled = Object.keys(setup.editions).length > 0;
  const rules = () => openRules({ set, edition: bundled ? wish.edition : undefined });
  return h(
    "footer",
    { class: "colophon" },
    h(
      "div",
      { class: "row" },
      button(say("page.rules"), rules, quiet),
      setup.pdfs && pdfsButton(setup.pdfs, wish),
      !isNewcomer() && learnLink(quiet.class),
      recordOpener(),
      isPublished
        ? [savedGamesButton(), h("a", licences, say("page.site.licences"))]
        : button(say("page.code.title"), openCodeEntry, quiet),
      set && h("a", { ...quiet, href: "#/?set=" }, say("page.shared.leave")),
    ),
    h(
      "p",
      {},
      h("a", { href: POST, target: "_blank", rel: "noreferrer" }, say("page.credit.post")),
      " ",
      say(bundled ? "page.credit.ours" : "page.credit.set"),
    ),
  );
}
