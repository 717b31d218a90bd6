// Puts a screen in the window.

import { engineLoaded } from "./seats.js";
import { fill, h } from "./dom.js";
import { masthead } from "./masthead.js";
import { say } from "./words.js";

/** @import { Child } from "./dom.js" */

const stage = h("div", { class: "stage" });
document.body.prepend(stage);

/** @param {Child[]} content */
export function showScreen(...content) {
  fill(stage, content);
  scrollTo(0, 0);
}

/** @param {string} [news] goes before the game's name */
export function setTitle(news) {
  document.title = news ? `${news} · Kami no Jitsu` : "Kami no Jitsu";
}

/** One panel in front of the landscape. @param {string} title @param {Child[]} content */
export function showPanel(title, ...content) {
  const panel = h("div", { class: "panel stack" }, h("h1", {}, title), content);
  showScreen(masthead("play"), h("main", { class: "landscape alone" }, panel));
}

/** A line and a bar that show the engine loading, and go when it has. @param {AbortSignal} signal */
export function engineProgress(signal) {
  const bar = h("progress", { max: 1, value: 0 });
  const element = h("label", { class: "engine soft", hidden: true }, say("page.engine"), bar);
  const loaded = engineLoaded((progress) => {
    element.hidden = false;
    bar.value = progress;
  }, signal).finally(() => element.remove());
  return { element, loaded };
}

/** Waits behind a progress bar if the engine is still loading. @param {AbortSignal} signal */
export function waitForEngine(signal) {
  const { element, loaded } = engineProgress(signal);
  const slow = setTimeout(() => signal.aborted || showPanel(say("page.one_moment"), element), 400);
  return loaded.finally(() => clearTimeout(slow));
}
