// The program's messages, which the server writes into the page in its language.

/** @type {Record<string, string>} */
const messages = JSON.parse(document.querySelectorAll("#words")[0].textContent);
const locale = document.documentElement.lang;

/** @param {number} n */
export const number = (n) => n.toLocaleString(locale);

let variant = "";

/** speakOfATest has say prefer a message's ".paced" form, which has pupils and a test for players and a game. @param {boolean | undefined} isTest */
export function speakOfATest(isTest) {
  variant = isTest ? ".paced" : "";
}

/**
 * say returns a message with its named slots, such as {name}, filled in.
 * @param {string} key
 * @param {Record<string, string | number>} slots
 */
export function say(key, slots = {}) {
  return (messages[key + variant] || messages[key]).replace(/\{(\w+)\}/g, (_, name) => {
    const value = slots[name];
    return typeof value === "number" ? number(value) : value;
  });
}
