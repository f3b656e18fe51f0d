// The list of sittings, and a class's term.
import { box, el, fill, line, span } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { download, get, route, send, upload } from "./api.js";
import { picker } from "./drop.js";
import { drawRunning } from "./start.js";
import { address, alertBox, ask, button, dateAndTime, empty, field, go, heading, link, mainButton, mainLink, notify, refresh, select, table } from "./ui.js";

/** @param {SittingEntry} entry */
export const nameOf = ({ title, bank }) => title || bank;

/** @param {string} id */
export const askToDelete = (id) => ask(say("desk.sitting.delete"), say("desk.delete"),
  () => send("DELETE", route("sittings", id)).then(() => (location.hash === address("results") ? refresh() : go("results"))), line("", say("desk.sitting.delete-about")));

/** @type {DeskScreen} */
export async function resultsScreen(only = "") {
  /** @type {(skip: number) => Promise<SittingList>} */
  const load = (skip) => get(`${route("sittings")}?${new URLSearchParams({ class: only, skip: String(skip) })}`);
  const [first, running] = await Promise.all([load(0), drawRunning()]);
  const { sittings, classes, unreadable } = first;
  const list = box("stack");
  const head = [say("desk.sitting.name"), say("desk.date"), say("desk.start.class"), say("desk.pupils"), say("desk.questions"), say("desk.sitting.state")];
  /** @param {number} next how many to skip for older ones, if there are any */
  const draw = (next) => fill(list,
    table(say("desk.tab.results"), head, sittings.map(drawRow)),
    next > 0 && button(say("desk.more"), async () => {
      const older = await load(next);
      sittings.push(...older.sittings);
      draw(older.next);
    }));
  draw(first.next);
  const filter = select([["", say("desk.results.all")], ...classes.map((name) => [name, name])], only, { id: "filter", onchange: () => go("results", filter.value) });
  /** @param {Dropped[]} files */
  const restore = async (files) => {
    notify(/** @type {{message: string}} */ (await upload(route("backup"), files)).message);
    refresh();
  };
  return [
    heading(say("desk.tab.results"), classes.filter((name) => !only || name === only).map((name) => mainLink(say("desk.term.of", { name }), address("term", name)))),
    running,
    unreadable.map((id) => line("notice bad", say("desk.unreadable-sitting", { id }), button(say("desk.delete"), () => askToDelete(id)))),
    classes.length > 1 && box("row", field(say("desk.start.class"), filter)),
    sittings.length > 0 ? list : empty(say("desk.results.empty"), say("desk.results.empty-about"), mainLink(say("desk.tab.start"), address("start"))),
    box("card", el("h2", {}, say("desk.backup.title")), line("soft", say("desk.backup.about")),
      box("row", button(say("desk.backup.save"), () => download(route("backup")), { id: "backup" }), picker(say("desk.backup.open"), restore, { accept: ".zip" }))),
  ];
}

/** @param {SittingEntry} entry */
const drawRow = (entry) => [
  link(nameOf(entry), address("sitting", entry.id), ""), dateAndTime(entry.date), entry.class, String(entry.players), String(entry.questions),
  box("row", entry.printed && span("chip", say("desk.mode.name.paper")), entry.self_paced && span("chip", say("desk.mode.name.test")),
    entry.resumable && span("chip", say("desk.sitting.unfinished")), entry.unmarked && span("chip", say("desk.sitting.unmarked", { count: entry.unmarked }))),
];

/** @type {DeskScreen} */
export async function termScreen(name, from = "", to = "") {
  const query = new URLSearchParams({ class: name, from, to });
  /** @type {TermView} */
  const { tests, lines: [header, ...rows], warnings } = await get(`${route("term")}?${query}`);
  const [first, last] = [from, to].map((value, i) => el("input", { type: "date", id: `day${i}`, value }));
  const head = header.map((text, i) => (tests[i - 2] ? link(text, address("sitting", tests[i - 2].sittings[0]), "") : text));
  return [
    heading(say("desk.term.of", { name }), tests.length > 0 && mainButton(say("desk.sheet"), () => download(`${route("term", "sheet")}?${query}`))),
    warnings.map(alertBox),
    box("row ends", field(say("desk.term.from"), first), field(say("desk.term.to"), last),
      button(say("desk.term.apply"), () => go("term", name, first.value, last.value))),
    tests.length > 0 ? table(name, head, rows) : empty(say("desk.term.empty"), say("desk.term.empty-about"), mainLink(say("desk.tab.start"), address("start"))),
  ];
}
