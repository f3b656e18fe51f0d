// Each phase as a function from a view to elements. Text is only ever appended
// as text, so no name or question can become markup.
import { number, say } from "../shared/words.js";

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
const logo = () => el("img", { className: "logo", src: document.querySelector("link[rel=icon]").getAttribute("href"), alt: "", width: 64, height: 64 });
const partOf = (part, whole) => say("phone.rank-of", { part, whole });
const ordinal = (n) => say(`phone.ordinal.${new Intl.PluralRules("en", { type: "ordinal" }).select(n)}`, { n });
const teamChip = (team) => team && span(`chip hue${(team - 1) % 10}`, say("phone.team", { team }));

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
  const button = el("button", { id: "join", className: "primary" }, say("phone.enter"));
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
    box("hero", logo(), title("", say("phone.join")), !pin && line("soft", say("phone.join-hint"))),
    el("form", { className: "card", onsubmit },
      el("label", {}, say("phone.pin"), pinInput), el("label", {}, say("phone.name"), nameInput), alert, button),
  ];
}

export function playerBar(view) {
  if (!view || view.phase === "lobby") return [];
  return [el("bdi", { className: "who" }, view.name), teamChip(view.team), span("score", say("phone.points", view))].filter(Boolean);
}

function lobby(view) {
  return [box("hero waiting", logo(), title("", say("phone.welcome")), line("big", el("bdi", {}, view.name)),
    teamChip(view.team), line("soft", say("phone.waiting")))];
}

// A show has no total, and after a skip its numbers are not those of the ladder.
const counter = (view) => (view.total ? say("phone.question-of", view) : say("phone.play-along"));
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
  const mine = letters[i] === asked.chosen;
  const right = mine ? asked.right : letters[i] === asked.answer;
  const tag = (right || mine) && el("small", {}, right ? `✓ ${mine ? say("phone.your-answer") : say("phone.right-answer")}` : `✗ ${say("phone.your-answer")}`);
  return el("li", { className: `option ${right ? "good" : mine ? "bad" : ""}` },
    badge(i), span("text", asked.options[i], tag),
    share >= 0 && [span("share", `${Math.round(100 * share)}%`), meter("votes", share)]);
}

const explanation = (asked) => asked.explanation && box("why", line("eyebrow", say("phone.why")), line("", asked.explanation));

function stats(...pairs) {
  const cells = pairs.filter(Boolean).map(([label, value]) => el("div", {}, el("dt", {}, label), el("dd", {}, value)));
  return cells.length > 0 && el("dl", { className: "stats" }, cells);
}

const places = (view) => [
  view.rank && [say("phone.rank"), partOf(ordinal(view.rank), view.players)],
  view.team_rank && [say("phone.team", view), ordinal(view.team_rank)],
];

function reveal(view) {
  const { right } = view;
  const [tone, sign, verdict] = right ? ["good", "✓", say("phone.right")] : view.chosen ? ["bad", "✗", say("phone.wrong")] : ["", "–", say("phone.unanswered")];
  const voters = view.votes.reduce((sum, votes) => sum + votes);
  const detail = right ? say("phone.gained", { points: view.gained }) : say("phone.answer-was", { letter: view.answer, text: view.options[letters.indexOf(view.answer)] });
  return [
    box(`verdict ${tone}`, icon("sign", sign), box("", title("", verdict), line("", detail))),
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
    line("eyebrow", say("phone.question", asked), !asked.chosen && ` · ${say("phone.unanswered")}`),
    el("h3", { className: stemClass(asked.text, ""), dir: "auto" }, asked.text),
    el("ul", { className: "options" }, shown),
    explanation(asked));
}

function end(view) {
  const asked = view.total || 0;
  const medal = view.rank <= 3 && view.score > 0;
  return [
    box("hero", medal ? icon(`medal place${view.rank}`, String(view.rank)) : logo(), title("", medal ? say("phone.podium") : say("phone.end")),
      asked > 0 && view.missed.length === 0 && line("soft", say("phone.flawless"))),
    stats([say("phone.score"), number(view.score)], [say("phone.right-count"), partOf(asked - view.missed.length, asked)], ...places(view)),
    view.missed.length > 0 && el("h2", {}, say("phone.review")),
    ...view.missed.map(miss),
  ];
}

export const phase = (view, sending, onAnswer) => ({ lobby, question, reveal, end })[view.phase](view, sending, onAnswer).filter(Boolean);
