// What the table says while the viewer has nothing to choose.

import { battlefield, faceDown } from "../../hud/battle.js";
import { clanName } from "../../hud/explain.js";
import { playerName } from "../../hud/sentences.js";
import { picture } from "../../ui/art.js";
import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @import { ClanName } from "../../shapes.js" */
/** @import { State } from "../../client/host.js" */
/** @import { Offer } from "../../hud/hud.js" */

const PANELS = 3;

/** @param {State} state @returns {Offer} */
export function waiting(state) {
  const { view, players, awaited, clan: own } = state;
  const clan = awaited[0] ?? view.mover;
  const { level, open } = players[clan];
  const { battle } = view;
  const fighting = battle && view.phase === "commit";
  const doing = open ? "seat" : fighting ? "cards" : level ? "computer" : "person";
  return {
    prompt:
      (own ? "" : `${say("table.waiting.watching")} `) +
      say(`table.waiting.${doing}`, { name: playerName(players, clan) }),
    overlay: fighting && faceDown(state, battle, battle.laid ?? []),
    map: battle ? battlefield(battle.at) : {},
  };
}

/** A shop's curtain hangs over the map while a shared screen changes hands. @param {ClanName} clan @param {() => unknown} lift @returns {Offer} */
export function curtain(clan, lift) {
  const values = { clan: clanName(clan) };
  const cloths = Array.from({ length: PANELS }, () => h("i"));
  return {
    prompt: say("table.curtain.prompt", values),
    urgent: true,
    actions: [
      {
        name: "lift",
        label: say("table.curtain.lift", values),
        key: "e",
        primary: true,
        run: lift,
      },
    ],
    overlay: h(
      "div",
      { class: `curtain ${clan}`, onclick: lift },
      cloths,
      h("p", {}, picture(`crest-${clan}`), say("table.curtain.title", values)),
    ),
  };
}
