// The list of banks, where files are brought in.
import { box, el, hue, line } from "../shared/dom.js";
import { say } from "../shared/words.js";
import { get, route, send, upload } from "./api.js";
import { dropBox } from "./drop.js";
import { address, alertBox, ask, button, day, field, go, heading } from "./ui.js";

/** @type {DeskScreen} */
export async function banksScreen() {
  /** @type {BankList} */
  const { banks, warnings } = await get(route("banks"));
  /** @param {Promise<{id: string}>} created */
  const open = async (created) => go("bank", (await created).id);
  const write = () => {
    const name = el("input", { required: true, maxLength: 100 });
    ask(say("desk.bank.new"), say("desk.create"), () => open(send("POST", route("banks"), { name: name.value })), field(say("desk.bank.name"), name));
  };
  return [
    heading(say("desk.tab.banks"), button(say("desk.bank.new"), write, { id: "new-bank" })),
    warnings.map(alertBox),
    dropBox(say("desk.bank.drop"), say("desk.bank.drop-about"), (files) => open(upload(route("banks", "files"), files)), true),
    banks.length === 0 && el("ol", { className: "steps" }, [1, 2, 3, 4].map((step) => el("li", {}, say(`desk.step.${step}`)))),
    box("tiles", banks.map(({ id, name, questions, changed }, i) => el("a", { className: `tile ${hue(i)}`, href: address("bank", id) },
      el("b", { dir: "auto" }, name), line("soft", say("desk.bank.summary", { questions, day: day(changed) }))))),
  ];
}
