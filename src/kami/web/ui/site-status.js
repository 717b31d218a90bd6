// What only a published site has to say: that it is still loading, or that games are not saved.

import { siteStatus } from "../client/host.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { say } from "./words.js";

export function showSiteStatus() {
  const bar = h("progress", { max: 1, value: 0 });
  const loading = h(
    "div",
    { class: "panel loading", role: "status", hidden: true },
    h("label", {}, say("page.site.loading"), bar),
  );
  let dismissed = false;
  const dismiss = () => {
    dismissed = unsaved.hidden = true;
  };
  const unsaved = h(
    "div",
    { class: "unsaved", role: "alert", hidden: true },
    h("p", {}, say("page.site.unsaved")),
    iconButton("close", say("page.close"), dismiss, { class: "button round quiet" }),
  );
  document.body.append(loading, unsaved);
  addEventListener("beforeunload", (event) => siteStatus.unsaved.length && event.preventDefault());
  siteStatus.addEventListener("change", () => {
    bar.value = siteStatus.progress;
    loading.hidden = !siteStatus.waiting;
    dismissed &&= siteStatus.unsaved.length > 0;
    unsaved.hidden = dismissed || !siteStatus.unsaved.length;
  });
}
