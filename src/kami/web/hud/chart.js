// Draws line charts of a game. Each line has its own dashes and ends in its clan's crest.

import { use } from "../game/art.js";
import { CLANS, outcomesOf } from "../game/notation.js";
import { svg } from "../ui/dom.js";
import { say } from "../ui/words.js";

/** @import { Chance, ClanName, LogEntry, View } from "../shapes.js" */

const [WIDTH, HEIGHT] = [340, 140];
const [LEFT, TOP, RIGHT, BOTTOM] = [28, 12, 314, 118];
const MARK = 10; // the radius of a numbered mark

/**
 * Lists each time that a clan scored, with its entry in the log.
 * @param {View} view @param {LogEntry[]} log @param {ClanName} clan
 */
export function gains(view, log, clan) {
  const scored = [undefined, ...log].flatMap((entry) =>
    outcomesOf(entry ?? { outcomes: view.set_up }, "points").map((gain) => ({ ...gain, entry })),
  );
  return scored.filter((gain) => gain.clan === clan);
}

/** Charts both scores, round by round. @param {View} view @param {LogEntry[]} log */
export function scoreChart(view, log) {
  const lines = CLANS.map((clan) => {
    const steps = gains(view, log, clan).map(({ entry, score }) => [entry?.round ?? 0, score]);
    return { clan, steps, score: view.clans[clan].score };
  });
  const scores = lines.flatMap(({ steps }) => steps.map(([, score]) => score));
  const [low, high] = [Math.min(0, ...scores), Math.ceil(Math.max(1, ...scores) / 10) * 10];
  const rounds = Math.max(1, view.round);
  const x = (/** @type {number} */ round) => LEFT + ((RIGHT - LEFT) * round) / rounds;
  const y = (/** @type {number} */ score) =>
    BOTTOM - ((BOTTOM - TOP) * (score - low)) / (high - low);
  const close = Math.abs(y(lines[0].score) - y(lines[1].score)) < 14;
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": say("table.end.chart"),
    },
    [...new Set([low, high / 2, high])].map((score) => [
      svg("path", { class: "grid", d: `M${LEFT} ${y(score)}H${RIGHT}` }),
      svg("text", { x: LEFT - 5, y: y(score) + 4, "text-anchor": "end" }, score),
    ]),
    svg("text", { x: LEFT, y: HEIGHT - 5 }, say("table.end.chart")),
    svg(
      "text",
      { x: RIGHT, y: HEIGHT - 5, "text-anchor": "end" },
      say("table.round", { round: rounds }),
    ),
    lines.map(({ clan, steps, score }, order) => {
      const path = steps.map(([round, points]) => `H${x(round)}V${y(points)}`).join("");
      return [
        svg("path", { class: `line ${clan}`, d: `M${LEFT} ${y(0)}${path}H${RIGHT}` }),
        use(`crest-${clan}`, [RIGHT - 4 + (close ? order * 13 : 0), y(score) - 8, 16, 16]),
      ];
    }),
  );
}

/**
 * Charts the chances of winning. Red fills the chart from below, and blue from above.
 * @param {number} length This is the length of the log.
 */
export function chancesChart(length) {
  const x = (/** @type {number} */ index) => (WIDTH * index) / Math.max(1, length);
  const y = (/** @type {number} */ red) => HEIGHT * (1 - red);
  const [redArea, blueArea, line, marker] = ["area red", "area blue", "line", "marker"].map(
    (name) => svg("path", { class: name }),
  );
  const numbers = svg("g", {});
  const element = svg(
    "svg",
    {
      class: "chart chances",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": say("table.review.chart"),
    },
    redArea,
    blueArea,
    svg("path", { class: "grid", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    line,
    use("crest-blue", [4, 4, 20, 20]),
    use("crest-red", [4, HEIGHT - 24, 20, 20]),
    marker,
    numbers,
  );
  /**
   * @param {Chance[]} chances
   * @param {Chance[]} slips These points get a numbered mark.
   * @param {boolean} isWhole Until it is, the chart ends at its last point.
   */
  function draw(chances, slips, isWhole) {
    const points = chances.map(({ index, red }) => `L${x(index)} ${y(red)}`).join("");
    const curve = `M0 ${y(chances[0]?.red ?? 0.5)}${points}${isWhole ? `H${WIDTH}` : ""}`;
    redArea.setAttribute("d", `${curve}V${HEIGHT}H0z`);
    blueArea.setAttribute("d", `${curve}V0H0z`);
    line.setAttribute("d", curve);
    const marks = slips.map(({ index, red }, order) => {
      const at = [inside(x(index), WIDTH), inside(y(red), HEIGHT)];
      return svg(
        "g",
        { class: "slip-mark", transform: `translate(${at})` },
        svg("circle", { r: MARK }),
        svg("text", {}, order + 1),
      );
    });
    numbers.replaceChildren(...marks);
  }
  return {
    element,
    draw,
    mark: (/** @type {number} */ index) => marker.setAttribute("d", `M${x(index)} 0V${HEIGHT}`),
  };
}

/** Keeps a mark clear of the chart's edges. @param {number} at @param {number} size */
const inside = (at, size) => Math.min(Math.max(at, MARK + 1), size - MARK - 1);
