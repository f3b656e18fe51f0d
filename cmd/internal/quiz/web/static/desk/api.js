// Requests to the program. One that fails throws an Error with a message for the teacher.
import { el } from "../shared/dom.js";
import { say } from "../shared/words.js";

/** @param {...string} parts of a route, such as "banks" and an id */
export const route = (...parts) => `api/${parts.map(encodeURIComponent).join("/")}`;

/** @type {(address: string, init?: RequestInit) => Promise<Response>} */
async function request(address, init) {
  const response = await fetch(address, init).catch(() => Promise.reject(new Error(say("desk.offline"))));
  if (response.ok) return response;
  const { message, field } = await response.json().catch(() => ({ message: say("desk.offline") }));
  throw Object.assign(new Error(message, { cause: response.status }), { field });
}

/** @type {<Reply>(address: string) => Promise<Reply>} */
export const get = async (address) => (await request(address)).json();

/** @type {<Reply>(method: string, address: string, body?: object) => Promise<Reply>} */
export async function send(method, address, body = {}) {
  const isRaw = body instanceof Blob || body instanceof FormData;
  return (await request(address, { method, body: isRaw ? body : JSON.stringify(body) })).json();
}

/** upload sends files, each under its path. @type {<Reply>(address: string, files: Dropped[]) => Promise<Reply>} */
export function upload(address, files) {
  const form = new FormData();
  files.forEach(({ path, file }) => form.append(encodeURIComponent(path), file));
  return send("POST", address, form);
}

/** download has the browser save a file, unless the program refuses it. @param {string} address */
export async function download(address) {
  const response = await request(address);
  const [, encoded, quoted, bare] = /filename(?:\*=utf-8''(.*)|="(.*)"|=(.*))/.exec(response.headers.get("Content-Disposition") || "") || [];
  const href = URL.createObjectURL(await response.blob());
  el("a", { href, download: encoded ? decodeURIComponent(encoded) : quoted || bare }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
