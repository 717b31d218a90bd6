// Shows a game at the table, for a player or a spectator.

import { RequestError } from "../../client/host.js";
import { loadTable } from "../../game/art.js";
import { leftOutNote } from "../../game/left-out.js";
import { Hud } from "../../hud/hud.js";
import { sound } from "../../hud/sound.js";
import { tellResult } from "../../hud/wording/sentences.js";
import { adviceToTry } from "../../storage/advice.js";
import { noteHelp, noteResult } from "../../storage/ladder.js";
import { removedGames } from "../../storage/removed.js";
import { connect, join, unanswered } from "../../storage/seats.js";
import { attempt, notify } from "../../ui/controls.js";
import { pause } from "../../ui/motion.js";
import { masterProgress, offlineNote, setTitle, showScreen } from "../../ui/screens.js";
import { noticeTurn } from "../../ui/turn-notice.js";
import { say } from "../../ui/words.js";
import { dealEnding } from "../deal/result.js";
import { dealTitle } from "../deal/wording.js";
import { feedbackInvitation } from "../feedback/form.js";
import { noteHint, timekeeper } from "../feedback/notes.js";
import { askToJoin, openSeat, showIfSeatless } from "../seat/joining.js";
import { openInvitation } from "../seat/links.js";
import { codeReminder } from "../seat/returning.js";
import { Controller } from "./controller.js";
import { curtain } from "./curtain.js";
import { openEnding, reasonFor } from "./ending.js";
import { gameMenu, inviting, joining, returning, saving } from "./game-menu.js";
import { hinted, isFresh, momentIn } from "./hint.js";
import { Messages } from "./messages.js";
import { beforeReveal } from "./playback.js";
import { PostNote } from "./post.js";
import { followRematch, rematchActions, rematchNews } from "./rematch.js";
import { waiting } from "./waiting.js";

/** @import { ClanName, Result } from "../../shapes.js" */
/** @import { GameConnection, State } from "../../client/host.js" */
/** @import { Action, Offer } from "../../hud/offer.js" */
/** @import { Advice } from "./hint.js" */

const JIG = 1800;

/** @param {string} id @param {AbortSignal} signal @returns {Promise<void>} */
export async function gameScreen(id, signal) {
  if (unanswered(id)) await attempt(() => join(id));
  const connection = await connect(id, signal);
  if (!signal.aborted) await Promise.all([loadTable(connection.state), resume(connection)]);
  if (signal.aborted) return;
  const { state } = connection;
  if (showIfSeatless(state)) return;
  const free = state.result ? undefined : openSeat(state);
  if (free && !state.seated && (await askToJoin(state, free))) return gameScreen(id, signal);
  removedGames.set(id, undefined);
  new GameScreen(connection);
  if (state.view.round <= 1 && leftOutNote()) notify(leftOutNote());
  if (free && state.seated) await attempt(() => openInvitation(connection));
}

/** Sends what the last visit left unsent. Whoever reopens a shared screen may be either player. @param {GameConnection} connection */
async function resume(connection) {
  await connection.resendMoves().catch((error) => {
    if (!(error instanceof RequestError) || error.passing) throw error;
    notify(error.message);
  });
  const { opponent, clan } = connection.state;
  if (opponent === "shared" && clan) await connection.showHand(null);
}

class GameScreen {
  /** This is the latest hint. @type {Advice | undefined} */
  #hint;
  /** The player came from a review to try this. */
  #toTry;
  #undone = false;
  /** This many presses of Undo are still to be answered. */
  #undos = 0;
  /** @type {{version: number, offer: Offer} | undefined} */
  #curtain;
  /** @type {((state: State) => void) | undefined} */
  #updateEnding;

  /** @param {GameConnection} connection */
  constructor(connection) {
    const { signal, state, token } = connection;
    this.connection = connection;
    this.#toTry = adviceToTry.get(state.id);
    const menu = () => [...this.#backToReview("table.review.return"), ...gameMenu(connection)];
    const title = state.deal ? dealTitle(state.deal.date, "short") : state.title;
    this.hud = new Hud({ signal, game: state.id, title, menu });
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
    const messages = state.can.chat ? new Messages(this.hud, connection) : undefined;
    const show = () => showScreen(this.hud.element);
    if (messages) messages.takeOver(show);
    else show();
    this.hud.notes.append(offlineNote(connection));
    if (state.searches) this.hud.notes.append(masterProgress(signal));
    const post = state.post ? new PostNote() : undefined;
    if (post) this.hud.caption.append(post.element);
    else if (token && messages && !state.result) this.hud.caption.append(codeReminder(token) ?? "");
    const earlier = beforeReveal(state);
    if (earlier) this.controller.receive(earlier);
    const keepTime = timekeeper(state);
    const watching = connection.watch((latest) => {
      keepTime(latest);
      noteResult({ ...latest, round: latest.view.round });
      messages?.show();
      post?.show(latest);
      noticeTurn({ ...latest, your_turn: latest.legal.length > 0 });
      this.controller.receive(latest);
    });
    // If the game was deleted, opening it again says so.
    watching.then(() => signal.aborted || location.reload());
  }

  /** @param {State} state @param {Offer | undefined} decision @returns {Offer} */
  #offer(state, decision) {
    const { result, can } = state;
    if (result) return this.#over(state, result);
    if (state.curtain) return this.#curtainFor(state.curtain, state.version);
    const offer = decision ?? waiting(state);
    /** @type {Action[]} */
    const helps = [];
    if (can.undo) {
      const label = say("table.action.undo");
      helps.push({ name: "undo", label, icon: "undo", key: "u", run: () => this.#undo() });
    }
    const mayAsk = can.hint && decision && !decision.actions?.some(({ name }) => name === "cancel");
    const trying = this.#toTry && isFresh(this.#toTry, state.log);
    if (trying) this.#hint = undefined;
    if (mayAsk && trying) helps.push(...this.#backToReview("table.review.return_short"));
    else if (mayAsk) {
      const run = () => this.controller.request(() => this.#askHint());
      helps.push({ name: "hint", label: say("table.action.hint"), icon: "lamp", key: "h", run });
    }
    if (!state.seated) helps.push(openSeat(state) ? joining() : returning());
    else if (openSeat(state) && !decision)
      helps.push({ ...inviting(this.connection), primary: true });
    const helped = { ...offer, actions: [...helps, ...(offer.actions ?? [])] };
    const advice = this.#hint ?? this.#toTry;
    return decision && advice ? hinted(helped, state, advice) : helped;
  }

  /** Leads back to the choice that is tried again here, if any. @param {string} words @returns {Action[]} */
  #backToReview(words) {
    if (!this.#toTry) return [];
    const { reviewed, from } = this.#toTry;
    const run = () => location.assign(`#/game/${reviewed}?review=${from}`);
    return [{ name: "to-review", label: say(words), run }];
  }

  /**
   * Makes the curtain's offer. The same state may come twice, but the curtain falls only once.
   * @param {ClanName} clan @param {number} version
   */
  #curtainFor(clan, version) {
    if (this.#curtain?.version !== version) {
      const lift = () => this.controller.request(() => this.connection.showHand(clan));
      this.#curtain = { version, offer: curtain(clan, lift) };
    }
    return this.#curtain.offer;
  }

  /** Takes back a step. Every press counts, however soon it follows another. */
  #undo() {
    if (this.#undos) return void this.#undos++;
    const { connection } = this;
    const undoAll = async () => {
      this.#undone = true;
      noteHelp(connection.state.id);
      try {
        for (this.#undos = 1; this.#undos && connection.state.can.undo; this.#undos--) {
          await connection.undo(connection.state.n);
        }
      } finally {
        this.#undos = 0;
      }
    };
    this.controller.request(undoAll, []);
  }

  async #askHint() {
    const progress = masterProgress(this.connection.signal);
    if (!this.connection.state.searches) this.hud.notes.append(progress);
    const hint = await this.connection.hint().finally(() => progress.remove());
    const { id, n, log } = this.connection.state;
    noteHint(id, hint.n);
    noteHelp(id);
    const { line, reason, advice } = hint;
    const given = { line, reason, chance: advice[0].chance, ...momentIn(log) };
    this.#hint = hint.n === n ? given : undefined;
  }

  /** @param {State} state @param {Result} result @returns {Offer} */
  #over(state, result) {
    const score = {
      name: "score",
      label: say("table.end.score"),
      run: () => this.#openEnding(result),
    };
    return {
      prompt: `${tellResult(result)}. ${reasonFor(state, result)} ${rematchNews(state)}`.trim(),
      actions: [score, ...this.#afterwards(state)],
    };
  }

  /** @param {State} state @returns {Action[]} */
  #afterwards(state) {
    const review = () => location.assign(`#/game/${state.id}?review`);
    return [
      { name: "review", label: say("table.end.review"), run: review },
      ...rematchActions(this.connection, state),
    ];
  }

  /** @param {Result} result */
  #openEnding(result) {
    const { connection } = this;
    if (connection.signal.aborted || document.querySelector("dialog.ending:modal")) return;
    document.querySelector("dialog.ending")?.remove();
    const actionsAt = (/** @type {State} */ now) => [saving(connection), ...this.#afterwards(now)];
    const asking = connection.state.can.feedback && feedbackInvitation(connection);
    // The sheet covers the table's own note, and the last move or an offer may still need its link.
    const post = connection.state.post ? new PostNote() : undefined;
    const update = openEnding(connection.state, result, actionsAt, [
      post?.element,
      dealEnding(connection.state),
      asking,
    ]);
    this.#updateEnding = (state) => {
      update(state);
      post?.show(state);
    };
    post?.show(connection.state);
  }

  /** @param {State} state @param {State | undefined} before */
  async #settled(state, before) {
    const { result, legal, opponent, rematch, seated } = state;
    if (showIfSeatless(state)) return;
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
    this.#updateEnding?.(state);
    if (seated && before && rematch?.id && !before.rematch?.id) {
      return followRematch(this.connection, rematch.id);
    }
    if (!result || before?.result) return;
    this.hud.caption.querySelector(".seat-code")?.remove();
    this.hud.board.dance(result.winner);
    if (before) {
      sound("jig");
      await pause(JIG, this.connection.signal);
    }
    this.#openEnding(result);
  }
}

/**
 * Tells whether the only legal event may be sent unasked. End turn is not, so that the last step
 * can be undone. Nor is a battle's commit, whose speed would give away something about the hand.
 * @param {State} state
 */
function carriesNoChoice({ legal, view }) {
  return legal.length === 1 && view.phase !== "march" && view.phase !== "commit";
}
