// Shows the log in plain words, under a heading for each round.

import { picture } from "../game/art.js";
import { classes, h } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { actsIn } from "./power-acts.js";
import { explained } from "./tooltip.js";
import { cellName, roundName } from "./wording/explain.js";
import { sentenceOf } from "./wording/power-names.js";
import { tell, tellGoals } from "./wording/sentences.js";

/** @import { LogEntry, Point, View } from "../shapes.js" */
/**
 * A line of the log, with the entries that it describes.
 * @typedef {{element: HTMLElement, run: LogEntry[]}} Line
 */

const LONGEST_RUN = 8;
const AT_A_TURN = ["turn", "ground"]; // The gifts of these moments come as a turn begins.

/** @param {number} round */
const headingOf = (round) => h("p", { class: "round" }, roundName(round));

export class Log {
  /**
   * For each entry, this has the elements that it added, and the last line and heading after it.
   * @type {{event: string, added: Element[], line?: Line, round?: number}[]}
   */
  #written = [];

  /**
   * @param {object} map
   * @param {(cells: Point[]) => void} map.point Marks the cells where a line happened.
   * @param {(at: Point) => void} map.visit Brings such a cell into sight.
   */
  constructor(map) {
    this.map = map;
    this.element = h("div", {
      class: "log",
      role: "log",
      tabindex: 0,
      "aria-label": say("table.log.title"),
    });
    new ResizeObserver(() => this.#toEnd()).observe(this.element);
  }

  /**
   * Shows the first `length` entries, and keeps the lines that are still right.
   * @param {View} view @param {LogEntry[]} log @param {number} length
   */
  show(view, log, length) {
    const stale = this.#written.findIndex(
      ({ event }, index) => index >= length || event !== essence(log[index]),
    );
    if (stale < 0 && length === this.#written.length) return;
    for (const { added } of stale < 0 ? [] : this.#written.splice(stale)) {
      for (const element of added) element.remove();
    }
    const last = this.#written.at(-1)?.line?.element;
    if (last && !last.parentNode) this.element.append(last);
    for (const entry of log.slice(this.#written.length, length)) {
      this.#write(view, entry);
      this.#writeActs(view, entry);
    }
    requestAnimationFrame(() => this.#toEnd());
  }

  /** @param {View} view @param {LogEntry} entry */
  #write(view, entry) {
    const { round, clan, verb, battle } = entry;
    const { line: last, round: headed } = this.#written.at(-1) ?? {};
    const run = last && continues(view, last.run, entry) ? [...last.run, entry] : [entry];
    const text = tell(view, entry, run);
    if (!text) {
      this.#written.push({ event: essence(entry), added: [], line: last, round: headed });
      return;
    }
    const cells = run.flatMap(({ at = battle?.at }) => (at ? [at] : []));
    const element = h(
      "p",
      {
        class: classes("line", (verb === "build" || battle) && "weighty", cells.length && "placed"),
        ...(cells.length && this.#pointing(cells)),
      },
      picture(battle ? "icon-attack" : `crest-${clan}`),
      h("span", {}, text),
    );
    const heading = headed === round ? [] : [headingOf(round)];
    if (run.length > 1) last?.element.remove();
    this.element.append(...heading, element);
    this.#written.push({
      event: essence(entry),
      added: [...heading, element],
      line: { element, run },
      round,
    });
  }

  /**
   * Writes what powers did, under the line of the event itself. The event that ends a round also
   * brings the gifts of the next turn, which go under the next heading.
   * @param {View} view @param {LogEntry} entry
   */
  #writeActs(view, entry) {
    const acts = actsIn(view, entry);
    const lines = acts.map(({ clan, power, at, text }) => {
      const look = { class: classes("line acted", clan, at && "placed") };
      const line = h(
        "p",
        { ...look, ...(at && this.#pointing([at])) },
        picture("icon-power"),
        h("span", {}, text),
      );
      return explained(line, [sentenceOf(view, power)]);
    });
    const goals = tellGoals(view, entry).map(({ clan, text }) =>
      h("p", { class: "line weighty" }, picture(`crest-${clan}`), h("span", {}, text)),
    );
    const written = this.#written[this.#written.length - 1];
    const powers = acts.map(({ power }) => view.powers[power]);
    const gift = powers.findIndex((power) => power.gift && AT_A_TURN.includes(power.when));
    if (gift >= 0 && (entry.round === 0 || entry.mover === "blue")) {
      written.round = entry.round + 1;
      lines.splice(gift, 0, headingOf(written.round));
    }
    this.element.append(...goals, ...lines);
    written.added.push(...goals, ...lines);
  }

  /** @param {Point[]} cells */
  #pointing(cells) {
    return {
      // These are the names that a screen reader's cursor gives the cells on the map.
      "aria-description": cells.map(cellName).join("; "),
      onpointerenter: () => this.map.point(cells),
      onpointerleave: () => this.map.point([]),
      onclick: () => {
        this.map.visit(cells[cells.length - 1]);
        // This waits until a phone's drawer has closed and the finger has left the line.
        setTimeout(() => this.map.point(cells));
      },
    };
  }

  #toEnd() {
    this.element.scrollTop = this.element.scrollHeight;
  }
}

/**
 * Tells whether an entry joins the last line. Tiles laid in a row do, and so do one pawn's steps,
 * until a power has written a line under them.
 * @param {View} view @param {LogEntry[]} run @param {LogEntry} entry
 */
function continues(view, run, entry) {
  const kind = (/** @type {LogEntry} */ { verb, clan, round, pawns }) =>
    String([verb, clan, round, pawns]);
  return (
    ["place", "step"].includes(entry.verb) &&
    run.length < LONGEST_RUN &&
    kind(run[0]) === kind(entry) &&
    !actsIn(view, run[run.length - 1]).length
  );
}

/**
 * Identifies an entry in the same way for every viewer, though a secret card reads differently to
 * each.
 * @param {LogEntry} entry
 */
export function essence({ verb, event }) {
  return verb === "card" || verb === "commit" ? verb : event;
}
