// Draws the controls' small signs, as strokes on a grid of 24.

import { svg } from "./dom.js";

const STROKES = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  first: "M17 5l-7 7 7 7M6 5v14",
  last: "M7 5l7 7-7 7M18 5v14",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  close: "M6 6l12 12M18 6L6 18",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  lamp: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  menu: "M4 6h16M4 12h16M4 18h16",
  message: "M4 5h16v11h-9l-4 4v-4H4z",
  minus: "M5 12h14",
  plus: "M5 12h14M12 5v14",
  scroll: "M6 3h12v18H6zM9.5 8h5M9.5 12h5M9.5 16h3",
  send: "M4 12h15M13 5l7 7-7 7",
  tick: "M5 13l5 5 9-12",
  turn: "M19 12a7 7 0 1 1-3-5.7M17 2v5h-5",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
};

/** @typedef {keyof typeof STROKES} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: STROKES[name] }),
  );
}
