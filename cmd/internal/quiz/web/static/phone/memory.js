// What a phone keeps between loads of the page: a token for each game, the answers
// on their way, and the last review.

const week = 7 * 24 * 60 * 60 * 1000;

/** Storage may be forbidden. This and the server's cookie then do its job. @type {Map<string, string>} */
const fallback = new Map();

/** @param {string} key */
export function recall(key) {
  try {
    return fallback.get(key) || localStorage.getItem(key) || "";
  } catch {
    return "";
  }
}

/** @type {(key: string, value: string) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}

/** device is a random name for this phone, by which the host knows a repeated join. */
export function device() {
  if (!recall("device")) remember("device", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  return recall("device");
}

/** keptGames returns those of the last week, by their tags. */
export function keptGames() {
  /** @type {[string, KeptGame][]} */
  const games = JSON.parse(recall("games") || "[]");
  return new Map(games.filter(([, game]) => Date.now() - (game.at || 0) < week));
}

/** kept returns what is known of a game, by default the one that was played last. @returns {KeptGame} */
export const kept = (tag = recall("game")) => keptGames().get(tag) || {};

/** @type {(tag: string, changes: KeptGame) => void} */
export function keep(tag, changes) {
  remember("games", JSON.stringify([...keptGames().set(tag, { ...kept(tag), ...changes, at: Date.now() })]));
}

/** forgetPupil leaves nothing by which the next to hold this device could be taken for the last. @param {string} tag */
export function forgetPupil(tag) {
  keep(tag, { token: undefined, unsent: undefined, review: undefined, page: undefined, left: true });
  ["device", "name", "token"].forEach((key) => remember(key, ""));
}

/** token is for the game that was played last. Earlier releases kept one for all. */
export const token = () => kept().token || recall("token");
