// The rule options as a form.

import { field } from "./controls.js";
import { h } from "./dom.js";
import { say } from "./words.js";

/** @import { Option, Rules } from "../shapes.js" */

/**
 * The server checks the values, so what cannot be read as a number is passed on as it was typed.
 * @param {Option[]} options
 * @param {Rules} rules those that differ from the defaults
 * @param {(name: string, value: any) => void} onChange
 */
export function optionFields(options, rules, onChange) {
  /** @type {(title: string, chosen: Option[]) => HTMLElement} */
  const group = (title, chosen) =>
    h(
      "fieldset",
      { class: "options" },
      h("legend", {}, say(`page.options.${title}`)),
      chosen.map((option) => {
        const value = rules[option.name] ?? option.default;
        const input = control(option, value, (changed) => onChange(option.name, changed));
        return field(say(`terms.option.${option.name}`), input);
      }),
    );
  const theirs = options.filter((option) => !option.house);
  return [
    group(
      "numbers",
      theirs.filter((option) => option.kind !== "choice"),
    ),
    group(
      "variants",
      theirs.filter((option) => option.kind === "choice"),
    ),
    group(
      "house",
      options.filter((option) => option.house),
    ),
  ];
}

/** Such as "Discards in a march: 1", for each of these rules. @param {Rules} rules */
export function ruleLines(rules) {
  return Object.entries(rules).map(([name, value]) => {
    const told = typeof value === "string" ? say(`terms.value.${name}.${value}`) : value;
    return `${say(`terms.option.${name}`)}: ${told}`;
  });
}

/** @param {Option} option @param {Rules[string]} value @param {(value: unknown) => void} onChange */
function control({ name, kind, low, high, words = [] }, value, onChange) {
  /** @type {(read: (text: string) => unknown) => import("./dom.js").Attributes} */
  const reading = (read) => ({ name, oninput: (event) => onChange(read(event.target.value)) });
  if (kind === "choice") {
    const items = words.map((word) =>
      h("option", { value: word, selected: word === value }, say(`terms.value.${name}.${word}`)),
    );
    return h("select", reading(String), items);
  }
  if (Array.isArray(value)) {
    const list = (/** @type {string} */ text) =>
      text
        .split(/[\s,;]+/)
        .filter(Boolean)
        .map(number);
    return h("input", { ...reading(list), value: value.join(", ") });
  }
  return h("input", {
    ...reading(number),
    type: "number",
    required: true,
    min: low,
    max: high,
    value,
  });
}

/** @param {string} text */
function number(text) {
  return /^-?\d+$/.test(text) ? Number(text) : text;
}
