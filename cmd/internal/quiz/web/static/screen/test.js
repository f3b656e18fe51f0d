// A self-paced test: how far each pupil is. It shows no mark, as the class may be watching.
import { box, el, line, span } from "../shared/dom.js";
import { say, useTestWording } from "../shared/words.js";
import { bar, cached, patch, title } from "./parts.js";

/** @type {Scene<Test>} */
export function test(state, { prompt, enter }) {
  const { roster, papers, questions, timed, ended } = state;
  useTestWording(true);
  const note = ended ? "" : roster.locked ? say("screen.locked") : say("screen.way-in", { address: roster.address, pin: roster.pin });
  const tiles = papers.map((paper, i) => cached(`paper ${i}`, [paper, ended], () => {
    const { name, begun, answered, submitted, minutes } = paper;
    const how = submitted ? `✓ ${say("screen.test.handed-in")}` : begun ? `${answered}/${questions}` : say("screen.test.not-begun");
    /** @type {(label: string, entry: string) => HTMLElement} */
    const action = (label, entry) => el("button", { "aria-label": `${label}: ${name}`, onclick: () => enter(entry) }, label);
    return el("li", { className: submitted ? "done" : "" }, el("b", {}, name), span("soft", how, timed && !submitted && !ended && ` · ${say("screen.test.minutes", { minutes })}`),
      bar("turnout", answered / questions),
      !ended && (submitted ? action(say("screen.test.reopen"), `reopen ${name}`) : timed && action(say("screen.test.extend"), `extend ${name} 5m`)));
  }));
  // The list stays as answers come in, so that it keeps its scrolling and its focus.
  const list = cached("papers", [], () => el("ul", { className: "papers", tabIndex: 0, "aria-label": say("screen.players") }));
  patch(list, tiles);
  return {
    nodes: [
      cached("header", [state.title, note], () => el("header", {}, title(state.title), line("soft note", note))),
      list,
      box("foot", el("b", {}, state.status)),
    ],
    takes: prompt?.kind === "host" ? ["lock", "unlock", "address"] : [],
    asks: prompt?.kind === "host",
    roster,
  };
}
