// The set that is open. Every edit is saved by itself a moment later, and comes back checked.

import { RequestError, workshop } from "../../client/host.js";
import { confirm } from "../../ui/controls.js";
import { say } from "../../ui/words.js";

/** @import { SetState } from "../../shapes.js" */
/** @import { Form } from "../../client/host.js" */

const PAUSE = 300;
const RETRY = 3000;

/** Sends "change" when anything is new, and "replace" when the draft came from elsewhere. */
export class OpenSet extends EventTarget {
  #edits = 0;
  #saved = 0;
  #timer = 0;
  /** @type {Promise<unknown>} */
  #line = Promise.resolve();
  /** Why the last save failed. @type {RequestError | null} */
  trouble = null;

  /** @param {SetState} state @param {Form} form */
  constructor(state, form) {
    super();
    this.id = state.id;
    this.state = state;
    this.form = form;
  }

  get draft() {
    return this.state.draft;
  }

  get unsaved() {
    return this.#saved < this.#edits;
  }

  /** Call after changing the draft or the name. */
  edited() {
    this.#edits += 1;
    this.#saveIn(PAUSE);
    this.#tell("change");
  }

  /** Saves what is unsaved, after any request that is on its way. */
  save() {
    return this.#inTurn(() => this.#save());
  }

  /** The id of the version that equals the draft. One is kept if there is none. */
  async version(note = "") {
    await this.save();
    if (this.state.faults.length) throw new RequestError(say("workshop.mend_first"), 400);
    if (note || !this.state.version) {
      await this.#inTurn(async () => this.#checked(await workshop.keepVersion(this.id, note)));
    }
    return /** @type {string} */ (this.state.version);
  }

  /** Learns of versions that a job has made. */
  async refresh() {
    const { versions } = await workshop.set(this.id);
    this.state.versions = versions;
    this.#tell("change");
  }

  /**
   * Puts other content in the editor. The server keeps a sound draft as a version first.
   * @param {{files: object} | {version: string}} body
   */
  async replace(body) {
    await this.save();
    const { faults, draft } = this.state;
    if (faults.length && draft.tiles.length + draft.cards.length) {
      if (!(await confirm(question("replace")))) return false;
    }
    await this.#inTurn(async () => this.#replaced(await workshop.replaceDraft(this.id, body)));
    return true;
  }

  /** Settles a clash with someone else's edit. @param {boolean} mine whether ours wins */
  async settle(mine) {
    const theirs = await workshop.set(this.id);
    if (!mine) return this.#replaced(theirs);
    this.state.revision = theirs.revision;
    await this.save();
  }

  async mayLeave() {
    await this.save().catch(told);
    if (this.unsaved && !(await confirm(question("leave")))) return false;
    clearTimeout(this.#timer);
    return true;
  }

  async #save() {
    if (!this.unsaved) return;
    const edits = this.#edits;
    try {
      const answer = await workshop.saveSet(this.state);
      this.#saved = edits;
      this.state.revision = answer.revision;
      this.#checked(answer);
    } catch (error) {
      this.trouble = told(error);
      if (this.trouble.status === 0 || this.trouble.status >= 500) this.#saveIn(RETRY);
      this.#tell("change");
      throw error;
    }
  }

  /** @param {number} delay */
  #saveIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save().catch(told), delay);
  }

  /** @param {() => Promise<unknown>} request */
  #inTurn(request) {
    this.#line = this.#line.then(request, request);
    return this.#line;
  }

  /** @param {SetState} answer */
  #checked({ faults, versions, version }) {
    Object.assign(this.state, { faults, versions, version });
    this.trouble = null;
    this.#tell("change");
  }

  /** @param {SetState} state */
  #replaced(state) {
    this.state = state;
    this.#saved = this.#edits;
    this.trouble = null;
    this.#tell("replace");
    this.#tell("change");
  }

  /** @param {string} name */
  #tell(name) {
    this.dispatchEvent(new Event(name));
  }
}

/** Lets through only a refusal, which the status line shows. @param {unknown} error */
function told(error) {
  if (error instanceof RequestError) return error;
  throw error;
}

/** The words of a question under `workshop.ask`. */
export function question(/** @type {string} */ name, values = {}) {
  const [title, text, yes] = ["title", "text", "yes"].map((part) =>
    say(`workshop.ask.${name}.${part}`, values),
  );
  return { title, text, yes };
}
