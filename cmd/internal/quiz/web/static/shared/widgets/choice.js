// One of several options. Each is a button.
import { box, el, hue, icon, newID, span } from "../dom.js";
import { drawText, isBulky } from "../text.js";
import { say } from "../words.js";
import { badge, letters, reviewOptions, textBox } from "./parts.js";

/** @type {Widget} */
export function choice(form, props) {
  if (props.verdict) return reviewOptions(form, props, props.verdict);
  const { options = [] } = form;
  const bulky = options.some(isBulky);
  const rows = options.map((text, place) => {
    const letter = letters[place];
    const picked = letter === props.value;
    const removed = (props.removed || []).includes(letter);
    const onChange = !removed && props.onChange;
    const button = el("button", {
      type: "button", id: `option-${letter}`, className: `option ${hue(place)} ${picked ? "picked" : ""} ${removed ? "removed" : ""}`,
      "aria-disabled": !onChange, "aria-pressed": picked, onclick: () => onChange && onChange(letter),
    }, badge(place), span("text grows", bulky ? say("widget.choose", { letter }) : drawText(text)),
    removed && span("share", say("widget.removed")), picked && icon("mark"));
    if (!bulky) return button;
    // A tap on a picture must enlarge it, and not give an answer.
    const id = newID();
    button.setAttribute("aria-describedby", id);
    return box("bulky", textBox(text, id), button);
  });
  return box(`options choices ${options.length > 4 || bulky ? "many" : ""}`, rows);
}
