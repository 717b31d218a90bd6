// A set's jobs: how far they are, and what they found.

import { RequestError, workshop } from "../../client/host.js";
import { button, confirm } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { markFaults } from "../../ui/fields.js";
import { LANGUAGES, say } from "../../ui/words.js";
import { figure, megabytes, moment } from "../controls.js";
import { changeInWords } from "../editor/changes.js";
import { question } from "../editor/open-set.js";
import { numberOf, restore } from "../editor/versions.js";

/** @import { OpenSet } from "../editor/open-set.js" */
/** @import { FigureView, JobSummary, JobView } from "../../shapes.js" */

const BUSY = ["waiting", "running", "stopping"];
const POLL = 700;
const SITE = "site.zip";
const VTT = "virtualtabletop.vtt";
/** The files that get a button, with its words. */
const FILES = {
  "components.pdf": "components",
  "rulebook.pdf": "rulebook",
  "sell-sheet.pdf": "pitch",
  "print-shop.zip": "shop",
  [VTT]: "virtualtabletop",
  "tabletop-simulator.zip": "simulator",
};

/**
 * @param {OpenSet} openSet
 * @param {JobView["kind"][]} kinds
 * @param {AbortSignal} signal
 * @param {() => void} [onChange] called when a job begins or ends
 */
export function jobList(openSet, kinds, signal, onChange = () => {}) {
  const element = h("div", { class: "stack", tabindex: -1 });
  const list = h("ol", { class: "stack entries" });
  const news = h("p", { class: "unseen", role: "status" });
  const none = h("p", { class: "empty", hidden: true }, say(`workshop.job.none_${kinds[0]}`));
  let timer = 0;
  let drawn = "";

  async function poll() {
    clearTimeout(timer);
    let again = true;
    try {
      const jobs = (await workshop.jobs(openSet.id)).filter((job) => kinds.includes(job.kind));
      const unknown = (/** @type {string | undefined} */ version) =>
        version && numberOf(openSet, version) === "?";
      if (jobs.some((job) => unknown(job.made) || unknown(job.request.version)))
        await openSet.refresh();
      draw(jobs);
      again = jobs.some((job) => BUSY.includes(job.state));
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      again = error.status === 0 || error.status >= 500;
    }
    clearTimeout(timer);
    if (again && !signal.aborted) timer = setTimeout(poll, POLL);
  }

  /** @param {JobView[]} jobs */
  function draw(jobs) {
    const states = jobs.map((job) => job.id + job.state).join();
    none.hidden = jobs.length > 0;
    if (states !== drawn) {
      fill(
        list,
        jobs.map((job) => entry(openSet, job, poll)),
      );
      if (drawn && jobs.length) news.textContent = say(`workshop.job.state.${jobs[0].state}`);
      drawn = states;
      onChange();
    }
    jobs.forEach(({ progress, state }, index) => {
      const bar = list.children[index].querySelector("progress");
      if (bar) set(bar, { value: progress ?? 0 });
      const share = list.children[index].querySelector(".share");
      if (!share || state !== "running") return;
      share.textContent = progress
        ? figure(progress, { style: "percent" })
        : say("workshop.job.preparing");
    });
  }

  /** Makes the button that starts a job, and shows any refusal under it. @param {JobView["kind"]} kind @param {() => object | undefined} wish undefined while its form has a fault */
  function starter(kind, wish) {
    const start = async () => {
      markFaults(holder, []);
      const version = await openSet.version();
      const asked = wish();
      if (!asked) return;
      try {
        await workshop.startJob(kind, { version, ...asked });
      } catch (error) {
        if (!(error instanceof RequestError) || error.status !== 400) throw error;
        return markFaults(holder, error.message.split("\n"));
      }
      await poll();
      element.focus({ preventScroll: true });
      list.firstElementChild?.scrollIntoView({ block: "nearest" });
    };
    const look = { class: "button primary", "data-key": "run" };
    /** @type {HTMLElement} */
    const holder = h(
      "div",
      { class: "stack" },
      button(say(`workshop.job.start.${kind}`), start, look),
    );
    return holder;
  }

  signal.addEventListener("abort", () => clearTimeout(timer));
  poll();
  return { element: fill(element, none, list, news), starter };
}

/** @param {OpenSet} openSet @param {JobView} job @param {() => Promise<void>} poll */
function entry(openSet, job, poll) {
  const busy = BUSY.includes(job.state);
  const state = say(`workshop.job.state.${job.state}`);
  const number = numberOf(openSet, job.request.version);
  const cancel = () => workshop.cancelJob(job.id).then(poll);
  const remove = async () => {
    if (job.files.length && !(await confirm(question("forget")))) return;
    await workshop.deleteJob(job.id).then(poll);
  };
  const { made, summary } = job;
  const notes = summary?.changes?.map(changeInWords) ?? summary?.notes ?? [];
  if (summary?.changes?.length === 0) notes.push(say("workshop.tune.unchanged"));
  const published = job.files.includes(SITE);
  const last = { class: "button quiet", "data-key": job.id };
  return h(
    "li",
    { class: "panel stack entry", "data-state": job.state },
    h(
      "div",
      {},
      h("h2", {}, say(`workshop.job.title.${job.kind}`, { number })),
      h("p", { class: "soft" }, [moment(job.created), ...particulars(openSet, job)].join(" · ")),
    ),
    job.state !== "done" &&
      h("p", { class: "state" }, job.error ?? state, " ", h("span", { class: "share" })),
    busy && h("progress", { "aria-label": state }),
    summary?.verdict && h("p", {}, tuningInWords(job, summary)),
    summary?.aims && h("p", {}, say("workshop.job.aims", { ...summary.aims })),
    summary?.check && h("p", {}, summary.check),
    summary?.figures && figures(summary.figures),
    published && siteSteps(),
    job.files.includes(VTT) && h("p", { class: "soft" }, say("workshop.print.tabletop_steps")),
    notes.length > 0 &&
      h(
        "ul",
        {},
        notes.map((note) => h("li", {}, note)),
      ),
    h(
      "div",
      { class: "row" },
      made &&
        button(
          say("workshop.job.use", { number: numberOf(openSet, made) }),
          () => restore(openSet, made),
          { class: "button primary" },
        ),
      published && siteLinks(job, `${openSet.draft.about.title || openSet.state.name} v${number}`),
      job.report && fileLink(job, job.report, "report"),
      Object.entries(FILES).map(
        ([name, words]) => job.files.includes(name) && fileLink(job, name, words),
      ),
      busy
        ? button(say("workshop.job.stop"), cancel, {
            ...last,
            class: "button",
            disabled: job.state === "stopping",
          })
        : button(say("workshop.remove"), remove, last),
    ),
  );
}

/** @param {JobView} job @param {string} name @param {string} words */
function fileLink(job, name, words) {
  const link = { class: "button", href: workshop.jobFileAddress(job.id, name), target: "_blank" };
  return h("a", link, say(`workshop.job.file.${words}`));
}

/** @param {JobView} job @param {JobSummary} summary */
function tuningInWords({ made }, { interrupted, verdict, changes }) {
  if (interrupted) return say(made ? "workshop.job.state.cancelled" : "workshop.tune.stopped");
  const dropped = !made && changes?.length ? ` ${say("workshop.tune.no_better")}` : "";
  return say(`workshop.tune.${verdict}`) + dropped;
}

/** Tells how many games were played. A stopped job has fewer than were asked for. @param {JobView} job */
function gamesInWords({ state, request, summary }) {
  const played = summary?.games ?? (state === "done" ? request.games : 0);
  const key = played === request.games ? "games" : played ? "some_games" : "no_games";
  const level = say(`terms.level.${request.level}`);
  return say(`workshop.job.${key}`, { games: figure(played), asked: figure(request.games), level });
}

function siteSteps() {
  const steps = ["host", "post", "read"].map((step) => say(`workshop.publish.step.${step}`));
  return h(
    "ol",
    { class: "steps" },
    steps.map((step) => h("li", {}, step)),
  );
}

/** @param {JobView} job @param {string} name for the file */
function siteLinks({ id }, name) {
  const zip = { href: workshop.jobFileAddress(id, SITE), download: `${name}.zip` };
  const preview = { href: workshop.siteAddress(id), target: "_blank" };
  return [
    h("a", { class: "button primary", "data-key": "zip", ...zip }, say("workshop.job.file.site")),
    h(
      "a",
      { class: "button", "data-key": "preview", ...preview },
      say("workshop.job.file.preview"),
    ),
  ];
}

/** Lists what a job was asked to do. @param {OpenSet} openSet @param {JobView} job */
function particulars(openSet, job) {
  const { request, summary } = job;
  const { games, against, paper, language, ink_saving } = request;
  return [
    against && say("workshop.job.against", { other: against }),
    games && gamesInWords(job),
    summary?.people && say("workshop.job.people", { count: summary.people }),
    summary?.size && megabytes(summary.size),
    paper && (paper === "a4" ? "A4" : "Letter"),
    language && LANGUAGES[/** @type {keyof typeof LANGUAGES} */ (language)],
    ink_saving && say("workshop.print.ink_saving"),
    request.shop && say(`workshop.print.sizes.${request.shop_sizes ?? "mm"}`),
    request.pdfs && say("workshop.publish.with_pdfs"),
    request.quick && say("workshop.print.quick"),
    request.clean && say("workshop.print.clean"),
    request.since && say("workshop.print.since", { number: numberOf(openSet, request.since) }),
  ].filter(Boolean);
}

/** Makes a table of the main figures, each with its 95% interval. */
function figures(/** @type {{title: string, values: Record<string, FigureView>}[]} */ rows) {
  const names = Object.keys(rows[0].values);
  const titled = rows.length > 1;
  const cell = (/** @type {string} */ name, /** @type {FigureView} */ { value, low, high }) => {
    const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
    const shown = (/** @type {number | null} */ number) =>
      number === null
        ? "?"
        : figure(number, name === "red_score" ? { ...digits, style: "percent" } : digits);
    const interval = say("workshop.job.interval", { low: shown(low), high: shown(high) });
    return h("td", {}, h("strong", {}, shown(value)), h("span", { class: "soft" }, interval));
  };
  return h(
    "table",
    { class: "figures" },
    h("caption", { class: "soft" }, say("workshop.job.sureness")),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        names.map((name) => h("th", { scope: "col" }, say(`workshop.goal.${name}`))),
      ),
    ),
    rows.map(({ title, values }) =>
      h(
        "tbody",
        {},
        titled && h("tr", {}, h("th", { scope: "rowgroup", colspan: names.length }, title)),
        h(
          "tr",
          {},
          names.map((name) => cell(name, values[name])),
        ),
      ),
    ),
  );
}
