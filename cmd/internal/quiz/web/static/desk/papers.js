// A printed test: its pages, and typing in the papers with the keyboard alone.
import { box, el, fill, line, span } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { download, get, route, send, upload } from "./api.js";
import { dropBox } from "./drop.js";
import { askToRemovePaper, gradeOf, loadSitting, numberedName } from "./marks.js";
import { nameOf } from "./results.js";
import { address, alertBox, ask, button, checkbox, field, form, heading, iconButton, link, notify, submit, table } from "./ui.js";

/** @type {DeskScreen} */
export async function papersScreen(id) {
  const [view, versions] = await Promise.all([loadSitting(id), /** @type {Promise<PaperVersion[]>} */ (get(route("papers", id)))]);
  const latest = el("div", { className: "stack latest", role: "status" });
  const onRemoved = async () => {
    fill(latest);
    fill(entered, drawEntered(await loadSitting(id), onRemoved));
  };
  const entered = box("stack", drawEntered(view, onRemoved));
  /** @param {PaperOutcome[]} outcomes */
  const showStored = async (outcomes) => {
    fill(latest, outcomes.map((outcome) => [
      (outcomes.length === 1 || outcome.replaced) &&
        line("notice good", span("", numberedName(outcome), outcome.replaced && ` ${say("desk.papers.replaced")}`), el("b", {}, gradeOf(outcome))),
      outcome.warnings.map((warning) => alertBox(`${outcome.name}: ${warning}`)),
    ])).scrollIntoView({ block: "nearest" });
    fill(entered, drawEntered(await loadSitting(id), onRemoved));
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
      box("card", el("h2", {}, say("desk.papers.type")), latest, paperForm(id, versions, showStored)),
      box("card", el("h2", {}, say("desk.papers.entered")), entered)),
    dropBox(say("desk.papers.drop"), "", takeSheet),
    box("row", button(say("desk.papers.template"), () => download(route("papers", id, "template")))),
  ];
}

/** @type {(view: SittingView, onRemoved: () => unknown) => HTMLElement} */
function drawEntered({ book: { id, players }, keys }, onRemoved) {
  if (players.length === 0) return line("soft", say("desk.papers.none"));
  return table(say("desk.papers.entered"), [say("desk.name"), say("desk.papers.version"), say("desk.grade"), say("desk.remove")], players.map((player, i) => [
    link(numberedName(player), address("pupil", id, keys[i]), ""), player.version, gradeOf(player),
    iconButton("✕", `${say("desk.remove")}: ${player.name}`, () => askToRemovePaper(id, keys[i], player, onRemoved)),
  ]));
}

/**
 * ownerBar says whose paper is being typed, and stays in view as the form scrolls.
 * @type {(id: string, who: HTMLInputElement) => HTMLElement}
 */
function ownerBar(id, who) {
  const bar = el("div", { className: "owner", role: "status" });
  who.oninput = async () => {
    const pupil = who.value;
    const drawn = pupil.trim() && await /** @type {Promise<PaperOwner>} */ (get(`${route("papers", id, "owner")}?${new URLSearchParams({ pupil })}`)).then(
      (owner) => line(`notice ${owner.conflicts.length > 0 ? "bad" : ""}`, el("b", {}, numberedName(owner.pupil)), owner.conflicts.map((text) => span("hint", text))),
      (error) => line("notice", span("hint", error.message)));
    if (pupil === who.value) fill(bar, drawn);
  };
  return bar;
}

/** enter brings a field into view, ready to be typed over. @param {HTMLInputElement} control */
function enter(control) {
  control.focus();
  control.select();
}

/**
 * In paperForm, Enter goes to the next field, and in the last one stores the paper.
 * @type {(id: string, versions: PaperVersion[], onStored: (outcomes: PaperOutcome[]) => Promise<void>) => HTMLElement}
 */
function paperForm(id, versions, onStored) {
  /** @type {(name: string, properties?: Record<string, string | number | boolean>) => HTMLInputElement} */
  const input = (name, properties) => el("input", { id: name, autocomplete: "off", spellcheck: false, ...properties });
  const who = input("pupil", { required: true, autofocus: true });
  const version = input("version", { required: true, maxLength: 1 });
  const letters = input("letters", { required: true, className: "letters" });
  const [owner, others, problem] = [ownerBar(id, who), box("stack"), box("")];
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
  const clearFault = () => {
    problem.remove();
    node.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  };
  /** A choice's answer has no field of its own, but is among the letters. @param {Refusal} fault */
  const showFault = ({ message, field: name }) => {
    if (!name) return notify(message, "bad");
    const control = [who, version, ...cells].find((each) => each?.id === name) || letters;
    control.closest("form > *, .stack > *")?.after(fill(problem, alertBox(message)));
    control.setAttribute("aria-invalid", "true");
    enter(control);
    problem.scrollIntoView({ block: "center" });
  };
  /** @type {(confirmed: boolean) => Promise<void>} */
  const store = async (confirmed) => {
    clearFault();
    const paper = { pupil: who.value, version: version.value, letters: letters.value, answers: cells.map((cell) => cell?.value || ""), confirmed };
    /** @type {{outcomes: PaperOutcome[], confirm?: PaperOwner}} */
    const { outcomes, confirm } = await send("POST", route("papers", id), paper);
    enter(who);
    if (confirm) {
      // The dialog opens on its button that closes, so that one Enter too many replaces nothing.
      return ask(say("desk.papers.sure", { name: confirm.pupil.name }), [say("desk.papers.sure.yes"), say("desk.papers.sure.no")], () => store(true),
        confirm.conflicts.map((text) => line("", text)));
    }
    node.reset();
    fill(owner);
    await onStored(outcomes);
  };
  const node = form(() => store(false).catch(showFault),
    box("pair", field(say("desk.papers.who"), who), versions.length > 1 && field(say("desk.papers.version"), version)),
    owner,
    choices > 0 && field(say("desk.papers.letters"), letters, say("desk.papers.letters-about", { count: choices })),
    others, box("row", submit(say("desk.papers.store"))));
  node.onkeydown = (event) => {
    const fields = [...node.querySelectorAll("input")];
    const at = fields.indexOf(/** @type {HTMLInputElement} */ (event.target));
    if (event.key !== "Enter" || at < 0 || at === fields.length - 1) return;
    event.preventDefault();
    enter(fields[at + 1]);
  };
  return node;
}
