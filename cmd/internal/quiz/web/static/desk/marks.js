// What the screens of one sitting share: its results, and the teacher's marks.
import { el, line } from "../shared/dom.js";
import { number as inLocale, roundGrade, say } from "../shared/words.js";
import { get, route, send } from "./api.js";
import { ask, field, form, notify, refresh } from "./ui.js";

/** @type {(id: string, pupil?: string) => Promise<SittingView>} */
export const loadSitting = (id, pupil = "") => get(`${route("sittings", id)}?${new URLSearchParams({ pupil })}`);

/** @param {number} value */
export const decimal = (value) => inLocale(roundGrade(value));

/** @param {{grade: number | null}} player */
export const gradeOf = ({ grade }) => (grade === null ? say("desk.no-grade") : decimal(grade));

/** @param {BookQuestion} question */
export const keysOf = ({ answer, accepted = [] }) => [answer, ...accepted];

/** @param {{number?: number | null, name: string}} pupil */
export const numberedName = ({ number, name }) => (number ? `${number}. ${name}` : name);

/**
 * mark stores a mark, and offers the same for the test's other sittings.
 * @type {(id: string, request: MarkRequest) => Promise<void>}
 */
export async function mark(id, request) {
  /** @type {{message: string, elsewhere: string[]}} */
  const { message, elsewhere } = await send("POST", route("sittings", id, "marks"), request);
  notify(message);
  refresh();
  if (elsewhere.length === 0) return;
  const repeat = () => send("POST", route("sittings", id, "marks", "elsewhere"), request).then(() => notify(say("desk.elsewhere.done")));
  ask(say("desk.elsewhere"), [say("desk.elsewhere.yes"), say("desk.elsewhere.no")], repeat,
    line("", message), el("ul", {}, elsewhere.map((name) => el("li", {}, name))));
}

/** @type {(id: string, pupil: string, player: BookPlayer, onRemoved: () => unknown) => void} */
export function askToRemovePaper(id, pupil, player, onRemoved) {
  const remove = async () => {
    /** @type {{message: string}} */
    const { message } = await send("POST", route("sittings", id, "marks"), { do: "remove-paper", pupil });
    notify(message);
    await onRemoved();
  };
  ask(say("desk.papers.remove", { name: player.name }), say("desk.remove"), remove, line("", say("desk.papers.remove-about")));
}

/**
 * pointsForm takes the points for one pupil's answer, and stores them as the field is left.
 * @type {(id: string, question: BookQuestion, pupil: string, credit: number | null) => HTMLElement}
 */
export function pointsForm(id, { number, points }, pupil, credit) {
  const input = el("input", { id: `points-${number}-${pupil}`, inputMode: "decimal", autocomplete: "off", value: credit === null ? "" : decimal(credit * points) });
  // The screen is not drawn again, or what is typed in the next field would be lost.
  input.onchange = async () => {
    input.setAttribute("aria-invalid", "true");
    /** @type {{message: string}} */
    const { message } = await send("POST", route("sittings", id, "marks"), { do: "credit", number, pupil, text: input.value });
    input.setAttribute("aria-invalid", "false");
    notify(message);
    input.dispatchEvent(new Event("marked", { bubbles: true }));
  };
  const next = () => {
    const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".points input")]);
    (all[all.indexOf(input) + 1] || input).focus();
  };
  return Object.assign(form(next, field(say("desk.points-of", { points }), input)), { className: "points" });
}
