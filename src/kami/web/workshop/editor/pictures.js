// The buttons that give a piece, or the back of the cards, a designer's own picture.

import { workshop } from "../../client/host.js";
import { button } from "../../ui/controls.js";
import { say } from "../../ui/words.js";
import { fileButton, fitted } from "../sets/files.js";

/**
 * @param {import("./open-set.js").OpenSet} openSet
 * @param {(picture: string) => void} onChange with its name, or "" once it is removed
 */
export function pictureButtons(openSet, onChange) {
  const upload = async (/** @type {File} */ file) => {
    const fit = await fitted(file, openSet.form.most.picture);
    onChange((await workshop.addPicture(openSet.id, fit)).picture);
  };
  const choose = fileButton(say("workshop.picture.choose"), { accept: "image/*" }, ([file]) =>
    openSet.during(upload(file)),
  );
  const clear = () => {
    onChange("");
    choose.querySelector("input")?.focus();
  };
  const remove = button(say("workshop.picture.remove"), clear, { class: "button quiet" });
  return { choose, remove };
}
