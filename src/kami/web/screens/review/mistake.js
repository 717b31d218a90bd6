// Shows a costly choice: what was played, what master would play, and why.

import { tileSymbol } from "../../game/art.js";
import { clanInSentence } from "../../game/clans.js";
import { same, tileOf } from "../../game/notation.js";
import { explainTile } from "../../hud/wording/explain.js";
import { drawLine } from "../../hud/wording/lines.js";
import { h } from "../../ui/dom.js";
import { language, percent, say } from "../../ui/words.js";

/** @import { Mistake, View } from "../../shapes.js" */
/** @import { Offer } from "../../hud/offer.js" */

/**
 * @param {View} view This is the position before the choice.
 * @param {Mistake} mistake
 * @returns {Offer}
 */
export function mistakeOffer(
  view,
  { clan, best_line, played_line, reason, best_chance, played_chance },
) {
  const best = drawLine(view, best_line, "hint");
  const played = drawLine(view, played_line, "played");
  const crosses = played.marks.map((mark) => ({
    ...mark,
    unframed: best.marks.some(({ at }) => same(at, mark.at)),
  }));
  const drawn = view.turn.drawn;
  const chances = {
    clan: clanInSentence(clan),
    best: percent(best_chance),
    played: percent(played_chance),
  };
  return {
    prompt: say("table.review.chances", chances),
    lesson: [
      h(
        "p",
        { class: "played" },
        say("table.review.played", { clan: clanInSentence(clan), line: played.text }),
      ),
      h(
        "p",
        {},
        h("b", {}, say("table.review.best", { line: best.text })),
        ` ${reason[language()]}`,
      ),
    ],
    piece: drawn
      ? { symbol: tileSymbol(view, drawn), about: explainTile(view, tileOf(view, drawn)) }
      : undefined,
    hand: {
      clan,
      advised: best.cards,
      usable: (id) => [...best.cards, ...played.cards].includes(id),
      raised: [],
      choose: () => {},
    },
    map: {
      marks: [...best.marks, ...crosses],
      paths: [...played.paths, ...best.paths],
      advised: best.tile,
    },
  };
}
