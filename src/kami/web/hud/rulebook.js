// The rules, in the words and pictures of the printed rulebook.

import { api } from "../client/http.js";
import { openDialog } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { language, loadWords, say } from "../ui/words.js";

/** @typedef {{kind: string, text: string, mark: string | null, figure?: string}} Block */
/** @typedef {{title: string, blocks: Block[]}} Section */

/** @param {string} [game] the id of a game, for its numbers and variants */
export async function openRules(game) {
  const address = (file = "") => `/api/rulebook/${language()}${file}${game ? `?game=${game}` : ""}`;
  /** @type {[Section[], void]} */
  const [sections] = await Promise.all([api(address()), loadWords("rulebook")]);
  // In the middle of a game the summary is what is wanted, and the book has it last.
  if (game) sections.unshift(...sections.splice(-1));
  const parts = sections.map(({ title, blocks }, index) =>
    h(
      "details",
      { open: index === 0 },
      h("summary", {}, title),
      h(
        "div",
        { class: "stack" },
        blocks.map((block) => paragraph(block, address)),
      ),
    ),
  );
  openDialog(say("page.rules"), h("div", { class: "rulebook" }, parts), "wide");
}

/** @param {Block} block @param {(file: string) => string} address */
function paragraph({ kind, text, mark, figure }, address) {
  if (figure) {
    const image = h("img", { loading: "lazy", src: address(`/${figure}.svg`), alt: "" });
    return h("figure", {}, image, h("figcaption", {}, text));
  }
  const ours = mark && h("small", { class: "ours" }, say(`rulebook.mark.${mark}`));
  return h(kind === "heading" ? "h3" : "p", { class: kind }, text, " ", ours);
}
