// Opens a record: from a file, or from a link in one of the lab's reports.

import * as host from "../../client/host.js";
import { RequestError } from "../../client/host.js";
import { attempt, button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { keepSeat, sitDown } from "../../ui/seats.js";
import { say } from "../../ui/words.js";

export function recordOpener() {
  const open = async () => {
    const [body] = input.files ?? [];
    if (!body) return;
    await attempt(async () => sitDown(await host.openRecord(body)));
    input.value = "";
  };
  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: open,
  });
  return [button(say("page.open_record"), () => input.click(), { class: "button quiet" }), input];
}

/** @param {string} packed a record, gzipped and in base64url */
export async function openPacked(packed) {
  const seat = await host.openRecord(await unpack(packed));
  keepSeat(seat);
  location.replace(`#/game/${seat.id}?review`);
}

/** @param {string} packed */
async function unpack(packed) {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
      c.charCodeAt(0),
    );
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
    ).blob();
  } catch {
    throw new RequestError(say("page.damaged_link"), 400);
  }
}
