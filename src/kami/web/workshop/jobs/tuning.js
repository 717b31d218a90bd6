// What the lab may change when it tunes a set, and what it should aim for.

import { RequestError } from "../../client/host.js";
import { h } from "../../ui/dom.js";
import { sentence, stepper } from "../../ui/fields.js";
import { say } from "../../ui/words.js";
import { picker, tick } from "../editor/fields.js";

/** @import { OpenSet } from "../editor/open-set.js" */
/** @import { Choice } from "../editor/fields.js" */
/** @import { Question } from "./lab.js" */
/** @import { DomainView, Typed } from "../../shapes.js" */

/** @typedef {{part: string, id: Typed, field: string, low: Typed, high: Typed}} Freed */

/** The goals on offer, as they first appear. A share is typed in hundredths. */
const GOALS = [
  { measure: "red_score", low: "47", high: "53", unit: 100, on: true },
  { measure: "rounds", low: "12", high: "20", unit: 1, on: false },
  { measure: "battles", low: "4", high: "", unit: 1, on: false },
  { measure: "dead_hands", low: "", high: "25", unit: 100, on: false },
];
const REACH = 3; // how far from its present value a freed number may go, until told otherwise

/** @param {OpenSet} openSet @returns {Question} */
export function tuning(openSet) {
  /** @type {Set<Freed>} */
  const freed = new Set();
  const goals = GOALS.map(goalRow);
  const wish = () => {
    const wanted = goals.flatMap((goal) => goal.read());
    if (!freed.size || !wanted.length) throw new RequestError(say("workshop.tune.incomplete"), 400);
    return { freed: [...freed], goals: wanted };
  };
  const fields = [
    h("h2", {}, say("workshop.tune.freed")),
    picker(say("workshop.tune.free"), numbers(openSet, freed)),
    h("h2", {}, say("workshop.tune.goals")),
    h(
      "div",
      { class: "goals" },
      goals.map((goal) => goal.row),
    ),
  ];
  return { fields, wish };
}

/** Every number of the set that can be freed. @param {OpenSet} openSet @param {Set<Freed>} freed */
function numbers(openSet, freed) {
  /**
   * @param {string} group @param {string} label @param {Omit<Freed, "low" | "high">} place
   * @param {unknown} value @param {DomainView} domain @returns {Choice}
   */
  const offer = (group, label, place, value, domain) => {
    const low = Math.max(domain.low ?? 0, Number(value) - REACH);
    const number = { ...place, low, high: Math.min(domain.high ?? 0, Number(value) + REACH) };
    const end = (/** @type {"low" | "high"} */ name) =>
      stepper(say(`workshop.tune.${name}`), number[name], domain, (typed) =>
        Object.assign(number, { [name]: typed }),
      );
    const control = () => {
      freed.add(number);
      const title = say("workshop.tune.now", { label, value: String(value) });
      return h(
        "fieldset",
        { class: "range" },
        h("legend", {}, title),
        h("div", { class: "pairs" }, end("low"), end("high")),
      );
    };
    return { group, label, control, drop: () => freed.delete(number) };
  };
  const rules = openSet.form.options
    .filter((option) => option.kind === "number")
    .map((option) => {
      const place = { part: "rules", id: null, field: option.name };
      const value = openSet.draft.rules[option.name] ?? option.default;
      return offer(
        say("workshop.tab.rules"),
        say(`terms.option.${option.name}`),
        place,
        value,
        option,
      );
    });
  const pieces = /** @type {const} */ (["tiles", "cards"]).flatMap((part) =>
    openSet.draft[part].flatMap((piece) => {
      const name = sentence(say(`workshop.${part}.one`, { id: String(piece.id) }));
      return Object.entries(openSet.form.fields[part])
        .filter(([field, domain]) => "high" in domain && (field !== "change" || piece.stat))
        .map(([field, domain]) => {
          const label = `${name}, ${say(`workshop.field.${field}`)}`;
          return offer(
            say(`workshop.tab.${part}`),
            label,
            { part, id: piece.id, field },
            piece[field],
            domain,
          );
        });
    }),
  );
  const unlocks = openSet.form.options
    .filter((option) => option.kind === "numbers")
    .flatMap((option) =>
      [openSet.draft.rules[option.name] ?? option.default].flat().map((value, index) => {
        const place = { part: "rules", id: String(index + 1), field: option.name };
        const label = say("workshop.tune.unlock", { pawn: index + 2 });
        return offer(say("workshop.tab.rules"), label, place, value, option);
      }),
    );
  return [...rules, ...unlocks, ...pieces];
}

/** @param {(typeof GOALS)[number]} goal */
function goalRow({ measure, unit, on, ...ends }) {
  const name = say(`workshop.goal.${measure}`) + (unit === 100 ? " (%)" : "");
  const inputs = /** @type {const} */ (["low", "high"]).map((end) =>
    h("input", {
      value: ends[end],
      inputmode: "decimal",
      maxlength: 7,
      placeholder: "–",
      disabled: !on,
      "aria-label": `${name}: ${say(`workshop.tune.${end}`)}`,
    }),
  );
  const wanted = tick(name, on, (checked) => {
    for (const input of inputs) input.disabled = !checked;
  });
  const read = () => {
    if (inputs[0].disabled) return [];
    const [low, high] = inputs.map(({ value }) =>
      value.trim() ? Number(value.replace(",", ".").replace("%", "")) / unit : null,
    );
    if ([low, high].some((end) => end !== null && !Number.isFinite(end))) {
      throw new RequestError(say("workshop.tune.not_number", { name }), 400);
    }
    return [{ measure, low, high }];
  };
  return {
    row: h("div", { class: "goal" }, wanted, inputs[0], say("workshop.tune.to"), inputs[1]),
    read,
  };
}
