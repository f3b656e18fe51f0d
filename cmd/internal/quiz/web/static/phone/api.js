// The phone's side of the routes.

const requestTimeout = 8000;
// The server writes at least every 10 s, so a longer silence is a dead stream.
const streamTimeout = 25000;

// Storage may be forbidden. The cookie that the server sets then does its job.
export function recall(key) {
  try {
    return localStorage.getItem(key) || "";
  } catch {
    return "";
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // See recall.
  }
}

function credentials() {
  const token = recall("token");
  return token ? { Authorization: `Bearer ${token}` } : {};
}

// The jitter keeps a whole class from coming back in the same instant.
export const pause = () => new Promise((resolve) => setTimeout(resolve, 700 + 600 * Math.random()));

// post gives the reply's fields and its status, which is 0 if none came.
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

// watch passes on each view, and reconnects until the function that it returns
// is called. A refused token is tried again, as the host may yet go back to its
// game. EventSource would hide both the status and the heartbeat.
export function watch({ onView, onOffline, onRefused }) {
  let abort;
  let stopped = false;
  (async () => {
    while (!stopped) {
      abort = new AbortController();
      const status = await readStream(abort, onView);
      if (stopped) return;
      if (status === 401) onRefused();
      else onOffline();
      if (status === 401 && !recall("token")) return;
      await pause();
      if (document.hidden) return; // it is watched afresh when shown
    }
  })();
  return () => {
    stopped = true;
    abort.abort();
  };
}

async function readStream(abort, onView) {
  let timer = setTimeout(() => abort.abort(), requestTimeout);
  try {
    const reply = await fetch("api/events", { headers: credentials(), signal: abort.signal });
    if (!reply.ok) return reply.status;
    const reader = reply.body.getReader();
    const decoder = new TextDecoder();
    for (let rest = ""; ; ) {
      const { value, done } = await reader.read();
      if (done) return 0;
      clearTimeout(timer);
      timer = setTimeout(() => abort.abort(), streamTimeout);
      const lines = (rest + decoder.decode(value, { stream: true })).split("\n");
      rest = lines.pop();
      lines.filter((line) => line.startsWith("data:")).forEach((line) => onView(JSON.parse(line.slice(5))));
    }
  } catch {
    return 0;
  } finally {
    clearTimeout(timer);
  }
}
