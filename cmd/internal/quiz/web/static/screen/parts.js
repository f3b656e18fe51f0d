// Small elements that several scenes use.
import { el, icon } from "../shared/dom.js";

/** @type {(className: string, share: number) => HTMLElement} A bar is an icon with the CSS variable --share, from 0 to 1. */
export function bar(className, share) {
  const node = icon(className);
  node.style.setProperty("--share", String(share));
  return node;
}

/** A title takes the focus as its scene opens, so that a screen reader says it. @param {string} text */
export const title = (text) => el("h1", { tabIndex: -1, "data-focus": "" }, text);

/** @param {string} selector of an element that the page always has */
export const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
