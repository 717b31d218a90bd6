// The sheet on which a site's player saves all their games as one file, or loads such a file.

import { listGames, RequestError, site } from "../../client/host.js";
import { button, confirm, openDialog } from "../../ui/controls.js";
import { download, fill, h } from "../../ui/dom.js";
import { say } from "../../ui/words.js";

const REFUSALS_SHOWN = 5;

/** @param {string} key @param {Record<string, string | number>} [values] */
const word = (key, values) => say(`page.site.saved.${key}`, values);

export const savedGamesButton = () =>
  button(word("title"), openSavedGames, { class: "button quiet", "data-key": "saved-games" });

function openSavedGames() {
  const report = h("div", { class: "stack saved-report", role: "status" });
  const tell = (/** @type {string[]} */ ...lines) =>
    fill(
      report,
      lines.map((line) => h("p", {}, line)),
    );

  const save = async () => {
    const warning = { title: say("letters.saving.title"), text: say("letters.saving.text") };
    const carriesSeats = (await listGames([])).some(({ post }) => post);
    if (carriesSeats && !(await confirm({ ...warning, yes: say("letters.saving.yes") }))) return;
    const file = await site.savedGames();
    if (file) download(`kami-games-${new Date().toISOString().slice(0, 10)}.json`, file);
    else tell(word("nothing"));
  };
  const load = async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    choose.disabled = true;
    try {
      const loaded = await site.loadSavedGames(file, (number, count) =>
        tell(word("progress", { number, count })),
      );
      tell(...linesAbout(loaded));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      tell(error.message);
    } finally {
      input.value = "";
      choose.disabled = false;
      if (dialog.open) dialog.addEventListener("close", drawStartPage);
      else drawStartPage();
    }
  };

  /** @type {HTMLInputElement} */
  const input = h("input", {
    type: "file",
    accept: ".json,application/json",
    hidden: true,
    onchange: load,
  });
  const choose = button(word("load"), () => input.click(), { "data-key": "load" });
  const saving = button(word("save"), save, { class: "button primary", "data-key": "save" });
  const dialog = openDialog(word("title"), [
    h("p", {}, word("lead")),
    h("div", { class: "row" }, saving, choose, input),
    report,
  ]);
}

/** Draws the start page again, since its games and results may have changed. */
function drawStartPage() {
  if (document.querySelector(".start")) dispatchEvent(new HashChangeEvent("hashchange"));
}

/** @param {Awaited<ReturnType<typeof site.loadSavedGames>>} loaded */
function linesAbout({ counts, results, puzzles, refused }) {
  const unnamed = refused.length - REFUSALS_SHOWN;
  const lines = [
    ...Object.entries(counts).map(([outcome, count]) => count > 0 && word(outcome, { count })),
    results > 0 && word("results", { count: results }),
    puzzles > 0 && say("puzzles.loaded", { count: puzzles }),
    ...refused.slice(0, REFUSALS_SHOWN).map((each) => word("refused", each)),
    unnamed > 0 && word("more_refused", { count: unnamed }),
  ].filter((line) => line !== false);
  return lines.length ? lines : [word("nothing_new")];
}
