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

/** @type {Map<string, {key: string, node: HTMLElement}>} */
const cache = new Map();

/**
 * cached builds a part again only when what it is drawn from has changed, so that
 * a picture does not flicker, nor an animation start over, as answers come in.
 * @param {string} name
 * @param {unknown} source
 * @param {() => HTMLElement} build
 */
export function cached(name, source, build) {
  const key = JSON.stringify(source);
  const old = cache.get(name);
  const node = old?.key === key ? old.node : build();
  cache.set(name, { key, node });
  return node;
}

/**
 * patch gives a parent some children, and leaves in place those that it has.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function patch(parent, children) {
  const nodes = children.filter((child) => child instanceof Node);
  [...parent.childNodes].filter((node) => !nodes.includes(node)).forEach((node) => node.remove());
  nodes.forEach((node, i) => parent.childNodes[i] === node || parent.insertBefore(node, parent.childNodes[i] || null));
}
