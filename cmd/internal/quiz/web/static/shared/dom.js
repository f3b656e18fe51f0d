// Makes elements. Text is only ever appended as text, so no name or question can
// become markup.

/**
 * el makes an element. A property that the element lacks, such as "aria-label",
 * is set as an attribute.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]> | Record<string, string | number | boolean | Function>} properties
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function el(tag, properties, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name in node && name !== "role") Reflect.set(node, name, value);
    else node.setAttribute(name, String(value));
  }
  return fill(node, ...children);
}

/**
 * fill replaces an element's children.
 * @template {HTMLElement} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  /** @param {Child} child */
  const add = (child) => {
    if (Array.isArray(child)) child.forEach(add);
    else if (child) parent.append(child instanceof Node ? child : String(child));
  };
  parent.textContent = "";
  add(children);
  return parent;
}

/** @typedef {(className: string, ...children: Child[]) => HTMLElement} Shorthand */

/** @type {Shorthand} */
export const box = (className, ...children) => el("div", { className }, children);
/** @type {Shorthand} */
export const span = (className, ...children) => el("span", { className }, children);
/** @type {Shorthand} */
export const line = (className, ...children) => el("p", { className }, children);
/** An icon repeats what the words beside it say. @type {Shorthand} */
export const icon = (className, ...children) => el("span", { className, "aria-hidden": true }, children);

let ids = 0;

/** newID returns an id that nothing on the page has. */
export const newID = () => `part-${++ids}`;

/** @param {string} selector of an element that is on the page */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** hue returns the class of one of the theme's ten colours, which then repeat. @param {number} index */
export const hue = (index) => `hue${index % 10}`;

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
