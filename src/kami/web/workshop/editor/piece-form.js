// The form for one tile or card, with its drawing.

import { workshop } from "../../client/host.js";
import { button, choice, field } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { markFaults, sentence, stepper } from "../../ui/fields.js";
import { say } from "../../ui/words.js";
import { fileButton, fitted } from "../sets/files.js";
import { tick } from "./fields.js";

/** @import { OpenSet } from "./open-set.js" */
/** @import { DraftPiece, PiecePart, Typed } from "../../shapes.js" */

/** @param {OpenSet} openSet @param {PiecePart} part @param {DraftPiece} piece @param {AbortSignal} signal */
export function pieceForm(openSet, part, piece, signal) {
  const domains = openSet.form.fields[part];
  const label = (/** @type {string} */ name) => say(`workshop.field.${name}`);
  const change = (/** @type {DraftPiece} */ values) => {
    Object.assign(piece, values);
    openSet.edited();
  };

  /** @param {"id" | "name" | "text"} name */
  const text = (name) => {
    const value = String(piece[name] ?? "");
    const oninput = (/** @type {any} */ event) => change({ [name]: event.target.value });
    const common = { maxlength: openSet.form.most[name], autocomplete: "off", oninput };
    // An <input> would drop the line breaks that a spreadsheet's name has.
    const inLines = name === "text" || value.includes("\n");
    return field(
      label(name),
      inLines ? h("textarea", { ...common, rows: 2 }, value) : h("input", { ...common, value }),
    );
  };
  const number = (/** @type {string} */ name) =>
    stepper(label(name), piece[name], domains[name], (value) => change({ [name]: value }));
  /** @param {string} name @param {(value: Typed) => void} [onChoose] */
  const words = (name, onChoose = (value) => change({ [name]: value })) => {
    const { words = [], optional } = domains[name];
    /** @type {[string, string][]} */
    const options = words.map((word) => [word, sentence(say(`terms.${name}.${word}`))]);
    if (optional) options.unshift(["", say("workshop.no_stat")]);
    return choice(
      name,
      label(optional ? "changed_stat" : name),
      options,
      String(piece[name] ?? ""),
      (word) => onChoose(word || null),
    );
  };
  const chooseStat = (/** @type {Typed} */ stat) => {
    change({ stat, change: stat ? piece.change || 1 : 0 });
    /** @type {HTMLInputElement} */ (controls.change.querySelector("input")).value = String(
      piece.change,
    );
  };

  /** @type {Record<string, HTMLElement>} */
  const own =
    part === "tiles"
      ? {
          terrain: words("terrain"),
          coast: tick(label("coast_help"), piece.coast === true, (coast) => change({ coast })),
          points: number("points"),
          rounds: number("rounds"),
          stat: words("stat", chooseStat),
          change: number("change"),
        }
      : { bonus: number("bonus"), stat: words("stat") };
  /** @type {Record<string, HTMLElement>} */
  const controls = {
    id: text("id"),
    count: number("count"),
    ...own,
    name: text("name"),
    text: text("text"),
    picture: h("div", { class: "row" }),
  };
  for (const [name, control] of Object.entries(controls)) {
    control.dataset.field = name;
    if (name in domains) control.title = say(`workbook.${part}.${name}`);
  }

  const removePicture = button(
    say("workshop.picture.remove"),
    () => {
      change({ picture: null });
      controls.picture.querySelector("input")?.focus();
    },
    { class: "button quiet" },
  );
  const upload = async (/** @type {File} */ file) =>
    change(await workshop.addPicture(openSet.id, await fitted(file, openSet.form.most.picture)));
  const choosePicture = fileButton(
    say("workshop.picture.choose"),
    { accept: "image/*" },
    ([file]) => openSet.during(upload(file)),
  );
  fill(controls.picture, choosePicture, removePicture);

  const image = h("img", { alt: say("workshop.preview") });
  const update = () => {
    const src = workshop.drawingOf(part, piece);
    if (image.getAttribute("src") !== src) image.src = src;
    removePicture.hidden = !piece.picture;
    if (controls.change) controls.change.hidden = !piece.stat && !piece.change;
    if (openSet.unsaved) return; // the faults are still those of what was there before
    const index = openSet.draft[part].indexOf(piece);
    const faults = [...openSet.state.faults, ...openSet.state.unprintable].filter(
      (f) => f.part === part && f.index === index,
    );
    for (const [name, control] of Object.entries(controls)) {
      markFaults(
        control,
        faults.filter((f) => f.field === name).map((f) => f.text),
      );
    }
  };
  openSet.addEventListener("change", update, { signal });
  update();
  return h("div", { class: `piece-form ${part}` }, image, Object.values(controls));
}
