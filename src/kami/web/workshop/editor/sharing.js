// A standing link to one version of a set, on this server.

import { workshop } from "../../client/host.js";
import { linksTo } from "../../screens/seat/links.js";
import { openDialog } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

/** @param {string} version @param {number | string} number its own */
export async function openSharing(version, number) {
  const place = `#/?${new URLSearchParams({ set: version })}`;
  const links = await linksTo(place, "share", () => workshop.links(version));
  openDialog(say("workshop.share.title", { number }), [
    h("p", {}, say("workshop.share.help")),
    links,
  ]);
}
