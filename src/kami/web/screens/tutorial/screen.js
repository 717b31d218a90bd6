// The tutorial: a short scripted game on the real engine. The server stores none of it.

import * as host from "../../client/host.js";
import { RequestError } from "../../client/host.js";
import { Hud } from "../../hud/hud.js";
import { sound } from "../../hud/sound.js";
import { loadArt } from "../../ui/art.js";
import { fill, h } from "../../ui/dom.js";
import { showScreen } from "../../ui/screens.js";
import { sitDown } from "../../ui/seats.js";
import { say } from "../../ui/words.js";
import { Controller } from "../play/controller.js";
import { LESSONS, RULES, START, STEPS } from "./lessons.js";

/** @import { State } from "../../client/host.js" */
/** @import { Offer } from "../../hud/hud.js" */

/** @param {AbortSignal} signal */
export async function tutorialScreen(signal) {
  let played = START;

  /** @type {(events: string[]) => Promise<State>} */
  const replay = (events) => host.sandbox({ format: 1, rules: RULES, events }, "red");

  /** A state's `n` is the step that it stands at. @type {(n: number, events: string[]) => Promise<void>} */
  const play = async (n, events) => {
    const { name, accepts, sequel } = STEPS[n];
    const wanted = accepts(events);
    const next = [...played, ...events, ...(wanted ? sequel : [])];
    // What the rules forbid is refused here in their own words.
    const state = await replay(next);
    if (!wanted)
      throw new RequestError(say("tutorial.not_now", { task: say(`tutorial.${name}.task`) }), 400);
    played = next;
    controller.receive(narrowed(state, n + 1));
  };

  const first = await replay(played);
  if (!signal.aborted) await loadArt(first.art);
  if (signal.aborted) return;
  const hud = new Hud({ signal });
  const lesson = h("section", { class: "lesson", "aria-live": "polite" });
  const settled = (/** @type {State} */ state) => {
    fill(lesson, teaching(state.n));
    if (!state.result) return;
    hud.board.dance(state.result.winner);
    sound("jig");
  };
  /** @type {Controller} */
  const controller = new Controller(hud, { play, offer, settled }, signal);
  hud.notes.append(lesson);
  showScreen(hud.element);
  controller.receive(narrowed(first, 0));
}

/** The state with only the choices that the step is about. @param {State} state @param {number} n @returns {State} */
function narrowed(state, n) {
  const accepts = STEPS[n]?.accepts ?? (() => false);
  const routes = state.routes.filter((route) => accepts(route.events));
  const legal = state.legal.filter((event) => accepts([event]) || routes[0]?.events[0] === event);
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

/** @param {State} state @param {Offer | undefined} decision @returns {Offer} */
function offer({ n, legal }, decision) {
  if (!decision) return farewell();
  const ends = ["end-turn", "go-on"];
  const actions = decision.actions?.filter(
    ({ name }) => legal.includes("done") || !ends.includes(name),
  );
  return { ...decision, prompt: say(`tutorial.${STEPS[n].name}.task`), actions };
}

/** @returns {Offer} */
function farewell() {
  const start = async () => sitDown(await host.newGame({ opponent: "novice" }));
  return {
    prompt: say("tutorial.end.task"),
    urgent: true,
    actions: [
      { name: "leave", label: say("table.menu.leave"), run: () => location.assign("#/") },
      { name: "first-game", label: say("tutorial.end.play"), primary: true, run: start },
    ],
  };
}
