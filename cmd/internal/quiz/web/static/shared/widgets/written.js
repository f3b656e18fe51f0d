// A typed, a numeric or an open answer: one field to write in.
import { box, el, span } from "../dom.js";
import { say } from "../words.js";
import { answerInput, decimalHint, tag } from "./parts.js";

/** The host takes 20,000 bytes, which so many characters always fit in. */
const longestOpen = 5000;

/** @type {Widget} */
export function written(form, props) {
  const value = String(props.value || "");
  const { onChange, verdict } = props;
  if (verdict && form.kind === "open") return box("options", value && box("option", box("grows", box("eyebrow", say("widget.your-answer")), box("text", value))));
  if (verdict) {
    return el("ul", { className: "options" },
      value && el("li", { className: `option ${verdict.right ? "good" : "bad"}` }, box("grows", box("text", value), tag(verdict.right, say("widget.your-answer")))),
      verdict.accepted && verdict.accepted !== value &&
        el("li", { className: "option good" }, box("grows", box("text", verdict.accepted), tag(true, say("widget.right-answer")))));
  }
  const properties = { id: "written", value, readOnly: !onChange, oninput: () => onChange && onChange(field.value) };
  // A number gets the whole keyboard too, as a phone's keypad may have no minus or slash.
  /** @type {HTMLInputElement | HTMLTextAreaElement} */
  const field = form.kind === "open"
    ? el("textarea", { ...properties, rows: Math.min(form.lines || 5, 12), maxLength: longestOpen })
    : answerInput({ ...properties, enterKeyHint: "send" });
  // Once it is sent, the value is the number as the host read it, which may have its unit.
  const unit = form.unit && !value.endsWith(form.unit) && span("unit", form.unit);
  return box("written",
    el("label", {}, say("widget.your-answer"), span("field", field, unit)),
    form.kind === "numeric" && decimalHint(props));
}
