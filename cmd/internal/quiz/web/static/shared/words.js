// The program's messages, which the server writes into the page in its language.
import { find } from "./dom.js";

/** @type {Record<string, string>} */
const messages = JSON.parse(find("#words").textContent);
const locale = document.documentElement.lang;

/** @param {number} n */
export const number = (n) => n.toLocaleString(locale);

/** roundGrade is results.RoundGrade. @param {number} grade */
export const roundGrade = (grade) => Math.round(Math.round(grade * 1e9) / 1e7) / 100;

let variant = "";

/**
 * useTestWording makes say prefer a message's ".paced" form, which speaks of pupils and a test, not of players and a game.
 * @param {boolean | undefined} isTest
 */
export function useTestWording(isTest) {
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
