// The countdown. The program runs on this computer, so the two share one clock.
import { el } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { play } from "./sound.js";

/** clock is for a scene to place. It is empty while nothing is timed. */
export const clock = el("div", { id: "clock", role: "timer" });

const hurry = 5;
let timer = 0;

/** @param {string | undefined} deadline */
export function showClock(deadline) {
  clearTimeout(timer);
  const left = deadline ? Math.max(Date.parse(deadline) - Date.now(), 0) : 0;
  const seconds = Math.ceil(left / 1000);
  const text = deadline ? String(seconds) : "";
  if (text !== clock.textContent && seconds > 0 && seconds <= hurry) play("tick");
  clock.textContent = text;
  clock.className = seconds <= hurry ? "short" : "";
  clock.setAttribute("aria-label", say("screen.seconds", { seconds }));
  if (left > 0) timer = setTimeout(() => showClock(deadline), (left % 1000) + 5);
}
