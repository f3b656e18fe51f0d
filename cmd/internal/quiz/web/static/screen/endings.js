// The scenes before and after the questions.
import { box, el, hue, icon, line, span } from "../shared/dom.js";
import { drawStem } from "../shared/text.js";
import { say } from "../shared/words.js";
import { drawLadder } from "./ladder.js";
import { bar, title } from "./parts.js";
import { play } from "./sound.js";

/** @type {Scene<{title: string, prize?: string, rules: string}>} */
export const welcome = ({ title: heading, prize, rules }) => ({
  nodes: [box("hero", prize && line("prize", prize), el("h1", {}, heading), rules && line("soft rules", rules))],
});

/** confetti is kept from frame to frame, so that it falls without a jump. */
export const confetti = el("div", { className: "confetti", "aria-hidden": "true" }, Array.from({ length: 90 }, (_, i) => {
  const piece = icon(hue(i));
  piece.style.setProperty("--x", String(Math.random()));
  piece.style.setProperty("--delay", String(Math.random()));
  return piece;
}));

/** @type {Scene<{outcome: string, prize: string, headline: string, ladder: Rung[]}>} */
export function end({ outcome, prize, headline, ladder }, { isNew }) {
  const hasWon = outcome === "won";
  if (isNew && hasWon) play("million");
  const hero = box(`hero ${outcome}`, line("prize", prize), title(headline));
  return { nodes: [hero, drawLadder(ladder), hasWon && confetti] };
}

/** @type {Scene<{title: string, rows: string[][]}>} */
export const standings = ({ title: heading, rows }) => ({
  nodes: [box("report fitted", title(heading), el("ol", { className: "ranking" },
    rows.map(([rank, name, prize, right]) => el("li", { className: rank === "1" ? "first" : "" },
      el("b", { className: "rank" }, rank), el("b", { className: "name" }, name), span("soft", right), el("b", {}, prize)))))],
});

/** @param {Progress} progress */
function drawProgress({ label, figures, total, seen, known }) {
  const drawn = bar("bar", known / total);
  drawn.style.setProperty("--seen", String(seen / total));
  return box("progress", el("span", {}, label), drawn, el("b", {}, figures));
}

/** @type {Scene<PracticeEnd>} */
export const practiceEnd = ({ score, lines, missed, shares, progress }) => ({
  nodes: [el("div", { className: "report", tabIndex: 0 }, title(score), lines.map((text) => line("", text)),
    el("h2", {}, say("screen.progress")), progress.map(drawProgress),
    shares.length > 0 && el("h2", {}, say("screen.shares")),
    shares.map(({ label, part, whole }) => box("progress", el("span", {}, label), bar("bar", part / whole), el("b", {}, say("screen.share", { part, whole })))),
    missed.length > 0 && el("h2", {}, say("screen.missed")),
    missed.map(({ stem, kind, key }) => box("miss", box("text", drawStem(stem, kind)), el("b", {}, icon("", "✓ "), key))))],
});
