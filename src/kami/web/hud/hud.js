// Lays out the table and keeps its parts up to date. A game, the tutorial and a review all use it.

import { Board, ZOOM_STEP } from "../board/board.js";
import { CLANS, pawnsOut } from "../game/notation.js";
import { iconButton, openDialog } from "../ui/controls.js";
import { fill, h, redraw, set } from "../ui/dom.js";
import { say } from "../ui/words.js";
import { banner, foldedBanner } from "./banner.js";
import { Dock } from "./dock.js";
import { Inspector } from "./inspector.js";
import { runShortcut } from "./keyboard.js";
import { Log } from "./log.js";
import { openMenu } from "./menu.js";
import { showActs } from "./power-acts.js";
import { hasPowers, powerLists } from "./powers.js";
import { openRules } from "./rulebook.js";
import { supply } from "./supply.js";
import { hideTip } from "./tooltip.js";
import { roundName } from "./wording/explain.js";

/** @import { LogEntry, Point, View } from "../shapes.js" */
/** @import { Company } from "./banner.js" */
/** @import { Action, Offer } from "./offer.js" */

const ROUNDS_IN_SIGHT = 30;
// css/phone.css lays out the table on these screens.
const SMALL_SCREEN = matchMedia("(max-width: 900px), (max-height: 540px)");
// A small screen keeps this many pixels at the map's foot for the button that shows all of it.
const FIT_BUTTON = 40;

export class Hud {
  #banners = h("div", { class: "banners" });
  #supply = h("div", { class: "supply" });
  #round = h("p", { class: "round-slip" });
  #season = h("p", { class: "season", hidden: true });
  #inspector = new Inspector();
  #lesson = h("div", { class: "teaching", "aria-live": "polite" });
  #overlay = h("div", { class: "overlay" });
  #acts = h("div", { class: "acts", "aria-hidden": true });
  #dock = new Dock();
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
  /** @type {Company | undefined} */
  #company;

  /** A screen adds its own parts to these three: under the log, on the map, and under the map. */
  aside = h("div", { class: "aside" });
  notes = h("div", { class: "notes" });
  caption = h("div", { class: "caption" });
  board = new Board(
    (at, aloud) => this.#inspect(at, aloud),
    () => this.#covered(),
  );
  logButton = iconButton("scroll", say("table.log.title"), () => this.toggleLog(), {
    class: "button round log-button",
    "aria-expanded": false,
  });

  /**
   * @param {object} screen
   * @param {AbortSignal} screen.signal
   * @param {string} [screen.game] The game's id.
   * @param {import("../client/host.js").RulesOf} [screen.rulesOf] Without a game, these rules apply.
   * @param {string} [screen.title] The title that a designer gave the set.
   * @param {() => Action[]} [screen.menu]
   */
  constructor({ signal, game, rulesOf = { game }, title, menu = () => [] }) {
    const { camera } = this.board;
    this.rules = () => openRules(rulesOf);
    const rules = { name: "rules", label: say("page.rules"), run: this.rules };
    const actions = () => (SMALL_SCREEN.matches ? [rules, ...menu()] : menu());
    this.element = h(
      "main",
      { class: "table" },
      h(
        "div",
        { class: "bar" },
        iconButton(
          "menu",
          say("table.menu.title"),
          () => openMenu(actions(), this.#offer, !!this.#view?.powers.length),
          {
            "data-key": "menu",
          },
        ),
        h("div", { class: "heading" }, heading(title), this.#round),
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
            iconButton("fit", say("table.zoom.fit"), () => camera.fit(), { "data-key": "fit" }),
          ),
          this.#season,
          this.#inspector.element,
          this.#overlay,
        ),
        this.notes,
        this.#lesson,
        this.caption,
        this.#inspector.announcer,
      ),
      this.#acts,
      this.#dock.element,
      h("div", { class: "sidebar panel" }, this.#supply, this.#log.element, this.aside),
    );
    const keys = { w: () => this.#openPowers(), "?": this.rules };
    addEventListener("keydown", (event) => runShortcut(event, this.#offer, this.board, keys), {
      signal,
    });
    // Notices of powers take room from the log or the hand, so any press dismisses them.
    this.element.addEventListener("pointerdown", () => this.#acts.replaceChildren());
    SMALL_SCREEN.addEventListener("change", () => this.#showBanners(), { signal });
    signal.addEventListener("abort", hideTip);
  }

  /**
   * @param {View} view
   * @param {Company} company
   * @param {LogEntry[]} log
   * @param {number} [length] How many entries of the log to show.
   */
  show(view, company, log, length = log.length) {
    if (view.clan !== this.#view?.clan) this.#dock.forgetHand();
    this.#view = view;
    this.#company = company;
    this.element.dataset.phase = view.phase;
    this.board.show(view, trail(view, log, length));
    this.#log.show(view, log, length);
    this.#showBanners();
    redraw(this.#supply, [view.bag, view.deck, view.discards], () => supply(view));
    this.#showRound(view);
    this.#inspector.hide();
  }

  /** @param {Offer} offer */
  offer(offer) {
    const view = /** @type {View} */ (this.#view);
    const hadFocus = this.element.contains(document.activeElement);
    this.#offer = offer;
    hideTip();
    this.element.classList.toggle("urgent", !!offer.urgent);
    this.#dock.show(view, offer);
    fill(this.#overlay, offer.overlay);
    fill(this.#lesson, offer.lesson);
    this.board.offer(offer.map ?? {});
    // The keyboard must not be sent back to the top of the page when its button goes.
    if (hadFocus && !this.element.contains(document.activeElement)) this.#dock.focus();
  }

  #showBanners() {
    const [view, company, folded] = [this.#view, this.#company, SMALL_SCREEN.matches];
    if (!view || !company) return;
    const facts = CLANS.map((clan) => ({
      ...view.clans[clan],
      hand: !!view.clans[clan].hand,
      pawns: pawnsOut(view.clans[clan]),
    }));
    redraw(this.#banners, [facts, view.mover, view.to_act, view.result, company, folded], () =>
      CLANS.map((clan) =>
        folded
          ? foldedBanner(view, clan, company, () => this.#openClans())
          : banner(view, clan, company, () => this.#openPowers()),
      ),
    );
  }

  /** Shows the round with any season, and the round limit once that is near. @param {View} view */
  #showRound({ round, rules, result, season }) {
    const limit = Number(rules.round_limit);
    const last = round === limit && !result;
    const counted = round > 0 && limit - round < ROUNDS_IN_SIGHT;
    this.#round.textContent = counted
      ? say(last ? "table.last_round" : "table.round_of", { round, limit })
      : roundName(round);
    set(this.#season, { hidden: !season, "data-season": season ?? null });
    this.#season.textContent = season ? say(`terms.season.${season}`) : "";
    this.#round.classList.toggle("last", last);
  }

  /** Shows notices of what powers did. A screen reader gets the same from the log. @param {Parameters<typeof showActs>[2]} acts */
  showActs(acts) {
    if (this.#view) showActs(this.#acts, this.#view, acts);
  }

  #openPowers() {
    const view = this.#view;
    if (view && hasPowers(view)) openDialog(say("table.powers.title"), powerLists(view), "wide");
  }

  /** Shows both banners in full, and the clans' powers. */
  #openClans() {
    const [view, company] = [this.#view, this.#company];
    if (!view || !company) return;
    const banners = CLANS.map((clan) => banner(view, clan, company));
    const content = [h("div", { class: "unfolded" }, banners), hasPowers(view) && powerLists(view)];
    openDialog(say("table.clans"), content, "wide");
  }

  /** Tells how many pixels at the foot of the map lie under a panel or a button. */
  #covered() {
    const least = SMALL_SCREEN.matches ? FIT_BUTTON : 0;
    const panel = this.#overlay.querySelector(".panel")?.getBoundingClientRect();
    if (!panel) return least;
    const map = this.board.element.getBoundingClientRect();
    return panel.left < map.right ? Math.max(least, map.bottom - panel.top) : least;
  }

  /** @param {Point | null} at @param {boolean} aloud */
  #inspect(at, aloud) {
    if (!this.#view || !at) return this.#inspector.hide();
    this.#inspector.show(this.#view, at);
    if (aloud) this.#inspector.announce(this.#view, at, this.#offer.map);
  }

  /** Opens or closes the drawer that holds the log on a narrow screen. @param {boolean} [wanted] */
  toggleLog(wanted) {
    const open = this.element.classList.toggle("log-open", wanted);
    set(this.logButton, { "aria-expanded": open });
  }
}

/**
 * Makes the heading. It is visible only if the set has its own title, and otherwise serves screen
 * readers.
 * @param {string} [title]
 */
function heading(title) {
  return title
    ? h("h1", { class: "set-title", title }, title)
    : h("h1", { class: "unseen" }, "Kami no Jitsu");
}

/**
 * Finds the tiles laid and the steps taken in the latest turn that the viewer did not play.
 * @param {View} view @param {LogEntry[]} log @param {number} length
 */
function trail(view, log, length) {
  const past = log.slice(Math.max(0, length - 200), length);
  const last = past.findLast((entry) => entry.mover !== view.clan);
  if (view.result || !last) return [];
  const turn = past.filter(({ round, mover }) => round === last.round && mover === last.mover);
  return turn.filter((entry) => entry.verb === "place" || entry.origin);
}
