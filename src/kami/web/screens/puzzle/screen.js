// Shows a puzzle on the real table: the rival's slip, the player's one turn, and the verdict.

import * as host from "../../client/host.js";
import { RequestError } from "../../client/host.js";
import { loadTable } from "../../game/art.js";
import { Hud } from "../../hud/hud.js";
import { sound } from "../../hud/sound.js";
import { notePuzzle, progressAt } from "../../storage/puzzles.js";
import { fill, h } from "../../ui/dom.js";
import { pause } from "../../ui/motion.js";
import { masterProgress, setTitle, showScreen } from "../../ui/screens.js";
import { percent, say } from "../../ui/words.js";
import { Controller } from "../play/controller.js";
import { nextPuzzle, puzzlePlace } from "./choosing.js";
import { canBeBettered, comparison, heading, tallyLine, task, whatWentWrong } from "./wording.js";

/** @import { Explained, Setup } from "../../shapes.js" */
/** @import { PuzzleName } from "../../client/host.js" */
/** @import { Action, Offer } from "../../hud/offer.js" */

/** @typedef {Awaited<ReturnType<typeof host.puzzle>>} Shown */

const NO_PAWN = -1;
const FIRST_LOOK = 900; // milliseconds before the rival's turn is played out

/** @param {string} id @param {URLSearchParams} query @param {AbortSignal} signal */
export async function puzzleScreen(id, query, signal) {
  const set = query.get("set") || undefined;
  const setup = await host.setup(set);
  const offered = setup.puzzles.find(({ ids }) => ids.includes(id));
  if (!offered) throw new RequestError(say("puzzles.refused.unknown"), 404);
  const name = { id, set, edition: offered.edition ?? undefined };
  const start = await host.puzzle(name, []);
  if (!signal.aborted) await loadTable(start.state);
  if (!signal.aborted) await new PuzzleScreen(name, setup, start, signal).open();
}

class PuzzleScreen {
  /** @type {string[][]} */
  #moves = [];
  /** @type {Shown["verdict"]} */
  #verdict = null;
  /** @type {Explained | undefined} */
  #answer;
  #isHinted = false;
  #note = h("section", { class: "puzzle-note", "aria-live": "polite" });

  /** @param {PuzzleName} name @param {Setup} setup @param {Shown} start @param {AbortSignal} signal */
  constructor(name, setup, start, signal) {
    this.name = name;
    this.sets = setup.puzzles;
    this.start = start;
    this.signal = signal;
    const menu = () => [this.#replay(), this.#showAnswer("show"), ...this.#next()];
    this.hud = new Hud({ signal, rulesOf: name, title: setup.about.title, menu });
    this.controller = new Controller(
      this.hud,
      {
        play: (_, events) => this.#play(events),
        // A pawn that is picked up dims the rest of the map, so none is at first.
        suggestPawn: () => (this.#moves.length ? undefined : NO_PAWN),
        offer: (_, decision) => this.#offer(decision),
      },
      signal,
    );
    this.hud.element.classList.add("puzzling");
    this.hud.caption.append(this.#note);
    this.hud.notes.append(masterProgress(signal));
  }

  /** Goes on with the try that was left on the table, or else begins. */
  async open() {
    const { moves = [] } = progressAt(this.name.id);
    const shown = moves.length ? await host.puzzle(this.name, moves.flat()) : undefined;
    if (this.signal.aborted) return;
    setTitle(say("puzzles.one"));
    showScreen(this.hud.element);
    if (shown) this.#show(moves, shown);
    else this.controller.request(() => this.#begin());
  }

  async #begin() {
    this.#show([], this.start, this.start.before ?? undefined);
    await pause(FIRST_LOOK, this.signal);
    this.controller.receive(this.start.state);
  }

  /** @param {string[]} events */
  async #play(events) {
    const moves = [...this.#moves, events];
    const shown = await host.puzzle(this.name, moves.flat());
    if (shown.verdict) {
      notePuzzle(this.name.id, shown.verdict.solved ? { end: "solved" } : { helped: true });
      if (shown.verdict.solved && !this.signal.aborted) sound("jig");
    }
    this.#show(moves, shown);
  }

  /** @param {string[][]} moves @param {Shown} shown @param {Explained} [answer] */
  #show(moves, shown, state = shown.verdict?.sequel ?? shown.state, answer = undefined) {
    [this.#moves, this.#verdict, this.#answer] = [moves, shown.verdict, answer];
    notePuzzle(this.name.id, { moves });
    this.#writeNote();
    // The controller takes a state that it has shown for no news, so each is a copy.
    this.controller.receive({ ...state, legal: answer ? [] : state.legal });
  }

  /** Sets a good turn, the player's or the answer, beside the next best. */
  #comparison() {
    const explained = this.#answer ?? this.#verdict?.solved;
    const kind = this.#answer ? "answer" : "solved";
    return explained && { kind, ...comparison(this.start.state.view, explained, kind) };
  }

  #writeNote() {
    const { theme, difficulty, state } = this.start;
    const [verdict, compared] = [this.#verdict, this.#comparison()];
    const hardness = say(`puzzles.difficulty.${difficulty}`);
    this.#note.dataset.stage = compared?.kind ?? (verdict ? "wrong" : "solving");
    if (compared) {
      const title = say(`puzzles.${compared.kind}.title`);
      fill(this.#note, heading(title, say(`puzzles.theme.${theme}.name`), hardness), compared.text);
    } else if (verdict) {
      const title = heading(say("puzzles.wrong.title"), say("puzzles.wrong.imagined"));
      fill(this.#note, title, whatWentWrong(verdict));
    } else {
      const text = this.#isHinted ? say(`puzzles.theme.${theme}.hint`) : task(state.view.mover);
      fill(this.#note, heading(say("puzzles.one"), hardness), h("p", {}, text));
    }
  }

  /** @param {Offer | undefined} decision @returns {Offer} */
  #offer(decision) {
    const [verdict, compared] = [this.#verdict, this.#comparison()];
    if (compared) {
      const better = verdict && canBeBettered(verdict) && { chance: percent(verdict.best_chance) };
      const prompt = verdict ? tallyLine(this.sets, true) : say("puzzles.answer.prompt");
      return {
        ...compared.drawn,
        prompt: better ? say("puzzles.solved.better", better) : prompt,
        actions: [better ? this.#showAnswer() : this.#again(), ...this.#next()],
      };
    }
    if (verdict) {
      const actions = [this.#showAnswer(), { ...this.#again(), primary: true, wakesLate: true }];
      return { prompt: say("puzzles.wrong.prompt"), actions };
    }
    if (!decision) return { prompt: say("puzzles.watch") };
    const { actions = [] } = decision;
    if (actions.some(({ name }) => name === "cancel")) return decision;
    // Every pawn may matter, so a small screen begins with all of them in sight.
    const pawns = Object.values(this.start.state.view.clans).flatMap((clan) => clan.pawns);
    const hasBegun = this.#moves.length > 0 || !!decision.map?.pawn;
    const spokenOf = hasBegun ? undefined : pawns.flatMap(({ at }) => (at ? [at] : []));
    const map = { spokenOf, ...decision.map };
    return { ...decision, map, actions: [...this.#undo(), this.#help(), ...actions] };
  }

  /** @returns {Action[]} */
  #undo() {
    const undo = async () => {
      const moves = this.#moves.slice(0, -1);
      this.#show(moves, moves.length ? await host.puzzle(this.name, moves.flat()) : this.start);
    };
    const [label, run] = [say("table.action.undo"), () => this.controller.request(undo, [])];
    return this.#moves.length ? [{ name: "undo", label, icon: "undo", key: "u", run }] : [];
  }

  /** The hint comes first, and then the answer takes its place. @returns {Action} */
  #help() {
    if (this.#isHinted) return { ...this.#showAnswer(), wakesLate: true };
    const run = () => {
      this.#isHinted = true;
      notePuzzle(this.name.id, { helped: true });
      this.#writeNote();
      this.controller.refresh();
    };
    return { name: "hint", label: say("table.action.hint"), icon: "lamp", key: "h", run };
  }

  /** @param {"show" | "show_short"} label @returns {Action} */
  #showAnswer(label = "show_short") {
    const show = async () => {
      const answer = await host.puzzleAnswer(this.name);
      notePuzzle(this.name.id, { end: "seen" });
      this.#show([], this.start, this.start.state, answer);
    };
    const run = () => this.controller.request(show, []);
    return { name: "answer", label: say(`puzzles.${label}`), run };
  }

  /** @returns {Action} */
  #again() {
    const run = () => this.controller.request(async () => this.#show([], this.start));
    return { name: "again", label: say("puzzles.again"), key: "t", run };
  }

  /** @returns {Action} */
  #replay() {
    const run = () => this.controller.request(() => this.#begin());
    return { name: "replay", label: say("puzzles.replay"), run };
  }

  /** @returns {Action[]} */
  #next() {
    const id = nextPuzzle(this.sets, this.name.id);
    if (!id) return [];
    const run = () => location.assign(puzzlePlace(id, this.name.set));
    const label = say("puzzles.next");
    return [{ name: "next", label, primary: true, wakesLate: true, run }];
  }
}
