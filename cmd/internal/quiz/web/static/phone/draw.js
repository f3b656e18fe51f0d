// Each phase as a function from a view to elements.
import { box, el, hue, icon, line, span } from "../shared/dom.js";
import { drawQuestion } from "../shared/question.js";
import { firstOrder } from "../shared/widgets/ordering.js";
import { letters, listOf } from "../shared/widgets/parts.js";
import { number, say } from "../shared/words.js";
import { onOneLine } from "./answering.js";
import { logo, title } from "./forms.js";
import { kept } from "./memory.js";
import { graded, submitted, test } from "./paper.js";
import { contentOf, countdown, quietButton, reviewOf, stats } from "./parts.js";
import { Sitting } from "./sitting.js";

/** @typedef {import("./answering.js").Answering} Answering */

/** @type {(part: string | number, whole: number) => string} */
const partOf = (part, whole) => say("phone.rank-of", { part, whole });

/** Portuguese writes every ordinal alike, so English's rules serve both. @param {number} n */
const ordinal = (n) => say(`phone.ordinal.${new Intl.PluralRules("en", { type: "ordinal" }).select(n)}`, { n });

/** @param {View} view */
const teamChip = ({ team }) => team && span(`chip ${hue(team - 1)}`, say("phone.team", { team }));

/** A show has no total, and after a skip its numbers are not those of the ladder. @param {View} view */
const counter = (view) => (view.total ? say("phone.question-of", { number: view.number, total: view.total }) : say("phone.play-along"));

/** @param {View} view */
export function playerBar(view) {
  const score = !view.self_paced && span("score", say("phone.points", { score: view.score }));
  return view.phase !== "lobby" && [el("bdi", { className: "who" }, view.name), teamChip(view), score];
}

/** @type {(view: View, answering: Answering | Sitting | null, actions: Actions) => Child[]} */
export function phase(view, answering, actions) {
  if (answering instanceof Sitting) return test(view, answering, actions);
  if (view.phase === "submitted") return submitted(view, actions);
  if (view.phase === "end" && view.self_paced) return graded(view, actions);
  const rename = view.may_rename && !(answering && answering.sending) && quietButton("rename", say("phone.rename"), actions.rename);
  if (answering) return [question(view, answering), rename];
  if (view.phase === "end") return end(view, actions);
  return [view.phase === "lobby" ? lobby(view) : reveal(view), rename];
}

/** @param {View} view */
function lobby(view) {
  return box("hero waiting", logo(), title(say("phone.welcome")), line("big", el("bdi", {}, view.name)), teamChip(view),
    line("soft", say("phone.waiting")));
}

/**
 * One tap answers a choice. The other kinds have a draft, and a button that sends it.
 * @type {(view: View, answering: Answering) => Child[]}
 */
function question(view, answering) {
  const isChoice = view.kind === "choice";
  const value = answering.sending || view.chosen || (isChoice ? undefined : answering.draft);
  /** @param {Reply} reply */
  const onChange = (reply) => void (isChoice ? answering.send(reply) : answering.edit(reply));
  const props = { value, removed: view.removed, decimal: view.decimal, onChange: answering.isOpen() ? onChange : undefined };
  const form = el("form", { className: `asking ${answering.sending ? "sending" : ""}` }, drawQuestion(contentOf(view), props),
    !isChoice && answering.isOpen() && el("button", { id: "send", className: "primary" }, say("phone.send")));
  form.onsubmit = (event) => {
    event.preventDefault();
    answering.submit(answering.draft || (view.kind === "ordering" ? firstOrder(view) : undefined));
  };
  return [countdown(view, counter(view)), form];
}

/** No points earn no place. @type {(view: View) => ([string, string] | false | 0 | undefined)[]} */
function places({ rank, players = 0, score, team = 0, team_rank: teamRank, team_score: teamScore = 0 }) {
  const teamPoints = say("phone.points", { score: teamScore });
  return [
    rank && score > 0 && [say("phone.rank"), partOf(ordinal(rank), players)],
    teamRank && [say("phone.team", { team }), teamScore > 0 ? `${ordinal(teamRank)} · ${teamPoints}` : teamPoints],
  ];
}

/** whyUnanswered is empty if the player simply gave no answer. @type {(view: View, asked: SheetLine) => string} */
function whyUnanswered(view, asked) {
  const unsent = (kept(view.game).unsent || {})[asked.number];
  if (asked.chosen) return "";
  if (unsent) return say("phone.never-arrived", { answer: onOneLine(unsent) });
  return asked.absent ? say("phone.not-joined") : "";
}

/** @param {View} view */
function reveal(view) {
  const [tone, sign, verdict] =
    view.right ? ["good", "✓", say("phone.right")]
    : view.credit > 0 ? ["partly", "~", say("phone.partly", { percent: Math.round(100 * view.credit) })]
    : view.chosen ? ["bad", "✗", say("phone.wrong")]
    : ["", "–", say("phone.unanswered")];
  const key = view.kind === "choice" && !view.content && say("phone.answer-was", { letter: String(view.answer), text: spelledOut(view, view.answer) });
  const why = whyUnanswered(view, view);
  return [
    box(`verdict ${tone}`, icon("sign", sign), box("", title(verdict), line("", view.gained ? say("phone.gained", { points: view.gained }) : key))),
    why && line("notice", why),
    stats(...places(view)),
    el("h2", { className: "eyebrow" }, counter(view)),
    reviewOf(view),
  ];
}

/** @type {(view: View, actions: Actions) => Child[]} */
function end(view, actions) {
  const { total = 0, missed = [], rank = 0 } = view;
  const medal = rank > 0 && rank <= 3 && view.score > 0;
  const cards = missed.map((asked) => el("article", { className: "card" },
    el("h3", { className: "eyebrow" }, say("phone.question", { number: asked.number }), !asked.chosen && ` · ${say("phone.unanswered")}`),
    whyUnanswered(view, asked) && line("notice", whyUnanswered(view, asked)),
    reviewOf({ ...asked, votes: undefined })));
  return [
    box("hero", medal ? icon(`medal place${rank}`, rank) : logo(), title(medal ? say("phone.podium") : say("phone.end")),
      total > 0 && missed.length === 0 && line("soft", say("phone.flawless"))),
    stats([say("phone.score"), number(view.score)], [say("phone.right-count"), partOf(total - missed.length, total)], ...places(view)),
    missed.length > 0 && [el("h2", {}, say("phone.review")), cards, quietButton("save", say("phone.save-review"), () => saveReview(missed))],
    quietButton("leave", say("phone.leave"), actions.leave),
  ];
}

/** spelledOut gives a reply in the words of its options. @type {(form: Form, reply: Reply) => string} */
function spelledOut(form, reply) {
  return listOf(reply).map((part, i) => {
    const { options = [] } = form.gaps ? form.gaps[i] : form;
    return `${form.prompts ? `${form.prompts[i]}: ` : ""}${(part && options[letters.indexOf(part)]) || part || "-"}`;
  }).join("; ");
}

/** saveReview downloads the misses as plain text, to keep. @param {SheetLine[]} missed */
function saveReview(missed) {
  const text = missed.map((asked) => [
    `${asked.number}. ${asked.gaps ? asked.text.replace(/\[\[(\d+)\]\]/g, "__($1)__") : asked.text}`,
    asked.chosen && `${say("widget.your-answer")}: ${spelledOut(asked, asked.chosen)}`,
    `${say("widget.right-answer")}: ${asked.accepted || spelledOut(asked, asked.answer)}`,
    asked.explanation,
  ].filter(Boolean).join("\n")).join("\n\n").replace(/\[picture(?=[:\]])/g, `[${say("widget.picture").toLowerCase()}`);
  el("a", { href: URL.createObjectURL(new Blob([`\ufeff${text}\n`], { type: "text/plain" })), download: "quiz.txt" }).click();
}
