// One bank: each question as pupils will see it, with its key and its findings.
import { box, el, fill, icon, line, span } from "../shared/dom.js";
import { drawQuestion } from "../shared/question.js";
import { letters } from "../shared/widgets/parts.js";
import { say } from "../shared/words.js";
import { download, get, route, send } from "./api.js";
import { drawEditor } from "./editor.js";
import { OpenBank } from "./saving.js";
import { address, ask, button, checkbox, dialog, empty, field, go, heading, iconButton, lazyList, mainButton, mainLink, notify } from "./ui.js";

const newKey = () => crypto.randomUUID();

/** @type {DeskScreen} */
export async function bankScreen(id) {
  const bank = await OpenBank.load(id);
  const [title, counts, list] = [span(""), span("soft"), box("")];
  const onlyFaulty = el("input", { type: "checkbox", onchange: () => draw() });
  /** The key of the draft whose editor is open. */
  let editing = "";
  /** @type {Map<string, HTMLElement>} */
  const previews = new Map();

  /** @param {Draft} draft */
  const isFaulty = ({ key }) => Boolean(bank.views.get(key)?.problem);

  /** @type {(drafts: Draft[], focus?: string) => void} */
  const rearrange = (drafts, focus) => {
    bank.change({ drafts });
    draw(focus);
  };

  /** @type {(draft: Draft, what?: string) => void} */
  const replace = (draft, what) => bank.change({ drafts: bank.now.drafts.map((old) => (old.key === draft.key ? draft : old)) }, what);

  /** @type {(record: QuestionRecord, at: number) => void} */
  const insert = (record, at) => {
    editing = newKey();
    rearrange(bank.now.drafts.toSpliced(at, 0, { key: editing, record }), "stem");
  };

  /** @param {string} key */
  function drawPreview(key) {
    const [node, view, draft] = [previews.get(key), bank.views.get(key), bank.now.drafts.find((each) => each.key === key)];
    if (node && view && draft) fill(node, preview(view, draft, key === editing ? undefined : replace));
  }

  /** @param {Draft} draft */
  function card(draft) {
    const { key, record } = draft;
    const at = bank.now.drafts.indexOf(draft);
    const current = () => /** @type {Draft} */ (bank.now.drafts.find((each) => each.key === key));
    const others = () => bank.now.drafts.filter((each) => each.key !== key);
    /** @type {(by: number, sign: string, name: string) => HTMLElement} */
    const mover = (by, sign, name) => {
      const node = iconButton(sign, name, () => rearrange(others().toSpliced(Math.max(at + by, 0), 0, current()), node.id));
      node.id = `move${by}-${key}`;
      return node;
    };
    const isOpen = key === editing;
    const toggle = () => {
      editing = isOpen ? "" : key;
      draw(isOpen ? `edit-${key}` : "stem");
    };
    const remove = () => {
      rearrange(others(), "undo");
      notify(say("desk.question.deleted"));
    };
    const about = `${say(`desk.kind.${record.kind || "choice"}`)} · ${say("desk.points", { points: record.points || 1 })}`;
    previews.set(key, box("preview"));
    drawPreview(key);
    return el("section", { className: `question ${isOpen ? "open" : ""}` },
      box("heading",
        el("h2", {}, span("letter place", at + 1), " ", !isOpen && span("soft", about)),
        box("row",
          button(isOpen ? say("desk.done") : say("desk.edit"), toggle, { id: `edit-${key}`, className: isOpen ? "button main" : "button edit" }),
          mover(-1, "↑", say("desk.move-up")), mover(1, "↓", say("desk.move-down")),
          iconButton("❐", say("desk.copy"), () => insert({ ...current().record, id: undefined }, at + 1)), iconButton("✕", say("desk.delete"), remove))),
      isOpen && drawEditor(record, (changed, what) => replace({ ...current(), record: changed }, what && `${key} ${what}`)),
      previews.get(key));
  }

  function drawCounts() {
    const { drafts, name } = bank.now;
    title.textContent = name;
    const faulty = drafts.filter(isFaulty).length;
    counts.textContent = say("desk.bank.counts", { ready: drafts.length - faulty, faulty });
  }

  /** @param {string} [focus] the id of what is to have the focus */
  function draw(focus) {
    const shown = bank.now.drafts.filter((draft) => !onlyFaulty.checked || draft.key === editing || isFaulty(draft) || draft.notes);
    const inUse = Math.max(previews.size, shown.findIndex(({ key }) => key === editing) + 1, 30);
    const top = scrollY;
    previews.clear();
    fill(list, bank.now.drafts.length === 0 ? empty(say("desk.bank.empty"), say("desk.bank.empty-about")) : lazyList(shown, card, inUse));
    scrollTo(0, top);
    drawCounts();
    document.getElementById(focus || "")?.focus();
  }

  bank.onViews = (keys) => {
    keys.forEach(drawPreview);
    drawCounts();
  };
  draw();
  const add = () => insert({ question: "", options: ["", "", "", ""] }, bank.now.drafts.length);
  const undo = () => {
    bank.undo();
    draw();
  };
  return [
    heading(title, bankActions(bank, drawCounts), mainLink(say("desk.bank.use"), address("start", id))),
    bank.notes.length > 0 && el("details", { className: "card" }, el("summary", {}, say("desk.bank.notes", { count: bank.notes.length })), bank.notes.map(drawNote)),
    box("toolbar", button(`+ ${say("desk.question.add")}`, add, { id: "add" }), button(`↶ ${say("desk.undo")}`, undo, { id: "undo" }),
      checkbox(say("desk.bank.only-faulty"), onlyFaulty), counts, bank.status),
    list,
  ];
}

/** @type {(bank: OpenBank, onRename: () => void) => Child[]} */
function bankActions(bank, onRename) {
  const rename = () => {
    const name = el("input", { required: true, maxLength: 100, value: bank.now.name });
    const apply = () => {
      bank.change({ name: name.value });
      onRename();
    };
    ask(say("desk.rename"), say("desk.rename"), apply, field(say("desk.bank.name"), name));
  };
  const saveAs = async () => {
    await bank.save();
    /** @type {{name: string, ending: string, losses: string[]}[]} */
    const formats = await get(route("banks", bank.id, "formats"));
    dialog(say("desk.bank.save-as"), () => formats.map(({ name, ending, losses }) => box("format",
      button(`${say(`desk.format.${name}`)} (.${ending})`, () => download(route("banks", bank.id, "formats", name))),
      losses.length > 0 && span("hint", say("desk.bank.losses", { losses: losses.join("; ") })))));
  };
  const remove = () => ask(say("desk.bank.delete", { name: bank.now.name }), say("desk.delete"), async () => {
    await bank.save();
    await send("DELETE", route("banks", bank.id));
    go("banks");
  }, line("", say("desk.bank.delete-about")));
  return [button(say("desk.rename"), rename), button(say("desk.bank.save-as"), saveAs), button(say("desk.delete"), remove)];
}

/** @param {Note} note */
const drawNote = ({ severity, text, excerpt }) => box(`note ${severity}`, el("b", {}, say(`desk.severity.${severity}`), ": "), text, excerpt && el("q", {}, excerpt));

/** @type {(view: DraftView, draft: Draft, replace?: (draft: Draft) => void) => Child[]} */
function preview({ content, verdict, problem }, draft, replace) {
  const { record, notes = [], held } = draft;
  const lacksKey = !verdict && content.form.kind === "choice" && (content.form.options || []).length > 1;
  /** @param {string} answer */
  const keyButton = (answer) => button(answer, () => replace?.({ ...draft, record: { ...record, answer } }), { className: "button square" });
  return [
    problem && box("notice bad", span("", icon("", "⚠ "), problem),
      replace && lacksKey && el("span", { className: "row", role: "group", "aria-label": say("desk.key") },
        content.form.options?.map((_, place) => keyButton(letters[place]))),
      replace && held && verdict && mainButton(say("desk.question.release"), () => replace({ ...draft, held: false, notes: undefined }))),
    (problem || verdict) && notes.filter(({ severity }) => problem || severity !== "error").map(drawNote),
    drawQuestion(content, { verdict: verdict || (lacksKey ? { answer: "", credit: 0, right: false } : undefined) }),
  ];
}
