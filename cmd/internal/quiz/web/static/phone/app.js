// The page's state, and what changes it.
import { fill, find } from "../shared/dom.js";
import { say, useTestWording } from "../shared/words.js";
import { Answering } from "./answering.js";
import { post, watch } from "./api.js";
import * as draw from "./draw.js";
import { renameForm } from "./forms.js";
import { drawJoining } from "./joining.js";
import { forgetPupil, keep, kept, keptGames, recall, remember, token } from "./memory.js";
import { Sitting } from "./sitting.js";

const main = find("main");
const linkPIN = (location.pathname.match(/\/(\d{6})$/) || [])[1] || "";

/** The last that the host sent, or null until the player has joined. @type {View | null} */
let view = null;
/** The player's work on the open question, or on a test. @type {Answering | Sitting | null} */
let answering = null;
let renaming = false;
let hostIsGone = false;
/** Is set if pupils join from a class list. */
let listed = false;
let deadline = 0;
let drawn = "";
let unwatch = () => {};

/**
 * setText leaves an unchanged live region alone, or it would be read out again.
 * @type {(selector: string, text: string) => void}
 */
function setText(selector, text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

/** render draws afresh only what has changed, so that a field keeps its text and its keyboard. */
function render() {
  if (!view) return;
  useTestWording(view.self_paced);
  const scene = renaming ? "rename" : `${view.phase} ${answering instanceof Sitting ? answering.page : view.number} ${view.game}`;
  const fresh = scene !== main.dataset.scene;
  const drawnFrom = answering instanceof Sitting ? [view.name, answering.version] : [{ ...view, seconds_left: 0 }, answering && answering.sending];
  const state = JSON.stringify(renaming || drawnFrom);
  if (fresh || state !== drawn) {
    const focused = document.activeElement ? document.activeElement.id : "";
    drawn = state;
    main.dataset.scene = scene;
    main.className = fresh ? "fresh" : "";
    document.documentElement.className = view.phase;
    fill(find("#player"), draw.playerBar(view));
    fill(main, renaming ? renameForm(view.name, rename, () => setRenaming(false)) : draw.phase(view, answering, actions));
    ((!fresh && document.getElementById(focused)) || find("h1")).focus({ preventScroll: true });
    if (fresh) scrollTo(0, 0);
  }
  setText("#status", answering ? answering.status() : "");
  find("#status").className = answering && answering.isReceived() ? "sent" : "";
  tick();
}

function tick() {
  if (!view || !view.seconds || !answering) return;
  const left = Math.max(deadline - performance.now(), 0) / 1000;
  answering.sendBeforeTimeIsUp(left);
  if (!find("#clock")) return;
  const seconds = Math.ceil(left);
  setText("#clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  find("#fuse").style.setProperty("--share", String(Math.min(left / view.seconds, 1)));
  find("#clock").className = find("#fuse").className = left <= (view.self_paced ? 60 : 5) ? "short" : "";
}

/** @param {View} next */
function onView(next) {
  if (kept(next.game).left) return showJoinForm(next.game);
  if (recall("game") !== next.game) keep(next.game, { token: token() });
  remember("game", next.game);
  if (next.phase === "end") keep(next.game, { review: next });
  if (!view || view.phase !== next.phase || view.number !== next.number || view.game !== next.game) {
    if (answering) answering.stop();
    answering = next.phase === "question" ? new Answering(next, render) : next.phase === "test" ? new Sitting(next, render) : null;
    renaming = false;
  }
  view = next;
  deadline = performance.now() + 1000 * (view.seconds_left || 0);
  if (answering) answering.update(view);
  setOnline(true);
  render();
}

/** onRefused is told which game is on at this address. @param {HostReply} reply */
function onRefused({ game = "", listed: hasList = false, self_paced: isTest }) {
  useTestWording(isTest);
  listed = hasList;
  setOnline(true);
  if (game !== recall("game") && kept(game).token) {
    remember("game", game);
    connect();
  } else if (view && view.phase === "end" && view.game !== game) {
    hostIsGone = false; // the review stays, and a reload would bring it back
  } else {
    showJoinForm(game);
  }
}

/** The review outlasts the host, so being offline is no news by then. @param {boolean} online */
function setOnline(online) {
  hostIsGone = !online;
  setText("#offline", online || (view && view.phase === "end") || (!view && kept().left) ? "" : say("phone.offline"));
}

/** @param {string} game is the tag of the game that is on, if that is known. */
function showJoinForm(game) {
  if (main.dataset.scene === `join ${game}`) return;
  // The address may still have the PIN of an earlier game.
  const isStale = [...keptGames()].some(([tag, { pin }]) => pin === linkPIN && tag !== game);
  const pin = kept(game).pin || (isStale ? "" : linkPIN);
  const problem = view && view.phase !== "end" && !kept().left ? say("phone.removed") : "";
  if (answering) answering.stop();
  view = answering = null;
  main.dataset.scene = `join ${game}`;
  document.documentElement.className = "";
  fill(find("#player"));
  setText("#status", "");
  drawJoining(main, { pin, name: recall("name"), problem, listed }, connect);
}

/** @param {string} name */
async function rename(name) {
  const reply = await post("name", { name });
  if (reply.status === 200) {
    remember("name", name);
    setRenaming(false);
  }
  return reply;
}

/** @param {boolean} on */
function setRenaming(on) {
  renaming = on;
  render();
}

/** @type {Actions} */
const actions = {
  rename: () => setRenaming(true),
  leave() {
    keep(recall("game"), { review: undefined, left: true });
    showJoinForm("");
  },
  async passOn() {
    unwatch();
    forgetPupil(recall("game"));
    await post("forget", {});
    showJoinForm(hostIsGone ? "" : recall("game"));
    connect();
  },
};

function connect() {
  unwatch();
  unwatch = watch({ onView, onRefused, onOffline: () => setOnline(false) });
}

// A sleeping phone's stream dies without a word.
function reconnect() {
  if (answering instanceof Sitting) answering.save();
  if (!document.hidden) connect();
}

document.addEventListener("visibilitychange", reconnect);
addEventListener("pageshow", (event) => event.persisted && reconnect());
addEventListener("online", reconnect);
addEventListener("offline", reconnect);
// With no host, a reload could not bring the page back.
addEventListener("beforeunload", (event) => {
  if (hostIsGone && view && view.phase === "end" && (view.missed || view.questions || []).length > 0) event.preventDefault();
});
setInterval(tick, 200);

// Following the link of a new game is leaving the last one's review.
if (!linkPIN || [...keptGames().values()].some(({ pin }) => pin === linkPIN)) view = kept().review || null;
render();
connect();
