// A question of the ladder or of practice, from its asking to its verdict.
import { box, el, hue, icon, line, span } from "../shared/dom.js";
import { drawQuestion } from "../shared/question.js";
import { drawText } from "../shared/text.js";
import { firstOrder } from "../shared/widgets/ordering.js";
import { isBlank, letters } from "../shared/widgets/parts.js";
import { number, say } from "../shared/words.js";
import { clock } from "./clock.js";
import { drawLadder } from "./ladder.js";
import { bar } from "./parts.js";
import { play } from "./sound.js";

/** @type {Stage | undefined} */
let last;
/** What has been filled in so far, which outlasts a redrawing. @type {Reply | undefined} */
let draft;

/** @param {Stage | undefined} state */
const identity = (state) => JSON.stringify([state?.heading, state?.content]);

/** @type {Scene<Stage>} */
export function stage(state, con) {
  const { content, verdict, decimal, removed } = state;
  const { form } = content;
  const isFresh = con.isNew || identity(state) !== identity(last);
  if (isFresh) draft = form.kind === "ordering" ? firstOrder(form) : undefined;
  announce(state, isFresh ? undefined : last);
  last = state;

  const isAsking = con.prompt?.kind === "answer";
  const isChoice = form.kind === "choice";
  /** @param {Reply} reply */
  const onChange = (reply) => (isChoice ? con.enter(String(reply)) : (draft = reply));
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (!isBlank(draft)) send(con, form, draft);
  };
  const value = verdict ? verdict.chosen : state.chosen || draft;
  const board = el("form", { className: `board fitted ${isFresh ? "fresh" : ""} ${state.waiting ? "tense" : ""}`, onsubmit },
    verdict && el("p", { className: `headline ${tone(verdict)}`, role: "alert" }, icon("", verdict.right ? "✓ " : "✗ "), verdict.headline),
    drawQuestion(content, { value, removed, decimal, verdict, onChange: isAsking ? onChange : undefined }),
    isAsking && !isChoice && box("actions",
      el("button", { className: "main" }, say("screen.send")),
      el("button", { type: "button", onclick: () => send(con, form, undefined) }, say("screen.pass"))),
    state.model && box("why text", drawText(state.model)),
    !verdict && state.advice.length > 0 && box("advice-row", state.advice.map((advice) => drawAdvice(advice, con))));
  const stem = /** @type {HTMLElement} */ (board.querySelector(".stem"));
  stem.tabIndex = -1;
  ((isAsking && board.querySelector(".gap > *, #written")) || stem).setAttribute("data-focus", "");
  return {
    nodes: [drawHeader(state, con), board, state.ladder.length > 0 && drawLadder(state.ladder), drawFoot(state)],
    takes: isAsking ? con.prompt?.choices.map(({ word }) => word).filter((word) => word !== "stop") : ["1", "2", "3", "4"],
    asks: isAsking,
    roster: state.roster,
    deadline: state.deadline,
  };
}

/** @param {Verdict} verdict */
const tone = ({ right, credit }) => (right ? "good" : credit > 0 ? "partly" : "bad");

/**
 * send enters a reply as it would be typed: a line for each gap, "-" for a blank, and
 * "=" before words, so that they are never taken for a command.
 * @param {GameConsole} con
 * @param {Form} form
 * @param {Reply | undefined} reply
 */
function send(con, form, reply) {
  if (form.gaps) con.enter(...form.gaps.map((gap, i) => (reply?.[i]?.trim() ? (gap.options ? "" : "=") + reply[i] : "-")));
  else if (Array.isArray(reply)) con.enter(reply.map((letter) => letter || "-").join(" "));
  else con.enter(reply ? `=${reply}` : "-");
}

/**
 * @param {Stage} now
 * @param {Stage | undefined} before
 */
function announce(now, before) {
  if (now.verdict && !before?.verdict) play(now.verdict.right ? "right" : "wrong");
  else if (!before) play("question");
  else if (now.chosen && now.waiting && !before.waiting) play("suspense");
  else if (now.chosen && !before.chosen) play("chosen");
  else if (now.advice.length > before.advice.length) play("lifeline");
}

/**
 * @param {Stage} state
 * @param {GameConsole} con
 */
function drawHeader({ greeting, heading, lifelines }, { prompt, enter }) {
  const buttons = lifelines.map(({ word, name, about, uses }) => {
    const isOffered = prompt?.choices.some((choice) => choice.word === word && !choice.unavailable);
    const onclick = () => enter(word);
    return el("button", { className: uses > 0 ? "" : "spent", title: about, disabled: !isOffered, onclick }, name, uses > 1 && el("small", {}, ` ×${uses}`));
  });
  return el("header", {}, el("h1", {}, greeting && span("soft", `${greeting} `), heading), clock,
    buttons.length > 0 && el("div", { className: "lifelines", role: "group", "aria-label": say("screen.lifelines") }, buttons));
}

/**
 * @param {Advice} advice
 * @param {GameConsole} con
 */
function drawAdvice({ name, sentence, votes, voters, panels }, { prompt, enter }) {
  const bars = votes.map((percent, place) => box(`vote ${hue(place)}`, `${number(percent)}%`, bar("bar", percent / 100), letters[place]));
  const cards = panels.map(({ face, caption, picked }, i) => (prompt?.kind === "card" && !face
    ? el("button", { type: "button", className: "panel back", "aria-label": say("screen.card", { number: i + 1 }), onclick: () => enter(String(i + 1)) }, String(i + 1))
    : box(`panel${face ? "" : " back"}${picked ? " picked" : ""}`, face, caption && el("small", {}, caption))));
  return box(`advice ${name}`,
    bars.length > 0 && el("div", { className: "poll", "aria-hidden": "true" }, bars), cards.length > 0 && box("panels", cards),
    voters && line("soft", voters),
    el("p", { className: bars.length > 0 || name === "students" ? "unseen" : "", role: "status" }, sentence));
}

/** @param {Stage} state */
function drawFoot({ stakes, asides, waiting, verdict }) {
  return box("foot",
    !verdict && stakes.map((stake, i) => line(`stake stake${i}`, stake)),
    [waiting || "", ...asides].filter(Boolean).map((aside) => line("soft", aside.trim())));
}
