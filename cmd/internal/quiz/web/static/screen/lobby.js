// The lobby of a game: its QR code, address and PIN, and who has come.
import { box, el, hue, line, span } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { cached } from "./parts.js";

/** The margin of light modules that the standard asks for. */
const margin = 4;
const mostNames = 60;

/** @param {string[]} rows */
function drawCode(rows) {
  const side = rows.length + 2 * margin;
  const canvas = el("canvas", { className: "code", width: side, height: side, role: "img", "aria-label": say("screen.code") });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  rows.forEach((row, y) => [...row].forEach((module, x) => module === "#" && pen.fillRect(x + margin, y + margin, 1, 1)));
  return canvas;
}

/** @param {Roster} roster */
export const drawJoinCode = ({ code, address, pin }) => box("joining", drawCode(code),
  box("directions", line("soft", say("screen.scan")), line("address", address), line("soft", say("screen.pin")), line("pin", `${pin.slice(0, 3)} ${pin.slice(3)}`)));

/**
 * drawLobby has the newest name first.
 * @param {{roster: Roster, status: string}} state
 */
export function drawLobby({ roster, status }) {
  const { players, code, address, pin } = roster;
  const newest = players.slice(-mostNames).reverse();
  return [
    cached("joining", [code, address, pin], () => drawJoinCode(roster)),
    el("p", { className: "status", role: "status" }, status),
    box("names fitted",
      newest.map(({ name, team }, i) => span(`name ${hue(team ? team - 1 : players.length - i)}`, name, team && el("small", {}, ` ${say("screen.team", { team })}`))),
      players.length > mostNames && span("soft", say("screen.more", { count: players.length - mostNames }))),
  ];
}
