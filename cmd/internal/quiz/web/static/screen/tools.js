// The buttons that belong to the page, and not to the game.
import { el, icon } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { isMuted, mute } from "./sound.js";

/**
 * @param {HTMLElement} into
 * @param {() => string | undefined} rules returns the game's rules, while it has any
 */
export function drawTools(into, rules) {
  /** @type {(name: string, sign: string, onclick: () => void) => HTMLElement} */
  const tool = (name, sign, onclick) => {
    const button = el("button", { title: name, "aria-label": name }, icon("", sign));
    button.onclick = (event) => {
      if (event.detail > 0) button.blur(); // after a click, Space is for the game again
      onclick();
    };
    return button;
  };
  const sound = tool(say("screen.mute"), "♪", () => {
    mute(!isMuted());
    sound.setAttribute("aria-pressed", String(!isMuted()));
  });
  sound.setAttribute("aria-pressed", String(!isMuted()));
  const showRules = () => {
    if (!rules()) return;
    const dialog = el("dialog", { className: "sheet", "aria-label": say("screen.rules"), onclose: () => dialog.remove() },
      el("p", {}, rules()), el("button", { className: "main", onclick: () => dialog.close() }, say("screen.close")));
    document.body.append(dialog);
    dialog.showModal();
  };
  const toggleFullScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  into.append(sound, tool(say("screen.rules"), "?", showRules), tool(say("screen.full"), "⤢", toggleFullScreen));
}
