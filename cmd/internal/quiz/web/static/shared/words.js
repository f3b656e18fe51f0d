// The program's messages, which the server writes into the page in its language.

/** @type {Record<string, string>} */
const messages = JSON.parse(document.getElementById("words").textContent);
const locale = document.documentElement.lang;

/** @param {number} n */
export const number = (n) => n.toLocaleString(locale);

/**
 * say returns a message with its named slots, such as {name}, filled in.
 * @param {string} key
 * @param {Record<string, string | number>} slots
 */
export function say(key, slots = {}) {
  return messages[key].replace(/\{(\w+)\}/g, (_, name) => (typeof slots[name] === "number" ? number(slots[name]) : slots[name]));
}
