// The log in plain words, under a heading for each round.

import { picture } from "../lib/art.js";
import { classes, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { tell } from "./sentences.js";

/** @import { Cell, Entry, View } from "../shapes.js" */

export class Journal {
  /** What was written for each entry. @type {{event: string, round: number, lines: Element[]}[]} */
  #written = [];

  /** @param {(at: Cell) => void} visit shows where a line happened */
  constructor(visit) {
    this.visit = visit;
    this.element = h("div", {
      class: "log",
      role: "log",
      tabindex: 0,
      "aria-label": say("table.log.title"),
    });
    new ResizeObserver(() => this.#toEnd()).observe(this.element);
  }

  /** Writes the first `length` entries, keeping the lines that still hold. @param {View} view @param {Entry[]} log @param {number} length */
  show(view, log, length) {
    const stale = this.#written.findIndex(
      ({ event }, index) => index >= length || event !== essence(log[index]),
    );
    if (stale < 0 && length === this.#written.length) return;
    for (const { lines } of stale < 0 ? [] : this.#written.splice(stale)) {
      for (const line of lines) line.remove();
    }
    for (const entry of log.slice(this.#written.length, length)) this.#write(view, entry);
    requestAnimationFrame(() => this.#toEnd());
  }

  /** @param {View} view @param {Entry} entry */
  #write(view, entry) {
    const text = tell(view, entry);
    const last = this.#written.at(-1)?.round ?? -1;
    const { round, at, clan } = entry;
    const lines = [];
    if (text && round !== last) {
      const heading = round ? say("table.round", { round }) : say("table.set_up");
      lines.push(h("p", { class: "round" }, heading));
    }
    if (text) {
      const weighty = entry.verb === "build" || entry.battle;
      const attributes = {
        class: classes("line", weighty && "weighty"),
        onclick: () => at && this.visit(at),
      };
      const sign = entry.battle ? "icon-attack" : `crest-${clan}`;
      lines.push(h("p", attributes, picture(sign), h("span", {}, text)));
    }
    this.element.append(...lines);
    this.#written.push({ event: essence(entry), round: text ? round : last, lines });
  }

  #toEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }
}

/** What an entry is for every viewer: a secret card reads differently to each. @param {Entry} entry */
function essence({ verb, event }) {
  return verb === "card" || verb === "commit" ? verb : event;
}
