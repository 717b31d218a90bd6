// The rule options of a set.

import { button, choice, field } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { markFaults, stepper, typedNumber } from "./fields.js";

/** @import { OpenSet } from "./open-set.js" */
/** @import { Option, Options, Value } from "../shapes.js" */

/** @type {Record<string, (option: Option) => boolean>} */
const GROUPS = {
  numbers: (option) => option.kind !== "choice" && !option.house,
  readings: (option) => option.kind === "choice" && !option.house,
  house: (option) => option.house,
};

/** @param {OpenSet} openSet @param {AbortSignal} signal */
export function rulesTab(openSet, signal) {
  const panels = h("div", { class: "stack" });
  const draw = () =>
    fill(
      panels,
      rulePanels(openSet.form.options, openSet.draft.rules, () => openSet.edited()),
    );
  const mark = () => {
    for (const control of /** @type {NodeListOf<HTMLElement>} */ (
      panels.querySelectorAll("[data-field]")
    )) {
      const faults = openSet.state.faults.filter(
        (f) => f.part === "rules" && f.field === control.dataset.field,
      );
      markFaults(
        control,
        faults.map((fault) => fault.text),
      );
    }
  };
  const editions = Object.entries(openSet.form.editions).map(([name, rules]) => {
    const use = () => {
      openSet.draft.rules = { ...rules };
      openSet.edited();
      draw();
    };
    return button(say(`terms.edition.${name}`), use, { title: say(`terms.edition_help.${name}`) });
  });
  openSet.addEventListener("change", mark, { signal });
  draw();
  mark();
  return h(
    "div",
    { class: "stack" },
    h("div", { class: "row" }, say("workshop.rules.reset"), editions),
    panels,
  );
}

/** @param {Option[]} options @param {Options} rules @param {() => void} onChange */
function rulePanels(options, rules, onChange) {
  return Object.entries(GROUPS).map(([group, belongs]) =>
    h(
      "section",
      { class: "panel stack" },
      h(
        "div",
        {},
        h("h2", {}, say(`workshop.rules.${group}`)),
        h("p", { class: "soft" }, say(`workshop.rules.${group}_help`)),
      ),
      h(
        "div",
        { class: `rule-grid ${group}` },
        options.filter(belongs).map((option) => {
          const was = h(
            "p",
            { class: "soft was" },
            say("workshop.rules.was", { value: optionValue(option.name, option.default) }),
          );
          const control = optionControl(option, rules[option.name] ?? option.default, (value) => {
            was.hidden = String(value) === String(option.default);
            if (was.hidden) delete rules[option.name];
            else rules[option.name] = value;
            onChange();
          });
          was.hidden = !(option.name in rules);
          control.dataset.field = option.name;
          return h("div", {}, control, was);
        }),
      ),
    ),
  );
}

/** @param {Option} option @param {Value | Value[]} value @param {(value: Value | Value[]) => void} onChange */
export function optionControl(option, value, onChange) {
  const label = say(`terms.option.${option.name}`);
  if (option.kind === "choice") {
    /** @type {[string, string][]} */
    const words = (option.words ?? []).map((word) => [word, optionValue(option.name, word)]);
    return choice(option.name, label, words, String(value), onChange);
  }
  if (option.kind === "number") return stepper(label, String(value), option, onChange);
  const input = h("input", {
    value: [value].flat().join(", "),
    maxlength: 100,
    oninput: (event) =>
      onChange(
        event.target.value
          .split(/[,;\s]+/)
          .filter(Boolean)
          .map(typedNumber),
      ),
  });
  return field(label, input);
}

/** An option's value in words. @param {string} name @param {Value | Value[] | undefined} value */
export function optionValue(name, value) {
  if (typeof value === "string") return say(`terms.value.${name}.${value}`);
  return [value].flat().join(", ") || say("workshop.nothing");
}
