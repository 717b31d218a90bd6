// The lab: playtest a set, compare it with another, or tune its numbers.

import { workshop } from "../../client/host.js";
import { attempt, choice, field } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { stepper } from "../../ui/fields.js";
import { optionControl } from "../../ui/option-fields.js";
import { say } from "../../ui/words.js";
import { figure, picker, tick } from "../editor/fields.js";
import { jobList } from "./jobs.js";
import { tuning } from "./tuning.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { OpenSet } from "../editor/open-set.js" */
/** @import { DraftRules, Typed } from "../../shapes.js" */

/** @typedef {{fields: Child, wish: () => object}} Question */

const KINDS = /** @type {const} */ (["playtest", "compare", "tune"]);
const SIZES = [200, 2000, 10_000, 50_000];

/** @param {OpenSet} openSet @param {AbortSignal} signal */
export function labTab(openSet, signal) {
  const jobs = jobList(openSet, [...KINDS], signal);
  const run = { games: 2000, level: "adept", seed: /** @type {Typed} */ (1) };
  const questions = { playtest: playtesting(), compare: comparing(openSet), tune: tuning(openSet) };
  const asked = h("div", { class: "stack" });
  const start = h("div", { class: "stack" });
  const show = (/** @type {string} */ chosen) => {
    const kind = /** @type {(typeof KINDS)[number]} */ (chosen);
    fill(
      asked,
      h("p", { class: "soft" }, say(`workshop.lab.${kind}_help`)),
      questions[kind].fields,
    );
    fill(
      start,
      jobs.starter(kind, () => ({ ...run, ...questions[kind].wish() })),
    );
  };
  /** @type {(name: string, values: readonly (string | number)[], label: (value: any) => string) => [string, string, [string, string][]]} */
  const offer = (name, values, label) => [
    name,
    say(`workshop.lab.${name}`),
    values.map((value) => [String(value), label(value)]),
  ];
  const form = h(
    "section",
    { class: "panel stack lab-form" },
    choice(...offer("question", KINDS, (kind) => say(`workshop.lab.${kind}`)), KINDS[0], show),
    asked,
    choice(...offer("games", SIZES, figure), String(run.games), (games) => {
      run.games = Number(games);
    }),
    choice(
      ...offer("level", openSet.form.levels, (level) => say(`terms.level.${level}`)),
      run.level,
      (level) => {
        run.level = level;
      },
    ),
    stepper(say("workshop.lab.seed"), run.seed, { high: 999_999_999 }, (seed) => {
      run.seed = seed;
    }),
    start,
  );
  show(KINDS[0]);
  return h("div", { class: "beside first" }, form, jobs.element);
}

/** @returns {Question} */
function playtesting() {
  const wish = { deep: false };
  const fields = tick(say("workshop.lab.deep"), false, (deep) => Object.assign(wish, { deep }));
  return { fields, wish: () => wish };
}

/** @param {OpenSet} openSet @returns {Question} */
function comparing(openSet) {
  /** @type {DraftRules} */
  const rules = {};
  const SAME = "same";
  const earlier = openSet.state.versions.find(({ id }) => id !== openSet.state.version);
  let touched = false;
  const onchange = () => {
    touched = true;
  };
  const other = h(
    "select",
    { onchange },
    h("option", { value: "" }, say("workshop.default_set")),
    h("option", { value: SAME }, say("workshop.lab.itself")),
  );
  attempt(async () => {
    for (const { id, name, number, note } of await workshop.versions()) {
      const title = say("workshop.version.title", { name, number });
      // Until the designer chooses, the question is what the last edits did.
      const selected = !touched && id === earlier?.id;
      other.append(h("option", { value: id, selected }, note ? `${title}: ${note}` : title));
    }
  });
  const choices = openSet.form.options.map((option) => ({
    group: say("workshop.tab.rules"),
    label: say(`terms.option.${option.name}`),
    control: () => {
      rules[option.name] = openSet.draft.rules[option.name] ?? option.default;
      return optionControl(option, rules[option.name], (value) => {
        rules[option.name] = value;
      });
    },
    drop: () => delete rules[option.name],
  }));
  return {
    fields: [
      field(say("workshop.lab.other"), other),
      picker(say("workshop.lab.change_rule"), choices),
    ],
    wish: () => ({
      other: other.value === SAME ? openSet.state.version : other.value || null,
      rules,
    }),
  };
}
