// Short messages between two friends.

import { playerName } from "../../hud/sentences.js";
import { picture } from "../../ui/art.js";
import { attempt, notify } from "../../ui/controls.js";
import { h, set } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { say } from "../../ui/words.js";

/** @import { State } from "../../client/host.js" */

const LONGEST = 300;

export class Messages {
  #list = h("div", {
    class: "messages",
    role: "log",
    tabindex: 0,
    "aria-label": say("table.messages.title"),
  });
  /** @type {Set<string> | undefined} */
  #shown;

  /** @param {import("../../hud/hud.js").Hud} hud @param {(text: string) => Promise<void>} send */
  constructor(hud, send) {
    this.hud = hud;
    const label = say("table.messages.write");
    const input = h("input", {
      maxlength: LONGEST,
      placeholder: label,
      "aria-label": label,
      autocomplete: "off",
    });
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const text = input.value.trim();
      if (!text || input.readOnly) return;
      input.readOnly = true;
      await attempt(async () => {
        await send(text);
        input.value = "";
      });
      input.readOnly = false;
    };
    const submit = h(
      "button",
      { class: "button round", "aria-label": say("table.messages.send") },
      icon("message"),
    );
    hud.aside.append(this.#list, h("form", { class: "compose", onsubmit }, input, submit));
  }

  /** @param {State} state */
  show({ messages, players, clan: own }) {
    const fresh = messages.filter((message) => !this.#shown?.has(JSON.stringify(message)));
    for (const { clan, text } of fresh) {
      const name = playerName(players, clan);
      const words = h("span", {}, h("b", {}, `${name}: `), text);
      this.#list.append(h("p", { class: "line" }, picture(`crest-${clan}`), words));
      if (this.#shown && clan !== own && !this.#list.offsetParent) {
        set(this.hud.logButton, { "data-unread": true });
        notify(`${name}: ${text}`);
      }
    }
    if (fresh.length) this.#list.scrollTop = this.#list.scrollHeight;
    this.#shown = new Set(messages.map((message) => JSON.stringify(message)));
  }
}
