// The page's state, and what changes it.
import * as draw from "./draw.js";
import { pause, post, recall, remember, watch } from "./api.js";
import { say } from "../shared/words.js";

const main = document.querySelector("main");
const byId = (id) => document.getElementById(id);

// view is the last that the host sent, and null until the player has joined.
let view = null;
// sending is the answer that the host has yet to acknowledge.
let sending = null;
let problem = "";
let deadline = 0;
let drawn = "";
let unwatch = null;

function fill(parent, children) {
  parent.textContent = "";
  parent.append(...children);
}

// setText leaves an unchanged live region alone, or it would be read out again.
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

function render() {
  const scene = `${view.phase} ${view.number}`;
  const fresh = scene !== main.dataset.scene;
  const letter = sending && sending.answer;
  const state = JSON.stringify([{ ...view, seconds_left: 0 }, letter]);
  if (fresh || state !== drawn) {
    const focused = document.activeElement.id;
    drawn = state;
    main.dataset.scene = scene;
    main.className = fresh ? "fresh" : "";
    fill(byId("player"), draw.playerBar(view));
    fill(main, draw.phase(view, letter, answer));
    ((!fresh && byId(focused)) || main.querySelector("h1")).focus({ preventScroll: true });
    if (fresh) scrollTo(0, 0);
  }
  const sent = view.phase === "question" && view.chosen && `✓ ${say("phone.sent", { answer: view.chosen })}`;
  setText("status", sent || problem || (letter ? say("phone.sending", { answer: letter }) : ""));
  byId("status").className = sent ? "sent" : "";
  tick();
}

function tick() {
  if (!byId("clock")) return;
  const left = Math.max(deadline - performance.now(), 0) / 1000;
  const seconds = Math.ceil(left);
  setText("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  byId("fuse").style.setProperty("--share", String(Math.min(left / view.seconds, 1)));
  byId("clock").className = byId("fuse").className = left <= 5 ? "short" : "";
}

function onView(next) {
  if (!view || next.phase !== view.phase || next.number !== view.number || next.chosen) {
    sending = null;
    problem = "";
  }
  view = next;
  deadline = performance.now() + 1000 * view.seconds_left;
  setText("offline", "");
  render();
}

// answer tries until the host replies or the question closes. Sending the same
// answer twice does no harm.
async function answer(letter) {
  if (sending || view.chosen) return;
  const mine = (sending = { number: view.number, answer: letter });
  problem = "";
  render();
  while (sending === mine) {
    const reply = await post("answer", mine);
    if (sending !== mine) return;
    problem = reply.message || "";
    if (reply.status === 200) view = { ...view, chosen: letter };
    if (reply.status >= 200 && reply.status < 500 && reply.status !== 408) sending = null;
    render();
    await pause();
  }
}

async function join(pin, name) {
  const reply = await post("join", { pin, name });
  if (reply.status !== 200) return { message: say("phone.unreachable"), ...reply };
  remember("token", reply.token);
  remember("name", name);
  connect();
  return null;
}

function showJoinForm() {
  setText("offline", "");
  if (main.dataset.scene === "join") return;
  // A player who was in a game may now face another, with a PIN of its own.
  const pin = view ? "" : (location.pathname.match(/\d{6}$/) || [""])[0];
  const form = draw.joinForm({ pin, name: recall("name"), problem: view ? say("phone.removed") : "" }, join);
  view = sending = null;
  main.dataset.scene = "join";
  fill(byId("player"), []);
  fill(main, form);
  setText("status", "");
  byId(pin ? "name" : "pin").focus();
}

// The results outlast the host, so being offline is no news by then.
function onOffline() {
  setText("offline", view && view.phase === "end" ? "" : say("phone.offline"));
}

function connect() {
  if (unwatch) unwatch();
  unwatch = watch({ onView, onOffline, onRefused: showJoinForm });
}

// A sleeping phone's stream dies without a word.
function reconnect() {
  if (!document.hidden) connect();
}

document.addEventListener("visibilitychange", reconnect);
addEventListener("pageshow", (event) => event.persisted && reconnect());
addEventListener("online", reconnect);
addEventListener("offline", reconnect);
setInterval(tick, 200);
connect();
