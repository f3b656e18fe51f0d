// Starting a game or a test, and printing one.
import { box, el, fill, hue, line, span } from "../shared/dom.js";
import { drawStem } from "../shared/text.js";
import { say } from "../shared/words.js";
import { get, route, send } from "./api.js";
import { loadClasses } from "./classes.js";
import { allSaved } from "./saving.js";
import { address, alertBox, button, checkbox, empty, field, form, go, heading, lazyList, mainLink, refresh, select, submit } from "./ui.js";

/**
 * launch has a game hosted, and opens its projector in another tab. A browser
 * allows that only during the click, so the tab is opened first.
 * @param {object} choice
 */
export async function launch(choice) {
  const tab = window.open();
  try {
    /** @type {RunningGame} */
    const game = await send("POST", route("games"), choice);
    tab?.location.replace(game.link);
  } catch (error) {
    tab?.close();
    throw error;
  }
  refresh();
}

/** drawRunning has a link to the projector of each game that is on. */
export async function drawRunning() {
  /** @type {RunningGame[]} */
  const games = await get(route("games"));
  return games.map(({ name, link: href }) => line("notice", say("desk.start.running", { name }),
    el("a", { className: "button main", href, target: "_blank" }, say("desk.start.projector"))));
}

/** @type {DeskScreen} */
export async function startScreen(bankID) {
  await allSaved();
  const [{ banks }, { classes }, running] = await Promise.all([/** @type {Promise<BankList>} */ (get(route("banks"))), loadClasses(), drawRunning()]);
  const top = [heading(say("desk.tab.start")), running];
  if (banks.length === 0) return [top, empty(say("desk.start.no-bank"), say("desk.start.no-bank-about"), mainLink(say("desk.tab.banks"), address("banks")))];
  const id = banks.some((each) => each.id === bankID) ? bankID : banks[0].id;
  /** @type {BankView} */
  const { drafts } = await get(route("banks", id));
  const picks = questionPicks(drafts);
  const bank = select(banks.map((each) => [each.id, each.name]), id, { id: "bank", onchange: () => go("start", bank.value) });
  const group = select([["", say("desk.start.anybody")], ...classes.map(({ name }) => [name, name])], "", { id: "class" });
  const title = el("input", { id: "title", maxLength: 100, autocomplete: "off" });
  const shuffle = el("input", { id: "shuffle", type: "checkbox", checked: true });
  const modes = modeForms(drafts);
  const settings = box("stack");
  let mode = modes[0];
  const show = () => {
    // Without a title, a test would be missing from its class's term.
    title.required = mode.name !== "live" && group.value !== "";
    fill(settings, mode.fields, checkbox(say("desk.start.shuffle"), shuffle), box("row", submit(say(`desk.mode.go.${mode.name}`))));
  };
  const tiles = modes.map((each, i) => {
    const radio = el("input", { type: "radio", name: "mode", id: each.name, checked: i === 0 });
    radio.onchange = () => {
      mode = each;
      show();
    };
    return el("label", { className: `tile ${hue(i)}` },
      span("row", radio, el("b", {}, say(`desk.mode.name.${each.name}`))), span("soft", say(`desk.mode.about.${each.name}`)));
  });
  group.onchange = show;
  show();
  const start = () => mode.start({ bank: id, keys: picks.keys(), class: group.value, title: title.value, no_shuffle: !shuffle.checked });
  return [top, form(start,
    box("card", box("pair", field(say("desk.start.bank"), bank),
      field(say("desk.start.class"), group, classes.length === 0 ? say("desk.start.no-class") : undefined),
      field(say("desk.start.title"), title, say("desk.start.title-about"))), picks.node),
    el("fieldset", { className: "tiles modes" }, el("legend", { className: "unseen" }, say("desk.start.how")), tiles),
    box("card", settings))];
}

/** @param {DraftView[]} drafts */
function questionPicks(drafts) {
  const ready = drafts.filter(({ problem }) => !problem);
  /** @type {Set<string>} */
  let chosen;
  const [summary, list] = [el("summary", {}), box("picks")];
  const count = () => (summary.textContent = say("desk.start.chosen", { chosen: chosen.size, ready: ready.length }));
  /** @param {DraftView} view */
  const drawPick = (view) => {
    const { draft: { key }, content: { stem, form: { kind } } } = view;
    const input = el("input", { type: "checkbox", checked: chosen.has(key) });
    input.onchange = () => {
      if (input.checked) chosen.add(key);
      else chosen.delete(key);
      count();
    };
    return checkbox(span("", `${drafts.indexOf(view) + 1}. `, box("", drawStem(stem, kind)).textContent.slice(0, 160)), input);
  };
  /** @param {DraftView[]} some */
  const choose = (some) => {
    chosen = new Set(some.map(({ draft }) => draft.key));
    count();
    fill(list, lazyList(ready, drawPick));
  };
  const atRandom = () => choose(ready.map((view) => ({ view, lot: Math.random() })).sort((a, b) => a.lot - b.lot).slice(0, 10).map(({ view }) => view));
  choose(ready);
  const node = box("stack",
    ready.length < drafts.length && alertBox(say("desk.start.unfinished", { count: drafts.length - ready.length })),
    el("details", {}, summary,
      box("row", button(say("desk.start.all"), () => choose(ready)), button(say("desk.start.none"), () => choose([])),
        ready.length > 10 && button(say("desk.start.ten"), atRandom)),
      list));
  return { node, keys: () => [...chosen] };
}

/**
 * @param {DraftView[]} drafts
 * @returns {{name: string, fields: Child, start: (choice: object) => Promise<void>}[]}
 */
function modeForms(drafts) {
  /** @type {(id: string, min: number, max: number, value?: number) => HTMLInputElement} */
  const whole = (id, min, max, value) => el("input", { id, type: "number", min: String(min), max: String(max), value: String(value || ""), required: Boolean(value) });
  const [seconds, teams, minutes, versions] = [whole("seconds", 1, 3600), whole("teams", 2, 20), whole("minutes", 1, 1440), whole("versions", 1, 26, 2)];
  const speed = el("input", { type: "checkbox", onchange: () => (seconds.required = speed.checked) });
  const hasOpen = drafts.some(({ content }) => content.form.kind === "open");
  return [{
    name: "live",
    fields: [box("pair", field(say("desk.start.seconds"), seconds, say("desk.start.no-limit")), field(say("desk.start.teams"), teams, say("desk.start.no-teams"))),
      checkbox(say("desk.start.speed"), speed), hasOpen && line("hint", say("desk.start.no-open"))],
    start: (choice) => launch({ ...choice, seconds: Number(seconds.value), teams: Number(teams.value), speed: speed.checked }),
  }, {
    name: "test",
    fields: box("pair", field(say("desk.start.minutes"), minutes, say("desk.start.no-limit"))),
    start: (choice) => launch({ ...choice, self_paced: true, seconds: 60 * Number(minutes.value) }),
  }, {
    name: "paper",
    fields: box("pair", field(say("desk.start.versions"), versions, say("desk.start.versions-about"))),
    start: async (choice) => go("papers", /** @type {{id: string}} */ (await send("POST", route("papers"), { ...choice, versions: Number(versions.value) })).id),
  }];
}
