// The open prompt, as buttons or a field, and the keys that answer it.
import { el } from "../shared/dom.js";
import { say } from "../shared/words.js";

/** The keys that go on: a presenter's clicker sends PageDown or an arrow. */
const onwardKeys = [" ", "Enter", "ArrowRight", "PageDown"];

/**
 * wordForKey returns what a key enters, if anything: a choice of that one
 * character, yes or no by its initial, or else the default.
 * @param {Prompt} prompt
 * @param {string} key
 */
export function wordForKey(prompt, key) {
  if (onwardKeys.includes(key)) return prompt.kind === "continue" ? "" : prompt.default;
  const isYesOrNo = prompt.choices.some(({ word }) => word === "yes");
  const matches = (/** @type {Choice} */ { word, label = "" }) => (isYesOrNo ? label.charAt(0) : word).toLowerCase() === key.toLowerCase();
  return prompt.choices.find((choice) => !choice.unavailable && matches(choice))?.word;
}

/**
 * drawPrompt returns the controls that the scene does not have itself.
 * @param {Prompt | undefined} prompt
 * @param {Drawn} drawn
 * @param {(line: string) => void} enter
 */
export function drawPrompt(prompt, { takes = [], asks }, enter) {
  if (!prompt) return [];
  /** @type {(word: string, label: string | undefined, isMain: boolean) => HTMLElement} */
  const button = (word, label, isMain) => el("button", { "data-word": word, className: isMain ? "main" : "", onclick: () => enter(word) }, label);
  if (prompt.kind === "continue") return [button("", say("screen.go-on"), true)];
  const buttons = prompt.choices
    .filter(({ word, label, unavailable }) => label && !unavailable && word !== "picture" && !takes.includes(word))
    .map(({ word, label }) => button(word, label, word === prompt.default));
  if (asks) return buttons;
  if (!prompt.free_text) return [el("p", { className: "title", role: "status" }, prompt.title), ...buttons];
  const field = el("input", { id: "line", required: true, autocomplete: "off", maxLength: 60, "data-focus": "" });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    enter(field.value);
  };
  const label = el("label", { className: "title", htmlFor: "line" }, prompt.title);
  return [el("form", { onsubmit }, label, field, el("button", { className: "main" }, say("screen.start"))), ...buttons];
}
