// The questions that a set's designers ask. What is typed is kept until it is sent.

import { clanName } from "../../hud/explain.js";
import { button, choice, field, notify, openDialog } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { CLANS } from "../../ui/notation.js";
import { isPublished } from "../../ui/published.js";
import { listed, say } from "../../ui/words.js";
import { note, notesOn } from "./notes.js";
import { openPassing } from "./passing.js";

/** @import { GameConnection, State } from "../../client/host.js" */
/** @import { ClanName } from "../../shapes.js" */

/** A line for the end of a game. @param {GameConnection} connection */
export function feedbackInvitation(connection) {
  const open = button(say("feedback.open"), () => openFeedback(connection), {
    "data-key": "feedback",
  });
  return h("div", { class: "asking" }, h("p", {}, say("feedback.invitation")), open);
}

/** @param {GameConnection} connection @param {() => void} [onSent] */
export async function openFeedback(connection, onSent = () => {}) {
  const { ratings, scale, written, comment, longest } = await connection.questions();
  const { id, opponent } = connection.state;
  const { answers, seconds, hinted } = notesOn(id);
  const facts = { minutes: Math.ceil(seconds / 60), hints: hinted.length };
  /** At a shared screen each player may answer in turn. @type {ClanName | null} */
  let clan = opponent === "shared" ? CLANS[0] : null;

  const answer = (/** @type {string} */ name, /** @type {string | number} */ value) =>
    note(id, { answers: Object.assign(answers, { [name]: value }) });
  const rating = (/** @type {string} */ name) =>
    choice(
      name,
      say(`feedback.question.${name}`),
      scale.map((mark) => [String(mark), mark]),
      String(answers[name]),
      (mark) => answer(name, Number(mark)),
    );
  const writing = (/** @type {string} */ name) => {
    const oninput = (/** @type {any} */ event) => answer(name, event.target.value);
    const area = h("textarea", { name, rows: 2, maxlength: longest, oninput }, answers[name]);
    return field(say(`feedback.question.${name}`), area);
  };
  const whose = () =>
    choice(
      "answering",
      say("feedback.whose"),
      CLANS.map((each) => [each, clanName(each)]),
      CLANS[0],
      (chosen) => {
        clan = /** @type {ClanName} */ (chosen);
      },
    );

  const send = async () => {
    const toPass = await connection.sendFeedback({ answers, clan, ...facts });
    note(id, { asked: true, answers: clan && !toPass ? {} : answers });
    dialog.close();
    onSent();
    if (toPass) await openPassing(toPass);
    else notify(say("feedback.sent"));
  };
  const dialog = openDialog(
    say("feedback.title"),
    [
      h("p", {}, say("feedback.lead"), " ", say("feedback.scale")),
      clan && whose(),
      ratings.map(rating),
      [...written, comment].map(writing),
      h("p", { class: "soft holds" }, whatItHolds(connection.state, facts)),
      h(
        "div",
        { class: "row end" },
        button(say("feedback.not_now"), () => dialog.close(), { "data-key": "no" }),
        button(say("feedback.send"), send, { class: "button primary", "data-key": "send" }),
      ),
    ],
    "feedback",
  );
}

/** @param {State} state @param {{minutes: number, hints: number}} facts */
function whatItHolds({ opponent, result }, { minutes, hints }) {
  const person = opponent === "human" || opponent === "shared";
  const withheld = opponent === "human" && !result;
  const parts = [
    say("feedback.holds.answers"),
    ...(withheld ? [] : [say("feedback.holds.record")]),
    say("feedback.holds.opponent", {
      name: say(person ? `page.company.${opponent}` : `terms.level.${opponent}`),
    }),
    say("feedback.holds.minutes", { count: minutes }),
    say("feedback.holds.hints", { count: hints }),
  ];
  return [
    say(`feedback.holds.${isPublished ? "on_site" : "on_server"}`, { parts: listed(parts) }),
    withheld && ` ${say("feedback.holds.withheld")}`,
  ];
}
