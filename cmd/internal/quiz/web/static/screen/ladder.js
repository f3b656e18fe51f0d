import { el, icon, span } from "../shared/dom.js";
import { say } from "../shared/words.js";

/** A longer ladder is shown so many rungs at a time. */
const mostRungs = 16;

/**
 * drawLadder has the top prize at the top. Marks say all that its colours do.
 * @param {Rung[]} rungs
 */
export function drawLadder(rungs) {
  const reached = Math.min(rungs.filter(({ won }) => won).length, rungs.length - 1);
  const first = Math.min(reached - (reached % mostRungs), Math.max(rungs.length - mostRungs, 0));
  const rows = rungs.slice(first, first + mostRungs).map(({ prize, safe, won, here }, i) => el("li",
    { className: [safe && "safe", won && "won", here && "here"].filter(Boolean).join(" "), "aria-current": here ? "step" : "false" },
    icon("step", String(first + i + 1)), icon("sign", (here && "▸") || (won && "✓") || (safe && "◆") || ""), prize,
    span("unseen", won && ` ${say("screen.won")}`, safe && ` ${say("screen.safe")}`)));
  return el("ol", { className: "ladder", reversed: true, "aria-label": say("screen.ladder") }, rows.reverse());
}
