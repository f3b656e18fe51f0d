// The controls that every screen of the desk is made of.
import { box, el, fill, find, icon, line, newID, span } from "../shared/dom.js";
import { say } from "../shared/words.js";

/** @param {...string} parts the screen's name, and what it takes */
export const address = (...parts) => `#${parts.map(encodeURIComponent).join("/")}`;

/** @param {...string} parts */
export function go(...parts) {
  location.hash = address(...parts);
}

/** refresh draws the screen again, from what is stored now. */
export const refresh = () => dispatchEvent(new Event("refresh"));

/**
 * A button takes no second click while the first is being seen to.
 * @type {(label: Child, action: () => unknown, properties?: Record<string, string | boolean>) => HTMLButtonElement}
 */
export function button(label, action, properties = {}) {
  const node = el("button", { type: "button", className: "button", ...properties }, label);
  node.onclick = () => whileBusy(node, action);
  return node;
}

/** @type {(node: HTMLElement, action: () => unknown) => Promise<void>} */
export async function whileBusy(node, action) {
  if (node.classList.contains("busy")) return;
  node.classList.add("busy");
  try {
    await action();
  } finally {
    node.classList.remove("busy");
  }
}

/** @type {(label: string, action: () => unknown) => HTMLButtonElement} */
export const mainButton = (label, action) => button(label, action, { className: "button main" });

/** @type {(sign: string, name: string, action: () => unknown) => HTMLButtonElement} */
export const iconButton = (sign, name, action) => button(icon("", sign), action, { className: "button square", title: name, "aria-label": name });

/** @type {(label: Child, href: string, className?: string) => HTMLElement} */
export const link = (label, href, className = "button") => el("a", { href, className }, label);

/** @type {(label: string, href: string) => HTMLElement} */
export const mainLink = (label, href) => link(label, href, "button main");

/** @type {(onSubmit: () => unknown, ...children: Child[]) => HTMLFormElement} */
export function form(onSubmit, ...children) {
  const node = el("form", {}, children);
  node.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(node, onSubmit);
  };
  return node;
}

/** @param {string} label */
export const submit = (label) => el("button", { className: "button main" }, label);

/** @type {(label: string, control: HTMLElement, hint?: string) => HTMLElement} */
export const field = (label, control, hint) => el("label", {}, label, control, hint && span("hint", hint));

/** @type {(label: Child, control: HTMLInputElement) => HTMLElement} */
export const checkbox = (label, control) => el("label", { className: "inline" }, control, label);

/**
 * Each option is a value and its label.
 * @type {(options: string[][], value?: string, properties?: Record<string, string | boolean | Function>) => HTMLSelectElement}
 */
export const select = (options, value, properties = {}) =>
  el("select", properties, options.map(([each, label]) => el("option", { value: each, selected: each === value }, label)));

/** @type {(title: Child, ...actions: Child[]) => HTMLElement} */
export const heading = (title, ...actions) => box("heading", el("h1", { dir: "auto" }, title), box("row", actions));

/** @param {string} message */
export const alertBox = (message) => el("p", { className: "notice bad", role: "alert" }, message);

/**
 * empty says what to do next on a screen with nothing on it.
 * @type {(title: string, text: string, ...actions: Child[]) => HTMLElement}
 */
export const empty = (title, text, ...actions) => box("empty", el("h2", {}, title), line("soft", text), box("row", actions));

/**
 * A table scrolls sideways. The first cell of each row is its header.
 * @type {(label: string, head: Child[], rows: Child[][]) => HTMLElement}
 */
export const table = (label, head, rows) => el("div", { className: "grid", tabIndex: 0, role: "group", "aria-label": label }, el("table", {},
  el("thead", {}, el("tr", {}, head.map((cell) => el("th", { scope: "col" }, cell)))),
  el("tbody", {}, rows.map(([first, ...rest]) => el("tr", {}, el("th", { scope: "row" }, first), rest.map((cell) => el("td", {}, cell)))))));

/** @param {string} date */
export const day = (date) => new Date(date).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });

/** @param {string} date */
export const dateAndTime = (date) => new Date(date).toLocaleString(document.documentElement.lang, { dateStyle: "short", timeStyle: "short" });

let noticeTimer = 0;

/**
 * notify shows a message at the foot of the window. Bad news stays until it is closed.
 * @type {(message: string, tone?: string) => void}
 */
export function notify(message, tone = "good") {
  const footer = find("footer");
  clearTimeout(noticeTimer);
  fill(footer, line(`notice ${tone}`, span("", message), iconButton("×", say("desk.close"), () => fill(footer))));
  if (tone === "good") noticeTimer = setTimeout(() => fill(footer), 8000);
}

/** @type {(title: string, draw: (close: () => void) => Child[]) => HTMLDialogElement} */
export function dialog(title, draw) {
  const id = newID();
  const node = el("dialog", { "aria-labelledby": id, onclose: () => node.remove() });
  const close = () => node.close();
  document.body.append(fill(node, box("heading", el("h2", { id }, title), iconButton("×", say("desk.close"), close)), draw(close)));
  node.showModal();
  return node;
}

/**
 * ask opens a form in a dialog, which shows why its action failed if it does.
 * @param {string} title
 * @param {string | [string, string]} labels the label of the button that acts, and perhaps one in place of "Cancel"
 * @param {() => unknown} action
 * @param {...Child} fields
 */
export function ask(title, labels, action, ...fields) {
  const [label, cancel = say("desk.cancel")] = [labels].flat();
  const problem = box("");
  dialog(title, (close) => [form(
    () => Promise.resolve().then(action).then(close, (error) => fill(problem, alertBox(error.message))),
    fields, problem, box("row", submit(label), button(cancel, close)))]).querySelector("input")?.focus();
}

/**
 * lazyList shows a long list a part at a time, as it is scrolled to.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item, index: number) => Child} draw
 * @param {number} atFirst how many to show at once
 */
export function lazyList(items, draw, atFirst = 30) {
  const list = box("stack");
  let shown = 0;
  /** @param {number} count */
  const showMore = (count) => {
    more.before(...items.slice(shown, shown + count).map((item, i) => box("", draw(item, shown + i))));
    shown += count;
    more.hidden = shown >= items.length;
  };
  const more = button(say("desk.more"), () => showMore(30));
  list.append(more);
  showMore(atFirst);
  new IntersectionObserver(([entry]) => entry.isIntersecting && showMore(30), { rootMargin: "800px" }).observe(more);
  return list;
}
