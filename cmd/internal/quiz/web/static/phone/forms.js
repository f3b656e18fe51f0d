// The forms for joining, and for correcting a name.
import { box, el, icon, line } from "../shared/dom.js";
import { say } from "../shared/words.js";

/** @type {(text: string, className?: string) => HTMLElement} */
export const title = (text, className = "") => el("h1", { className, tabIndex: -1 }, text);

/** The logo is drawn by the style sheet, so that it needs no host. */
export const logo = () => icon("logo", icon(""), icon(""), icon(""), icon(""));

/** A name that is too long is refused with a reason, and not cut. @param {string} value */
const nameInput = (value) => el("input", { id: "name", value, required: true, autocomplete: "off", autocapitalize: "words", spellcheck: false, enterKeyHint: "go" });

/**
 * @param {Child[]} fields
 * @param {string} action labels the button.
 * @param {string} problem
 * @param {() => Promise<HostReply>} send
 */
function form(fields, action, problem, send) {
  const alert = el("p", { id: "problem", role: "alert" }, problem);
  const button = el("button", { id: "join", className: "primary" }, action);
  const node = el("form", { className: "card" }, fields, alert, button);
  node.onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    alert.textContent = "";
    const reply = await send();
    button.disabled = false;
    if (reply.status === 200) return;
    alert.textContent = reply.message || say("phone.unreachable");
    const inputs = node.querySelectorAll("input");
    (inputs[reply.error === "wrong-pin" ? 0 : inputs.length - 1] || button).focus();
  };
  return node;
}

/**
 * @param {{pin: string, name: string, problem: string, listed: boolean}} start
 * @param {(pin: string, name: string) => Promise<HostReply>} join
 */
export function joinForm(start, join) {
  const pin = el("input", { id: "pin", value: start.pin, required: true, inputMode: "numeric", autocomplete: "off" });
  const name = nameInput(start.name);
  const fields = [el("label", {}, say("phone.pin"), pin), el("label", {}, start.listed ? say("phone.number-or-name") : say("phone.name"), name)];
  return [
    box("hero", logo(), title(say("phone.join")), !start.pin && line("soft", say("phone.join-hint"))),
    form(fields, say("phone.enter"), start.problem, () => join(pin.value.replace(/\D/g, ""), name.value)),
  ];
}

/**
 * whoForm has a pupil check whom the class list took her for.
 * @type {(name: string, join: () => Promise<HostReply>, back: () => void) => Child[]}
 */
export function whoForm(name, join, back) {
  return [
    box("hero", title(say("phone.is-this-you")), line("big", el("bdi", {}, name))),
    form([], say("phone.it-is-me"), "", join),
    el("button", { id: "not-me", className: "quiet", onclick: back }, say("phone.not-me")),
  ];
}

/** @type {(current: string, rename: (name: string) => Promise<HostReply>, cancel: () => void) => Child[]} */
export function renameForm(current, rename, cancel) {
  const name = nameInput(current);
  return [
    box("hero", title(say("phone.rename"))),
    form([el("label", {}, say("phone.name"), name)], say("phone.save-name"), "", () => rename(name.value)),
    el("button", { className: "quiet", onclick: cancel }, say("phone.cancel")),
  ];
}
