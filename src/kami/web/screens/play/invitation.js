// Links to a game: the invitation, the friend's confirmation, and the private link to a seat.

import * as host from "../../client/host.js";
import { clanName } from "../../hud/explain.js";
import { picture } from "../../ui/art.js";
import { attempt, button, choice, field, notify, openDialog } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { CLANS, rival } from "../../ui/notation.js";
import { showPanel } from "../../ui/screens.js";
import { join } from "../../ui/seats.js";
import { say } from "../../ui/words.js";
import { nameField } from "../start/new-game.js";

/** @import { State } from "../../client/host.js" */
/** @import { GameConnection } from "../../client/host.js" */
/** @import { HostingView } from "../../shapes.js" */

/** @param {State} state */
export const openSeat = (state) => CLANS.find((clan) => state.players[clan].open);

/** @param {GameConnection} connection */
export async function openInvitation(connection) {
  const body = h("div", { class: "stack" });
  const draw = async (/** @type {object | undefined} */ change) => {
    const hosting = await host.hosting(change);
    const links = await connection.invitationLinks();
    const [best, ...others] = links;
    fill(
      body,
      h("p", { class: "reach" }, say(`page.invite.reach.${hosting.reach}`)),
      hosting.switch !== null &&
        networkSwitch(hosting, (on) => attempt(() => draw({ switch: on }))),
      best && h("img", { class: "qr", src: best.qr, alt: say("page.invite.qr") }),
      best && linkField(say("page.invite.link"), best.url),
      others.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, say("page.invite.others")),
          others.map(({ url }) => linkField(say("page.invite.link"), url)),
        ),
      (hosting.reach !== "internet" || hosting.owner) &&
        farAway(hosting, (address) => draw({ public_url: address || null })),
    );
  };
  await draw(undefined);
  if (!connection.signal.aborted) openDialog(say("page.invite.title"), body, "invitation");
}

/** @param {HostingView} hosting @param {(on: boolean) => void} flip */
function networkSwitch(hosting, flip) {
  if (!hosting.owner) return !hosting.switch && h("p", {}, say("page.invite.ask_owner"));
  /** @type {[string, string][]} */
  const options = ["closed", "open"].map((value) => [value, say(`page.invite.${value}`)]);
  const now = hosting.switch ? "open" : "closed";
  return choice("network", say("page.invite.switch"), options, now, (value) =>
    flip(value === "open"),
  );
}

/** @param {HostingView} hosting @param {(address: string) => Promise<void>} save */
function farAway({ owner, public_url }, save) {
  const input = h("input", { type: "url", placeholder: "https://", value: public_url ?? "" });
  const steps = ["install", "share", "switch", "send"].map((step) =>
    h("li", {}, say(`page.invite.far.${step}`)),
  );
  return h(
    "details",
    {},
    h("summary", {}, say("page.invite.far.title")),
    h(
      "div",
      { class: "stack" },
      h("ol", {}, steps),
      owner &&
        h(
          "div",
          { class: "link" },
          field(say("page.invite.far.address"), input),
          button(say("page.invite.far.use"), () => save(input.value.trim())),
        ),
    ),
  );
}

/** @param {string} label @param {string} url */
function linkField(label, url) {
  const input = h("input", {
    readonly: true,
    value: url,
    onfocus: (event) => event.target.select(),
  });
  const copy = async () => {
    input.select();
    // A page on the local network is not a secure context, so it has no `navigator.clipboard`.
    const done = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    notify(say(done || document.execCommand("copy") ? "page.copied" : "page.copy_by_hand"));
  };
  return h(
    "div",
    { class: "link" },
    field(label, input),
    button(say("page.copy"), copy, { class: "button primary" }),
  );
}

/** @param {GameConnection} connection */
export async function openSeatLink(connection) {
  const links = await connection.invitationLinks();
  const address = links[0]?.url ?? host.addressOf(`#/game/${connection.state.id}`);
  openDialog(say("page.move.title"), [
    h("p", {}, say("page.move.text")),
    linkField(say("page.move.link"), `${address}?seat=${connection.token}`),
    !links.length && h("p", {}, say("page.invite.reach.computer")),
    !links.length && button(say("page.move.open"), () => openInvitation(connection)),
  ]);
}

/**
 * Asks a visitor whether to take the open seat. A chat program's preview presses no button.
 * @param {GameConnection} connection
 * @param {import("../../shapes.js").ClanName} clan
 * @returns {Promise<boolean>} false for one who only watches
 */
export function askToJoin(connection, clan) {
  const { name } = connection.state.players[rival(clan)];
  return new Promise((resolve) => {
    const take = async () => {
      await join(connection.state.id);
      resolve(true);
    };
    showPanel(
      name ? say("page.join.from", { name }) : say("page.join.title"),
      h("p", {}, say("page.pitch")),
      h(
        "p",
        { class: "row" },
        picture(`crest-${clan}`),
        say("page.join.clan", { clan: clanName(clan) }),
      ),
      nameField(),
      h(
        "div",
        { class: "row end" },
        button(say("page.join.watch"), () => resolve(false), { "data-key": "watch" }),
        button(say("page.join.take"), take, { class: "button primary", "data-key": "join" }),
      ),
      h("a", { class: "button quiet", href: "#/learn", target: "_blank" }, say("page.join.learn")),
    );
  });
}
