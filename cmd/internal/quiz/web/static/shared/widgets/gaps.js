// Gaps in a text. Each is a list to pick from, or a field to write in.
import { box, el, icon, line, span } from "../dom.js";
import { drawText } from "../text.js";
import { say } from "../words.js";
import { answerInput, decimalHint, legend, letters, listOf } from "./parts.js";

/** A list can hold only plain words. Other options are set out under the text, and it has their letters. @param {Form} gap */
const isPlain = ({ options = [] }) => options.every((text) => typeof text === "string");

/**
 * gaps returns what draws each gap inside the stem, and what goes under that.
 * @param {Form} form
 * @param {WidgetProps} props
 * @returns {{gap: DrawGap, body: Child}}
 */
export function gaps({ gaps: all = [] }, props) {
  const { onChange, verdict } = props;
  if (verdict) return { gap: (i) => review(all[i], i, props, verdict), body: null };
  const change = () => onChange && onChange(fields.map((field) => field.value));
  /** @type {(HTMLInputElement | HTMLSelectElement)[]} */
  const fields = all.map((gap, i) => {
    const properties = { id: `gap-${i + 1}`, "aria-label": say("widget.gap", { number: i + 1 }), oninput: change, onchange: change };
    const field = gap.options
      ? el("select", { ...properties, disabled: !onChange }, el("option", { value: "" }, "…"),
        gap.options.map((text, place) => el("option", { value: letters[place] }, isPlain(gap) ? String(text) : letters[place])))
      : answerInput({ ...properties, className: gap.kind, readOnly: !onChange, enterKeyHint: "next" });
    field.value = listOf(props.value)[i] || "";
    // Enter goes on to the next gap, and must not send the rest blank.
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || gap.options || !fields[i + 1]) return;
      event.preventDefault();
      fields[i + 1].focus();
    };
    return field;
  });
  const legends = all.map((gap, i) => !isPlain(gap) && box("", line("eyebrow", say("widget.gap", { number: i + 1 })), legend(gap.options || [])));
  const hint = all.some((gap) => gap.kind === "numeric") && decimalHint(props);
  // A draft in the editor may have a mark with no gap to it.
  return { gap: (i) => (all[i] ? span("gap", fields[i], all[i].unit && ` ${all[i].unit}`) : span("", `[[${i + 1}]]`)), body: [hint, legends] };
}

/** @type {(gap: Form, i: number, props: WidgetProps, verdict: Verdict) => Node} */
function review({ options }, i, props, verdict) {
  const given = listOf(props.value)[i];
  const right = Boolean(verdict.parts && verdict.parts[i]);
  /** @type {(isRight: boolean, label: string, reply: string) => Node} */
  const marked = (isRight, label, reply) => span(`filled ${isRight ? "good" : "bad"}`,
    icon("", isRight ? "✓\u00a0" : "✗\u00a0"), span("unseen", `${label}: `), options ? drawText(options[letters.indexOf(reply)]) : reply);
  const key = !right && marked(true, say("widget.right-answer"), verdict.answer[i]);
  return span("", given && marked(right, say("widget.your-answer"), given), given && key && " ", key);
}
