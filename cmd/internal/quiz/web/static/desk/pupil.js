// One pupil's paper.
import { box, el, line, span } from "../shared/dom.js";
import { drawQuestion } from "../shared/question.js";
import { say } from "../shared/words.js";
import { askToRemovePaper, gradeOf, keysOf, loadSitting, mark, numberedName, pointsForm } from "./marks.js";
import { nameOf } from "./results.js";
import { address, ask, button, field, go, heading, lazyList, link } from "./ui.js";

/** @type {DeskScreen} */
export async function pupilScreen(id, key) {
  const { book, entry, questions, keys, verdicts } = await loadSitting(id, key);
  const at = keys.indexOf(key);
  if (at < 0) throw new Error(say("desk.pupil.gone"));
  const player = book.players[at];
  /** @param {BookPlayer} now */
  const gradeLine = (now) => `${say("desk.grade")}: ${gradeOf(now)} / ${book.scale}`;
  const grade = el("b", { className: "grade" }, gradeLine(player));
  const move = () => {
    const to = el("input", { required: true, autocomplete: "off" });
    ask(say("desk.pupil.move"), say("desk.save"), () => mark(id, { do: "move", pupil: key, to: to.value }).then(() => go("sitting", id)),
      field(say("desk.papers.who"), to, say("desk.pupil.move-about")));
  };
  const list = lazyList(book.questions, (question, i) => el("section", { className: "question" },
    box("heading", el("h2", {}, span("letter place", question.number), question.annulled && span("chip", say("desk.annulled")),
      player.marked?.includes(question.number) ? span("soft", say("desk.points-given"))
        : player.answers[i] === null && !verdicts[i].unmarked && span("soft", say("desk.no-answer"))),
      pointsForm(id, question, key, player.credits[i])),
    box("preview", question.kind === "open"
      ? [drawQuestion(questions[i].content, { verdict: verdicts[i] }), player.answers[i] && box("essay text", String(player.answers[i]))]
      : drawQuestion(questions[i].content, { value: player.answers[i] || undefined, verdict: verdicts[i], keys: keysOf(question) }))));
  list.addEventListener("marked", async () => (grade.textContent = gradeLine((await loadSitting(id)).book.players[at])));
  return [
    heading(numberedName(player), button(say("desk.pupil.move"), move),
      entry.printed && button(say("desk.remove"), () => askToRemovePaper(id, key, player, () => go("papers", id))),
      keys[at + 1] && link(`${book.players[at + 1].name} →`, address("pupil", id, keys[at + 1]))),
    line("row", link(`← ${nameOf(entry)}`, address("sitting", id), ""), grade),
    list,
  ];
}
