// The set's own powers, beside a list of those that its pieces have.

import { h, redraw } from "../../../ui/dom.js";
import { say } from "../../../ui/words.js";
import { pieceLabel, placeLink } from "../places.js";
import { powerEditor } from "./rows.js";

/** @import { OpenSet } from "../open-set.js" */
/** @import { PiecePart, WordedPower } from "../../../shapes.js" */

/** @param {OpenSet} openSet @param {AbortSignal} signal */
export function powersTab(openSet, signal) {
  const others = h("ul", { class: "held-powers" });
  /** @param {PiecePart} part @param {number} index */
  const holder = (part, index) => {
    const label = pieceLabel(openSet, part, index);
    const name = openSet.draft[part][index]?.name;
    return name ? `${label} · ${name}` : label;
  };
  const entry = (/** @type {WordedPower} */ { part, index, sentence, idle }) =>
    part !== "powers" &&
    h(
      "li",
      {},
      placeLink(openSet, part, index, holder(part, Number(index))),
      h("p", {}, sentence),
      idle && h("p", { class: "idle" }, idle),
    );
  const update = () => {
    if (!openSet.unsaved)
      redraw(others, openSet.state.powers, () => openSet.state.powers.map(entry));
  };
  openSet.addEventListener("change", update, { signal });
  update();
  const heading = (/** @type {string} */ name) => [
    h("h2", {}, say(`workshop.power.${name}`)),
    h("p", { class: "soft" }, say(`workshop.power.${name}_help`)),
  ];
  return h(
    "div",
    { class: "beside" },
    h("section", { class: "panel stack" }, heading("own"), powerEditor(openSet, "powers", signal)),
    h("section", { class: "stack" }, heading("held"), others),
  );
}
