// The rule options of a set.

import { button } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { optionFields } from "../../ui/option-fields.js";
import { say } from "../../ui/words.js";

/** @param {import("./open-set.js").OpenSet} openSet */
export function rulesTab(openSet) {
  const panels = h("div", { class: "stack" });
  const draw = () => {
    const groups = optionFields(openSet.form.options, openSet.draft.rules, () => openSet.edited());
    for (const group of groups) group.classList.add("panel");
    fill(panels, groups);
  };
  const editions = Object.entries(openSet.form.editions).map(([name, rules]) => {
    const use = () => {
      openSet.draft.rules = { ...rules };
      openSet.edited();
      draw();
    };
    return button(say(`terms.edition.${name}`), use, { title: say(`terms.edition_help.${name}`) });
  });
  draw();
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, say("workshop.rules.reset"), editions),
    panels,
  );
}
