// The form in which one question is written.
import { box, el, fill } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { drawAnswer, withKind } from "./answers.js";
import { textField } from "./textfield.js";
import { drawToolbar } from "./toolbar.js";
import { checkbox, field, select } from "./ui.js";

/** @type {Kind[]} */
const kinds = ["choice", "multiple", "typed", "numeric", "matching", "ordering", "gaps", "open"];

/**
 * @param {QuestionRecord} original
 * @param {(record: QuestionRecord, what?: string) => void} onChange is given a copy, and names what is being typed in
 */
export function drawEditor(original, onChange) {
  let record = structuredClone(original);
  const body = box("fields");
  const root = box("editor", drawToolbar(body), body);

  /** @type {Editing} */
  const editing = {
    set(part, changes) {
      Object.assign(part, changes);
      onChange(structuredClone(record), document.activeElement?.id);
    },
    reshaped(focus) {
      onChange(structuredClone(record));
      draw();
      document.getElementById(focus || "")?.focus();
    },
  };

  /** @type {(name: "question" | "passage" | "explanation", id?: string) => HTMLElement} */
  const text = (name, id = name) => {
    const [area, pictures] = textField(record[name], { id }, (value) => editing.set(record, { [name]: value }));
    return box("", field(say(`desk.field.${name}`), area), pictures);
  };

  /** @type {(name: "category" | "title") => HTMLElement} */
  const words = (name) => {
    const input = el("input", { id: name, value: record[name] || "", oninput: () => editing.set(record, { [name]: input.value }) });
    return field(say(`desk.field.${name}`), input);
  };

  function draw() {
    const kind = select(kinds.map((each) => [each, say(`desk.kind.${each}`)]), record.kind, { id: "kind" });
    kind.onchange = () => {
      record = withKind(record, /** @type {Kind} */ (kind.value));
      editing.reshaped("kind");
    };
    const points = el("input", { id: "points", inputMode: "decimal", value: (record.points || 1).toLocaleString(document.documentElement.lang, { useGrouping: false }) });
    points.oninput = () => {
      const value = Number(points.value.replace(",", "."));
      const isValid = value > 0 && value <= 1000;
      points.setAttribute("aria-invalid", String(!isValid));
      if (isValid) editing.set(record, { points: value });
    };
    const level = select(["", "easy", "medium", "hard"].map((each) => [each, say(`desk.level.${each || "none"}`)]), record.level, { id: "level" });
    level.onchange = () => editing.set(record, { level: level.value });
    const fixed = el("input", { type: "checkbox", checked: record.shuffle === false, onchange: () => editing.set(record, { shuffle: !fixed.checked }) });
    fill(body,
      box("pair", field(say("desk.field.kind"), kind), field(say("desk.field.points"), points)),
      text("question", "stem"),
      drawAnswer(record, editing, "answer"),
      text("explanation"),
      el("details", { open: Boolean(record.passage) }, el("summary", {}, say("desk.field.more")),
        box("fields", text("passage"), box("pair", words("category"), field(say("desk.field.level"), level)),
          words("title"), checkbox(say("desk.field.keep-order"), fixed))));
  }
  draw();
  return root;
}
