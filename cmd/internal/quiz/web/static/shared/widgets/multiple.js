// All the right ones among several options. Each is a checkbox.
import { box, el, newID, span } from "../dom.js";
import { drawText, isBulky } from "../text.js";
import { say } from "../words.js";
import { badge, letters, listOf, reviewOptions, textBox } from "./parts.js";

/** @type {Widget} */
export function multiple(form, props) {
  if (props.verdict) return reviewOptions(form, props, props.verdict);
  const { options = [] } = form;
  const { onChange } = props;
  const bulky = options.some(isBulky);
  const onchange = () => onChange && onChange(boxes.filter((input) => input.checked).map((input) => input.value));
  /** @type {HTMLInputElement[]} */
  const boxes = options.map((_, place) => el("input", {
    type: "checkbox", id: `option-${letters[place]}`, value: letters[place], checked: listOf(props.value).includes(letters[place]), disabled: !onChange, onchange,
  }));
  const rows = options.map((text, place) => {
    const label = el("label", { className: "tickable" }, boxes[place],
      span("option", badge(place), span("text grows", bulky ? say("widget.choose", { letter: letters[place] }) : drawText(text)), span("tick")));
    if (!bulky) return label;
    const id = newID();
    boxes[place].setAttribute("aria-describedby", id);
    return box("bulky", textBox(text, id), label);
  });
  return el("div", { className: "options", role: "group", "aria-label": say("widget.your-answer") }, rows);
}
