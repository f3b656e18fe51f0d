// What the widgets have in common.
import { box, el, hue, icon, line, span } from "../dom.js";
import { drawText } from "../text.js";
import { say } from "../words.js";

export const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {number} place */
export const badge = (place) => span(`letter ${hue(place)}`, letters[place]);

/** @type {(reply: Reply | undefined) => string[]} */
export const listOf = (reply) => (typeof reply === "string" ? [reply] : reply || []);

/** @param {Reply | undefined} reply */
export const isBlank = (reply) => listOf(reply).join("").trim() === "";

/** @type {(text: RichText | undefined, id?: string) => HTMLElement} */
export const textBox = (text, id) => el("div", { className: "text", dir: "auto", ...(id && { id }) }, drawText(text));

/**
 * A legend lists options by their letters, for controls that have only those.
 * @type {(options: RichText[], ids?: string[]) => HTMLElement}
 */
export const legend = (options, ids = []) =>
  el("ul", { className: "legend" }, options.map((text, place) => el("li", {}, badge(place), textBox(text, ids[place]))));

/** It gives no example, which might be the key. @param {WidgetProps} props */
export const decimalHint = ({ decimal }) => decimal && line("how", decimal === "," ? say("widget.decimal-comma") : say("widget.decimal-point"));

/** A tag says in words what a colour shows. @type {(right: boolean, ...words: Child[]) => HTMLElement} */
export const tag = (right, ...words) => box(`tag ${right ? "good" : "bad"}`, icon("", right ? "✓ " : "✗ "), words);

/**
 * reviewOptions marks the key and what was picked, with each option's share of the votes.
 * @param {Form} form
 * @param {WidgetProps} props
 * @param {Verdict} verdict
 */
export function reviewOptions({ kind, options = [] }, props, verdict) {
  // Several ticks are judged together, so they are shown against one key alone.
  const keys = (kind === "choice" || !props.value) && props.keys ? props.keys.flat() : listOf(verdict.answer);
  const rows = options.map((text, place) => {
    const picked = listOf(props.value).includes(letters[place]);
    const right = keys.includes(letters[place]) || (picked && verdict.right);
    const row = el("li", { className: `option ${right ? "good" : picked ? "bad" : ""}` }, badge(place),
      box("grows", textBox(text), (right || picked) && tag(right, picked ? say("widget.your-answer") : say("widget.right-answer"))));
    if (verdict.votes && verdict.answered) {
      const share = verdict.votes[place] / verdict.answered;
      row.append(span("share", `${Math.round(100 * share)}%`), icon("votes"));
      row.style.setProperty("--share", String(share));
    }
    return row;
  });
  return el("ul", { className: "options" }, rows);
}

/** What keeps a phone from correcting, or suggesting, an answer. */
const unassisted = { autocomplete: "off", autocapitalize: "none", spellcheck: false, maxLength: 200 };

/** @type {(properties: Record<string, string | number | boolean | Function>) => HTMLInputElement} */
export function answerInput(properties) {
  const input = el("input", { ...unassisted, ...properties });
  input.setAttribute("autocorrect", "off");
  return input;
}
