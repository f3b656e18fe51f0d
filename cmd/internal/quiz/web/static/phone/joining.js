// Getting into a game: the form and, with a class list, the question "Is this you?".
import { fill, find } from "../shared/dom.js";
import { post } from "./api.js";
import { joinForm, whoForm } from "./forms.js";
import { device, keep, recall, remember } from "./memory.js";

/**
 * @param {HTMLElement} main
 * @param {{pin: string, name: string, problem: string, listed: boolean}} start
 * @param {() => void} onJoined
 */
export function drawJoining(main, start, onJoined) {
  const pass = location.hash.slice(1);

  /** @type {(pin: string, name: string) => Promise<HostReply>} */
  async function join(pin, name) {
    const reply = await post("join", { pin, name, pass, device: device() });
    if (reply.game && reply.token) {
      keep(recall("game"), { review: undefined });
      keep(reply.game, { token: reply.token, pin, unsent: {}, page: 1, left: false });
      remember("game", reply.game);
      remember("name", name);
      onJoined();
    }
    return reply;
  }

  /** @type {typeof join} */
  async function identify(pin, name) {
    const reply = await post("identify", { pin, name, pass });
    if (reply.status !== 200) return reply;
    if (!reply.listed) return join(pin, name);
    fill(main, whoForm(reply.name || "", () => join(pin, name), () => drawJoining(main, { pin, name: "", problem: "", listed: true }, onJoined)));
    find("h1").focus();
    return reply;
  }

  fill(main, joinForm(start, identify));
  find(start.pin ? "#name" : "#pin").focus();
}
