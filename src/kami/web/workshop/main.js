// The workshop's screens, by address: #/ the shelf, #/set/ID/TAB a set, #/example/JOB/FILE a game.

import { api, ownerToken, Refusal } from "../client/http.js";
import { ask, showExample } from "../client/workshop.js";
import { fill, h } from "../ui/dom.js";
import { masthead } from "../ui/masthead.js";
import { loadWords, say } from "../ui/words.js";
import { editor } from "./editor/editor.js";
import { Desk } from "./editor/open-set.js";
import { shelf } from "./sets/list.js";

/** @import { Form } from "./shapes.js" */

const main = h("main", { class: "workshop", tabindex: -1 });
/** @type {{desk: Desk, show: (tab: string) => void, close: () => void} | null} */
let open = null;
let visits = 0;

async function route() {
  const visit = ++visits;
  const owner = ownerToken();
  const [, screen, id, ...rest] = location.hash.split("/");
  if (open && screen === "set" && open.desk.id === id) return open.show(rest[0]);
  if (open && !(await open.desk.mayLeave())) {
    return location.replace(`#/set/${open.desk.id}`);
  }
  open?.close();
  open = null;
  document.title = `${say("page.nav.workshop")} · Kami no Jitsu`;
  try {
    if (screen === "example") {
      fill(main, notice("example"));
      return await showExample(id, rest.join("/"));
    }
    if (!owner) return fill(main, notice("locked"));
    const [form, state] = await Promise.all([
      forms(),
      ask(screen === "set" ? `/sets/${id}` : "/sets"),
    ]);
    if (visit !== visits) return;
    if (screen === "set") open = editor(main, new Desk(state, form));
    else fill(main, shelf(state.sets, form));
    open?.show(rest[0]);
    if (visit > 1) main.focus({ preventScroll: true });
    scrollTo(0, 0);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    fill(
      main,
      [401, 403].includes(error.status) ? notice("locked") : notice("trouble", error.message),
    );
  }
}

/** @returns {Promise<Form>} */
async function forms() {
  const [setup, form] = await Promise.all([api("/api/setup"), ask("/form")]);
  return { ...setup, ...form };
}

/** @param {string} name @param {string} [text] */
function notice(name, text = say(`workshop.${name}.text`)) {
  const [href, back] = name === "trouble" ? ["#/", "workshop.all_sets"] : ["/#/", "page.nav.play"];
  return h(
    "section",
    { class: "panel stack lone" },
    h("h1", {}, say(`workshop.${name}.title`)),
    h("p", {}, text),
    name !== "example" && h("p", {}, h("a", { class: "button", href }, say(back))),
  );
}

await loadWords("terms", "page", "workshop", "workbook");
fill(document.body, masthead("workshop"), main);
addEventListener("hashchange", route);
addEventListener("beforeunload", (event) => open?.desk.unsaved && event.preventDefault());
await route();
