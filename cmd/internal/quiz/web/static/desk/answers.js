// The part of the editor that is each kind's own: its options, and its key.
import { box, el, line } from "../shared/dom.js";
import { badge, letters } from "../shared/widgets/parts.js";
import { say } from "../shared/words.js";
import { button, field, iconButton, select, tick } from "./ui.js";
import { textField } from "./writing.js";

/** @typedef {(record: QuestionRecord, editing: Editing, id: string) => Child[]} AnswerForm */

/** @param {QuestionRecord} record */
const keyLetters = ({ answer }) => (Array.isArray(answer) ? answer : typeof answer === "string" ? [answer] : []);

/**
 * withKind keeps of a record all that another kind can use. What it cannot is left to Undo.
 * @type {(record: QuestionRecord, kind: Kind) => QuestionRecord}
 */
export function withKind(record, kind) {
  const hasOptions = ["choice", "multiple", "matching", "ordering"].includes(kind);
  const options = hasOptions ? record.options || ["", ""] : undefined;
  const right = !record.kind || ["choice", "multiple"].includes(record.kind) ? keyLetters(record).filter(Boolean) : [];
  /** @type {Partial<Record<Kind, QuestionRecord["answer"]>>} */
  const answers = { choice: right.length === 1 ? right[0] : undefined, multiple: right, ordering: options?.map((_, i) => letters[i]), matching: ["", ""] };
  return {
    ...record, kind, options, answer: answers[kind], prompts: kind === "matching" ? ["", ""] : undefined, gaps: kind === "gaps" ? [] : undefined,
    credits: undefined, feedback: undefined, lines: undefined, case_sensitive: undefined,
  };
}

/**
 * optionRows has a field for each option, between a control before it and its buttons.
 * @type {(record: QuestionRecord, editing: Editing, id: string, lead: (place: number) => Child) => Child[]}
 */
function optionRows(record, editing, id, lead) {
  const options = (record.options ??= []);
  /** @param {number} place */
  const remove = (place) => {
    [options, record.credits, record.feedback].forEach((list) => list?.splice(place, 1));
    const shifted = keyLetters(record).map((letter) => (letter === letters[place] ? "" : letter > letters[place] ? letters[letters.indexOf(letter) - 1] : letter));
    record.answer = record.kind === "matching" ? shifted : Array.isArray(record.answer) ? shifted.filter(Boolean) : shifted[0];
    editing.reshaped(`${id}-add`);
  };
  const add = () => {
    if (record.kind === "ordering") record.answer = [...keyLetters(record), letters[options.length]];
    options.push("");
    record.credits?.push(0);
    record.feedback?.push("");
    editing.reshaped(`${id}-${options.length - 1}`);
  };
  return [
    options.map((text, place) => box("entry", lead(place), badge(place),
      textField(text, { id: `${id}-${place}`, "aria-label": say("desk.option", { letter: letters[place] }) }, (value) => ((options[place] = value), editing.typed())),
      iconButton("✕", say("desk.option.remove", { letter: letters[place] }), () => remove(place)))),
    options.length < letters.length && box("row", button(`+ ${say("desk.option.add")}`, add, { id: `${id}-add` })),
  ];
}

/** @type {AnswerForm} */
function ticked(record, editing, id) {
  const isMultiple = record.kind === "multiple";
  return [line("hint", isMultiple ? say("desk.how.multiple") : say("desk.how.choice")), optionRows(record, editing, id, (place) => {
    const letter = letters[place];
    const input = el("input", {
      type: isMultiple ? "checkbox" : "radio", name: id, id: `${id}-key-${letter}`, checked: keyLetters(record).includes(letter), "aria-label": say("desk.option.right", { letter }),
    });
    input.onchange = () => {
      const others = keyLetters(record).filter((each) => each !== letter);
      record.answer = isMultiple ? [...others, ...(input.checked ? [letter] : [])].sort() : letter;
      record.credits = undefined;
      editing.typed();
    };
    return input;
  })];
}

/** The options are kept in the right order, which no pupil is shown. @type {AnswerForm} */
function ordering(record, editing, id) {
  const written = record.options || [];
  const key = keyLetters(record);
  const options = key.length === written.length ? key.map((letter) => written[letters.indexOf(letter)]) : written;
  Object.assign(record, { options, answer: options.map((_, i) => letters[i]) });
  return [line("hint", say("desk.how.ordering")), optionRows(record, editing, id, (place) => iconButton("↑", say("desk.move-up"), () => {
    options.splice(Math.max(place - 1, 0), 0, ...options.splice(place, 1));
    editing.reshaped(`${id}-${Math.max(place - 1, 0)}`);
  }))];
}

/** @type {AnswerForm} */
function matching(record, editing, id) {
  const prompts = (record.prompts ??= []);
  const key = (record.answer = prompts.map((_, i) => keyLetters(record)[i] || ""));
  const rows = prompts.map((text, i) => {
    const name = say("desk.prompt", { number: i + 1 });
    const pick = select([["", "?"], ...(record.options || []).map((_, place) => /** @type {[string, string]} */ ([letters[place], letters[place]]))], key[i], { "aria-label": `${name}: ${say("desk.key")}` });
    pick.onchange = () => ((key[i] = pick.value), editing.typed());
    return box("entry", el("b", {}, `${i + 1}.`), textField(text, { id: `${id}-prompt-${i}`, "aria-label": name }, (value) => ((prompts[i] = value), editing.typed())), pick,
      iconButton("✕", `${say("desk.delete")}: ${name}`, () => (prompts.splice(i, 1), key.splice(i, 1), editing.reshaped())));
  });
  const add = () => (prompts.push(""), key.push(""), editing.reshaped(`${id}-prompt-${prompts.length - 1}`));
  return [line("hint", say("desk.how.matching")), optionRows(record, editing, id, () => null), rows, box("row", button(`+ ${say("desk.prompt.add")}`, add))];
}

/** @type {AnswerForm} */
function typed(record, editing, id) {
  const accepted = el("textarea", { id, rows: 2, value: keyLetters(record).join("\n") });
  accepted.oninput = () => ((record.answer = accepted.value.split("\n").map((each) => each.trim()).filter(Boolean)), editing.typed());
  const exact = el("input", { type: "checkbox", checked: Boolean(record.case_sensitive), onchange: () => ((record.case_sensitive = exact.checked), editing.typed()) });
  return [field(say("desk.field.accepted"), accepted), tick(say("desk.field.case"), exact)];
}

/** @type {AnswerForm} */
function numeric(record, editing, id) {
  const key = /** @type {Partial<NumericKey>} */ (record.answer || {});
  const separator = (1.5).toLocaleString(document.documentElement.lang)[1];
  const [value, tolerance, unit] = /** @type {const} */ (["value", "tolerance", "unit"]).map((name) =>
    el("input", { id: `${id}-${name}`, value: name === "unit" ? key.unit || "" : String(key[name] ?? "").replace(".", separator), oninput: () => read() }));
  const read = () => {
    // Thousands are not grouped here, so that 2.500 is never taken for one number and meant as another.
    const [exact, margin] = [value.value || "none", tolerance.value || "0"].map((text) => (/^-?[1-9]\d{0,2}[.,]\d{3}$/.test(text) && !text.includes(separator) ? NaN : Number(text.replace(",", "."))));
    record.answer = Number.isFinite(exact + margin) ? { value: exact, tolerance: margin, unit: unit.value.trim() } : undefined;
    editing.typed();
  };
  return [box("pair", field(say("desk.field.value"), value), field(say("desk.field.tolerance"), tolerance), field(say("desk.field.unit"), unit))];
}

/** @type {AnswerForm} */
function gaps(record, editing, id) {
  const all = (record.gaps ??= []);
  const add = () => {
    const stem = /** @type {HTMLTextAreaElement} */ (document.getElementById("stem"));
    const chosen = stem.value.slice(stem.selectionStart, stem.selectionEnd);
    all.push({ kind: "typed", answer: chosen.trim() ? [chosen.trim()] : [] });
    stem.setRangeText(chosen.trim() ? chosen.replace(chosen.trim(), `[[${all.length}]]`) : `[[${all.length}]]`);
    record.question = stem.value;
    editing.reshaped(`${id}-${all.length - 1}`);
  };
  /** @param {number} i */
  const remove = (i) => {
    all.splice(i, 1);
    record.question = record.question?.replace(/\[\[(\d+)\]\]/g, (mark, number) => (Number(number) === i + 1 ? "" : number > i + 1 ? `[[${number - 1}]]` : mark));
    editing.reshaped();
  };
  const forms = all.map((gap, i) => {
    const name = say("widget.gap", { number: i + 1 });
    const kind = select(["typed", "choice", "numeric"].map((each) => [each, say(`desk.kind.${each}`)]), gap.kind || "choice", { id: `${id}-kind-${i}`, "aria-label": name });
    kind.onchange = () => ((all[i] = withKind(gap, /** @type {Kind} */ (kind.value))), editing.reshaped(kind.id));
    return box("card", box("entry", el("b", {}, `[[${i + 1}]]`), kind, iconButton("✕", `${say("desk.delete")}: ${name}`, () => remove(i))), drawAnswer(gap, editing, `${id}-${i}`));
  });
  return [line("hint", say("desk.how.gaps")), box("row", button(`+ ${say("desk.gap.add")}`, add, { id: "add-gap" })), forms];
}

/** @type {AnswerForm} */
function open(record, editing, id) {
  const lines = el("input", { id, type: "number", min: "1", max: "100", value: String(record.lines || "") });
  lines.oninput = () => ((record.lines = lines.validity.valid ? Number(lines.value) : 0), editing.typed());
  return [field(say("desk.field.lines"), lines, say("desk.how.open"))];
}

/** @type {Record<Kind, AnswerForm>} */
const forms = { choice: ticked, multiple: ticked, ordering, matching, typed, numeric, gaps, open };

/** @type {AnswerForm} */
export const drawAnswer = (record, editing, id) => forms[record.kind || "choice"](record, editing, id);
