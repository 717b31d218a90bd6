// The table's menu: what the screen offers, then the settings and the keys.

import { button, choice, openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { languageSwitch } from "../ui/masthead.js";
import { PACES, pace } from "../ui/motion.js";
import { remember } from "../ui/storage.js";
import { say } from "../ui/words.js";
import { sound, soundIsOn } from "./sound.js";

/** @import { Action } from "./hud.js" */

const KEYS = {
  arrows: "← ↑ → ↓",
  next: "N, P",
  choose: "Enter",
  pawn: "1 … 9",
  turn: "R",
  build: "B, D",
  done: "E",
  undo: "U",
  hint: "H",
  zoom: "+ − 0",
  rules: "?",
};

/** @param {Action[]} actions */
export function openMenu(actions) {
  const items = actions.map(({ name, label, run }) => {
    const choose = () => {
      dialog.close();
      return run();
    };
    return button(label, choose, { "data-key": name });
  });
  const home = h("a", { class: "button", href: "#/" }, say("table.menu.leave"));
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(say("table.menu.title"), [
    h("div", { class: "menu" }, items, languageSwitch("button"), home),
    soundChoice(),
    paceChoice(),
    h(
      "details",
      { class: "keys" },
      h("summary", {}, say("table.keys.title")),
      h(
        "dl",
        {},
        Object.entries(KEYS).map(([name, keys]) => [
          h("dt", {}, keys),
          h("dd", {}, say(`table.keys.${name}`)),
        ]),
      ),
    ),
  ]);
}

function soundChoice() {
  /** @type {[string, string][]} */
  const options = ["on", "off"].map((value) => [value, say(`table.menu.sound_${value}`)]);
  return choice("sound", say("table.menu.sound"), options, soundIsOn() ? "on" : "off", (value) => {
    remember("sound", value === "on");
    sound("turn");
  });
}

function paceChoice() {
  /** @type {[string, string][]} */
  const options = Object.keys(PACES).map((value) => [value, say(`table.pace.${value}`)]);
  return choice("pace", say("table.pace.title"), options, pace(), (value) =>
    remember("pace", value),
  );
}
