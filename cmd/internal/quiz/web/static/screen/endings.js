// The scenes before and after the questions.
import { el, icon } from "../shared/dom.js";
import { drawText } from "../shared/text.js";
import { say } from "../shared/words.js";
import { drawLadder } from "./ladder.js";
import { bar, title } from "./parts.js";
import { play } from "./sound.js";

/** @type {Scene<{title: string, prize?: string, rules: string}>} */
export const welcome = ({ title: heading, prize, rules }) => ({
  nodes: [el("div", { className: "hero" }, prize && el("p", { className: "prize" }, prize), el("h1", {}, heading), rules && el("p", { className: "soft rules" }, rules))],
});

/** confetti is kept from frame to frame, so that it falls without a jump. */
export const confetti = el("div", { className: "confetti", "aria-hidden": "true" }, Array.from({ length: 90 }, (_, i) => {
  const piece = icon(`hue${i % 10}`);
  piece.style.setProperty("--x", String(Math.random()));
  piece.style.setProperty("--delay", String(Math.random()));
  return piece;
}));

/** @type {Scene<{outcome: string, prize: string, headline: string, ladder: Rung[]}>} */
export function end({ outcome, prize, headline, ladder }, { isNew }) {
  const hasWon = outcome === "won";
  if (isNew && hasWon) play("million");
  const hero = el("div", { className: `hero ${outcome}` }, el("p", { className: "prize" }, prize), title(headline));
  return { nodes: [hero, drawLadder(ladder), hasWon && confetti] };
}

/** @type {Scene<{title: string, rows: string[][]}>} */
export const standings = ({ title: heading, rows }) => ({
  nodes: [el("div", { className: "report fitted" }, title(heading), el("ol", { className: "ranking" },
    rows.map(([rank, name, prize, right]) => el("li", { className: rank === "1" ? "first" : "" },
      el("b", { className: "rank" }, rank), el("b", { className: "name" }, name), el("span", { className: "soft" }, right), el("b", {}, prize)))))],
});

/** @param {Progress} progress */
function drawProgress({ label, figures, total, seen, known }) {
  const drawn = bar("bar", known / total);
  drawn.style.setProperty("--seen", String(seen / total));
  return el("div", { className: "progress" }, el("span", {}, label), drawn, el("b", {}, figures));
}

/** @type {Scene<PracticeEnd>} */
export const practiceEnd = ({ score, lines, missed, shares, progress }) => ({
  nodes: [el("div", { className: "report", tabIndex: 0 }, title(score), lines.map((line) => el("p", {}, line)),
    el("h2", {}, say("screen.progress")), progress.map(drawProgress),
    shares.length > 0 && el("h2", {}, say("screen.shares")),
    shares.map(({ label, part, whole }) => el("div", { className: "progress" }, el("span", {}, label), bar("bar", part / whole), el("b", {}, say("screen.share", { part, whole })))),
    missed.length > 0 && el("h2", {}, say("screen.missed")),
    missed.map(({ stem, key }) => el("div", { className: "miss" }, el("div", { className: "text" }, drawText(stem)), el("b", {}, icon("", "✓ "), key))))],
});
