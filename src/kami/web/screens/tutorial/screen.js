// The tutorial: a short scripted game on the real engine. The server stores none of it.

import * as host from "../../client/host.js";
import { RequestError } from "../../client/host.js";
import { Hud } from "../../hud/hud.js";
import { sound } from "../../hud/sound.js";
import { loadArt } from "../../ui/art.js";
import { h, redraw } from "../../ui/dom.js";
import { same } from "../../ui/notation.js";
import { showScreen } from "../../ui/screens.js";
import { sitDown } from "../../ui/seats.js";
import { recall, remember } from "../../ui/storage.js";
import { say } from "../../ui/words.js";
import { Controller } from "../play/controller.js";
import { sharedSet } from "../start/offered-set.js";
import { LESSONS, RULES, START, STEPS } from "./lessons.js";

/** @import { State } from "../../client/host.js" */
/** @import { Offer } from "../../hud/hud.js" */

/**
 * How far the learner is: the step, every event so far, and the learner's own in this step.
 * @typedef {{n: number, played: string[], begun: string[]}} Progress
 */

/** @type {Progress} */
const BEGINNING = { n: 0, played: START, begun: [] };

/** @type {(played: string[], tried?: string[]) => Promise<State>} */
const replay = (events, tried = []) =>
  host.sandbox({ format: 1, rules: RULES, events }, "red", tried);

/** @param {AbortSignal} signal @returns {Promise<void>} */
export async function tutorialScreen(signal) {
  let progress = recall("tutorial", BEGINNING);

  /** A state's `n` is the step that it stands at. @type {(n: number, events: string[]) => Promise<void>} */
  const play = async (n, events) => {
    const { name, accepts, completes, sequel } = STEPS[n];
    const begun = [...progress.begun, ...events];
    const done = completes(begun);
    const added = done ? [...events, ...sequel] : events;
    // What the rules forbid is refused here in their own words.
    const state = await replay(progress.played, added);
    if (!accepts(begun))
      throw new RequestError(say("tutorial.not_now", { task: say(`tutorial.${name}.task`) }), 400);
    const played = [...progress.played, ...added];
    progress = done ? { n: n + 1, played, begun: [] } : { n, played, begun };
    remember("tutorial", progress);
    controller.receive(narrowed(state, progress));
  };

  const first = await replay(progress.played);
  if (!signal.aborted) await loadArt(first.art);
  if (signal.aborted) return;
  const again = () => {
    remember("tutorial", BEGINNING);
    location.reload();
  };
  const menu = () => [{ name: "again", label: say("tutorial.again"), run: again }];
  const hud = new Hud({ signal, menu });
  const lesson = h("section", { class: "lesson", "aria-live": "polite" });
  const settled = (/** @type {State} */ state) => {
    redraw(lesson, state.n, () => teaching(state.n));
    if (!state.result) return;
    hud.board.dance(state.result.winner);
    sound("jig");
    signal.addEventListener("abort", () => remember("tutorial", BEGINNING));
  };
  /** @type {Controller} */
  const controller = new Controller(
    hud,
    {
      play,
      offer: (state, decision) => offer(state, decision, progress),
      suggestPawn: ({ routes }) => (progress.begun.length ? routes[0]?.pawn : undefined),
      settled,
    },
    signal,
  );
  hud.caption.append(lesson);
  showScreen(hud.element);
  controller.receive(narrowed(first, progress));
}

/** The state with only the choices, and the pawn, that the step is about. @param {State} state @param {Progress} progress @returns {State} */
function narrowed(state, { n, begun }) {
  const accepts = (/** @type {string[]} */ events) => STEPS[n].accepts([...begun, ...events]);
  const pawn = state.routes.find((route) => accepts(route.events))?.pawn;
  const routes = state.routes.filter((route) => route.pawn === pawn);
  const legal = state.legal.filter((event) => accepts([event]));
  return { ...state, n, legal, routes, warnings: {} };
}

/** @param {number} n */
function teaching(n) {
  const { lesson, name } = STEPS[n] ?? { lesson: "end", name: "end" };
  const number = LESSONS.indexOf(lesson) + 1;
  const count = number > 0 && h("small", {}, say("tutorial.count", { number, of: LESSONS.length }));
  return [
    h("h2", {}, say(`tutorial.lesson.${lesson}`), count),
    h("p", {}, say(`tutorial.${name}.text`)),
  ];
}

/** @param {State} state @param {Offer | undefined} decision @param {Progress} progress @returns {Offer} */
function offer({ n, legal, routes }, decision, { begun }) {
  if (!decision) return farewell();
  const ends = ["end-turn", "go-on"];
  const actions = decision.actions?.filter(
    ({ name }) => legal.includes("done") || !ends.includes(name),
  );
  // Of all that the pawn can reach, only the lesson's goal is lit.
  const astray = routes.filter((route) => !STEPS[n].completes([...begun, ...route.events]));
  const marks = decision.map?.marks?.filter(({ at }) => !astray.some(({ to }) => same(to, at)));
  const prompt = say(`tutorial.${STEPS[n].name}.task`);
  return { ...decision, prompt, actions, map: { ...decision.map, marks } };
}

/** @returns {Offer} */
function farewell() {
  const start = async () => sitDown(await host.newGame({ opponent: "novice", set: sharedSet() }));
  return {
    prompt: say("tutorial.end.task"),
    urgent: true,
    actions: [
      { name: "leave", label: say("table.menu.leave"), run: () => location.assign("#/") },
      { name: "first-game", label: say("tutorial.end.play"), primary: true, run: start },
    ],
  };
}
