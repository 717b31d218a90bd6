// The rule options of a set.

import { button, confirm } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { optionFields } from "../../ui/option-fields.js";
import { say } from "../../ui/words.js";
import { question } from "./open-set.js";

/** @param {import("./open-set.js").OpenSet} openSet */
export function rulesTab(openSet) {
  const groups = optionFields(openSet.form.options, openSet.draft.rules, () => openSet.edited());
  for (const group of groups) group.classList.add("panel");
  const { editions: all, whole_editions } = openSet.form;
  const ofRules = Object.keys(all).filter((edition) => !whole_editions.includes(edition));
  const editions = ofRules.map((edition) => {
    const name = say(`terms.edition.${edition}`);
    const use = async () => {
      if (await confirm(question("edition", { name }))) await openSet.replace({ edition });
    };
    return button(name, use, { title: say(`terms.edition_help.${edition}`), "data-key": edition });
  });
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, say("workshop.rules.reset"), editions),
    h("p", { class: "soft" }, say("workshop.rules.gods")),
    groups,
  );
}
