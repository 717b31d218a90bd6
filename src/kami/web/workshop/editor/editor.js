// An open set: its name and status, what can be done with it at once, and its tabs.

import { play } from "../../client/workshop.js";
import { button, openDialog } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/words.js";
import { labTab } from "../jobs/lab.js";
import { printTab } from "../jobs/print.js";
import { sentence } from "./fields.js";
import { piecesTab } from "./pieces.js";
import { rulesTab } from "./rules.js";
import { downloadVersion, versionsTab } from "./versions.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Desk } from "./open-set.js" */
/** @import { Fault } from "../shapes.js" */

/** Each builds its tab. The signal tells it when it is left. */
const TABS =
  /** @type {Record<string, (desk: Desk, signal: AbortSignal, piece?: number) => Child>} */ ({
    tiles: (desk, signal, piece) => piecesTab(desk, "tiles", signal, piece),
    cards: (desk, signal, piece) => piecesTab(desk, "cards", signal, piece),
    rules: rulesTab,
    versions: versionsTab,
    lab: labTab,
    print: printTab,
  });
const FAULTS_SHOWN = 6;

/** @param {HTMLElement} main @param {Desk} desk */
export function editor(main, desk) {
  const heading = h("h1", { class: "unseen" });
  const status = h("p", { class: "soft status" });
  const problems = h("div", { class: "problems", role: "status" });
  const tabs = h("nav", { class: "tabs", "aria-label": say("workshop.tabs") });
  const body = h("div");
  const name = nameField(desk);
  let current = "tiles";
  let stay = new AbortController();
  let shownProblems = "";

  /** @param {string} tab @param {number} [piece] the index of one to edit */
  const show = (tab, piece) => {
    current = Object.hasOwn(TABS, tab) ? tab : current;
    stay.abort();
    stay = new AbortController();
    fill(
      tabs,
      Object.keys(TABS).map((each) => tabLink(desk, each, each === current)),
    );
    fill(body, TABS[current](desk, stay.signal, piece));
  };
  const update = () => {
    heading.textContent = desk.state.name;
    document.title = `${desk.state.name} · ${say("page.nav.workshop")}`;
    status.textContent = statusOf(desk);
    const now = JSON.stringify([desk.trouble?.message, desk.state.faults]);
    if (now !== shownProblems) fill(problems, troubleOf(desk), faultsOf(desk, show));
    shownProblems = now;
  };
  desk.addEventListener("change", update);
  desk.addEventListener("replace", () => {
    name.value = desk.state.name;
    show(current);
  });
  const back = h("a", { class: "back", href: "#/" }, icon("back"), say("workshop.all_sets"));
  const title = h("div", {}, back, heading, name, status);
  fill(main, h("div", { class: "set-head" }, title, actions(desk)), tabs, body, problems);
  update();
  return { desk, show, close: () => stay.abort() };
}

/** @param {Desk} desk */
function nameField(desk) {
  const name = h("input", {
    class: "set-name",
    value: desk.state.name,
    maxlength: desk.form.most.name,
    "aria-label": say("workshop.set_name"),
    title: say("workshop.set_name"),
    oninput: () => {
      desk.state.name = name.value;
      desk.edited();
    },
  });
  return name;
}

/** @param {Desk} desk @param {string} tab @param {boolean} current */
function tabLink(desk, tab, current) {
  const link = { href: `#/set/${desk.id}/${tab}`, "data-key": tab };
  return h("a", { ...link, "aria-current": current ? "page" : null }, say(`workshop.tab.${tab}`));
}

/** @param {Desk} desk */
function actions(desk) {
  const choose = async () => {
    const version = await desk.version();
    const against = (/** @type {string} */ opponent, /** @type {string} */ label) =>
      button(say(label), () => play(version, opponent));
    const levels = desk.form.levels.map((level) => against(level, `terms.level.${level}`));
    const more = `/#/?${new URLSearchParams({ set: version, name: desk.state.name })}`;
    const content = [
      h("p", {}, say("workshop.play.computer")),
      h("div", { class: "pairs" }, levels),
      against("shared", "workshop.play.shared"),
      h("a", { href: more }, say("workshop.play.more")),
    ];
    openDialog(say("workshop.play.title"), content, "narrow");
  };
  return h(
    "div",
    { class: "row" },
    button(say("workshop.play.button"), choose, { class: "button primary" }),
    button(say("workshop.play.invite"), async () => play(await desk.version(), "human")),
    button(say("workshop.download"), async () => downloadVersion(desk, await desk.version())),
  );
}

/** @param {Desk} desk */
function statusOf({ state, unsaved, trouble }) {
  if (unsaved) return say(trouble ? "workshop.status.unsaved" : "workshop.status.saving");
  const version = state.versions.find(({ id }) => id === state.version);
  return version
    ? say("workshop.status.version", { number: version.number })
    : say("workshop.status.draft");
}

/** @param {Desk} desk */
function troubleOf(desk) {
  const ways = desk.trouble?.status === 409 && [
    button(say("workshop.clash.theirs"), () => desk.settle(false)),
    button(say("workshop.clash.mine"), () => desk.settle(true)),
  ];
  return desk.trouble && h("div", { class: "row" }, h("strong", {}, desk.trouble.message), ways);
}

/** @param {Desk} desk @param {(tab: string, piece?: number) => void} show */
function faultsOf(desk, show) {
  const { faults } = desk.state;
  const lines = faults.slice(0, FAULTS_SHOWN).map((fault) => {
    const href = `#/set/${desk.id}/${fault.part}`;
    const onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      history.pushState(null, "", href);
      show(fault.part, fault.index ?? undefined);
    };
    const place = h("a", { href, onclick }, placeOf(desk, fault));
    return h("li", {}, place, ": ", fault.text);
  });
  const title = h("summary", {}, say("workshop.faults", { count: faults.length }));
  return faults.length > 0 && h("details", { open: innerWidth > 700 }, title, h("ul", {}, lines));
}

/** @param {Desk} desk @param {Fault} fault */
function placeOf(desk, { part, index, field }) {
  if (part === "rules") return say(field ? `terms.option.${field}` : "workshop.tab.rules");
  if (index === null) return say(`workshop.tab.${part}`);
  const id = desk.draft[part][index]?.id || index + 1;
  return (
    sentence(say(`workshop.${part}.one`, { id: String(id) })) +
    (field ? `, ${say(`workshop.field.${field}`)}` : "")
  );
}
