// Draws a quiz.Text: styled words, formulas, pictures, code, lists and tables.
import { el, span } from "./dom.js";
import { drawFormula } from "./formula.js";
import { say } from "./words.js";

/** The element for each bit of a quiz.Style. The last marks emphasis that the question asks about. */
const styleTags = /** @type {const} */ (["strong", "em", "u", "s", "code"]);
const starred = 1 << styleTags.length;

/** A formula with more TeX than this may be wider than a phone. */
const longFormula = 60;

/**
 * drawText returns a text as elements, for a parent of the class "text".
 * @param {RichText | undefined} text
 * @param {DrawGap} [gap]
 * @returns {Child[]}
 */
export function drawText(text, gap) {
  return nodesOf(text).map((node) => drawNode(node, gap));
}

/** drawStem is for a list of questions, where a gap is only a blank. @type {(stem: RichText, kind?: Kind) => Child[]} */
export const drawStem = (stem, kind) => drawText(stem, kind === "gaps" ? () => span("", "_____") : undefined);

/**
 * isBulky reports whether a text has something to tap or scroll, and so cannot be inside a button.
 * @param {RichText | undefined} text
 * @returns {boolean}
 */
export function isBulky(text) {
  return nodesOf(text).some((node) =>
    node.kind === "formula" ? (node.value || "").length > longFormula : !["sup", "sub", undefined].includes(node.kind) || isBulky(node.children));
}

/** @type {(text: RichText | undefined) => TextNode[]} */
const nodesOf = (text) => (typeof text === "string" ? [{ value: text }] : text || []);

/**
 * @param {TextNode} node
 * @param {DrawGap} [gap]
 * @returns {Child}
 */
function drawNode(node, gap) {
  const value = node.value || "";
  const children = drawText(node.children, gap);
  switch (node.kind) {
    case "sup":
    case "sub":
      return el(node.kind, {}, children);
    case "formula":
    case "display-formula": {
      const formula = drawFormula(value, node.kind !== "formula");
      return [isBulky([node]) ? scrolling(say("widget.formula"), formula) : formula, gapsIn(value, gap)];
    }
    case "image":
      return node.picture && drawPicture(node.picture, value);
    case "code":
      return scrolling(say("widget.code"), el("pre", {}, withGaps(value, gap)));
    case "list":
      return value ? el("ol", { start: Number(value) }, children) : el("ul", {}, children);
    case "item":
      return el("li", {}, children);
    case "table":
      return scrolling(say("widget.table"), el("table", {}, el("tbody", {}, children)));
    case "row":
      return el("tr", {}, children);
    case "cell":
      return el("td", {}, children);
    default:
      return styled(withGaps(value, gap), node.style || 0);
  }
}

/** @type {(words: Child, style: number) => Child} */
function styled(words, style) {
  if (style === starred) return el("strong", {}, words);
  return styleTags.reduce((inner, tag, bit) => (style & (1 << bit) ? el(tag, {}, inner) : inner), words);
}

/** @type {(words: string, gap?: DrawGap) => Child[]} */
function withGaps(words, gap) {
  return gap ? words.split(/\[\[(\d+)\]\]/).map((part, i) => (i % 2 ? gap(Number(part) - 1) : part)) : [words];
}

/** A gap cannot be drawn inside a formula, so it follows it. @type {typeof withGaps} */
const gapsIn = (tex, gap) => withGaps(tex, gap).filter((_, i) => i % 2);

/**
 * A block that scrolls sideways takes the focus, so that a keyboard can scroll it.
 * @type {(label: string, block: Node) => Node}
 */
const scrolling = (label, block) => el("div", { className: "scrolls", tabIndex: 0, role: "group", "aria-label": label }, block);

/**
 * A tap enlarges the picture to fill the screen, and another, or Escape, puts it back.
 * @param {Picture} picture
 * @param {string} description
 */
function drawPicture(picture, description) {
  const address = `pictures/${picture.hash}`;
  const size = picture.width && picture.height ? { width: picture.width, height: picture.height } : {};
  const image = el("img", { src: address, alt: description || say("widget.picture"), ...size });
  // A phone may be between two access points just as the question opens.
  let retries = 10;
  image.onerror = () => retries-- > 0 && setTimeout(() => (image.src = address), 1500);

  const button = el("button", { type: "button", className: "picture", "aria-expanded": false, title: say("widget.enlarge") }, image, span("close"));
  /** @param {boolean} large */
  const enlarge = (large) => button.setAttribute("aria-expanded", String(large));
  button.onclick = () => enlarge(button.getAttribute("aria-expanded") === "false");
  button.onkeydown = (event) => void (event.key === "Escape" && enlarge(false));
  button.onblur = () => enlarge(false);
  return button;
}
