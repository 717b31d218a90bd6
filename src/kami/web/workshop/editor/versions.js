// The versions that were kept of a set, and what changed in each.

import { workshop } from "../../client/host.js";
import { button, confirm, field, notify } from "../../ui/controls.js";
import { download, fill, h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { moment } from "../controls.js";
import { setChooser, tellReading } from "../sets/files.js";
import { changeInWords } from "./changes.js";
import { question } from "./open-set.js";
import { openSharing } from "./sharing.js";

/** @import { OpenSet } from "./open-set.js" */
/** @import { VersionView } from "../../shapes.js" */

/** @param {OpenSet} openSet @param {AbortSignal} signal */
export function versionsTab(openSet, signal) {
  const list = h("ol", { class: "stack entries" });
  const draw = () =>
    fill(
      list,
      openSet.state.unfinished.map((draft) => unfinished(openSet, draft)),
      openSet.state.versions.map((version) => entry(openSet, version)),
    );
  openSet.addEventListener("change", draw, { signal });
  draw();
  return h(
    "div",
    { class: "beside first" },
    h("div", { class: "stack" }, keeping(openSet), trip(openSet), removal(openSet)),
    list,
  );
}

/** @param {OpenSet} openSet */
function keeping(openSet) {
  const note = h("input", { maxlength: openSet.form.most.text, autocomplete: "off" });
  const keep = async () => {
    notify(
      say("workshop.version.kept", {
        number: numberOf(openSet, await openSet.version(note.value)),
      }),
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

/** @param {OpenSet} openSet */
function trip(openSet) {
  const upload = async (/** @type {object} */ files) => {
    await openSet.replace({ files });
    tellReading(openSet.state);
  };
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, say("workshop.upload.title")),
    h("p", { class: "soft" }, say("workshop.upload.help")),
    setChooser(say("workshop.upload.button"), "button", openSet.form.most.file, upload),
  );
}

/** @param {OpenSet} openSet */
function removal(openSet) {
  const remove = async () => {
    if (!(await confirm(question("delete", { name: openSet.state.name })))) return;
    await workshop.deleteSet(openSet.id);
    location.hash = "/";
  };
  return button(say("workshop.delete_set"), remove, { class: "button quiet danger" });
}

/** @param {OpenSet} openSet @param {import("../../shapes.js").UnfinishedDraft} draft */
function unfinished(openSet, { id, created }) {
  const open = () => openSet.replace({ version: id });
  return h(
    "li",
    { class: "panel stack entry" },
    h(
      "div",
      {},
      h("h2", {}, say("workshop.version.unfinished")),
      h("p", { class: "soft" }, moment(created)),
    ),
    h("p", {}, say("workshop.version.unfinished_help")),
    h(
      "div",
      { class: "row" },
      button(say("workshop.version.restore"), open, { "data-key": `restore${id}` }),
    ),
  );
}

/** @param {OpenSet} openSet @param {VersionView} version */
function entry(openSet, { id, number, note, created, changes }) {
  const current = id === openSet.state.version;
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
      h(
        "p",
        { class: "soft" },
        moment(created),
        changes.base && ` · ${say("workshop.version.base", { number: changes.base })}`,
      ),
    ),
    note && h("p", { class: "lines" }, note),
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
        button(say("workshop.version.restore"), () => restore(openSet, id), {
          "data-key": `restore${id}`,
        }),
      button(say("workshop.download"), () => downloadVersion(openSet, id), {
        "data-key": `download${id}`,
      }),
      button(say("workshop.share.button"), () => openSharing(id, number), {
        "data-key": `share${id}`,
      }),
    ),
  );
}

/** @param {OpenSet} openSet @param {string} version */
export async function restore(openSet, version) {
  await openSet.replace({ version });
  notify(say("workshop.version.restored", { number: numberOf(openSet, version) }));
}

/** @param {OpenSet} openSet @param {string} version */
export async function downloadVersion(openSet, version) {
  download(
    `${openSet.state.name} v${numberOf(openSet, version)}.xlsx`,
    await workshop.workbook(version),
  );
}

/** @param {OpenSet} openSet @param {string} version */
export function numberOf(openSet, version) {
  return openSet.state.versions.find(({ id }) => id === version)?.number ?? "?";
}
