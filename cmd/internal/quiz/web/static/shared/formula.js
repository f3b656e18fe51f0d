// Sets TeX as MathML, with a library that is loaded when the first formula is drawn.
import { el, fill, sleep, span } from "./dom.js";

/** @typedef {{render: (tex: string, target: HTMLElement, options: object) => void}} Temml */

/** @type {Promise<Temml> | undefined} */
let library;

/** @param {string} file */
const vendored = (file) => new URL(`../vendor/temml/${file}`, import.meta.url).href;

/**
 * load tries until it succeeds. A browser remembers an import that failed, so
 * each try has an address of its own.
 * @returns {Promise<Temml>}
 */
async function load(tries = 0) {
  try {
    const module = await import(vendored(tries ? `temml.js?${tries}` : "temml.js"));
    document.head.append(el("link", { rel: "stylesheet", href: vendored("temml.css") }));
    return module.default;
  } catch {
    await sleep(2000);
    return load(tries + 1);
  }
}

/**
 * drawFormula shows the TeX itself until the library is there, and for good if
 * the TeX does not parse or the browser has no MathML.
 * @param {string} tex
 * @param {boolean} displayMode sets it on a line of its own.
 */
export function drawFormula(tex, displayMode) {
  const source = el("code", {}, tex);
  const node = span("formula", source);
  if ("MathMLElement" in window) {
    library = library || load();
    library.then((temml) => temml.render(tex, node, { displayMode, throwOnError: true, maxSize: [20, 300] })).catch(() => fill(node, source));
  }
  return node;
}
