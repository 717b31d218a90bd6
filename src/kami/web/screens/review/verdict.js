// Shows master's chart and findings as they come. What is shown stays where it is.

import { clanInSentence } from "../../game/clans.js";
import { CLANS } from "../../game/notation.js";
import { chancesChart } from "../../hud/chart.js";
import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { percent, say } from "../../ui/words.js";

/** @import { ClanName, LogEntry, Mistake, Review, ReviewProgress } from "../../shapes.js" */

const SLIPS_OF_A_CLAN = 3;

export class Verdict {
  /** These are in the order in which they came. @type {Mistake[]} */
  #slips = [];
  /** @type {Review["chances"]} */
  #chances = [];
  #isWhole = false;
  #list = h("div", { class: "slips" });
  #bar = h("progress", { max: 1, value: 0 });
  #status = h("div", { class: "status" });

  /**
   * @param {LogEntry[]} log
   * @param {ClanName | null} you Without a clan of one's own, both clans' mistakes are listed.
   * @param {object} asked
   * @param {(index: number) => void} asked.near The chart was pressed at this point of the log.
   * @param {(index: number) => unknown} asked.slip
   */
  constructor(log, you, asked) {
    this.log = log;
    this.clans = you ? [you] : CLANS;
    this.asked = asked;
    this.chart = chancesChart(log.length);
    const { element: chart } = this.chart;
    chart.addEventListener("click", (event) => {
      const { left, width } = chart.getBoundingClientRect();
      asked.near(((event.x - left) / width) * log.length);
    });
    this.element = h(
      "div",
      { class: "verdict" },
      h("h2", {}, say("table.review.chart")),
      chart,
      h("h2", {}, say("table.review.costliest")),
      h("div", { class: "findings" }, this.#list, this.#status),
    );
    this.element.style.setProperty("--rows", String(SLIPS_OF_A_CLAN * this.clans.length));
  }

  /** @param {Node} readying This tells when master is not ready yet. */
  showStudying(readying) {
    const label = h("label", { class: "soft" }, say("table.review.studying"), this.#bar);
    fill(this.#status, label, readying);
  }

  /** @param {string} message @param {() => unknown} tryAgain */
  showFailure(message, tryAgain) {
    const again = button(say("page.try_again"), tryAgain, { "data-key": "again" });
    fill(this.#status, h("p", { role: "alert" }, message), again);
  }

  /** @param {ReviewProgress} answer */
  show({ progress, review, so_far }) {
    const { chances = [], costliest = [] } = review ?? so_far ?? {};
    this.#bar.value = progress;
    this.#isWhole = !!review;
    // A host that has restarted begins anew, and for a while it knows less than is shown here.
    if (review || chances.length > this.#chances.length) this.#chances = chances;
    for (const slip of costliest) {
      if (this.clans.includes(slip.clan) && !this.slipAt(slip.index)) this.#add(slip);
    }
    const marks = this.#slips.map(({ index, clan, played_chance }) => ({
      index,
      red: clan === "red" ? played_chance : 1 - played_chance,
    }));
    this.chart.draw(this.#chances, marks, this.#isWhole);
    if (!review) return;
    this.element.classList.add("whole");
    fill(this.#status, !this.#slips.length && h("p", {}, say("table.review.faultless")));
  }

  /** @param {Mistake} slip */
  #add(slip) {
    const { index, clan, loss } = slip;
    const values = { clan: clanInSentence(clan), round: this.log[index].round };
    const text = say("table.review.cost", { ...values, loss: percent(loss) });
    const label = [h("b", {}, this.#slips.push(slip)), text];
    this.#list.append(button(label, () => this.asked.slip(index), { class: "button quiet" }));
  }

  /** Finds the mistake that was made after this many events. @param {number} index */
  slipAt(index) {
    return this.#slips.find((slip) => slip.index === index);
  }

  /** Gives Red's chance by the latest choice that began within this many events. @param {number} index */
  redChanceAt(index) {
    const isKnown = this.#isWhole || this.#chances.some((chance) => chance.index >= index);
    return isKnown ? this.#chances.findLast((chance) => chance.index < index)?.red : undefined;
  }
}
