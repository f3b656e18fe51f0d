// One sitting: pupils by questions, and how each question went.
import { box, el, fill, icon, line, span } from "../shared/dom.js";
import { drawQuestion } from "../shared/question.js";
import { roundGrade, say } from "../shared/words.js";
import { download, route } from "./api.js";
import { decimal, gradeOf, keysOf, loadSitting, mark, numberedName, pointsForm } from "./marks.js";
import { askToDelete, nameOf } from "./results.js";
import { launch } from "./start.js";
import { address, alertBox, ask, button, day, empty, field, heading, lazyList, link, mainButton, mainLink, table } from "./ui.js";

/** @type {DeskScreen} */
export async function sittingScreen(id) {
  const view = await loadSitting(id);
  const { book, entry, warning } = view;
  const retitle = () => {
    const title = el("input", { maxLength: 100, value: entry.title || "" });
    ask(say("desk.rename"), say("desk.save"), () => mark(id, { do: "title", text: title.value }), field(say("desk.start.title"), title, say("desk.start.title-about")));
  };
  const toggleLabel = book.excluded ? say("desk.sitting.include") : say("desk.sitting.exclude");
  const notCounted = entry.class && (!entry.title || book.excluded) && say("desk.sitting.not-counted");
  const summary = box("stack", drawSummary(view));
  const questions = lazyList(book.questions, (question) => drawAnalysis(view, question));
  questions.addEventListener("marked", async () => fill(summary, drawSummary(await loadSitting(id))));
  return [
    heading(nameOf(entry),
      entry.resumable && button(say("desk.sitting.resume"), () => launch({ resume: id, title: nameOf(entry) })),
      entry.printed && link(say("desk.papers.open"), address("papers", id)),
      button(say("desk.rename"), retitle),
      entry.class && entry.title && button(toggleLabel, () => mark(id, { do: book.excluded ? "include" : "exclude" }), { id: "exclude" }),
      button(say("desk.delete"), () => askToDelete(id)),
      mainButton(say("desk.sheet"), () => download(route("sittings", id, "sheet")))),
    line("soft", [entry.class, day(entry.date), entry.title && entry.bank, notCounted].filter(Boolean).join(" · ")),
    warning && alertBox(warning),
    summary,
    el("h2", {}, say("desk.questions")),
    questions,
  ];
}

/** @param {SittingView} view */
function drawSummary({ book, entry, keys, absentees }) {
  const { id, players, questions } = book;
  if (players.length === 0 && entry.printed) {
    return empty(say("desk.sitting.empty"), say("desk.sitting.empty-paper"), mainLink(say("desk.papers.open"), address("papers", id)));
  }
  if (players.length === 0) return empty(say("desk.sitting.empty"), say("desk.sitting.empty-about"));
  const grades = players.flatMap(({ grade }) => (grade === null ? [] : [roundGrade(grade)]));
  /** @type {(value: string, label: string) => HTMLElement} */
  const figure = (value, label) => box("card", el("b", {}, value), span("soft", label));
  const rows = players.map((player, i) => [
    link(numberedName(player), address("pupil", id, keys[i]), ""), el("b", {}, gradeOf(player)),
    ...questions.map((question) => drawCell(question, player)),
  ]);
  const numbers = questions.map(({ number, annulled, suspect }) => el(annulled ? "s" : "span", {}, number, suspect && " ⚑"));
  const missing = absentees.map((pupil) => [span("soft", numberedName(pupil)), span("soft", say("desk.absent")), ...questions.map(() => "")]);
  return [
    box("figures", figure(String(players.length), say("desk.sitting.sat")), entry.class && figure(String(absentees.length), say("desk.sitting.absent")),
      grades.length > 0 && figure(decimal(grades.reduce((sum, grade) => sum + grade) / grades.length), say("desk.sitting.mean", { scale: book.scale })),
      entry.unmarked && figure(String(entry.unmarked), say("desk.sitting.to-mark"))),
    table(say("desk.pupils"), [say("desk.name"), say("desk.grade"), ...numbers], [...rows, ...missing]),
    line("hint", say("desk.sitting.legend")),
  ];
}

/**
 * isBlank is false for an answer that is only on paper, whether or not it has its points yet.
 * @type {(player: BookPlayer, number: number) => boolean}
 */
const isBlank = ({ answers, credits, marked = [] }, number) => answers[number - 1] === null && credits[number - 1] === 0 && !marked.includes(number);

/** @type {(question: BookQuestion, player: BookPlayer) => HTMLElement} */
function drawCell({ number, kind, annulled }, player) {
  const [answer, credit] = [player.answers[number - 1], player.credits[number - 1]];
  /** @type {(tone: string, sign: string) => HTMLElement} */
  const cell = (tone, sign) => span(`cell ${annulled ? "" : tone}`, sign);
  if (credit === null) return cell("", answer || kind === "open" ? "?" : "·");
  if (credit === 1) return cell("good", "✓");
  if (credit > 0) return cell("partly", "~");
  if (isBlank(player, number)) return cell("", "–");
  return cell("bad", kind === "choice" && answer ? String(answer) : "✗");
}

/** @type {(view: SittingView, question: BookQuestion) => HTMLElement} */
function drawAnalysis({ book, questions, keys }, question) {
  const { number, kind, annulled, suspect } = question;
  const { content, verdict, key, share_right: share, given } = questions[number - 1];
  const rekey = () => {
    const typed = el("input", { id: "key", autocomplete: "off" });
    ask(say("desk.key.change"), say("desk.save"), () => mark(book.id, { do: "key", number, line: typed.value }),
      line("", say("desk.key.now", { key })), field(say("desk.key.new"), typed, `${say(`desk.key.how.${kind}`)} ${say("desk.key.blank")}`),
      line("soft", say("desk.key.bank")));
  };
  /** @param {Reply} reply */
  const accept = (reply) => mark(book.id, { do: "accept", number, keys: [reply] });
  const answers = given.slice(0, 12).map(({ reply, text, count, credit }, i) => el("li", { className: "row" },
    el("b", {}, `${count}×`), span("", text),
    credit === 1 ? span("tag good", "✓") : button(say("desk.key.accept"), () => accept(reply), { id: `accept-${number}-${i}` })));
  const essays = kind === "open" && book.players.map((player, i) => {
    const [answer, credit] = [player.answers[number - 1], player.credits[number - 1]];
    if (isBlank(player, number)) return null;
    return box("essay", box("text", el("b", {}, `${player.name}: `), String(answer || "")), pointsForm(book.id, question, keys[i], credit));
  });
  return el("section", { className: "question" },
    box("heading",
      el("h3", {}, span("letter place", number), " ",
        annulled ? span("chip", say("desk.annulled")) : kind !== "open" && say("desk.share-right", { percent: Math.round(100 * share) }),
        span("soft", say("desk.points", { points: question.points }))),
      box("row", kind !== "open" && button(say("desk.key.change"), rekey, { id: `key-${number}` }),
        button(annulled ? say("desk.restore") : say("desk.annul"), () => mark(book.id, { do: annulled ? "restore" : "annul", number }), { id: `annul-${number}` }))),
    suspect && line("notice", span("", icon("", "⚑ "), say("desk.suspect"))),
    box("preview", drawQuestion(content, { verdict, keys: keysOf(question) }), key.includes(" / ") && line("hint", say("desk.key.now", { key }))),
    essays || (kind !== "choice" && answers.length > 0 && el("ul", { className: "given" }, answers)));
}
