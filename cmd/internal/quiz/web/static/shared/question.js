// Draws a whole question: its passage, its stem, and its kind's widget.
import { box, el, line } from "./dom.js";
import { drawText } from "./text.js";
import { choice } from "./widgets/choice.js";
import { gaps } from "./widgets/gaps.js";
import { matching } from "./widgets/matching.js";
import { multiple } from "./widgets/multiple.js";
import { ordering } from "./widgets/ordering.js";
import { written } from "./widgets/written.js";
import { say } from "./words.js";

/** @type {Record<Exclude<Kind, "gaps">, Widget>} */
const widgets = { choice, multiple, matching, ordering, typed: written, numeric: written, open: written };

/** A stem that is longer than this is set as running text. */
const longStem = 160;

/**
 * @param {Content} content
 * @param {WidgetProps} props
 * @returns {Child[]}
 */
export function drawQuestion({ passage, stem, form }, props = {}) {
  // The gaps' widget is inside the stem.
  const { gap, body } = form.kind === "gaps" ? gaps(form, props) : { gap: undefined, body: widgets[form.kind](form, props) };
  const asking = el("div", { className: "stem text", dir: "auto" }, drawText(stem, gap));
  asking.classList.toggle("long", asking.textContent.length > longStem);
  asking.classList.toggle("has-gaps", Boolean(gap));
  return [
    passage && el("div", { className: "passage text", dir: "auto" }, drawText(passage)),
    asking,
    form.kind !== "choice" && !props.verdict && line("how", say(`widget.how.${form.kind}`)),
    body,
    props.verdict && drawExplanation(props.verdict),
  ];
}

/** @type {(verdict: Verdict) => Child} */
function drawExplanation(verdict) {
  const texts = [verdict.feedback, verdict.formatted_explanation || verdict.explanation].filter(Boolean);
  return texts.length > 0 && box("why", line("eyebrow", say("widget.why")), texts.map((text) => box("text", drawText(text))));
}
