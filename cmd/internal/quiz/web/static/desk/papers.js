// A printed test: its pages, and typing in the papers with the keyboard alone.
import { box, el, fill, line, span } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { download, get, route, send, upload } from "./api.js";
import { dropBox } from "./drop.js";
import { gradeOf, loadSitting, numberedName } from "./marks.js";
import { nameOf } from "./results.js";
import { address, alertBox, button, checkbox, field, form, heading, link, notify, submit, table } from "./ui.js";

/** @type {DeskScreen} */
export async function papersScreen(id) {
  const [view, versions] = await Promise.all([loadSitting(id), /** @type {Promise<PaperVersion[]>} */ (get(route("papers", id)))]);
  const [latest, entered] = [el("div", { className: "stack", role: "status" }), box("stack", drawEntered(view))];
  /** @param {PaperOutcome[]} outcomes */
  const showStored = async (outcomes) => {
    fill(latest, outcomes.map((outcome) => [
      outcomes.length === 1 && line("notice good", span("", outcome.name, outcome.replaced && ` ${say("desk.papers.replaced")}`), el("b", {}, gradeOf(outcome))),
      outcome.warnings.map(alertBox),
    ]));
    fill(entered, drawEntered(await loadSitting(id)));
  };
  /** @param {Dropped[]} files */
  const takeSheet = async (files) => {
    /** @type {PaperOutcome[]} */
    const outcomes = await upload(route("papers", id, "sheet"), files);
    notify(say("desk.papers.stored", { count: outcomes.length }));
    await showStored(outcomes);
  };
  const [test, keys] = [["test", say("desk.papers.print")], ["keys", say("desk.papers.keys")]].map(([page, label]) =>
    el("a", { id: page, className: page === "test" ? "button main" : "button", href: route("papers", id, page), target: "_blank" }, label));
  const columns = el("input", { type: "checkbox", onchange: () => (test.search = columns.checked ? "columns=2" : "") });
  return [
    heading(nameOf(view.entry), link(say("desk.papers.results"), address("sitting", id))),
    box("card", box("row", test, keys, checkbox(say("desk.papers.columns"), columns))),
    box("pair",
      box("card", el("h2", {}, say("desk.papers.type")), paperForm(id, versions, showStored), latest),
      box("card", el("h2", {}, say("desk.papers.entered")), entered)),
    dropBox(say("desk.papers.drop"), "", takeSheet),
    box("row", button(say("desk.papers.template"), () => download(route("papers", id, "template")))),
  ];
}

/** @param {SittingView} view */
function drawEntered({ book: { id, players }, keys }) {
  if (players.length === 0) return line("soft", say("desk.papers.none"));
  return table(say("desk.papers.entered"), [say("desk.name"), say("desk.papers.version"), say("desk.grade")], players.map((player, i) =>
    [link(numberedName(player), address("pupil", id, keys[i]), ""), player.version, gradeOf(player)]));
}

/**
 * In paperForm, Enter goes to the next field, and in the last one stores the paper.
 * @type {(id: string, versions: PaperVersion[], onStored: (outcomes: PaperOutcome[]) => Promise<void>) => HTMLElement}
 */
function paperForm(id, versions, onStored) {
  /** @type {(name: string, properties?: Record<string, string | number | boolean>) => HTMLInputElement} */
  const input = (name, properties) => el("input", { id: name, autocomplete: "off", spellcheck: false, ...properties });
  const who = input("who", { required: true, autofocus: true });
  const version = input("version", { required: true, maxLength: 1 });
  const letters = input("letters", { className: "letters" });
  const [others, problem] = [box("stack"), box("")];
  const choices = versions[0].questions.filter(({ kind }) => kind === "choice").length;
  /** A field for each question that takes more than a letter. @type {(HTMLInputElement | null)[]} */
  let cells = [];
  const drawCells = () => {
    const { questions } = versions.find(({ name }) => name === version.value.toUpperCase()) || versions[0];
    cells = questions.map(({ kind, number }) => (kind === "choice" ? null : input(`answer-${number}`)));
    fill(others, cells.map((cell, i) => cell &&
      field(`${say("desk.papers.answer", { number: i + 1 })} · ${say(`desk.kind.${questions[i].kind}`)}`, cell, say("desk.papers.answer-about"))));
  };
  version.oninput = drawCells;
  drawCells();
  const store = async () => {
    try {
      const paper = { pupil: who.value, version: version.value, letters: letters.value, answers: cells.map((cell) => cell?.value || "") };
      /** @type {PaperOutcome[]} */
      const outcomes = await send("POST", route("papers", id), paper);
      node.reset();
      fill(problem);
      who.focus();
      await onStored(outcomes);
    } catch (error) {
      fill(problem, alertBox(/** @type {Error} */ (error).message));
    }
  };
  const node = form(store,
    box("pair", field(say("desk.papers.who"), who), versions.length > 1 && field(say("desk.papers.version"), version)),
    choices > 0 && field(say("desk.papers.letters"), letters, say("desk.papers.letters-about", { count: choices })),
    others, problem, box("row", submit(say("desk.papers.store"))));
  node.onkeydown = (event) => {
    const fields = [...node.querySelectorAll("input")];
    const at = fields.indexOf(/** @type {HTMLInputElement} */ (event.target));
    if (event.key !== "Enter" || at < 0 || at === fields.length - 1) return;
    event.preventDefault();
    fields[at + 1].select();
  };
  return node;
}
