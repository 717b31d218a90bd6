// The workshop's own controls, and how it writes values.

import { button, iconButton } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Domain, Value } from "../shapes.js" */

/** A whole number, or else the text as it was typed, for the server to say what is wrong. */
export function typedNumber(/** @type {string} */ text) {
  const plain = text.trim().replace(/[−–]/, "-");
  return /^[-+]?\d{1,9}$/.test(plain) ? Number(plain) : plain || null;
}

/**
 * A number between a minus and a plus. The arrow keys step it too.
 * @param {string} label @param {Value} value @param {Domain} domain
 * @param {(value: Value) => void} onChange
 */
export function stepper(label, value, { low = 0, high = 999 }, onChange) {
  const step = (/** @type {number} */ by) => {
    const next = Math.min(high, Math.max(low, (Number(typedNumber(input.value)) || 0) + by));
    input.value = String(next);
    onChange(next);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    step(event.key === "ArrowUp" ? 1 : -1);
  };
  const input = h("input", {
    value: String(value ?? ""),
    inputmode: low < 0 ? null : "numeric",
    maxlength: 9,
    autocomplete: "off",
    "aria-label": label,
    oninput: (event) => onChange(typedNumber(event.target.value)),
    onkeydown,
  });
  const sign = (/** @type {"minus" | "plus"} */ name, /** @type {number} */ by) =>
    iconButton(name, say(`workshop.${name}`, { label }), () => step(by), { tabindex: -1 });
  return h(
    "div",
    { class: "field" },
    h("span", {}, label),
    h("div", { class: "stepper" }, sign("minus", -1), input, sign("plus", 1)),
  );
}

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => void} onChange */
export function tick(label, checked, onChange) {
  const box = h("input", {
    type: "checkbox",
    checked,
    onchange: (event) => onChange(event.target.checked),
  });
  return h("label", { class: "tick" }, box, h("span", {}, label));
}

/**
 * Shows the faults of one control under it, for the eye and for a screen reader.
 * @param {HTMLElement} control @param {string[]} faults
 */
export function markFaults(control, faults) {
  const note = control.querySelector(".fault") ?? h("p", { class: "fault", role: "alert" });
  const text = faults.map(sentence).join(" ");
  control.querySelector("input")?.setAttribute("aria-invalid", String(Boolean(text)));
  if (!text) return note.remove();
  if (note.textContent !== text) note.textContent = text;
  if (!note.isConnected) control.append(note);
}

/** @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {number} value @param {Intl.NumberFormatOptions} [style] */
export function figure(value, style = {}) {
  return value.toLocaleString(document.documentElement.lang, style);
}

/** @param {number} seconds since 1970 */
export function moment(seconds) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  return new Date(seconds * 1000).toLocaleString(document.documentElement.lang, style);
}

/** @typedef {{group: string, label: string, control: () => HTMLElement, drop: () => void}} Choice */

/**
 * A list from which things are picked. Each one brings its control, until it is removed again.
 * @param {string} label @param {Choice[]} choices
 */
export function picker(label, choices) {
  const select = h("select", { "aria-label": label }, h("option", { value: "" }, label));
  const holder = h("div", { class: "stack" });
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  choices.forEach((choice, index) => {
    const group =
      groups.get(choice.group) ?? select.appendChild(h("optgroup", { label: choice.group }));
    groups.set(choice.group, group);
    group.append(h("option", { value: index }, choice.label));
  });
  // Not on "change": on some systems the arrow keys send one for every entry that they pass.
  const pick = () => {
    if (!select.value) return select.focus();
    const [option] = select.selectedOptions;
    const choice = choices[Number(option.value)];
    const drop = () => {
      choice.drop();
      option.disabled = false;
      row.remove();
      select.focus();
    };
    const remove = iconButton("close", `${say("workshop.remove")}: ${choice.label}`, drop);
    const row = h("div", { class: "picked" }, choice.control(), remove);
    adding.before(row);
    option.disabled = true;
    select.value = "";
  };
  const adding = h("div", { class: "adding" }, select, button(say("workshop.add"), pick));
  return fill(holder, adding);
}
