// Turns a set into sheets to print.

import { choice } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { LANGUAGES, language, say } from "../../ui/words.js";
import { tick } from "../editor/fields.js";
import { jobList } from "./jobs.js";
import { keptForm } from "./kept-form.js";

/** @import { OpenSet } from "../editor/open-set.js" */

/** @param {OpenSet} openSet @param {AbortSignal} signal */
export function printTab(openSet, signal) {
  const jobs = jobList(openSet, ["print"], signal);
  const paper = /-(US|CA)$/.test(navigator.language) ? "letter" : "a4";
  const usual = { paper, language: String(language()), ink_saving: false, shop: false };
  const [wish, keeping] = keptForm(`print ${openSet.id}`, usual);
  const set = (/** @type {string} */ name) => (/** @type {unknown} */ value) =>
    Object.assign(wish, { [name]: value });
  const form = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, say("workshop.print.title")),
    h("p", { class: "soft" }, say("workshop.print.help")),
    choice(
      "paper",
      say("workshop.print.paper"),
      [
        ["a4", "A4"],
        ["letter", "Letter"],
      ],
      wish.paper,
      set("paper"),
    ),
    choice(
      "language",
      say("workshop.print.language"),
      Object.entries(LANGUAGES),
      wish.language,
      set("language"),
    ),
    h(
      "div",
      {},
      tick(say("workshop.print.ink_saving"), wish.ink_saving, set("ink_saving")),
      tick(say("workshop.print.shop"), wish.shop, set("shop")),
    ),
    jobs.starter("print", () => wish),
  );
  return h("div", { class: "beside first" }, keeping(form), jobs.element);
}
