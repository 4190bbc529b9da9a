// The box at the foot of the page: chat, or after a slash a command, with completion.

import { once, roomName } from "./cards.js";
import { $, drafts, fill, h, mark } from "./dom.js";
import { complete } from "./server.js";

const [form, text, list, chooser] = [$("#composer"), $("#text"), $("#suggestions"), $("#files")];
const NO_CHAT = ["dm", "lobby"];
const LONGEST_COMPLETED = 100;

export class Composer {
  #room = "";
  #draft = "";
  #files = [];
  #suggestions = [];
  #chosen = -1;
  #lastCommand = "";

  /** `send(order, files)` resolves to whether the order was taken. */
  constructor(send) {
    form.onsubmit = (event) => {
      event.preventDefault();
      once(form, () => this.#send(send));
    };
    text.oninput = () => this.#typed();
    text.onkeydown = (event) => this.#key(event);
    text.onblur = () => this.#suggest([]);
    text.onpaste = (event) => this.#attach(event.clipboardData.files);
    $("#attach").onclick = () => chooser.click();
    chooser.onchange = () => {
      this.#attach(chooser.files);
      chooser.value = "";
    };
    addEventListener("keydown", (event) => {
      const typing = event.target.closest("input, textarea, select, dialog");
      if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      text.focus();
      this.#set(text.value || "/");
    });
  }

  /** Each room keeps its own draft, so that words meant for one are never sent to another. */
  aim(person, room) {
    if (this.#draft === `say ${person} ${room}`) return;
    [this.#room, this.#draft] = [room, `say ${person} ${room}`];
    text.placeholder = NO_CHAT.includes(room) ? "Such as: status" : "Chat, or /command";
    this.#files = [];
    this.#attach([]);
    this.#set(drafts.read(this.#draft) ?? "");
  }

  get #isCommand() {
    return text.value.startsWith("/") || NO_CHAT.includes(this.#room);
  }

  #set(value) {
    text.value = value;
    this.#typed();
  }

  async #typed() {
    const typed = text.value;
    drafts.write(this.#draft, typed);
    text.style.height = "auto";
    text.style.height = typed ? `${text.scrollHeight}px` : "";
    fill($("#target"), this.#isCommand ? "Command" : [mark(this.#room), roomName(this.#room)]);
    this.#chosen = -1;
    const wanted = typed && this.#isCommand && typed.length <= LONGEST_COMPLETED && document.activeElement === text;
    const start = typed.replace(/^\/((wc|excon)\s+)?/i, "");
    const lines = wanted ? await complete(start) : [];
    if (text.value === typed) this.#suggest(lines.filter((line) => line !== start.trim()));
  }

  #suggest(lines, chosen = -1) {
    [this.#suggestions, this.#chosen] = [lines, chosen];
    const pick = (line) => (event) => {
      event.preventDefault();
      this.#set(`/${line} `);
    };
    const option = (line, index) =>
      h("li", { id: `option-${index}`, role: "option", "aria-selected": index === chosen, onmousedown: pick(line) }, line);
    fill(list, lines.map(option));
    list.hidden = !lines.length;
    text.setAttribute("aria-expanded", lines.length > 0);
    text.setAttribute("aria-activedescendant", chosen < 0 ? "" : `option-${chosen}`);
    list.children[chosen]?.scrollIntoView({ block: "nearest" });
  }

  #key(event) {
    const [{ key, shiftKey }, lines] = [event, this.#suggestions];
    if (event.isComposing) return;
    if (lines.length && (key === "ArrowDown" || key === "ArrowUp")) {
      const next = key === "ArrowDown" ? this.#chosen + 1 : Math.max(this.#chosen, 0) - 1 + lines.length;
      this.#suggest(lines, next % lines.length);
    } else if (lines.length && key === "Tab" && !shiftKey) {
      this.#set(`/${lines[Math.max(this.#chosen, 0)]} `);
    } else if (lines.length && key === "Escape") {
      this.#suggest([]);
    } else if (key === "ArrowUp" && !text.value) {
      this.#set(this.#lastCommand);
    } else if (key === "Enter" && !shiftKey) {
      if (this.#chosen >= 0) this.#set(`/${lines[this.#chosen]}`);
      form.requestSubmit();
    } else {
      return;
    }
    event.preventDefault();
  }

  #attach(files) {
    this.#files.push(...files);
    const remove = (file) => () => {
      this.#files = this.#files.filter((other) => other !== file);
      this.#attach([]);
    };
    const chip = (file) =>
      h("button", { type: "button", "aria-label": `Remove ${file.name}`, onclick: remove(file) }, file.name, " ✕");
    fill($("#attached"), this.#files.map(chip)).hidden = !this.#files.length;
  }

  async #send(send) {
    const [typed, draft, files, command] = [text.value, this.#draft, [...this.#files], this.#isCommand];
    if (!typed.trim() && !files.length) return;
    if (command) this.#lastCommand = typed;
    this.#suggest([]);
    if (!(await send({ do: command ? "type" : "say", text: typed, room: this.#room }, files))) return;
    drafts.write(draft, "");
    if (draft !== this.#draft) return;
    this.#files = this.#files.filter((file) => !files.includes(file));
    this.#attach([]);
    this.#set(text.value.startsWith(typed) ? text.value.slice(typed.length) : text.value);
  }
}
