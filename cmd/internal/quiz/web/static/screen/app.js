// The screen: a game's console in a browser. It draws each frame that the program
// sends, and sends back what is entered. It has no rule of its own.
import { box, el, find } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { classGame } from "./class.js";
import { showClock } from "./clock.js";
import { end, practiceEnd, standings, welcome } from "./endings.js";
import { keepFitted } from "./fit.js";
import { updatePanel } from "./panel.js";
import { cached, patch } from "./parts.js";
import { drawPrompt, wordForKey } from "./prompt.js";
import { stage } from "./stage.js";
import { test } from "./test.js";
import { drawTools } from "./tools.js";

/** @type {Record<string, Scene<never>>} */
const scenes = { welcome, stage, end, standings, "practice-end": practiceEnd, class: classGame, test };

/** A key that comes sooner than this after a prompt was meant for the one before. */
const readingTime = 300;

const main = find("main");
const notes = find("#notes");

/** @type {Frame} */
let frame = {};
let promptOpened = 0;
/** @type {string[]} */
let linesToCome = [];

/** @type {GameConsole["enter"]} */
function enter(...[line, ...rest]) {
  linesToCome = rest;
  const body = JSON.stringify({ prompt: frame.prompt?.id || 0, line });
  fetch("enter", { method: "POST", body }).catch(() => showNotes([say("screen.offline")]));
}

/** @param {string[]} lines */
function showNotes(lines) {
  if (notes.textContent !== lines.join("")) notes.replaceChildren(...lines.map((line) => el("p", {}, line)));
}

/** @param {Frame} next */
function show(next) {
  const before = frame;
  frame = next;
  const { prompt } = frame;
  showNotes(frame.closed ? [...(frame.notes || []), say("screen.closed")] : frame.notes || []);
  if (prompt?.id !== before.prompt?.id) {
    promptOpened = performance.now();
    if (linesToCome.length > 0 && prompt?.kind === before.prompt?.kind) enter(...linesToCome);
    else linesToCome = [];
  }
  const drawnFrom = (/** @type {Frame} */ f) => JSON.stringify([f.scene, f.state, f.prompt]);
  if (drawnFrom(frame) !== drawnFrom(before)) draw(frame.scene !== before.scene);
}

/** @param {boolean} isNew */
function draw(isNew) {
  const { scene, state, prompt } = frame;
  const focused = document.activeElement?.id;
  /** @type {Drawn} */
  const drawn = scene ? scenes[scene](/** @type {never} */ (state), { prompt, enter, isNew }) : { nodes: [] };
  main.dataset.scene = scene || "";
  patch(main, drawn.nodes);
  patch(find("#prompt"), [cached("prompt", [prompt, drawn.takes, drawn.asks], () => box("controls", drawPrompt(prompt, drawn, enter)))]);
  updatePanel(drawn.roster, prompt, enter);
  showClock(prompt?.deadline || drawn.deadline);
  keepFitted(main);
  if (document.activeElement === document.body) ((focused && document.getElementById(focused)) || find("[data-focus]"))?.focus({ preventScroll: true });
}

document.addEventListener("keydown", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const isActivation = event.key === " " || event.key === "Enter";
  const isForTarget = target.closest("input, textarea, select, dialog, .scrolls") || (isActivation && target.closest("button, summary, a"));
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.repeat && !target.closest("input, textarea")) {
    if (isActivation) event.preventDefault();
  } else if (!isForTarget) {
    const word = frame.prompt ? wordForKey(frame.prompt, event.key) : "";
    if (word === undefined || (!frame.prompt && !isActivation)) return;
    event.preventDefault();
    if (performance.now() - promptOpened >= readingTime) enter(word);
  }
});

// The second click of a double one would land on whatever has taken the first one's place.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && performance.now() - promptOpened < readingTime) event.stopPropagation();
}, true);

drawTools(find("#tools"), () => frame.prompt?.rules);

const stream = new EventSource("frames");
stream.onmessage = (/** @type {MessageEvent<string>} */ event) => {
  show(JSON.parse(event.data));
  if (frame.closed) stream.close();
};
stream.onerror = () => showNotes([say("screen.offline")]);
