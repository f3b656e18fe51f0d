// The phone's side of the routes.
import { sleep } from "../shared/dom.js";
import { token } from "./memory.js";

const requestTimeout = 6000;
// The server writes at least every 3 s, so a longer silence is a dead stream.
const streamTimeout = 6000;

/** @returns {Record<string, string>} */
const credentials = () => (token() ? { Authorization: `Bearer ${token()}` } : {});

// The jitter keeps a whole class from coming back in the same instant.
export const pause = () => sleep(700 + 600 * Math.random());

/** @type {(route: string, body: object) => Promise<HostReply>} */
export async function post(route, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), requestTimeout);
  try {
    const headers = { "Content-Type": "application/json", ...credentials() };
    const reply = await fetch(`api/${route}`, { method: "POST", headers, body: JSON.stringify(body), signal: abort.signal });
    return { ...(await reply.json()), status: reply.status };
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * watch passes on each view, and reconnects until the function that it returns
 * is called. A refused token is tried again, as the host may yet restore its
 * player, or go back to its game. EventSource would hide both the status and the
 * heartbeat.
 * @param {{onView: (view: View) => void, onOffline: () => void, onRefused: (reply: HostReply) => void}} handlers
 */
export function watch({ onView, onOffline, onRefused }) {
  let abort = new AbortController();
  let stopped = false;
  (async () => {
    while (!stopped) {
      abort = new AbortController();
      const reply = await readStream(abort, onView);
      if (stopped) return;
      if (reply.status === 401) onRefused(reply);
      else onOffline();
      if (reply.status === 401 && !token()) return;
      await pause();
      if (document.hidden) return; // it is watched afresh when shown
    }
  })();
  return () => {
    stopped = true;
    abort.abort();
  };
}

/** @type {(abort: AbortController, onView: (view: View) => void) => Promise<HostReply>} */
async function readStream(abort, onView) {
  let timer = setTimeout(() => abort.abort(), requestTimeout);
  try {
    const reply = await fetch("api/events?echo=no", { headers: credentials(), signal: abort.signal });
    if (!reply.ok || !reply.body) return { ...(await reply.json()), status: reply.status };
    const reader = reply.body.getReader();
    const decoder = new TextDecoder();
    for (let rest = ""; ; ) {
      const { value, done } = await reader.read();
      if (done) return { status: 0 };
      clearTimeout(timer);
      timer = setTimeout(() => abort.abort(), streamTimeout);
      const lines = (rest + decoder.decode(value, { stream: true })).split("\n");
      rest = lines.pop() || "";
      lines.filter((line) => line.startsWith("data:")).forEach((line) => onView(JSON.parse(line.slice(5))));
    }
  } catch {
    return { status: 0 };
  } finally {
    clearTimeout(timer);
  }
}
