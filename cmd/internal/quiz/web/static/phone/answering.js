// A player's work on one question: the draft, and its way to the host.
import { isBlank, listOf } from "../shared/widgets/parts.js";
import { say } from "../shared/words.js";
import { pause, post } from "./api.js";
import { keep, kept } from "./memory.js";

/** The phone's clock may be a second behind the host's. */
const lastMoment = 1.8;

/** onOneLine writes a reply as the results do. @param {Reply} reply */
export const onOneLine = (reply) => listOf(reply).map((part) => part || "-").join(listOf(reply).every((part) => part.length < 2) ? " " : "; ");

export class Answering {
  /**
   * @param {View} view
   * @param {() => void} render
   */
  constructor(view, render) {
    this.view = view;
    this.render = render;
    /** What has been entered, and not yet sent. @type {Reply | undefined} */
    this.draft = undefined;
    /** What the host has yet to acknowledge. @type {Reply | undefined} */
    this.sending = undefined;
    this.problem = "";
    this.warnedOfBlanks = false;
    this.sentAtLastMoment = false;
    this.stopped = false;
  }

  /** update takes a view of the same question. It resumes an answer that a reload cut short. @param {View} view */
  update(view) {
    this.view = view;
    const unsent = (kept(view.game).unsent || {})[view.number];
    if (view.chosen && !view.may_change) this.settle();
    else if (unsent) this.send(unsent);
  }

  /** stop gives up, as the question has closed. An unsent answer is remembered, for the reveal to explain. */
  stop() {
    this.stopped = true;
  }

  isOpen() {
    return !this.sending && (!this.view.chosen || Boolean(this.view.may_change));
  }

  isReceived() {
    return Boolean(this.view.chosen) && !this.sending;
  }

  status() {
    const { chosen, may_change: mayChange } = this.view;
    if (this.sending) return this.problem || say("phone.sending", { answer: onOneLine(this.sending) });
    if (!chosen) return this.problem;
    return `✓ ${say("phone.sent", { answer: onOneLine(chosen) })}${mayChange ? `. ${say("phone.may-change")}` : ""}`;
  }

  /** @param {Reply} draft */
  edit(draft) {
    this.draft = draft;
    this.warnedOfBlanks = false;
    this.setProblem("");
  }

  /** submit sends a draft, but one with blanks only when asked twice. @param {Reply | undefined} draft */
  submit(draft) {
    if (!draft || isBlank(draft)) return this.setProblem(say("phone.blank"));
    if (this.warnedOfBlanks || !listOf(draft).some(isBlank)) return this.send(draft);
    this.warnedOfBlanks = true;
    this.setProblem(say("phone.some-blank"));
  }

  /** A draft that was never sent would earn nothing. @param {number} secondsLeft */
  sendBeforeTimeIsUp(secondsLeft) {
    if (secondsLeft > lastMoment || this.sentAtLastMoment || !this.draft || isBlank(this.draft)) return;
    this.sentAtLastMoment = true;
    this.send(this.draft);
  }

  /**
   * send tries until the host replies or the question closes. Sending the same answer twice does no harm.
   * @param {Reply} answer
   */
  async send(answer) {
    if (!this.isOpen()) return;
    this.sending = this.draft = answer;
    this.setUnsent(answer);
    this.setProblem("");
    while (this.sending === answer && !this.stopped) {
      const reply = await post("answer", { number: this.view.number, answer });
      if (this.sending !== answer || reply.error === "closed" || this.stopped) return;
      if (reply.status >= 200 && reply.status < 500 && reply.status !== 408) {
        // The next view has the answer as the host read it.
        if (reply.status === 200) Object.assign(this.view, { chosen: answer, may_change: false });
        this.settle();
      }
      const isWritten = this.view.kind === "numeric" || this.view.kind === "gaps";
      this.setProblem(reply.error === "bad-answer" && isWritten ? say("phone.not-a-number") : reply.message || "");
      await pause();
    }
  }

  settle() {
    this.sending = undefined;
    this.setUnsent(undefined);
  }

  /** @param {Reply | undefined} answer */
  setUnsent(answer) {
    const { game, number } = this.view;
    const unsent = { ...kept(game).unsent };
    if (answer) unsent[number] = answer;
    else delete unsent[number];
    keep(game, { unsent });
  }

  /** @param {string} problem */
  setProblem(problem) {
    this.problem = problem;
    this.render();
  }
}
