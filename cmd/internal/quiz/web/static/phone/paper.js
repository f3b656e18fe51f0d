// The phases of a self-paced test, as functions from a view to elements.
import { box, el, icon, line } from "../shared/dom.js";
import { drawQuestion } from "../shared/question.js";
import { firstOrder } from "../shared/widgets/ordering.js";
import { number, roundGrade, say } from "../shared/words.js";
import { logo, title } from "./forms.js";
import { kept } from "./memory.js";
import { contentOf, countdown, quietButton, reviewOf, stats } from "./parts.js";

/** @typedef {import("./sitting.js").Sitting} Sitting */

/** @type {(id: string, className: string, label: string, onclick: () => void) => HTMLElement} */
const button = (id, className, label, onclick) => el("button", { type: "button", id, className, onclick }, label);

/** @type {(view: View, sitting: Sitting, actions: Actions) => Child[]} */
export function test(view, sitting, actions) {
  const asked = sitting.questions()[sitting.page - 1];
  return asked ? question(view, asked, sitting) : overview(view, sitting, actions);
}

/** @type {(view: View, asked: SheetLine, sitting: Sitting) => Child[]} */
function question(view, asked, sitting) {
  const { page } = sitting;
  const total = sitting.questions().length;
  const value = sitting.answers()[page - 1];
  /** @param {Reply} reply */
  const replace = (reply) => {
    sitting.edit(reply);
    sitting.redraw();
  };
  const clear = quietButton("clear", say("phone.test.clear"), () => replace(""));
  const keepOrder = quietButton("keep", say("phone.test.keep-order"), () => replace(firstOrder(asked)));
  /** @param {boolean} isAnswered */
  const showButtons = (isAnswered) => {
    clear.hidden = !isAnswered;
    keepOrder.hidden = isAnswered || asked.kind !== "ordering";
  };
  /** The other widgets show a change by themselves. @param {Reply} reply */
  const onChange = (reply) => {
    showButtons(true);
    if (asked.kind === "choice") replace(reply);
    else sitting.edit(reply);
  };
  showButtons(Boolean(value));
  const onward = () => sitting.turnTo(page < total ? page + 1 : 0);
  const form = el("form", { className: "asking" }, drawQuestion(contentOf(asked), { value, decimal: view.decimal, onChange }), clear, keepOrder,
    box("turning", page > 1 && button("previous", "secondary", say("phone.test.previous"), () => sitting.turnTo(page - 1)),
      el("button", { id: "next", className: "primary" }, page < total ? say("phone.test.next") : say("phone.test.finish"))));
  form.onsubmit = (event) => {
    event.preventDefault();
    onward();
  };
  return [countdown(view, say("phone.question-of", { number: page, total })), form, quietButton("all", say("phone.test.all"), () => sitting.turnTo(0))];
}

/** @type {(view: View, sitting: Sitting, actions: Actions) => Child[]} */
function overview(view, sitting, actions) {
  const answered = sitting.answers().map((reply, i) => Boolean(reply) && !sitting.refused.has(i + 1));
  const blanks = answered.flatMap((is, i) => (is ? [] : [i + 1]));
  const cells = answered.map((is, i) => el("li", {}, el("button", {
    id: `go-${i + 1}`, className: is ? "filled-in" : "", onclick: () => sitting.turnTo(i + 1),
    "aria-label": is ? say("phone.test.answered", { number: i + 1 }) : say("phone.test.blank", { number: i + 1 }),
  }, i + 1, icon("", is ? " ✓" : ""))));
  /** @param {boolean} on */
  const confirm = (on) => {
    sitting.confirming = on;
    sitting.redraw();
  };
  // The button that hands in is not where the last tap was, so a doubled tap does not.
  const ending = sitting.confirming
    ? [button("hand-in", "secondary", say("phone.test.not-yet"), () => confirm(false)), el("p", { className: "notice", role: "alert" }, say("phone.test.sure")),
      button("confirm", "primary", say("phone.test.yes"), () => sitting.handIn())]
    : button("hand-in", "primary", say("phone.test.hand-in"), () => confirm(true));
  return [
    countdown(view, say("phone.test.all")),
    el("ul", { className: "sheet-grid" }, cells),
    blanks.length > 0 ? line("notice", say("phone.test.blanks", { numbers: blanks.join(", ") })) : line("soft", say("phone.test.complete")),
    !sitting.handingIn && ending,
    blanks.length === answered.length && quietButton("rename", say("phone.rename"), actions.rename),
  ];
}

/** @type {(view: View, actions: Actions) => Child[]} */
export function submitted(view, actions) {
  const lost = Object.keys(kept(view.game).unsent || {});
  return [
    box("hero", logo(), title(say("phone.test.handed-in")), line("soft", say("phone.test.filled", { count: view.filled || 0, total: view.total || 0 }))),
    lost.length > 0 && line("notice", say("phone.test.lost", { numbers: lost.join(", ") })),
    line("soft centred", say("phone.test.wait")),
    button("pass-on", "secondary", say("phone.test.next-pupil"), actions.passOn),
  ];
}

/** @type {(view: View, actions: Actions) => Child[]} */
export function graded(view, actions) {
  const { grade, scale = 0, questions = [] } = view;
  const verdictOf = (/** @type {SheetLine} */ asked) =>
    asked.annulled ? say("phone.test.annulled")
    : asked.unmarked ? say("phone.test.unmarked")
    : asked.right ? say("phone.right")
    : asked.credit > 0 ? say("phone.partly", { percent: Math.round(100 * asked.credit) })
    : asked.chosen ? say("phone.wrong") : say("phone.unanswered");
  const shown = typeof grade === "number" ? say("phone.rank-of", { part: number(roundGrade(grade)), whole: scale }) : say("phone.test.unmarked");
  return [
    box("hero", logo(), title(view.title || say("phone.test.over"))),
    questions.length > 0 && stats([say("phone.test.grade"), shown]),
    questions.map((asked) => el("article", { className: "card" },
      el("h2", { className: "eyebrow" }, `${say("phone.question", { number: asked.number })} · ${verdictOf(asked)}`), reviewOf(asked))),
    button("pass-on", "secondary", say("phone.test.next-pupil"), actions.passOn),
    quietButton("leave", say("phone.leave"), actions.leave),
  ];
}
