// The box at the foot of the page: chat, or after a slash a command, with completion.

import { once, roomName } from "./cards.js";
import { $, fill, h, mark } from "./dom.js";
import { watchDrafts } from "./drafts.js";
import { complete } from "./server.js";

const [form, text, list, chooser] = [$("#composer"), $("#text"), $("#suggestions"), $("#files")];
const NO_CHAT = ["dm", "lobby"];
const LONGEST_COMPLETED = 100;

const keyOf = (room) => `say ${room}`;
const typedIn = (drafts, room) => drafts.read(keyOf(room))?.typed ?? "";

function keep(drafts, room, typed) {
  const title = typed.startsWith("/") || NO_CHAT.includes(room) ? "A command" : `A message to ${roomName(room)}`;
  const texts = /[^\s/]/.test(typed) ? [["You wrote", typed]] : [];
  drafts?.write(keyOf(room), typed ? { title, texts, room, typed } : null);
}

export class Composer {
  #room = "";
  #drafts;
  /** The files that wait in each room's box. */
  #attached = new Map();
  #suggestions = [];
  #chosen = -1;
  #lastCommand = "";
  #reveal;

  /**
   * `send(order, files, taken)` calls `taken` once the game has the order, which may be after a question or a form.
   * `reveal()` brings the box into view.
   */
  constructor(send, reveal) {
    this.#reveal = reveal;
    form.onsubmit = (event) => {
      event.preventDefault();
      once(form, () => this.#send(send));
    };
    text.oninput = () => {
      keep(this.#drafts, this.#room, text.value);
      this.#typed();
    };
    watchDrafts(() => this.#drafts && this.#show());
    text.onkeydown = (event) => this.#key(event);
    text.onblur = () => this.#suggest([]);
    text.onpaste = (event) => this.#attach(event.clipboardData.files);
    $("#attach").onclick = () => chooser.click();
    chooser.onchange = () => {
      this.#attach(chooser.files);
      chooser.value = "";
    };
    addEventListener("keydown", (event) => {
      const typing = /** @type {Element} */ (event.target).closest("input, textarea, select, dialog");
      if (event.key !== "/" || typing || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.focus();
      this.#set(text.value || "/");
    });
  }

  /** Each room keeps its own draft, so that words meant for one are never sent to another. */
  aim(drafts, room) {
    if (drafts === this.#drafts && room === this.#room) return;
    const early = !this.#drafts && text.value;
    if (this.#drafts && drafts !== this.#drafts) this.#attached = new Map();
    [this.#drafts, this.#room] = [drafts, room];
    // Typed before the page had heard from the game.
    if (early) keep(drafts, room, [typedIn(drafts, room), early].filter(Boolean).join("\n"));
    text.placeholder = NO_CHAT.includes(room) ? "Such as: status" : "Chat, or /command";
    this.#attach([]);
    this.#show();
    this.#typed();
  }

  /** The key of the draft that is in the box. */
  get key() {
    return keyOf(this.#room);
  }

  focus() {
    this.#reveal();
    text.focus();
  }

  get #files() {
    return this.#attached.get(this.#room) ?? [];
  }

  get #isCommand() {
    return text.value.startsWith("/") || NO_CHAT.includes(this.#room);
  }

  #set(value) {
    text.value = value;
    keep(this.#drafts, this.#room, value);
    this.#typed();
  }

  /** The box follows its draft, which another tab may have changed or sent. */
  #show() {
    const typed = typedIn(this.#drafts, this.#room);
    if (text.value === typed) return;
    text.value = typed;
    this.#typed();
  }

  async #typed() {
    const typed = text.value;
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
    this.#attached.set(this.#room, [...this.#files, ...files]);
    const remove = (file) => () => {
      this.#attached.set(this.#room, this.#files.filter((other) => other !== file));
      this.#attach([]);
    };
    const chip = (file) =>
      h("button", { type: "button", "aria-label": `Remove ${file.name}`, onclick: remove(file) }, file.name, " ✕");
    fill($("#attached"), this.#files.map(chip)).hidden = !this.#files.length;
  }

  async #send(send) {
    const [typed, files, command] = [text.value, this.#files, this.#isCommand];
    const [drafts, room, attached] = [this.#drafts, this.#room, this.#attached];
    if (!drafts || (!typed.trim() && !files.length)) return;
    if (command) this.#lastCommand = typed;
    this.#suggest([]);
    await send({ do: command ? "type" : "say", text: typed, room }, files, () => {
      attached.set(room, attached.get(room).filter((file) => !files.includes(file)));
      this.#attach([]);
      // More may have been typed meanwhile.
      const now = typedIn(drafts, room);
      if (now.startsWith(typed)) keep(drafts, room, now.slice(typed.length));
    });
  }
}
