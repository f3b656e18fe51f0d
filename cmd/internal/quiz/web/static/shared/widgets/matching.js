// An option for each prompt. Each prompt has a row of radio buttons.
import { box, el, fill, newID, span } from "../dom.js";
import { drawText, isBulky } from "../text.js";
import { say } from "../words.js";
import { legend, letters, listOf, tag, textBox } from "./parts.js";

/** Options as few and short as "True" and "False" fit on the buttons. Others are listed once, and the buttons have their letters. */
const fitsOnButtons = (/** @type {RichText[]} */ options) => options.every((text) => typeof text === "string" && text.length * options.length <= 24);

/** @type {Widget} */
export function matching(form, props) {
  if (props.verdict) return review(form, props, props.verdict);
  const { options = [], prompts = [] } = form;
  const { onChange } = props;
  const value = prompts.map((_, i) => listOf(props.value)[i] || "");
  const spelled = fitsOnButtons(options);
  const ids = options.map(newID);

  const rows = prompts.map((prompt, i) => {
    const name = newID();
    const echo = el("div", { className: "echo text", "aria-hidden": true });
    const showPick = () => {
      const text = value[i] && options[letters.indexOf(value[i])];
      fill(echo, !spelled && !isBulky(text) && drawText(text));
    };
    const buttons = options.map((text, place) => {
      const onchange = () => {
        value[i] = letters[place];
        showPick();
        if (onChange) onChange([...value]);
      };
      const radio = el("input", { type: "radio", name, id: `match-${i + 1}-${letters[place]}`, checked: value[i] === letters[place], disabled: !onChange, onchange });
      if (!spelled) radio.setAttribute("aria-describedby", ids[place]);
      return el("label", { className: "tickable" }, radio, span("pill", spelled ? String(text) : letters[place]));
    });
    showPick();
    return box("prompt", textBox(prompt, name), el("div", { className: "pills", role: "radiogroup", "aria-labelledby": name }, buttons), echo);
  });
  return box("options", !spelled && legend(options, ids), rows);
}

/** @type {(form: Form, props: WidgetProps, verdict: Verdict) => HTMLElement} */
function review({ options = [], prompts = [] }, props, verdict) {
  /** @param {string} letter */
  const option = (letter) => span("text", drawText(options[letters.indexOf(letter)]));
  const rows = prompts.map((prompt, i) => {
    const given = listOf(props.value)[i];
    const right = Boolean(verdict.parts && verdict.parts[i]);
    return el("li", { className: `option ${right ? "good" : given ? "bad" : ""}` }, box("grows", textBox(prompt),
      given && tag(right, say("widget.your-answer"), ": ", option(given)),
      !right && tag(true, say("widget.right-answer"), ": ", option(verdict.answer[i]))));
  });
  return el("ul", { className: "options matches" }, rows);
}
