// A box that takes files: dropped on it, or chosen with its buttons.
import { box, el, line } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { button, whileBusy } from "./ui.js";

/** @type {(entry: FileSystemEntry) => Promise<Dropped[]>} */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  // A folder is listed in batches, up to an empty one.
  for (let count = -1; count < entries.length;) {
    count = entries.length;
    entries.push(...(await new Promise((resolve, reject) => reader.readEntries(resolve, reject))));
  }
  return (await Promise.all(entries.map(filesIn))).flat();
}

/**
 * picker returns a button that opens the system's dialog, and the input behind it.
 * @type {(label: string, take: (files: Dropped[]) => unknown, properties?: Record<string, string | boolean>) => HTMLElement[]}
 */
export function picker(label, take, properties = {}) {
  const input = el("input", { type: "file", hidden: true, ...properties });
  const opener = button(label, () => input.click());
  input.onchange = () => {
    const files = [...(input.files || [])].map((file) => ({ path: file.webkitRelativePath || file.name, file }));
    if (files.length > 0) whileBusy(opener, () => take(files)).finally(() => (input.value = ""));
  };
  return [opener, input];
}

/** @type {(title: string, about: string, take: (files: Dropped[]) => unknown, takesFolders?: boolean) => HTMLElement} */
export function dropBox(title, about, take, takesFolders = false) {
  const node = box("drop", el("h2", {}, title), line("soft", about),
    box("row", picker(say("desk.choose-file"), take, { multiple: takesFolders }), takesFolders && picker(say("desk.choose-folder"), take, { webkitdirectory: true })));
  node.ondragover = () => node.classList.add("over");
  node.ondragleave = () => node.classList.remove("over");
  node.ondrop = (event) => {
    node.classList.remove("over");
    // What was dropped can be read only during the event.
    const dropped = [...(event.dataTransfer?.items || [])].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry ? filesIn(entry) : file ? [{ path: file.name, file }] : [];
    });
    whileBusy(node, async () => take((await Promise.all(dropped)).flat()));
  };
  return node;
}
