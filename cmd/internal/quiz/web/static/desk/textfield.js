// A field of formatted text. It holds Markdown, but for its pictures: the teacher sees
// each as a short tag in the text, such as ⟦Picture 2⟧, and as a thumbnail below.
import { box, el, fill } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { route, send } from "./api.js";
import { ask, button, field, iconButton } from "./ui.js";

/** The Markdown of a stored picture. Its groups are the description, the address and the hash. */
const pictureLink = /!\[((?:\\.|[^\]\\])*)\]\((pictures\/([0-9a-f]{32})-[\w.]+)\)/g;
const pictureTag = /⟦[^⟦⟧\n]* (\d+)⟧/g;

/**
 * Each tag's picture, in the order of their numbers. All fields share them, so that a tag
 * can be cut from one and pasted in another.
 * @type {{link: string, description: string, address: string, hash: string}[]}
 */
const pictures = [];

/** @param {string} markdown */
function withTags(markdown) {
  return markdown.replace(pictureLink, (link, description, address, hash) => {
    const number = pictures.findIndex((known) => known.link === link) + 1 || pictures.push({ link, description, address, hash });
    return `⟦${say("desk.tool.picture")} ${number}⟧`;
  });
}

/** @param {string} text */
const withLinks = (text) => text.replace(pictureTag, (tag, number) => pictures[number - 1]?.link ?? tag);

/** @param {HTMLTextAreaElement} area */
export const selectionOf = (area) => area.value.slice(area.selectionStart, area.selectionEnd);

/** insert puts a text in place of the selection. @type {(area: HTMLTextAreaElement, text: string) => void} */
export function insert(area, text) {
  area.setRangeText(text, area.selectionStart, area.selectionEnd, "end");
  area.focus();
  area.dispatchEvent(new Event("input"));
}

/**
 * keepPlace returns what inserts a text where the selection is now, as a dialog may lose that.
 * @type {(area: HTMLTextAreaElement) => (text: string) => void}
 */
export function keepPlace(area) {
  const { selectionStart, selectionEnd } = area;
  return (text) => {
    area.setSelectionRange(selectionStart, selectionEnd);
    insert(area, text);
  };
}

/**
 * askDescription passes on the tag of a picture, once it is described.
 * @type {(address: string, description: string, use: (tag: string) => void) => void}
 */
function askDescription(address, description, use) {
  const input = el("input", { maxLength: 200, value: description.replace(/\\(.)/g, "$1") });
  // The field can take the focus only after the dialog has closed.
  const done = () => setTimeout(() => use(withTags(`![${input.value.replace(/[[\]\\]/g, "\\$&")}](${address})`)));
  ask(say("desk.tool.picture"), say("desk.save"), done, field(say("desk.picture.description"), input, say("desk.picture.why")));
}

/** @type {(area: HTMLTextAreaElement, file: File) => Promise<void>} */
export async function insertPicture(area, file) {
  const [put, before] = [keepPlace(area), area.selectionStart > 0 ? "\n" : ""];
  /** @type {{address: string}} */
  const { address } = await send("POST", route("pictures"), file);
  askDescription(address, "", (tag) => put(`${before}${tag}\n`));
}

/** @param {HTMLTextAreaElement} area */
function drawThumbnails(area) {
  return [...area.value.matchAll(pictureTag)].map(([tag, number]) => {
    const picture = pictures[Number(number) - 1];
    /** @param {string} text */
    const replace = (text) => {
      const start = area.value.indexOf(tag);
      area.setSelectionRange(start, start + tag.length);
      insert(area, text);
    };
    const name = tag.slice(1, -1);
    const describe = () => askDescription(picture.address, picture.description, replace);
    return picture && box("thumbnail",
      button([el("img", { src: `pictures/${picture.hash}`, alt: "" }), name], describe, { title: say("desk.picture.description") }),
      iconButton("✕", `${say("desk.remove")}: ${name}`, () => replace("")));
  });
}

/** selectTagAtCaret makes Backspace and Delete take a tag whole. @type {(area: HTMLTextAreaElement, key: string) => void} */
function selectTagAtCaret(area, key) {
  if (selectionOf(area) || (key !== "Backspace" && key !== "Delete")) return;
  const deleted = area.selectionStart - (key === "Backspace" ? 1 : 0);
  for (const { index, 0: tag } of area.value.matchAll(pictureTag)) {
    if (index <= deleted && deleted < index + tag.length) area.setSelectionRange(index, index + tag.length);
  }
}

/**
 * textField returns the field, and the row of its pictures.
 * @type {(markdown: string | undefined, properties: Record<string, string>, onInput: (markdown: string) => void) => HTMLElement[]}
 */
export function textField(markdown, properties, onInput) {
  const area = el("textarea", { className: "formatted", rows: 1, dir: "auto", value: withTags(markdown || ""), ...properties });
  const thumbnails = box("thumbnails", drawThumbnails(area));
  const tags = () => String(area.value.match(pictureTag));
  let drawn = tags();
  area.oninput = () => {
    if (drawn !== tags()) fill(thumbnails, drawThumbnails(area));
    drawn = tags();
    onInput(withLinks(area.value));
  };
  /** Word copies a picture of its text beside the text. @type {(event: Event, data: DataTransfer | null) => void} */
  const takePicture = (event, data) => {
    if (!data?.files.length || data.getData("text/plain")) return;
    event.preventDefault();
    insertPicture(area, data.files[0]);
  };
  area.onkeydown = (event) => selectTagAtCaret(area, event.key);
  area.onpaste = (event) => takePicture(event, event.clipboardData);
  area.ondrop = (event) => takePicture(event, event.dataTransfer);
  return [area, thumbnails];
}
