// Your games, with whose turn it is.

import { roundName } from "../../hud/explain.js";
import { playerName, tellResult } from "../../hud/sentences.js";
import { picture } from "../../ui/art.js";
import { attempt, button } from "../../ui/controls.js";
import { classes, fill, h } from "../../ui/dom.js";
import { rival } from "../../ui/notation.js";
import { keepSeat, myGames } from "../../ui/seats.js";
import { say } from "../../ui/words.js";

/** @import { ListedGame } from "../../shapes.js" */

const FIRST_SHOWN = 4;
const REFRESH = 15_000;

/** @param {AbortSignal} signal */
export function gamesList(signal) {
  const element = h("section", {
    class: "panel games",
    hidden: true,
    "aria-label": say("page.games.title"),
  });
  let most = FIRST_SHOWN;
  const draw = (/** @type {ListedGame[]} */ games) => {
    const showAll = () => {
      most = games.length;
      draw(games);
    };
    element.hidden = !games.length;
    fill(
      element,
      h("h2", {}, say("page.games.title")),
      h("ul", {}, games.slice(0, most).map(line)),
      games.length > most &&
        button(say("page.games.all", { count: games.length }), showAll, { class: "button quiet" }),
    );
  };
  const load = async () => {
    const urgency = (/** @type {ListedGame} */ game) => (game.result ? 0 : game.your_turn ? 2 : 1);
    draw((await myGames()).sort((a, b) => urgency(b) - urgency(a)));
  };
  attempt(load);
  // A refresh that fails leaves the list as it was.
  const timer = setInterval(() => document.hidden || load().catch(() => {}), REFRESH);
  signal.addEventListener("abort", () => clearInterval(timer));
  return element;
}

/** @param {ListedGame} game */
function line(game) {
  const { id, opponent, players, round, score, result, your_turn, updated } = game;
  const clan = game.clan ?? "red";
  const other = players[rival(clan)];
  const name =
    other.name || other.level ? playerName(players, rival(clan)) : say("page.games.friend");
  const title =
    opponent === "shared" ? say("page.games.shared") : say("page.games.against", { name });
  const day = new Date(updated * 1000).toLocaleDateString(document.documentElement.lang, {
    day: "numeric",
    month: "short",
  });

  const waiting = other.open ? "open" : your_turn ? "yours" : "theirs";
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/game/${id}`, "data-key": id, onclick: () => keepSeat(game) },
      picture(`crest-${clan}`),
      h(
        "span",
        {},
        h("b", {}, title),
        h("small", {}, `${roundName(round)} · ${score[clan]}–${score[rival(clan)]} · ${day}`),
      ),
      h(
        "span",
        { class: classes("standing", !result && waiting) },
        result ? tellResult(result) : say(`page.games.${waiting}`),
      ),
    ),
  );
}
