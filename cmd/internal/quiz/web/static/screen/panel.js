// The panel in which the teacher manages players. It is closed until she opens
// it, since the class is watching.
import { box, el, fill, find, line, span } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { drawJoinCode } from "./lobby.js";
import { cached, patch } from "./parts.js";

const panel = el("dialog", { className: "sheet manage" });
const opener = el("button", {});
opener.onclick = () => {
  opener.blur(); // so that Space is for the game again once the panel closes
  panel.showModal();
};
document.body.append(panel);

/**
 * @param {Roster | undefined} roster
 * @param {Prompt | undefined} prompt
 * @param {GameConsole["enter"]} enter
 */
export function updatePanel(roster, prompt, enter) {
  patch(find("#manage"), [roster && opener]);
  if (!roster) return panel.close();
  opener.textContent = say("screen.players");
  panel.setAttribute("aria-label", say("screen.manage"));
  const choices = prompt?.kind === "host" ? prompt.choices : [];
  patch(panel, [cached("panel", [roster, choices], () => drawPanel(roster, choices, enter))]);
}

/** @type {(roster: Roster, choices: Choice[], enter: GameConsole["enter"]) => HTMLElement} */
function drawPanel(roster, choices, enter) {
  /** A word may lead to a question of the game's, which the panel must not hide. @param {string} entry */
  const closeAndEnter = (entry) => {
    panel.close();
    enter(entry);
  };
  /** @type {(label: string, entry: string, about?: string) => HTMLElement} */
  const action = (label, entry, about = "") => el("button", { title: about, onclick: () => closeAndEnter(entry) }, label);
  const finish = el("button", { onclick: () => fill(finishing, action(say("screen.finish-sure"), "quit")).querySelector("button")?.focus() }, say("screen.finish"));
  const finishing = span("", finish);
  const players = [...roster.players].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
  return box("",
    box("actions",
      el("button", { className: "main", onclick: () => panel.close() }, say("screen.close")),
      roster.locked ? action(say("screen.unlock"), "unlock") : action(say("screen.lock"), "lock"),
      choices.filter(({ word, label }) => label && (word === "ranking" || word === "address")).map(({ word, label = "" }) => action(label, word)),
      finishing),
    drawJoinCode(roster),
    players.length === 0 && line("soft", say("screen.nobody")),
    el("ul", { className: "ranking" }, players.map(({ name }) => el("li", {}, span("name", name),
      action(say("screen.release"), `release ${name}`, say("screen.release-about")), action(say("screen.kick"), `kick ${name}`)))),
    roster.kicked.length > 0 && el("details", {}, el("summary", {}, say("screen.kicked")),
      el("ul", { className: "ranking" }, roster.kicked.map((name) => el("li", {}, span("name", name), action(say("screen.restore"), `restore ${name}`))))));
}
