// Class lists.
import { box, el, hue, line } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { get, route, send, upload } from "./api.js";
import { dropBox } from "./drop.js";
import { address, alertBox, ask, button, field, form, go, heading, mainLink, notify, refresh, submit, table } from "./ui.js";

/** @returns {Promise<ClassList>} */
export const loadClasses = () => get(route("classes"));

/** @type {(name: string, edit: object) => Promise<void>} */
async function change(name, edit) {
  /** @type {{message: string}} */
  const { message } = await send("PUT", route("classes"), { name, ...edit });
  notify(message);
}

/** @param {ListView} list */
const drawList = ({ pupils, warnings }) => [
  warnings.length > 0 && line("notice", warnings.join("\n")),
  el("ul", { className: "picks", tabIndex: 0 }, pupils.map(({ number, name }) => el("li", {}, number && `${number}. `, name))),
];

/**
 * listBox takes a list as a file or pasted, and passes on the pupils that were read from it.
 * @type {(title: string, use: (list: ListView, fileName: string) => void) => HTMLElement}
 */
function listBox(title, use) {
  /** @type {(files: Dropped[]) => Promise<void>} */
  const read = async (files) => use(await upload(route("lists"), files), files[0].path.replace(/\.\w+$/, ""));
  const pasted = el("textarea", { id: "pasted", rows: 6, required: true });
  return box("pair", dropBox(title, say("desk.class.drop-about"), read),
    box("card", form(() => read([{ path: ".txt", file: new File([pasted.value], "pasted") }]),
      field(say("desk.class.paste"), pasted), box("row", submit(say("desk.class.read"))))));
}

/** @type {DeskScreen} */
export async function classesScreen() {
  const { classes, warnings } = await loadClasses();
  /** @type {(list: ListView, fileName: string) => void} */
  const create = (list, fileName) => {
    const name = el("input", { id: "class-name", required: true, maxLength: 40, value: fileName });
    ask(say("desk.class.read-count", { count: list.pupils.length }), say("desk.create"),
      () => change(name.value, { list: list.pupils, is_new: true }).then(refresh), field(say("desk.class.name"), name), drawList(list));
  };
  return [
    heading(say("desk.tab.classes")),
    warnings.map(alertBox),
    classes.length === 0 && line("soft", say("desk.class.why")),
    box("tiles", classes.map(({ name, pupils }, i) => el("a", { className: `tile ${hue(i + 2)}`, href: address("class", name) },
      el("b", { dir: "auto" }, name), line("soft", say("desk.class.count", { count: pupils.length }))))),
    listBox(say("desk.class.drop"), create),
  ];
}

/** @type {DeskScreen} */
export async function classScreen(name) {
  const { classes, scale: usualScale } = await loadClasses();
  const found = classes.find((each) => each.name === name);
  if (!found) throw new Error(say("desk.class.gone"));
  /** @param {object} edit */
  const store = (edit) => change(name, edit).then(refresh);
  /** @param {Pupil} pupil */
  const edit = (pupil) => {
    const fullName = el("input", { required: true, maxLength: 120, value: pupil.name });
    const number = el("input", { type: "number", min: "1", max: "9999", value: String(pupil.number || "") });
    ask(pupil.name || say("desk.pupil.add"), say("desk.save"), () => store({ put: { id: pupil.id, name: fullName.value, number: Number(number.value) } }),
      field(say("desk.name"), fullName), field(say("desk.number"), number));
  };
  /** @param {Pupil} pupil */
  const drop = (pupil) => ask(say("desk.pupil.remove", { name: pupil.name }), say("desk.remove"), () => store({ drop: pupil.id }),
    line("", say("desk.pupil.remove-about")));
  const editScale = () => {
    const scale = el("input", { type: "number", min: "1", max: "1000", step: "any", required: true, value: String(found.scale || usualScale) });
    ask(say("desk.class.scale"), say("desk.save"), () => store({ scale: Number(scale.value) }), field(say("desk.class.scale"), scale, say("desk.class.scale-about")));
  };
  const remove = () => ask(say("desk.class.delete", { name }), say("desk.delete"),
    () => send("DELETE", route("classes"), { name }).then(() => go("classes")), line("", say("desk.pupil.remove-about")));
  /** @param {ListView} list */
  const update = (list) => ask(say("desk.class.read-count", { count: list.pupils.length }), say("desk.class.update"), () => store({ list: list.pupils }),
    line("", say("desk.class.update-about")), drawList(list));
  return [
    heading(name, button(`+ ${say("desk.pupil.add")}`, () => edit({ name: "" }), { id: "add-pupil" }),
      button(`${say("desk.class.scale")}: ${found.scale || usualScale}`, editScale),
      button(say("desk.delete"), remove), mainLink(say("desk.term.open"), address("term", name))),
    table(name, [say("desk.number"), say("desk.name"), say("desk.actions")], found.pupils.map((pupil) => [String(pupil.number), pupil.name, box("row",
      button(say("desk.edit"), () => edit(pupil), { "aria-label": `${say("desk.edit")}: ${pupil.name}`, id: `edit-${pupil.id}` }),
      button(say("desk.remove"), () => drop(pupil), { "aria-label": `${say("desk.remove")}: ${pupil.name}` }))])),
    listBox(say("desk.class.drop-again"), update),
  ];
}
