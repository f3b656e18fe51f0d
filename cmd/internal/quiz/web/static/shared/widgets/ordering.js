// Options to put in order. Each has a button to move it up, and one to move it down.
import { box, el, fill, newID, span } from "../dom.js";
import { say } from "../words.js";
import { badge, letters, listOf, tag, textBox } from "./parts.js";

/** firstOrder is the value of an ordering in which nothing has been moved. @param {Form} form */
export const firstOrder = ({ options = [] }) => options.map((_, place) => letters[place]);

/** @type {Widget} */
export function ordering(form, props) {
  if (props.verdict) return review(form, props, props.verdict);
  const { options = [] } = form;
  const { onChange } = props;
  const order = props.value ? [...props.value] : firstOrder(form);
  const list = el("ol", { className: "options" });
  const news = el("p", { className: "unseen", role: "status" });

  /** @type {(letter: string, step: number, button: HTMLElement) => void} */
  const move = (letter, step, button) => {
    const from = order.indexOf(letter);
    if (!onChange || !order[from + step]) return;
    order.splice(from + step, 0, ...order.splice(from, 1));
    arrange();
    button.focus({ preventScroll: true });
    news.textContent = say("widget.moved", { letter, place: from + step + 1, total: order.length });
    onChange([...order]);
  };
  const rows = options.map((text, place) => {
    const [letter, id] = [letters[place], newID()];
    /** @type {(step: number, name: string, label: string) => HTMLElement} */
    const mover = (step, name, label) => {
      const button = el("button", { type: "button", id: `${name}-${letter}`, className: `move ${name}`, "aria-label": label, "aria-describedby": id });
      button.onclick = () => move(letter, step, button);
      return button;
    };
    const movers = onChange ? [mover(-1, "up", say("widget.up", { letter })), mover(1, "down", say("widget.down", { letter }))] : [];
    return { movers, node: el("li", { className: "option" }, badge(place), box("grows", textBox(text, id)), onChange && span("movers", movers)) };
  });
  function arrange() {
    fill(list, order.map((letter, i) => {
      const { movers, node } = rows[letters.indexOf(letter)];
      movers.forEach((button, isDown) => button.setAttribute("aria-disabled", String(i === (isDown ? order.length - 1 : 0))));
      return node;
    }));
  }
  arrange();
  return box("", list, news);
}

/** The review is in the right order. @type {(form: Form, props: WidgetProps, verdict: Verdict) => HTMLElement} */
function review({ options = [] }, props, verdict) {
  const given = listOf(props.value);
  const rows = listOf(verdict.answer).map((letter, i) => {
    const right = Boolean(verdict.parts && verdict.parts[i]);
    return el("li", { className: `option ${right ? "good" : given.length ? "bad" : ""}` }, span("letter place", i + 1),
      box("grows", textBox(options[letters.indexOf(letter)]),
        given.length > 0 && tag(right, say("widget.you-placed", { place: given.indexOf(letter) + 1 }))));
  });
  return box("options", box("eyebrow", say("widget.right-order")), el("ol", { className: "options" }, rows));
}
