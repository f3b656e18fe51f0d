// A bank that is being edited: its changes, their undoing, and their way to the disk.
import { el } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { get, route, send } from "./api.js";

/** How long typing must pause before it is saved, and before it is a new step to undo. */
const [saveAfter, stepAfter, retryAfter] = [250, 1500, 3000];

/** @typedef {{name: string, drafts: Draft[]}} Version Its drafts are replaced, and never changed. */

/** @type {Set<OpenBank>} */
const unsaved = new Set();

addEventListener("beforeunload", (event) => unsaved.size > 0 && event.preventDefault());

/** allSaved resolves once every change so far has been sent. */
export const allSaved = () => Promise.all([...unsaved].map((bank) => bank.save()));

export class OpenBank {
  /** @param {string} id */
  static async load(id) {
    await allSaved();
    return new OpenBank(id, await get(route("banks", id)));
  }

  /**
   * @param {string} id
   * @param {BankView} view
   */
  constructor(id, { name, revision, notes, drafts }) {
    this.id = id;
    this.notes = notes;
    this.revision = revision;
    /** What the program last made of each draft, by its key. */
    this.views = new Map(drafts.map((view) => [view.draft.key, view]));
    /** @type {Version} */
    this.now = { name, drafts: drafts.map((view) => view.draft) };
    this.saved = this.now;
    /** @type {Version[]} */
    this.history = [];
    this.lastStep = { what: "", at: 0 };
    this.timer = 0;
    this.saving = Promise.resolve();
    this.status = el("span", { className: "saved", role: "status" });
    /** Is told the keys of the drafts that have new views. @type {(keys: string[]) => void} */
    this.onViews = () => {};
  }

  /**
   * @param {Partial<Version>} change
   * @param {string} [what] is the same for the keys of one stretch of typing
   */
  change(change, what) {
    if (!what || what !== this.lastStep.what || Date.now() - this.lastStep.at > stepAfter) this.history.push(this.now);
    this.lastStep = { what: what || "", at: Date.now() };
    this.set({ ...this.now, ...change });
  }

  undo() {
    this.lastStep.what = "";
    this.set(this.history.pop() || this.now);
  }

  /** @param {Version} version */
  set(version) {
    this.now = version;
    unsaved.add(this);
    this.report("", say("desk.saving"));
    this.saveIn(saveAfter);
  }

  /** @param {number} delay */
  saveIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  /** Saves go one at a time, as each builds on the last one's revision. */
  save() {
    return (this.saving = this.saving.then(() => this.send()));
  }

  async send() {
    const version = this.now;
    const onDisk = new Set(this.saved.drafts);
    const edit = { revision: this.revision, name: version.name, order: version.drafts.map(({ key }) => key), put: version.drafts.filter((draft) => !onDisk.has(draft)) };
    try {
      if (version !== this.saved) {
        /** @type {BankView} */
        const { revision, drafts } = await send("PUT", route("banks", this.id), edit);
        [this.revision, this.saved] = [revision, version];
        drafts.forEach((view) => this.views.set(view.draft.key, view));
        this.onViews(drafts.map((view) => view.draft.key));
      }
      if (version === this.now && unsaved.delete(this)) this.report("good", say("desk.saved"));
    } catch (error) {
      const { message, cause } = /** @type {Error} */ (error);
      this.report("bad", `${say("desk.not-saved")} ${message}`);
      if (!cause || cause === 500) this.saveIn(retryAfter);
    }
  }

  /** @type {(tone: string, text: string) => void} */
  report(tone, text) {
    this.status.className = `saved ${tone}`;
    this.status.textContent = text;
  }
}
