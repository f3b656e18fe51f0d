// Each phase as a function from a view to elements. Text is only ever appended
// as text, so no name or question can become markup.
import { number, ordinal, say } from "./words.js";

const letters = "ABCDEFGHIJ";

function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.flat().filter(Boolean));
  return node;
}

const box = (className, ...children) => el("div", { className }, ...children);
const span = (className, ...children) => el("span", { className }, ...children);
const line = (className, ...children) => el("p", { className }, ...children);
const title = (className, text) => el("h1", { className, tabIndex: -1, dir: "auto" }, text);
const logo = () => el("img", { className: "logo", src: "page/icon.svg", alt: "", width: 64, height: 64 });
const teamChip = (team) => team && span(`chip hue${(team - 1) % 10}`, say("team", team));

// An icon repeats what the words beside it say.
function icon(className, text) {
  const node = span(className, text);
  node.setAttribute("aria-hidden", "true");
  return node;
}

function meter(className, share) {
  const node = icon(className);
  node.style.setProperty("--share", share);
  return node;
}

export function joinForm({ pin, name, problem }, onJoin) {
  const pinInput = el("input", { id: "pin", value: pin, required: true, inputMode: "numeric", autocomplete: "off" });
  const nameInput = el("input", { id: "name", value: name, required: true, maxLength: 24, autocomplete: "off", enterKeyHint: "go" });
  nameInput.setAttribute("autocapitalize", "words");
  nameInput.spellcheck = false;
  const alert = el("p", { id: "problem" }, problem);
  alert.setAttribute("role", "alert");
  const button = el("button", { id: "join", className: "primary" }, say("enter"));
  const onsubmit = async (event) => {
    event.preventDefault();
    button.disabled = true;
    alert.textContent = "";
    const refusal = await onJoin(pinInput.value.replace(/\D/g, ""), nameInput.value);
    if (!refusal) return;
    button.disabled = false;
    alert.textContent = refusal.message;
    (refusal.error === "wrong-pin" ? pinInput : nameInput).focus();
  };
  return [
    box("hero", logo(), title("", say("join")), !pin && line("soft", say("joinHint"))),
    el("form", { className: "card", onsubmit },
      el("label", {}, say("pin"), pinInput), el("label", {}, say("name"), nameInput), alert, button),
  ];
}

export function playerBar(view) {
  if (!view || view.phase === "lobby") return [];
  return [el("bdi", { className: "who" }, view.name), teamChip(view.team), span("score", say("points", view.score))].filter(Boolean);
}

function lobby(view) {
  return [box("hero waiting", logo(), title("", say("welcome")), line("big", el("bdi", {}, view.name)),
    teamChip(view.team), line("soft", say("waiting")))];
}

// A show has no total, and after a skip its numbers are not those of the ladder.
const counter = (view) => (view.total ? say("questionOf", view.number, view.total) : say("playAlong"));
const stemClass = (text, size) => `stem ${text.length > 160 ? "long" : size}`;
const badge = (i) => span(`letter hue${i}`, letters[i]);

function question(view, sending, onAnswer) {
  const picked = view.chosen || sending;
  const options = view.options.map((text, i) => {
    const state = letters[i] !== picked ? "" : view.chosen ? "sent" : "sending";
    const button = el("button", { id: `option-${letters[i]}`, className: `option ${state}`, onclick: () => onAnswer(letters[i]) },
      badge(i), span("text", text), state && icon(state === "sent" ? "mark" : "spinner"));
    button.setAttribute("aria-disabled", Boolean(picked));
    return button;
  });
  return [
    box("heading", line("eyebrow", counter(view)), view.seconds && el("span", { id: "clock" })),
    view.seconds && box("track", el("span", { id: "fuse" })),
    title(stemClass(view.text, "large"), view.text),
    box(`options choices ${options.length > 4 ? "many" : ""}`, options),
  ];
}

// marked is an option after the reveal; share, if given, is of the votes.
function marked(asked, i, share) {
  const right = letters[i] === asked.answer;
  const mine = letters[i] === asked.chosen;
  const tag = (right || mine) && el("small", {}, right ? `✓ ${say(mine ? "yourAnswer" : "rightAnswer")}` : `✗ ${say("yourAnswer")}`);
  return el("li", { className: `option ${right ? "good" : mine ? "bad" : ""}` },
    badge(i), span("text", asked.options[i], tag),
    share >= 0 && [span("share", `${Math.round(100 * share)}%`), meter("votes", share)]);
}

const explanation = (asked) => asked.explanation && box("why", line("eyebrow", say("why")), line("", asked.explanation));

function stats(...pairs) {
  const cells = pairs.filter(Boolean).map(([label, value]) => el("div", {}, el("dt", {}, label), el("dd", {}, value)));
  return cells.length > 0 && el("dl", { className: "stats" }, cells);
}

const places = (view) => [
  view.rank && [say("rank"), say("rankOf", ordinal(view.rank), view.players)],
  view.team_rank && [say("team", view.team), ordinal(view.team_rank)],
];

function reveal(view) {
  const right = view.chosen === view.answer;
  const [tone, sign, verdict] = right ? ["good", "✓", "right"] : view.chosen ? ["bad", "✗", "wrong"] : ["", "–", "unanswered"];
  const voters = view.votes.reduce((sum, votes) => sum + votes);
  const detail = right ? say("gained", view.gained) : say("answerWas", view.answer, view.options[letters.indexOf(view.answer)]);
  return [
    box(`verdict ${tone}`, icon("sign", sign), box("", title("", say(verdict)), line("", detail))),
    stats(...places(view)),
    line("eyebrow", counter(view)),
    el("h2", { className: stemClass(view.text, ""), dir: "auto" }, view.text),
    el("ul", { className: "options" }, view.options.map((_, i) => marked(view, i, view.votes[i] / voters))),
    explanation(view),
  ];
}

function miss(asked) {
  const shown = [asked.answer, asked.chosen].filter(Boolean).map((letter) => marked(asked, letters.indexOf(letter)));
  return el("article", { className: "card" },
    line("eyebrow", say("question", asked.number), !asked.chosen && ` · ${say("unanswered")}`),
    el("h3", { className: stemClass(asked.text, ""), dir: "auto" }, asked.text),
    el("ul", { className: "options" }, shown),
    explanation(asked));
}

function end(view) {
  const asked = view.total || 0;
  const medal = view.rank <= 3 && view.score > 0;
  return [
    box("hero", medal ? icon(`medal place${view.rank}`, String(view.rank)) : logo(), title("", say(medal ? "podium" : "end")),
      asked > 0 && view.missed.length === 0 && line("soft", say("flawless"))),
    stats([say("score"), number(view.score)], [say("rightCount"), say("rankOf", asked - view.missed.length, asked)], ...places(view)),
    view.missed.length > 0 && el("h2", {}, say("review")),
    ...view.missed.map(miss),
  ];
}

export const phase = (view, sending, onAnswer) => ({ lobby, question, reveal, end })[view.phase](view, sending, onAnswer).filter(Boolean);
