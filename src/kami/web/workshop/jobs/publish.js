// What a set says of itself, and the site that is made of it.

import { workshop } from "../../client/host.js";
import { attempt, field } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";
import { megabytes } from "../editor/fields.js";
import { jobList } from "./jobs.js";

/** @import { OpenSet } from "../editor/open-set.js" */

/** @param {OpenSet} openSet @param {AbortSignal} signal */
export function publishTab(openSet, signal) {
  const first = h("p", { class: "download", hidden: true });
  const tellOfDownload = () =>
    attempt(async () => {
      const { download } = await workshop.publishing();
      first.textContent = say("workshop.publish.download", { size: megabytes(download) });
      first.hidden = !download;
    });
  const jobs = jobList(openSet, ["publish"], signal, tellOfDownload);
  tellOfDownload();
  const form = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, say("workshop.publish.title")),
    h("p", { class: "soft" }, say("workshop.publish.help")),
    Object.entries(openSet.form.about).map(([name, most]) => aboutField(openSet, name, most)),
    first,
    jobs.starter("publish", () => ({})),
  );
  return h("div", { class: "beside first" }, form, jobs.element);
}

/** @param {OpenSet} openSet @param {string} name @param {number} maxlength */
function aboutField(openSet, name, maxlength) {
  const value = openSet.draft.about[name] ?? "";
  const oninput = (/** @type {any} */ event) => {
    openSet.draft.about[name] = event.target.value;
    openSet.edited();
  };
  const common = { name, maxlength, oninput, autocomplete: "off" };
  return field(
    say(`workshop.about.${name}`),
    name === "note"
      ? h("textarea", { ...common, rows: 4 }, value)
      : h("input", { ...common, value }),
  );
}
