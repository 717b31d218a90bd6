// The start page's way to today's puzzle, which also keeps count.

import { progressAt } from "../../storage/puzzles.js";
import { classes, h, redraw } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/words.js";
import { puzzlePlace, todaysPuzzle } from "./choosing.js";
import { tallyLine } from "./wording.js";

/** @import { Setup } from "../../shapes.js" */
/** @import { Wish } from "../start/wish.js" */

const REFRESH = 5000; // Midnight may pass, or another tab may solve the puzzle.

/**
 * Offers a puzzle of the chosen edition if that has any, and otherwise one of the first set.
 * @param {Setup} setup @param {string | undefined} set @param {Wish} wish @param {AbortSignal} signal
 */
export function puzzleCard({ puzzles }, set, wish, signal) {
  if (!puzzles.length) return undefined;
  const element = h("div", { class: "puzzle-card" });
  const draw = () => {
    const offered = puzzles.find(({ edition }) => edition === wish.edition) ?? puzzles[0];
    const id = todaysPuzzle(offered);
    const { end } = progressAt(id);
    const title =
      offered === puzzles[0]
        ? say("puzzles.today")
        : say("puzzles.today_of", { edition: say(`terms.edition.${offered.edition}`) });
    const status = say(end ? `puzzles.done_today.${end}` : "puzzles.pitch");
    const facts = [status, tallyLine(puzzles)].filter(Boolean).join(" · ");
    const seal = { class: classes("deal-seal", end && "done"), "aria-hidden": true };
    redraw(element, [id, facts], () =>
      h(
        "a",
        { class: "button way", href: puzzlePlace(id, set), "data-key": "puzzle" },
        h("i", seal, icon(end === "solved" ? "tick" : "lamp")),
        h("span", {}, h("b", {}, title), " ", h("small", {}, facts)),
        icon("forward"),
      ),
    );
  };
  const timer = setInterval(draw, REFRESH);
  signal.addEventListener("abort", () => clearInterval(timer));
  wish.addEventListener("change", draw);
  draw();
  return element;
}
