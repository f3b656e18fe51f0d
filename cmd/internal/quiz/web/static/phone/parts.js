// What a game's screens and a test's have in common.
import { box, el } from "../shared/dom.js";
import { drawQuestion } from "../shared/question.js";
import { title } from "./forms.js";

/** A question with no formatting comes without its content. @type {(asked: SheetLine) => Content} */
export const contentOf = (asked) => asked.content || { stem: asked.text, form: asked };

/** @param {SheetLine} asked */
export const reviewOf = (asked) => drawQuestion(contentOf(asked), { value: asked.chosen, verdict: asked, keys: asked.keys });

/** @type {(id: string, label: string, onclick: () => void) => HTMLElement} */
export const quietButton = (id, label, onclick) => el("button", { type: "button", id, className: "quiet", onclick }, label);

/** countdown is a heading with the clock, if there is one. @type {(view: View, heading: string) => Child[]} */
export const countdown = (view, heading) => [
  box("heading", title(heading, "eyebrow"), view.seconds && el("span", { id: "clock" })),
  view.seconds && box("track", el("span", { id: "fuse" })),
];

/** @param {...([string, string] | false | 0 | undefined)} pairs */
export function stats(...pairs) {
  const cells = pairs.map((pair) => pair && el("div", {}, el("dt", {}, pair[0]), el("dd", {}, pair[1])));
  return cells.some(Boolean) && el("dl", { className: "stats" }, cells);
}
