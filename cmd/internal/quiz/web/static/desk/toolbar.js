// The editor's toolbar, which writes the Markdown of formatted text for a teacher.
import { box, el, fill, line, span } from "../shared/dom.js";
import { drawFormula } from "../shared/formula.js";
import { say } from "../shared/words.js";
import { picker } from "./drop.js";
import { insertPicture, keepPlace, selectionOf } from "./textfield.js";
import { ask, button, field } from "./ui.js";

/** @type {(area: HTMLTextAreaElement, before: string, after?: string) => void} Puts marks round the selection, less its spaces. */
function surround(area, before, after = "") {
  const chosen = selectionOf(area);
  const start = area.selectionStart + chosen.length - chosen.trimStart().length;
  const words = chosen.trim();
  area.setRangeText(before + words + after, start, start + words.length);
  area.focus();
  area.setSelectionRange(start + before.length, start + before.length + words.length);
  area.dispatchEvent(new Event("input"));
}

/** The TeX that each of the formula dialog's buttons types. */
const templates = [
  "\\frac{a}{b}", "x^{2}", "x_{1}", "\\sqrt{x}", "\\sqrt[3]{x}", "\\times", "\\div", "\\pm",
  "\\leq", "\\geq", "\\neq", "\\pi", "\\Delta", "\\rightarrow", "90^{\\circ}", "\\vec{v}",
];

/** @param {HTMLTextAreaElement} area */
function askFormula(area) {
  const put = keepPlace(area);
  const tex = el("input", { id: "tex", required: true, spellcheck: false, autocomplete: "off", value: selectionOf(area).replaceAll("$", "") });
  const shown = box("formula-preview");
  const show = () => fill(shown, tex.value.trim() && drawFormula(tex.value, true));
  tex.oninput = show;
  // Tab goes from a fraction's top to its bottom.
  tex.onkeydown = (event) => {
    const bottom = tex.value.indexOf("}{b}", tex.selectionEnd || 0) + 2;
    if (event.key !== "Tab" || event.shiftKey || bottom < 2) return;
    event.preventDefault();
    tex.setSelectionRange(bottom, bottom + 1);
  };
  show();
  /** The first thing to fill in is left selected. @param {string} template */
  const type = (template) => {
    const start = tex.selectionStart || 0;
    tex.setRangeText(`${template} `, start, tex.selectionEnd || start, "end");
    tex.focus();
    const blank = template.search(/(?<![a-zA-Z\\])[axv](?![a-z])/);
    if (blank >= 0) tex.setSelectionRange(start + blank, start + blank + 1);
    show();
  };
  ask(say("desk.tool.formula"), say("desk.insert"), () => setTimeout(() => put(`\\(${tex.value.trim()}\\)`)),
    field(say("desk.formula.label"), tex),
    box("row", templates.map((template) => button(drawFormula(template, false), () => type(template), { title: template }))), shown);
}

/** @param {HTMLElement} fields the toolbar acts on the last of its formatted fields to have had the focus */
export function drawToolbar(fields) {
  let lastID = "stem";
  fields.addEventListener("focusin", ({ target }) => target instanceof HTMLElement && target.matches(".formatted") && (lastID = target.id));
  const area = () => /** @type {HTMLTextAreaElement} */ (document.getElementById(lastID) || document.getElementById("stem"));
  /** @type {(name: string, face: Child, before: string, after?: string) => HTMLElement} */
  const tool = (name, face, before, after) => button([el("span", { "aria-hidden": true }, face), span("unseen", say(`desk.tool.${name}`))],
    () => surround(area(), before, after), { className: "button square", title: say(`desk.tool.${name}`) });
  return el("div", { className: "row tools", role: "group", "aria-label": say("desk.tools") },
    tool("bold", el("b", {}, "B"), "**", "**"), tool("italic", el("i", {}, "I"), "*", "*"), tool("underline", el("u", {}, "U"), "<u>", "</u>"),
    tool("superscript", "x²", "<sup>", "</sup>"), tool("subscript", "x₂", "<sub>", "</sub>"), tool("list", "•", "\n\n- ", "\n- \n"),
    tool("table", "▦", "\n\n| ", " | |\n|---|---|\n| | |\n\n"), tool("code", "{ }", "\n```\n", "\n```\n"),
    button(say("desk.tool.formula"), () => askFormula(area()), { id: "formula" }),
    picker(say("desk.tool.picture"), ([{ file }]) => insertPicture(area(), file), { accept: "image/*" }),
    line("hint", say("desk.tools.hint")));
}
