// The part of the editor that is each kind's own: its options, and its key.
import { box, el, line } from "../shared/dom.js";
import { badge, letters } from "../shared/widgets/parts.js";
import { say } from "../shared/words.js";
import { insert, selectionOf, textField } from "./textfield.js";
import { button, checkbox, field, iconButton, select } from "./ui.js";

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
 * listField edits one of the options or prompts.
 * @type {(list: string[], at: number, editing: Editing, id: string, name: string) => HTMLElement}
 */
const listField = (list, at, editing, id, name) => box("grows", textField(list[at], { id, "aria-label": name }, (value) => editing.set(list, { [at]: value })));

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
    options.map((_, place) => box("entry", lead(place), badge(place),
      listField(options, place, editing, `${id}-${place}`, say("desk.option", { letter: letters[place] })),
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
      type: isMultiple ? "checkbox" : "radio", name: id, id: `${id}-key-${letter}`, checked: keyLetters(record).includes(letter),
      "aria-label": say("desk.option.right", { letter }),
    });
    input.onchange = () => {
      const others = keyLetters(record).filter((each) => each !== letter);
      editing.set(record, { answer: isMultiple ? [...others, ...(input.checked ? [letter] : [])].sort() : letter, credits: undefined });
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
  const choices = [["", "?"], ...(record.options || []).map((_, place) => [letters[place], letters[place]])];
  const rows = prompts.map((_, i) => {
    const name = say("desk.prompt", { number: i + 1 });
    const pick = select(choices, key[i], { "aria-label": `${name}: ${say("desk.key")}` });
    pick.onchange = () => editing.set(key, { [i]: pick.value });
    const remove = () => {
      [prompts, key].forEach((list) => list.splice(i, 1));
      editing.reshaped();
    };
    return box("entry", el("b", {}, `${i + 1}.`), listField(prompts, i, editing, `${id}-prompt-${i}`, name), pick,
      iconButton("✕", `${say("desk.delete")}: ${name}`, remove));
  });
  const add = () => {
    [prompts, key].forEach((list) => list.push(""));
    editing.reshaped(`${id}-prompt-${prompts.length - 1}`);
  };
  return [line("hint", say("desk.how.matching")), optionRows(record, editing, id, () => null), rows, box("row", button(`+ ${say("desk.prompt.add")}`, add))];
}

/** @type {AnswerForm} */
function typed(record, editing, id) {
  const accepted = el("textarea", { id, rows: 2, value: keyLetters(record).join("\n") });
  accepted.oninput = () => editing.set(record, { answer: accepted.value.split("\n").map((each) => each.trim()).filter(Boolean) });
  const exact = el("input", { type: "checkbox", checked: Boolean(record.case_sensitive), onchange: () => editing.set(record, { case_sensitive: exact.checked }) });
  return [field(say("desk.field.accepted"), accepted), checkbox(say("desk.field.case"), exact)];
}

/** @type {AnswerForm} */
function numeric(record, editing, id) {
  const key = /** @type {Partial<NumericKey>} */ (record.answer || {});
  const separator = (1.5).toLocaleString(document.documentElement.lang)[1];
  const [value, tolerance, unit] = /** @type {const} */ (["value", "tolerance", "unit"]).map((name) =>
    el("input", { id: `${id}-${name}`, value: name === "unit" ? key.unit || "" : String(key[name] ?? "").replace(".", separator), oninput: () => read() }));
  /** What looks like grouped thousands is no number here, so that 2.500 is never misread. @param {string} text */
  const parse = (text) => (text === "" || (/^-?[1-9]\d{0,2}[.,]\d{3}$/.test(text) && !text.includes(separator)) ? NaN : Number(text.replace(",", ".")));
  const read = () => {
    const [exact, margin] = [parse(value.value.trim()), parse(tolerance.value.trim() || "0")];
    editing.set(record, { answer: Number.isFinite(exact + margin) ? { value: exact, tolerance: margin, unit: unit.value.trim() } : undefined });
  };
  return [box("pair", field(say("desk.field.value"), value), field(say("desk.field.tolerance"), tolerance), field(say("desk.field.unit"), unit))];
}

/** @type {AnswerForm} */
function gaps(record, editing, id) {
  const all = (record.gaps ??= []);
  const add = () => {
    const stem = /** @type {HTMLTextAreaElement} */ (document.getElementById("stem"));
    const chosen = selectionOf(stem);
    all.push({ kind: "typed", answer: chosen.trim() ? [chosen.trim()] : [] });
    insert(stem, chosen.replace(chosen.trim(), `[[${all.length}]]`));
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
    const kind = select(["typed", "choice", "numeric"].map((each) => [each, say(`desk.kind.${each}`)]), gap.kind || "choice",
      { id: `${id}-kind-${i}`, "aria-label": name });
    kind.onchange = () => {
      all[i] = withKind(gap, /** @type {Kind} */ (kind.value));
      editing.reshaped(kind.id);
    };
    return box("card", box("entry", el("b", {}, `[[${i + 1}]]`), kind, iconButton("✕", `${say("desk.delete")}: ${name}`, () => remove(i))),
      drawAnswer(gap, editing, `${id}-${i}`));
  });
  return [line("hint", say("desk.how.gaps")), box("row", button(`+ ${say("desk.gap.add")}`, add, { id: "add-gap" })), forms];
}

/** @type {AnswerForm} */
function open(record, editing, id) {
  const lines = el("input", { id, type: "number", min: "1", max: "100", value: String(record.lines || "") });
  lines.oninput = () => editing.set(record, { lines: lines.validity.valid ? Number(lines.value) : 0 });
  return [field(say("desk.field.lines"), lines, say("desk.how.open"))];
}

/** @type {Record<Kind, AnswerForm>} */
const forms = { choice: ticked, multiple: ticked, ordering, matching, typed, numeric, gaps, open };

/** @type {AnswerForm} */
export const drawAnswer = (record, editing, id) => forms[record.kind || "choice"](record, editing, id);
