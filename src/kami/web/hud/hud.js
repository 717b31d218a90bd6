// The table: banners, map, log, hand and prompt. A game, the tutorial and a review all sit at it.

import { ARROWS, Board, ZOOM_STEP } from "../board/board.js";
import { laidSymbol, picture } from "../game/art.js";
import { CLANS, laidAt, pawnsOut, same } from "../game/notation.js";
import { attempt, iconButton } from "../ui/controls.js";
import { fill, h, redraw, set } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { ActionRow } from "./actions.js";
import { banner } from "./banner.js";
import { handOf } from "./hand.js";
import { Log } from "./log.js";
import { openMenu } from "./menu.js";
import { showActs } from "./power-acts.js";
import { hasPowers, openPowers } from "./powers.js";
import { openRules } from "./rulebook.js";
import { supply } from "./supply.js";
import { explained, hideTip, tipText } from "./tooltip.js";
import { cellName, explainCell, roundName, spoken } from "./wording/explain.js";

/** @import { LogEntry, Point, View } from "../shapes.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Company } from "./banner.js" */

/**
 * @typedef {object} Action
 * @property {string} name
 * @property {string} label
 * @property {() => unknown} run
 * @property {string} [key] on the keyboard
 * @property {import("../ui/icons.js").IconName} [icon] with it, a narrow screen leaves out the label
 * @property {boolean} [primary]
 * @property {boolean} [wakesLate] it takes the place of its opposite
 */

/**
 * What the table says, and what may be done at it now.
 * @typedef {object} Offer
 * @property {string} prompt
 * @property {Child} [lesson] stands under the map
 * @property {boolean} [logged] the log says the same, so a screen reader need not hear it twice
 * @property {boolean} [urgent] whether the viewer must choose
 * @property {{symbol: string, about: import("./wording/explain.js").Explanation}} [piece] beside the prompt
 * @property {Action[]} [actions]
 * @property {Record<string, () => void>} [keys] that have no button
 * @property {import("../board/board.js").MapOffer} [map]
 * @property {import("./hand.js").HandOffer} [hand]
 * @property {Child} [overlay] lies over the map
 */

const ROUNDS_IN_SIGHT = 30;

export class Hud {
  #banners = h("div", { class: "banners" });
  #supply = h("div", { class: "supply" });
  #round = h("p", { class: "round-slip" });
  #inspector = h("div", { class: "tip inspector", hidden: true, "aria-hidden": true });
  #announcer = h("p", { class: "unseen", role: "status" });
  #lesson = h("div", { class: "teaching", "aria-live": "polite" });
  #overlay = h("div", { class: "overlay" });
  #acts = h("div", { class: "acts", "aria-hidden": true });
  #hands = h("div", { class: "hands", role: "group", "aria-label": say("table.hand") });
  #piece = h("div", { class: "in-hand" });
  #prompt = h("p", { class: "prompt", role: "status", tabindex: -1 });
  #actions = new ActionRow("actions");
  #log = new Log({
    point: (cells) => this.board.pointOut(cells),
    visit: (at) => {
      this.toggleLog(false);
      this.board.camera.reveal(at, 2);
    },
  });
  /** @type {Offer} */
  #offer = { prompt: "" };
  /** @type {View | undefined} */
  #view;
  /** @type {string[] | undefined} */
  #lastHand;

  /** For what a screen adds: under the log, on the map, and under the map. */
  aside = h("div", { class: "aside" });
  notes = h("div", { class: "notes" });
  caption = h("div");
  board = new Board((at, aloud) => this.#inspect(at, aloud));
  logButton = iconButton("scroll", say("table.log.title"), () => this.toggleLog(), {
    class: "button round log-button",
    "aria-expanded": false,
  });

  /**
   * @param {object} screen
   * @param {AbortSignal} screen.signal
   * @param {string} [screen.game] its id
   * @param {() => Action[]} [screen.menu]
   */
  constructor({ signal, game, menu = () => [] }) {
    const { camera } = this.board;
    const fit = () =>
      iconButton("fit", say("table.zoom.fit"), () => camera.fit(), { "data-key": "fit" });
    this.rules = () => openRules({ game });
    this.element = h(
      "main",
      { class: "table" },
      h("h1", { class: "unseen" }, "Kami no Jitsu"),
      h(
        "div",
        { class: "bar" },
        iconButton(
          "menu",
          say("table.menu.title"),
          () => openMenu(menu(), this.#offer, !!this.#view?.powers.length),
          {
            "data-key": "menu",
          },
        ),
        this.#round,
        fit(),
        iconButton("book", say("page.rules"), this.rules, { "data-key": "rules" }),
        this.logButton,
      ),
      this.#banners,
      h(
        "div",
        { class: "print" },
        h(
          "div",
          { class: "frame" },
          this.board.element,
          h(
            "div",
            { class: "zoom" },
            iconButton("plus", say("table.zoom.in"), () => camera.zoom(ZOOM_STEP)),
            iconButton("minus", say("table.zoom.out"), () => camera.zoom(1 / ZOOM_STEP)),
            fit(),
          ),
          this.#acts,
          this.#inspector,
          this.#overlay,
        ),
        this.notes,
        this.#lesson,
        this.caption,
        this.#announcer,
      ),
      h(
        "div",
        { class: "dock" },
        this.#hands,
        h("div", { class: "slip" }, this.#piece, this.#prompt, this.#actions.element),
      ),
      h("div", { class: "sidebar panel" }, this.#supply, this.#log.element, this.aside),
    );
    addEventListener("keydown", (event) => this.#press(event), { signal });
    // Whoever plays on has read the slips, and needs the map that they cover.
    this.element.addEventListener("pointerdown", () => this.#acts.replaceChildren());
    signal.addEventListener("abort", hideTip);
  }

  /**
   * @param {View} view
   * @param {Company} company
   * @param {LogEntry[]} log
   * @param {number} [length] how much of the log has happened
   */
  show(view, company, log, length = log.length) {
    if (view.clan !== this.#view?.clan) this.#lastHand = undefined;
    this.#view = view;
    this.element.dataset.phase = view.phase;
    this.board.show(view, trail(view, log, length));
    this.#log.show(view, log, length);
    const standing = CLANS.map((clan) => ({
      ...view.clans[clan],
      hand: null,
      pawns: pawnsOut(view.clans[clan]),
    }));
    redraw(this.#banners, [standing, view.mover, view.to_act, view.result, company], () =>
      CLANS.map((clan) => banner(view, clan, company, () => this.#openPowers())),
    );
    redraw(this.#supply, [view.bag, view.deck, view.discards], () => supply(view));
    this.#showRound(view);
    this.#inspector.hidden = true;
  }

  /** @param {Offer} offer */
  offer(offer) {
    const view = /** @type {View} */ (this.#view);
    const hadFocus = this.element.contains(document.activeElement);
    const { piece, actions = [] } = offer;
    this.#offer = offer;
    hideTip();
    this.board.offer(offer.map ?? {});
    this.#prompt.ariaLive = offer.logged ? "off" : "polite";
    if (this.#prompt.textContent !== offer.prompt) fill(this.#prompt, withLead(offer.prompt));
    this.element.classList.toggle("urgent", !!offer.urgent);
    this.#showHands(view, offer.hand);
    redraw(
      this.#piece,
      piece,
      () =>
        piece &&
        explained(
          h("button", { type: "button", class: "piece" }, picture(piece.symbol)),
          piece.about,
        ),
    );
    this.#actions.show(actions);
    fill(this.#overlay, offer.overlay);
    fill(this.#lesson, offer.lesson);
    if (offer.map?.spotlight)
      this.board.camera.closeUp(offer.map.spotlight, this.#overlay.offsetHeight);
    // The keyboard must not be sent back to the top of the page when its button goes.
    if (hadFocus && !this.element.contains(document.activeElement)) this.#prompt.focus();
  }

  /** With the limit, where that is near enough to plan for. @param {View} view */
  #showRound({ round, rules, result }) {
    const limit = Number(rules.round_limit);
    const last = round === limit && !result;
    const counted = round > 0 && limit - round < ROUNDS_IN_SIGHT;
    this.#round.textContent = counted
      ? say(last ? "table.last_round" : "table.round_of", { round, limit })
      : roundName(round);
    this.#round.classList.toggle("last", last);
  }

  /** The hands that the view shows, or else the backs of the mover's. @param {View} view @param {Offer["hand"]} offer */
  #showHands(view, offer) {
    const open = CLANS.filter((clan) => view.clans[clan].hand);
    const holders = open.length ? open : [view.mover];
    const hands = holders.map((clan) => view.clans[clan].hand ?? view.clans[clan].hand_size);
    const hand = view.clan ? view.clans[view.clan].hand : null;
    /** @type {Offer["hand"]} */
    const current = offer && {
      ...offer,
      choose: (place) => this.#offer.hand?.choose(place),
    };
    redraw(
      this.#hands,
      [
        holders,
        hands,
        offer?.raised,
        offer?.advised,
        offer?.clan,
        offer && hand?.map(offer.usable),
      ],
      () => holders.map((clan) => handOf(view, clan, current, this.#lastHand)),
    );
    this.#lastHand = hand ?? undefined;
  }

  /** The log says the same to a screen reader. @param {Parameters<typeof showActs>[2]} acts */
  showActs(acts) {
    if (this.#view) showActs(this.#acts, this.#view, acts);
  }

  #openPowers() {
    if (this.#view && hasPowers(this.#view)) openPowers(this.#view);
  }

  /** Brings a cell into the part of the map that the overlay leaves free. @param {Point} at */
  look(at) {
    if (!this.#offer.map?.spotlight) this.board.camera.reveal(at, 0.4, this.#overlay.offsetHeight);
  }

  /** @param {Point | null} at @param {boolean} aloud */
  #inspect(at, aloud) {
    const view = this.#view;
    const laid = view && laidAt(view, at);
    this.#inspector.hidden = !laid;
    if (!view || !at) return;
    const explanation = explainCell(view, at);
    if (laid) {
      fill(this.#inspector, picture(laidSymbol(view, laid, false)), tipText(explanation));
    }
    if (!aloud) return;
    const mark = this.#offer.map?.marks?.find((each) => same(each.at, at));
    const offered = mark ? say(`table.lit.${mark.kind}`, { label: mark.label ?? "" }) : "";
    this.#announcer.textContent = `${cellName(at)}: ${spoken(explanation)} ${offered}`;
  }

  /** Opens or closes the drawer that holds the log on a narrow screen. @param {boolean} [wanted] */
  toggleLog(wanted) {
    const open = this.element.classList.toggle("log-open", wanted);
    set(this.logButton, { "aria-expanded": open });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const typing = event.target instanceof HTMLInputElement;
    const held = event.ctrlKey || event.metaKey || event.altKey;
    if (typing || held || document.querySelector("dialog:modal")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    /** @type {Record<string, () => unknown>} */
    const keys = {
      n: () => this.board.cycle(1),
      p: () => this.board.cycle(-1),
      w: () => this.#openPowers(),
      "?": this.rules,
      ...this.#offer.keys,
    };
    const action = this.#offer.actions?.find((each) => each.key === key);
    const scrolling = event.target instanceof Element && event.target.role === "log";
    if (key in ARROWS && !scrolling) keys[key] = () => this.board.focus();
    const run = action?.run ?? keys[key];
    // A letter held down must not end two turns.
    if (!run || (event.repeat && key.length === 1)) return;
    event.preventDefault();
    attempt(run);
  }
}

/** The tiles and steps of the latest turn that the viewer did not play. @param {View} view @param {LogEntry[]} log @param {number} length */
function trail(view, log, length) {
  const past = log.slice(Math.max(0, length - 200), length);
  const last = past.findLast((entry) => entry.mover !== view.clan);
  if (view.result || !last) return [];
  const turn = past.filter(({ round, mover }) => round === last.round && mover === last.mover);
  return turn.filter((entry) => entry.verb === "place" || entry.origin);
}

/** The first of several sentences stands out. @param {string} text */
function withLead(text) {
  const end = text.search(/[.!] /) + 1;
  return end ? [h("b", {}, text.slice(0, end)), text.slice(end)] : text;
}
