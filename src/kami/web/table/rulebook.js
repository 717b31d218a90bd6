// The rules, in the words of the printed rulebook.

import { api } from "../lib/api.js";
import { openDialog } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { language, loadWords, say } from "../lib/words.js";

/** @typedef {{kind: string, text: string, mark: string | null}} Block */
/** @typedef {{title: string, blocks: Block[]}} Section */

/** @param {string} [game] the id of a game, for its numbers and variants */
export async function openRules(game) {
  await loadWords("rulebook");
  /** @type {Section[]} */
  const sections = await api(`/api/rulebook/${language()}${game ? `?game=${game}` : ""}`);
  const parts = sections.map(({ title, blocks }, index) =>
    h(
      "details",
      { open: index === 0 },
      h("summary", {}, title),
      h("div", { class: "stack" }, blocks.map(paragraph)),
    ),
  );
  openDialog(say("page.rules"), h("div", { class: "rulebook" }, parts), "wide");
}

/** @param {Block} block */
function paragraph({ kind, text, mark }) {
  if (kind === "figure") return null;
  const ours = mark && h("small", { class: "ours" }, say(`rulebook.mark.${mark}`));
  return h(kind === "heading" ? "h3" : "p", { class: kind }, text, " ", ours);
}
