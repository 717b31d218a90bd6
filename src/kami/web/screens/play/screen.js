// A game at the table, for a player or a spectator.

import * as host from "../../client/host.js";
import { Hud } from "../../hud/hud.js";
import { advise, tellResult } from "../../hud/sentences.js";
import { sound } from "../../hud/sound.js";
import { loadArt } from "../../ui/art.js";
import { attempt, confirm } from "../../ui/controls.js";
import { download, h } from "../../ui/dom.js";
import { pause } from "../../ui/motion.js";
import { masterProgress, setTitle, showScreen } from "../../ui/screens.js";
import { join, sitDown, tokenFor, unanswered } from "../../ui/seats.js";
import { say } from "../../ui/words.js";
import { Controller } from "./controller.js";
import { lastNews, openEnding } from "./ending.js";
import { askToJoin, openInvitation, openSeat, openSeatLink } from "./invitation.js";
import { Messages } from "./messages.js";
import { curtain, waiting } from "./waiting.js";

/** @import { Result } from "../../shapes.js" */
/** @import { GameConnection, State } from "../../client/host.js" */
/** @import { Action, Offer } from "../../hud/hud.js" */

const JIG = 1800;

/** Reaches a game with this browser's seat, if it has one. @param {string} id @param {AbortSignal} signal */
export async function connect(id, signal) {
  const connection = await host.connect(id, tokenFor(id), signal);
  if (!signal.aborted) await loadArt(connection.state.art);
  return connection;
}

/** @param {string} id @param {AbortSignal} signal @returns {Promise<void>} */
export async function gameScreen(id, signal) {
  if (unanswered(id)) await attempt(() => join(id));
  const connection = await connect(id, signal);
  if (signal.aborted) return;
  const { seated, result } = connection.state;
  const free = result ? undefined : openSeat(connection.state);
  if (free && !seated && (await askToJoin(connection, free))) return gameScreen(id, signal);
  new GameScreen(connection);
  if (free && seated) await attempt(() => openInvitation(connection));
}

/** Saves a game's record as a file. @param {GameConnection} connection @returns {Action} */
export function saving(connection) {
  const run = async () => {
    const record = JSON.stringify(await connection.record());
    const day = new Date().toISOString().slice(0, 10);
    download(`kami-${day}.json`, new Blob([record], { type: "application/json" }));
  };
  return { name: "save", label: say("table.menu.save"), run };
}

class GameScreen {
  /** @type {{n: number, event: string, chance: number} | undefined} */
  #hint;
  #undone = false;

  /** @param {GameConnection} connection */
  constructor(connection) {
    const { signal, state } = connection;
    this.connection = connection;
    this.hud = new Hud({ signal, game: state.id, menu: () => this.#menu(connection.state) });
    this.controller = new Controller(
      this.hud,
      {
        play: (n, events) => {
          this.#undone = false;
          return connection.play(n, events);
        },
        offer: (shown, decision) => this.#offer(shown, decision),
        // Sending the only event again would put back what was just undone.
        automatic: (shown) => !this.#undone && carriesNoChoice(shown),
        settled: (shown, before) => this.#settled(shown, before),
      },
      signal,
    );
    showScreen(this.hud.element);
    const messages = state.can.chat && new Messages(this.hud, (text) => connection.say(text));
    const offline = h("p", { class: "offline", role: "alert" }, say("table.offline"));
    if (state.opponent === "master") this.hud.notes.append(masterProgress(signal));
    connection.watch({
      state: (latest) => {
        if (messages) messages.show(latest);
        this.controller.receive(latest);
      },
      line: (online) => (online ? offline.remove() : this.hud.notes.append(offline)),
    });
  }

  /** @param {State} state @param {Offer | undefined} decision @returns {Offer} */
  #offer(state, decision) {
    const { result, can, n, curtain: clan } = state;
    if (result) return this.#over(state, result);
    if (clan) {
      return curtain(clan, () => this.controller.request(() => this.connection.liftCurtain(clan)));
    }
    const offer = decision ?? waiting(state);
    /** @type {Action[]} */
    const helps = [];
    if (can.hint && decision && !decision.actions?.some(({ name }) => name === "cancel")) {
      const label = say("table.action.hint");
      helps.push({
        name: "hint",
        label,
        icon: "lamp",
        key: "h",
        run: () => this.controller.request(() => this.#askHint()),
      });
    }
    if (can.undo) {
      const run = () => {
        this.#undone = true;
        return this.controller.request(() => this.connection.undo(n));
      };
      helps.push({ name: "undo", label: say("table.action.undo"), icon: "undo", key: "u", run });
    }
    if (state.seated && openSeat(state) && !decision)
      helps.push({ ...this.#inviting(), primary: true });
    const helped = { ...offer, actions: [...helps, ...(offer.actions ?? [])] };
    return decision && this.#hint?.n === n ? hinted(helped, state, this.#hint) : helped;
  }

  async #askHint() {
    const progress = masterProgress(this.connection.signal);
    if (this.connection.state.opponent !== "master") this.hud.notes.append(progress);
    const { n, advice } = await this.connection.hint().finally(() => progress.remove());
    this.#hint = { n, ...advice[0] };
  }

  /** @param {State} state @param {Result} result @returns {Offer} */
  #over(state, result) {
    const news = lastNews(state, result);
    document.querySelector(".ending .reason")?.replaceChildren(news);
    const score = {
      name: "score",
      label: say("table.end.score"),
      run: () => this.#openEnding(state, result),
    };
    return {
      prompt: `${tellResult(result)}. ${news}`,
      actions: [score, ...this.#afterwards(state)],
    };
  }

  /** @param {State} state @returns {Action[]} */
  #afterwards({ id, seated }) {
    const review = () => location.assign(`#/game/${id}?review`);
    const rematch = async () => sitDown(await this.connection.rematch());
    return [
      { name: "review", label: say("table.end.review"), run: review },
      ...(seated
        ? [{ name: "rematch", label: say("table.end.rematch"), primary: true, run: rematch }]
        : []),
    ];
  }

  /** @param {State} state @param {Result} result */
  #openEnding(state, result) {
    if (this.connection.signal.aborted || document.querySelector("dialog.ending")) return;
    openEnding(state, result, [saving(this.connection), ...this.#afterwards(state)]);
  }

  /** @param {State} state @param {State | undefined} before */
  async #settled(state, before) {
    const { result, legal, opponent } = state;
    setTitle(
      result
        ? tellResult(result)
        : legal.length && opponent !== "shared"
          ? say("table.your_turn")
          : undefined,
    );
    if (before && openSeat(before) && !openSeat(state)) {
      document.querySelector("dialog.invitation")?.remove();
      sound("turn");
    }
    if (!result || before?.result) return;
    this.hud.board.dance(result.winner);
    if (before) {
      sound("jig");
      await pause(JIG, this.connection.signal);
    }
    this.#openEnding(state, result);
  }

  /** @returns {Action} */
  #inviting() {
    return {
      name: "invite",
      label: say("page.invite.title"),
      run: () => openInvitation(this.connection),
    };
  }

  /** @param {State} state @returns {Action[]} */
  #menu({ can, seated, opponent }) {
    const resign = async () => {
      const [title, text] = [say("table.menu.resign"), say("table.menu.resign_text")];
      if (await confirm({ title, text, yes: title })) await this.connection.resign();
    };
    const move = {
      name: "move",
      label: say("page.move.title"),
      run: () => openSeatLink(this.connection),
    };
    return [
      opponent === "human" && this.#inviting(),
      seated && move,
      can.record && saving(this.connection),
      can.resign && { name: "resign", label: say("table.menu.resign"), run: resign },
    ].filter((action) => !!action);
  }
}

/**
 * End turn waits, so that the last step can be undone. So do battle cards: how fast they were laid
 * would tell of the hand.
 * @param {State} state
 */
function carriesNoChoice({ legal, view }) {
  return legal.length === 1 && view.phase !== "march" && view.phase !== "commit";
}

/** @param {Offer} offer @param {State} state @param {{event: string, chance: number}} hint @returns {Offer} */
function hinted(offer, state, { event, chance }) {
  const { text, at } = advise(state.view, event);
  const marks = [
    ...(at ? [{ at, kind: /** @type {const} */ ("hint") }] : []),
    ...(offer.map?.marks ?? []),
  ];
  const prompt = say("table.hint", { advice: text, chance: Math.round(chance * 100) });
  return { ...offer, prompt, map: { ...offer.map, marks } };
}
