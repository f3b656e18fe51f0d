// The teacher's desk. What follows "#" in the address names a screen, so that
// Back and reloading work.
import { el, fill, find } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { bankScreen } from "./bank.js";
import { banksScreen } from "./banks.js";
import { classScreen, classesScreen } from "./classes.js";
import { papersScreen } from "./papers.js";
import { pupilScreen } from "./pupil.js";
import { resultsScreen, termScreen } from "./results.js";
import { sittingScreen } from "./sitting.js";
import { startScreen } from "./start.js";
import { alertBox, notify } from "./ui.js";

/** Each screen, with the tab that it is under. @type {Record<string, [string, DeskScreen]>} */
const screens = {
  banks: ["banks", banksScreen], bank: ["banks", bankScreen],
  classes: ["classes", classesScreen], class: ["classes", classScreen],
  start: ["start", startScreen],
  results: ["results", resultsScreen], sitting: ["results", sittingScreen], pupil: ["results", pupilScreen],
  papers: ["results", papersScreen], term: ["results", termScreen],
};

const main = find("main");
let latest = 0;

/** @param {boolean} isRefresh keeps the place and the focus */
async function show(isRefresh) {
  const [name, ...args] = location.hash.slice(1).split("/").map(decodeURIComponent);
  const [tab, screen] = screens[name] || screens.banks;
  fill(find("nav"), ["banks", "classes", "start", "results"].map((each) =>
    el("a", { href: `#${each}`, "aria-current": each === tab && "page" }, say(`desk.tab.${each}`))));
  const turn = ++latest;
  const nodes = await screen(...args).catch((error) => [el("h1", {}, say(`desk.tab.${tab}`)), alertBox(error.message)]);
  if (turn !== latest) return;
  const [focused, top] = [document.activeElement?.id, isRefresh ? scrollY : 0];
  fill(main, nodes);
  const heading = find("h1");
  heading.tabIndex = -1;
  document.title = `${heading.textContent} · ${say("desk.title")}`;
  scrollTo(0, top);
  ((isRefresh && focused && document.getElementById(focused)) || find("[autofocus]") || heading).focus({ preventScroll: true });
}

addEventListener("hashchange", () => show(false));
addEventListener("refresh", () => show(true));
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  notify(event.reason.message, "bad");
});
// A file that misses its box must not take the page's place.
for (const name of ["dragover", "drop"]) addEventListener(name, (event) => event.preventDefault());
show(false);
