// A pupil's work on a self-paced test: her answers, and their way to the host.
import { sleep } from "../shared/dom.js";
import { isBlank } from "../shared/widgets/parts.js";
import { say } from "../shared/words.js";
import { pause, post } from "./api.js";
import { keep, kept } from "./memory.js";

/** Typing is saved after a pause, and every so often if there is none. */
const typingPause = 600;
const longestUnsaved = 4000;

export class Sitting {
  /**
   * @param {View} view
   * @param {() => void} render
   */
  constructor(view, render) {
    this.view = view;
    this.render = render;
    /** The number of the question in sight, or 0 for the list of them all. */
    this.page = kept(view.game).page || 1;
    /** What the host has yet to acknowledge, by number. It outlasts a reload. A blank clears an answer. */
    this.unsent = new Map(Object.entries(kept(view.game).unsent || {}).map(([number, reply]) => [Number(number), reply]));
    /** The numbers whose answers the host could not read. @type {Set<number>} */
    this.refused = new Set();
    /** It changes whenever the page must be drawn afresh. */
    this.version = 0;
    this.confirming = false;
    this.handingIn = false;
    this.problem = "";
    this.stopped = false;
    this.saving = false;
    this.timer = 0;
    this.editedSince = 0;
  }

  /** @param {View} view */
  update(view) {
    if (JSON.stringify(this.answers(view)) !== JSON.stringify(this.answers()) && !this.isTyping()) this.version++;
    this.view = view;
    this.save();
  }

  stop() {
    this.stopped = true;
  }

  isTyping() {
    return Boolean(document.querySelector("main input:focus, main textarea:focus"));
  }

  questions() {
    return this.view.questions || [];
  }

  /** answers has what she has given for each question, saved or not. @param {View} view */
  answers(view = this.view) {
    return (view.questions || []).map(({ number, chosen }) => {
      const reply = this.unsent.has(number) ? this.unsent.get(number) : chosen;
      return isBlank(reply) ? undefined : reply;
    });
  }

  isReceived() {
    return !this.problem && !this.handingIn && !this.unsent.has(this.page) && Boolean(this.answers()[this.page - 1]);
  }

  status() {
    if (this.refused.has(this.page)) return say("phone.test.not-a-number");
    if (this.problem) return this.problem;
    if (this.handingIn) return say("phone.test.handing-in");
    if (this.waiting().length > 0) return say("phone.test.saving");
    const answer = this.isReceived() && this.questions()[this.page - 1];
    if (!answer) return "";
    return `✓ ${answer.kind === "numeric" ? say("phone.test.saved-as", { answer: String(answer.chosen) }) : say("phone.test.saved")}`;
  }

  /** @param {number} page */
  turnTo(page) {
    this.page = page;
    this.confirming = false;
    keep(this.view.game, { page });
    this.save();
    this.redraw();
  }

  redraw() {
    this.version++;
    this.render();
  }

  /** edit takes a new answer to the question in sight. @param {Reply} reply */
  edit(reply) {
    this.unsent.set(this.page, reply);
    this.refused.delete(this.page);
    this.keepUnsent();
    clearTimeout(this.timer);
    this.editedSince = this.editedSince || performance.now();
    const isOverdue = performance.now() - this.editedSince > longestUnsaved;
    this.timer = setTimeout(() => this.save(), this.isTyping() && !isOverdue ? typingPause : 0);
    this.render();
  }

  /** @param {number} secondsLeft */
  sendBeforeTimeIsUp(secondsLeft) {
    if (secondsLeft < 5) this.save();
  }

  keepUnsent() {
    keep(this.view.game, { unsent: Object.fromEntries(this.unsent) });
  }

  waiting() {
    return [...this.unsent].filter(([number]) => !this.refused.has(number));
  }

  /** save sends one answer at a time, so that a later one cannot overtake an earlier, and then hands in if she has asked to. */
  async save() {
    if (this.saving) return;
    this.saving = true;
    while (!this.stopped && (this.waiting().length > 0 || this.handingIn)) {
      const [next] = this.waiting();
      const reply = await (next ? this.send(...next) : post("submit", {}));
      if (this.stopped) break;
      const isDone = reply.status === 200 || reply.error === "bad-answer";
      this.problem = isDone ? "" : reply.message || say("phone.test.not-saved");
      if (isDone && !next) this.handingIn = false;
      this.render();
      if (!isDone) await pause();
      else if (this.editedSince && this.isTyping()) await sleep(typingPause);
    }
    this.saving = false;
  }

  /**
   * @param {number} number
   * @param {Reply} answer
   */
  async send(number, answer) {
    this.editedSince = 0;
    const reply = await post("answer", { number, answer });
    if (reply.status === 200) this.questions()[number - 1].chosen = reply.chosen;
    if (this.unsent.get(number) !== answer) return reply;
    if (reply.error === "bad-answer") this.refused.add(number);
    if (reply.status === 200) this.unsent.delete(number);
    if (!this.stopped) this.keepUnsent();
    return reply;
  }

  handIn() {
    this.handingIn = true;
    this.save();
    this.redraw();
  }
}
