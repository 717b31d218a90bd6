// The versions that were kept of a set, and what changed in each.

import { ask, workbook } from "../../client/workshop.js";
import { button, confirm, field, notify } from "../../ui/controls.js";
import { download, fill, h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { setChooser } from "../sets/files.js";
import { moment, sentence } from "./fields.js";
import { question } from "./open-set.js";
import { optionValue } from "./rules.js";

/** @import { Desk } from "./open-set.js" */
/** @import { Change, Version } from "../shapes.js" */

/** @param {Desk} desk @param {AbortSignal} signal */
export function versionsTab(desk, signal) {
  const list = h("ol", { class: "stack entries" });
  const draw = () =>
    fill(
      list,
      desk.state.versions.map((version) => entry(desk, version)),
    );
  desk.addEventListener("change", draw, { signal });
  draw();
  return h(
    "div",
    { class: "beside first" },
    h("div", { class: "stack" }, keeping(desk), trip(desk), removal(desk)),
    list,
  );
}

/** @param {Desk} desk */
function keeping(desk) {
  const note = h("input", { maxlength: desk.form.most.text, autocomplete: "off" });
  const keep = async () => {
    notify(
      say("workshop.version.kept", { number: numberOf(desk, await desk.version(note.value)) }),
    );
    note.value = "";
  };
  const submit = button(say("workshop.version.keep"), keep, {
    type: "submit",
    class: "button primary",
  });
  return h(
    "form",
    { class: "panel stack", onsubmit: (event) => event.preventDefault() },
    h("h2", {}, say("workshop.version.keep")),
    h("p", { class: "soft" }, say("workshop.version.help")),
    field(say("workshop.version.note"), note),
    submit,
  );
}

/** @param {Desk} desk */
function trip(desk) {
  const upload = async (/** @type {object} */ files) => {
    if (await desk.replace("files", { files })) notify(say("workshop.upload.done"));
  };
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, say("workshop.upload.title")),
    h("p", { class: "soft" }, say("workshop.upload.help")),
    setChooser(say("workshop.upload.button"), "button", desk.form.most.file, upload),
  );
}

/** @param {Desk} desk */
function removal(desk) {
  const remove = async () => {
    if (!(await confirm(question("delete", { name: desk.state.name })))) return;
    await ask(`/sets/${desk.id}`, undefined, "DELETE");
    location.hash = "/";
  };
  return button(say("workshop.delete_set"), remove, { class: "button quiet danger" });
}

/** @param {Desk} desk @param {Version} version */
function entry(desk, { id, number, note, created, changes }) {
  const current = id === desk.state.version;
  const more = changes.count - changes.first.length;
  const lines = [
    ...changes.first.map(changeInWords),
    more > 0 && say("workshop.change.more", { count: more }),
  ];
  return h(
    "li",
    { class: "panel stack entry" },
    h(
      "div",
      {},
      h(
        "h2",
        {},
        say("workshop.version.name", { number }),
        current && h("span", { class: "seal" }, say("workshop.version.current")),
      ),
      h("p", { class: "soft" }, moment(created)),
    ),
    note && h("p", {}, note),
    changes.count > 0 &&
      h(
        "ul",
        { class: "soft" },
        lines.map((line) => line && h("li", {}, line)),
      ),
    h(
      "div",
      { class: "row" },
      !current &&
        button(say("workshop.version.restore"), () => restore(desk, id), {
          "data-key": `restore${id}`,
        }),
      button(say("workshop.download"), () => downloadVersion(desk, id), {
        "data-key": `download${id}`,
      }),
    ),
  );
}

/** @param {Desk} desk @param {string} version */
export async function restore(desk, version) {
  if (!(await desk.replace("restore", { version }))) return;
  notify(say("workshop.version.restored", { number: numberOf(desk, version) }));
}

/** @param {Desk} desk @param {string} version */
export async function downloadVersion(desk, version) {
  download(`${desk.state.name} v${numberOf(desk, version)}.xlsx`, await workbook(version));
}

/** @param {Desk} desk @param {string} version */
export function numberOf(desk, version) {
  return desk.state.versions.find(({ id }) => id === version)?.number ?? "?";
}

/** @param {Change} change */
export function changeInWords({ part, id = "", added, field, old, new: now }) {
  if (part === "rules" && field) {
    return `${say(`terms.option.${field}`)}: ${optionValue(field, old)} → ${optionValue(field, now)}`;
  }
  const piece = sentence(say(`workshop.${part}.one`, { id }));
  if (!field) return say(added ? "workshop.change.added" : "workshop.change.removed", { piece });
  if (field === "picture") return say("workshop.change.picture", { piece });
  const shown = (/** @type {unknown} */ value) => {
    if (typeof value === "boolean") return say(value ? "workshop.yes" : "workshop.no");
    if (value && (field === "terrain" || field === "stat")) return say(`terms.${field}.${value}`);
    return String(value ?? say("workshop.nothing"));
  };
  return `${piece}, ${say(`workshop.field.${field}`)}: ${shown(old)} → ${shown(now)}`;
}
