// The projector of a class game.
import { box, el, icon, line, span } from "../shared/dom.js";
import { drawQuestion } from "../shared/question.js";
import { drawStem } from "../shared/text.js";
import { number, say, useTestWording } from "../shared/words.js";
import { clock } from "./clock.js";
import { confetti } from "./endings.js";
import { drawLobby } from "./lobby.js";
import { bar, cached, title } from "./parts.js";
import { play } from "./sound.js";

/** @type {ClassGame | undefined} */
let last;
/** What pupils typed may be rude, so it is projected only once the teacher asks. */
let showsTyped = false;

/** @type {Scene<ClassGame>} */
export function classGame(state, con) {
  const { phase, roster } = state;
  useTestWording(state.self_paced);
  if (phase !== last?.phase || state.title !== last.title) {
    showsTyped = false;
    if (last && phase !== "lobby") play({ question: "question", reveal: "right", end: "million" }[phase]);
  } else if (phase === "lobby" && roster.players.length > last.roster.players.length) {
    play("tick");
  }
  last = state;
  const draw = { lobby: drawLobby, question: drawAsking, reveal: drawReveal, end: drawEnd }[phase];
  return {
    nodes: [drawHeader(state), ...draw(state, con)],
    // The panel has the words that are seldom needed.
    takes: con.prompt?.kind === "host" ? ["lock", "unlock", "ranking", "address"] : [],
    asks: con.prompt?.kind === "host",
    deadline: phase === "question" ? state.deadline : undefined,
    roster,
  };
}

/** @param {ClassGame} state */
function drawHeader({ phase, title: heading, bank, roster: { address, pin, locked } }) {
  const note = locked ? say("screen.locked") : phase === "lobby" || phase === "end" ? bank : say("screen.way-in", { address, pin });
  return cached("header", [phase, heading, note], () => el("header", { className: phase }, title(heading), line("soft note", note), clock));
}

/** @param {ClassGame} state */
function drawBoard({ content, verdict }) {
  return cached("board", [content, verdict], () => box("board projected fitted fresh", content && drawQuestion(content, { verdict })));
}

/** @param {ClassGame} state */
const drawAsking = (state) => [
  drawBoard(state),
  box("foot", bar("turnout", state.answered / Math.max(state.expected, 1)), el("b", {}, state.status), state.awaited && span("soft", state.awaited)),
];

/** @type {(state: ClassGame, con: GameConsole) => Child[]} */
function drawReveal(state, con) {
  const { tally: [right, partly, wrong], players, teams } = state;
  /** @type {(tone: string, sign: string, count: number) => HTMLElement} */
  const total = (tone, sign, count) => line(`stake ${tone}`, icon("", `${sign} `), `${say(`screen.tally.${tone}`)}: ${number(count)}`);
  const counts = [total("good", "✓", right), partly > 0 && total("partly", "½", partly), total("bad", "✗", wrong)];
  const side = [drawLeaders(say("screen.teams"), teams), drawLeaders(say("screen.players"), players.slice(0, 5)), drawTyped(state, con)].filter(Boolean);
  return [drawBoard(state), side.length > 0 && el("aside", { className: "side", tabIndex: 0 }, side), box("foot", counts)];
}

/** @type {(heading: string, leaders: Leader[]) => Child} */
const drawLeaders = (heading, leaders) => leaders.length > 0 && box("", el("h2", { className: "eyebrow" }, heading),
  el("ol", { className: "ranking" }, leaders.map(({ name, score, rank }) => el("li", { className: rank === 1 ? "first" : "" },
    el("b", {}, String(rank)), span("name", name), el("b", {}, number(score))))));

/** @type {(state: ClassGame, con: GameConsole) => Child} */
function drawTyped({ typed = [] }, { enter }) {
  const rows = typed.map(({ text, count, right }) => el("li", {}, span("name", text), el("b", {}, `${number(count)}×`),
    right ? span("tag good", "✓") : el("button", { className: "pill-button", onclick: () => enter(`accept ${text}`) }, say("screen.accept"))));
  const ontoggle = (/** @type {Event} */ event) => (showsTyped = /** @type {HTMLDetailsElement} */ (event.target).open);
  return rows.length > 0 && el("details", { open: showsTyped, ontoggle }, el("summary", {}, say("screen.typed")), el("ul", { className: "ranking typed" }, rows));
}

/** @param {ClassGame} state */
function drawEnd({ players, teams, missed }) {
  const winners = teams.length > 0 && players.length > 0 ? teams : players;
  const steps = [2, 1, 3].map((rank) => {
    const holders = winners.filter((leader) => leader.rank === rank);
    return holders.length > 0 && el("li", { className: `place${rank}` },
      holders.map(({ name }) => el("b", {}, name)), span("soft", number(holders[0].score)), box("step", String(rank)));
  });
  const others = drawLeaders(say("screen.players"), teams.length > 0 ? players : players.filter(({ rank }) => rank > 3));
  return [
    cached("podium", [winners, missed], () => box("finale fitted", el("ol", { className: "podium" }, steps),
      missed.length > 0 && el("h2", { className: "eyebrow" }, say("screen.hardest")),
      missed.map(({ stem, kind, share }) => box("miss", box("text", drawStem(stem, kind)), el("b", {}, share))))),
    others && el("aside", { className: "side", tabIndex: 0 }, others),
    box("foot", line("soft", say("screen.saved"))),
    winners.length > 0 && confetti,
  ];
}
