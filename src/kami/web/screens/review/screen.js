// Shows a finished game step by step, with both hands open and master's opinion beside it.

import { RequestError } from "../../client/host.js";
import { loadTable } from "../../game/art.js";
import { clanName } from "../../game/clans.js";
import { cellsOf } from "../../game/notation.js";
import { revealed } from "../../hud/battle.js";
import { Hud } from "../../hud/hud.js";
import { playerName, tell } from "../../hud/wording/sentences.js";
import { adviceToTry } from "../../storage/advice.js";
import { noteHelp } from "../../storage/ladder.js";
import { connect, keepSeat, sitDown } from "../../storage/seats.js";
import { attempt, notify } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { sleep } from "../../ui/motion.js";
import { masterProgress, offlineNote, showScreen } from "../../ui/screens.js";
import { percent, say } from "../../ui/words.js";
import { companyOf } from "../play/controller.js";
import { saving } from "../play/game-menu.js";
import { momentIn } from "../play/hint.js";
import { nextSteps, rematchActions } from "../play/rematch.js";
import { mistakeOffer } from "./mistake.js";
import { Verdict } from "./verdict.js";

/** @import { Mistake, View } from "../../shapes.js" */
/** @import { GameConnection } from "../../client/host.js" */
/** @import { Action } from "../../hud/offer.js" */

const ASK_EVERY = 200; // milliseconds

/**
 * @param {string} id
 * @param {URLSearchParams} query Its `review` may say after how many events to open the game.
 * @param {AbortSignal} signal
 */
export async function reviewScreen(id, query, signal) {
  const connection = await connect(id, signal);
  if (!signal.aborted) await loadTable(connection.state);
  if (signal.aborted) return;
  if (!connection.state.result) return location.replace(`#/game/${id}`);
  const review = new ReviewScreen(connection);
  if (connection.state.can.chat) followFriend(review.hud, connection);
  const { length } = connection.state.log;
  const wanted = Number(query.get("review")?.match(/^\d+$/)?.[0] ?? length);
  await Promise.all([review.study(), review.goTo(Math.min(wanted, length))]);
}

/**
 * Shows a friend's messages, and their answer to a rematch, during the review.
 * @param {Hud} hud @param {GameConnection} connection
 */
function followFriend(hud, connection) {
  const next = nextSteps((state) => rematchActions(connection, state));
  const known = connection.state.rematch;
  let { version } = connection.state;
  hud.caption.append(next.element);
  connection.watch((state) => {
    const { rematch, messages, players, clan } = state;
    // A rematch that had already begun when the review opened is not announced.
    next.element.hidden = !rematch || rematch.declined || !!known?.id;
    next.show(state);
    const last = messages.at(-1);
    if (last && last.number > version && last.clan !== clan) {
      notify(`${playerName(players, last.clan)}: ${last.text}`);
    }
    version = state.version;
  });
}

class ReviewScreen {
  /** The position to show comes after this many events. */
  #index = 0;
  #fetching = false;
  /** This is the position on the table, with what master knew of it. @type {{view: View, index: number, known: string} | undefined} */
  #shown;

  /** @param {GameConnection} connection */
  constructor(connection) {
    const { signal, state } = connection;
    const { log, view, id, title } = state;
    const told = log.flatMap((entry, index) => (tell(view, entry) ? [index + 1] : []));
    const start = log.findIndex((entry) => entry.clan);
    const back = {
      name: "back",
      label: say("table.review.back"),
      run: () => location.assign(`#/game/${id}`),
    };
    this.connection = connection;
    /** These are the positions worth stopping at. */
    this.stops = [...new Set([start < 0 ? log.length : start, ...told, log.length])];
    this.hud = new Hud({ signal, game: id, title, menu: () => [back, saving(connection)] });
    this.slider = h("input", {
      type: "range",
      max: this.stops.length - 1,
      "aria-label": say("table.review.position"),
      oninput: (event) => attempt(() => this.goTo(this.stops[event.target.value])),
    });
    this.verdict = new Verdict(log, companyOf(state).you, {
      near: (index) =>
        attempt(() => this.goTo(this.stops.find((stop) => stop >= index) ?? log.length)),
      slip: (index) => {
        this.hud.toggleLog(false);
        return this.goTo(index);
      },
    });
    this.hud.aside.append(this.verdict.element, this.slider);
    this.hud.notes.append(offlineNote(connection));
    this.hud.element.classList.add("reviewing");
    showScreen(this.hud.element);
  }

  /**
   * Shows a position. If several are asked for faster than they come, only the last is shown.
   * @param {number} wanted
   */
  async goTo(wanted) {
    this.#index = wanted;
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      let index;
      do {
        index = this.#index;
        this.#show((await this.connection.position(index)).view, index);
      } while (index !== this.#index);
    } finally {
      this.#fetching = false;
    }
  }

  /** @param {View} view @param {number} index */
  #show(view, index) {
    const { state } = this.connection;
    const entry = state.log[index - 1];
    const [slip, red] = [this.verdict.slipAt(index), this.verdict.redChanceAt(index)];
    this.#shown = { view, index, known: this.#knownOf(index) };
    const odds =
      red === undefined
        ? ""
        : say("table.review.odds", {
            red_chance: percent(red),
            blue_chance: 100 - percent(red),
            red_label: clanName("red"),
            blue_label: clanName("blue"),
          });
    const end = index === state.log.length;
    const told = end
      ? say("table.review.end")
      : (entry && tell(view, entry)) || say("table.review.start");
    this.hud.show(view, { ...companyOf(state), apart: false }, state.log, index);
    const offer = slip
      ? mistakeOffer(view, slip)
      : {
          prompt: `${told} ${end ? "" : odds}`,
          overlay: entry?.battle && revealed(view, entry.battle),
          map: { spokenOf: entry && cellsOf(entry) },
        };
    const steps = this.#steps();
    const keys = Object.fromEntries(steps.flatMap(({ key, run }) => (key ? [[key, run]] : [])));
    // Beside the tile in hand, a phone has room for only three buttons.
    const few = steps.filter(({ name }) => name === "chart" || name === "forward");
    this.hud.offer({ ...offer, keys, actions: slip ? [...few, this.#retry(slip)] : steps });
    this.hud.board.pointOut(entry?.at && !slip && !end ? [entry.at] : []);
    this.slider.value = String(this.stops.findLastIndex((stop) => stop <= this.#index));
    this.verdict.chart.mark(index);
  }

  /** Sums up what the table says of a position on master's word. @param {number} index */
  #knownOf(index) {
    if (index === this.connection.state.log.length) return "";
    return this.verdict.slipAt(index) ? "slip" : String(this.verdict.redChanceAt(index));
  }

  /** @param {Mistake} slip @returns {Action} */
  #retry({ index, best_line: line, best_chance: chance, reason }) {
    const run = async () => {
      const { id, log } = this.connection.state;
      const seat = await this.connection.retry(index);
      noteHelp(seat.id);
      adviceToTry.set(seat.id, { line, reason, chance, ...momentIn(log, index), reviewed: id });
      if (this.connection.signal.aborted) return keepSeat(seat);
      // The browser's own Back then returns to this choice too.
      history.replaceState(null, "", `#/game/${id}?review=${index}`);
      sitDown(seat);
    };
    return { name: "retry", label: say("table.review.retry"), key: "t", primary: true, run };
  }

  /** @returns {Action[]} */
  #steps() {
    const { stops } = this;
    /** @type {(name: "first" | "back" | "forward" | "last", key: string, to: () => number | undefined) => Action} */
    const step = (name, key, to) => ({
      name,
      icon: name,
      label: say(`table.review.step.${name}`),
      key,
      run: () => void attempt(() => this.goTo(to() ?? this.#index)),
    });
    return [
      { name: "chart", label: say("table.review.open"), run: () => this.hud.toggleLog() },
      step("first", "Home", () => stops[0]),
      step("back", "ArrowLeft", () => stops.findLast((stop) => stop < this.#index)),
      step("forward", "ArrowRight", () => stops.find((stop) => stop > this.#index)),
      step("last", "End", () => stops.at(-1)),
    ];
  }

  /** Shows what master finds, until it has gone through the whole game. */
  async study() {
    const { signal } = this.connection;
    this.verdict.showStudying(masterProgress(signal));
    try {
      // If the server has restarted, asking again begins an unfinished review anew.
      while (!signal.aborted) {
        const answer = await this.connection.review();
        this.verdict.show(answer);
        const shown = this.#shown;
        if (shown && shown.known !== this.#knownOf(shown.index)) {
          this.#show(shown.view, shown.index);
        }
        if (answer.review) return;
        await sleep(ASK_EVERY, signal);
      }
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      this.verdict.showFailure(error.message, () => this.study());
    }
  }
}
