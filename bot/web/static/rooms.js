// The rooms and their messages. There is one list, and a room is a filter on it.

import { drawCard, drawReply, roomName, time } from "./cards.js";
import { $, fill, h, lastRoom, mark, redraw } from "./dom.js";
import { Earlier } from "./earlier.js";

export const ALL = "all";
const NEAR_THE_END = 80;
const NEAR_THE_TOP = 400;
/** Messages that the page goes on holding once its reader is back at the latest. */
const MOST_KEPT = 2000;
const MOST_TABS = 12;
const READERS = {
  all: "",
  engagement: "Everyone in the game sees this room",
  control: "Players never see this room",
  lobby: "Who is playing, and the open seats",
  dm: "Only you see these",
};

const [list, scroller, latest] = [$("#messages"), $("#scroller"), $("#latest")];

export class Rooms {
  current = lastRoom.read() ?? ALL;
  #entries = new Map();
  #unread = new Map();
  #earlier = new Earlier();
  #following = true;
  #top = 0;
  #height = 0;
  /** The answer whose button was pressed last, if it was one's. */
  #pressed;
  /** @type {HTMLElement | undefined} An entry that later ones must not push out of view. */
  #kept;
  /** @type {Wire.State} */
  #state;
  /** Called when a room is opened. */
  onOpen = () => {};
  /** Has the server send the latest messages again, in place of all that are here. */
  startAfresh = () => {};

  constructor(on) {
    this.on = on;
    // Only scrolling up leaves the end: the list may have grown since the scroll that this event reports.
    scroller.onscroll = () => {
      const { scrollTop, scrollHeight, clientHeight } = scroller;
      if (scrollHeight - scrollTop - clientHeight < NEAR_THE_END) this.#following = latest.hidden = true;
      else if (scrollTop < this.#top && scrollHeight === this.#height) this.#following = false;
      [this.#top, this.#height] = [scrollTop, scrollHeight];
      this.#readOn();
    };
    addEventListener("click", ({ target }) => (this.#pressed = /** @type {Element} */ (target).closest(".private")), true);
    latest.onclick = () => {
      this.toEnd();
      if (this.#entries.size > MOST_KEPT) this.startAfresh();
    };
    const resized = new ResizeObserver(() => this.#following && this.#follow());
    [list, scroller].forEach((element) => resized.observe(element));
  }

  /** A new line must bring all that was missed, and all that the reader has scrolled back to. */
  get since() {
    const newest = [...list.children].findLast((entry) => entry.message);
    const entry = (!this.#following && this.#atTheTop()) || newest;
    return entry && Math.max(entry.message.at, this.#earlier.horizon);
  }

  /** Not a card above a gap: earlier messages come in below that, so it marks no place among them. */
  #atTheTop() {
    const { top } = scroller.getBoundingClientRect();
    const isInPlace = (entry) => entry.message && !entry.hidden && !entry.classList.contains("above-a-gap");
    return [...list.children].find((entry) => isInPlace(entry) && entry.getBoundingClientRect().bottom > top);
  }

  /** Someone who scrolls to the top gets earlier messages without asking. */
  #readOn() {
    if (this.#following) this.#earlier.stop();
    else if (scroller.clientHeight && scroller.scrollTop < NEAR_THE_TOP) this.#earlier.ask();
  }

  /** Returns a function that puts what is being read back where it is now, whatever has come or gone above it. */
  #keepThePlace() {
    const entry = !this.#following && this.#atTheTop();
    const was = entry && entry.getBoundingClientRect().bottom;
    return () => {
      if (!entry || !entry.isConnected || entry.hidden) return;
      scroller.scrollTop += entry.getBoundingClientRect().bottom - was;
      [this.#top, this.#height] = [scroller.scrollTop, scroller.scrollHeight];
    };
  }

  #offerTheEnd(label) {
    latest.textContent = `${label} ↓`;
    latest.hidden = this.#following;
  }

  toEnd() {
    this.#kept = undefined;
    this.#earlier.stop();
    this.#follow();
  }

  /** Returns a function to call later. It keeps the first entry that has come meanwhile in view, until the next order. */
  awaitNews() {
    const known = new Set(list.children);
    return () => {
      this.#kept = [...list.children].find((entry) => !entry.hidden && !known.has(entry));
      this.#follow();
    };
  }

  #follow() {
    this.#following = latest.hidden = true;
    scroller.scrollTop = scroller.scrollHeight;
    if (this.#kept?.isConnected && this.#kept.getBoundingClientRect().top < scroller.getBoundingClientRect().top) {
      this.#readFrom(this.#kept);
      this.#offerTheEnd("New messages");
      // From here on, the scrolling is the reader's.
      if (!this.#following) this.#kept = undefined;
    }
    [this.#top, this.#height] = [scroller.scrollTop, scroller.scrollHeight];
  }

  #readFrom(entry) {
    entry.scrollIntoView();
    this.#following = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END;
  }

  /** A newcomer starts at the top of what their own room was last told. */
  #orient() {
    const own = [...list.children].filter((entry) => !entry.hidden && entry.message?.room === this.#state.home);
    const first = own.find((entry) => entry.message.at === own.at(-1).message.at);
    if (first) this.#readFrom(first);
  }

  open(room) {
    this.current = this.#state.rooms.includes(room) ? room : ALL;
    lastRoom.write(this.current);
    this.#show();
    this.toEnd();
    this.onOpen();
  }

  /**
   * Take in a frame. Returns how many messages in view are `fresh`, and whether one has `called` on this person.
   * @param {Wire.State} state
   * @param {Wire.Frame} frame
   */
  update(state, frame) {
    const [first, switched] = [!this.#state, this.#state?.me.id !== state.me.id];
    const newcomer = first && state.rehearsal && !state.board?.touch?.main && !lastRoom.read();
    this.#state = state;
    if (switched) this.#clear();
    const messages = frame.messages ?? [];
    const backToThePlace = frame.older || frame.reset ? this.#keepThePlace() : () => {};
    const atTheFirst = this.#earlier.take(frame);
    for (const id of frame.gone ?? []) {
      this.#entries.get(id)?.remove();
      this.#entries.delete(id);
    }
    if (frame.reset) {
      const kept = new Set(messages.map(({ id }) => id));
      for (const [id, entry] of this.#entries) {
        if (kept.has(id)) continue;
        entry.remove();
        this.#entries.delete(id);
      }
    }
    let [following, called, fresh, older] = [null, false, 0, false];
    for (const message of [...messages].reverse()) {
      const known = this.#entries.get(message.id);
      const entry = known ?? list.insertBefore(h("article.entry"), following);
      const edited = known && entry.drawn !== JSON.stringify(message);
      this.#draw(entry, message);
      if (!known || frame.reset) following = entry;
      older ||= Boolean(frame.reset && known);
      if (switched || (older && !known) || (known && !(edited && pings(message.card) && message.card.buttons.length))) continue;
      called ||= pings(message.card);
      this.#unread.set(message.room, (this.#unread.get(message.room) ?? 0) + 1);
      if (!this.#shows(message)) continue;
      // The board shows the moves, so beside it only people's words count as unread.
      if (!state.board?.touch?.main || message.kind === "say") fresh++;
      this.#offerTheEnd("New messages");
    }
    this.#insert(frame.older ?? []);
    if (switched || ![ALL, ...state.rooms].includes(this.current)) this.open(first ? this.current : ALL);
    else this.#show();
    if (newcomer) this.#orient();
    if (atTheFirst) this.#toTheTop();
    else backToThePlace();
    if (frame.older && latest.hidden) this.#offerTheEnd("Latest messages");
    if (frame.older) this.#readOn();
    return { called, fresh };
  }

  /** @param {Wire.Frame["older"]} older They are no news, so nothing is marked as unread or read aloud. */
  #insert(older) {
    list.ariaLive = older.length ? "off" : null;
    for (const { message, before } of [...older].reverse()) {
      const entry = this.#entries.get(message.id) ?? list.insertBefore(h("article.entry"), this.#entries.get(before) ?? null);
      this.#draw(entry, message);
    }
  }

  #toTheTop() {
    [scroller.scrollTop, this.#kept] = [0, undefined];
    this.#following = scroller.scrollHeight - scroller.clientHeight < NEAR_THE_END;
    [this.#top, this.#height] = [0, scroller.scrollHeight];
    scroller.focus({ preventScroll: true });
  }

  #clear() {
    fill(list);
    this.#entries.clear();
    this.#unread.clear();
  }

  #draw(entry, message) {
    this.#entries.set(message.id, entry);
    entry.message = message;
    entry.dataset.kind = message.kind;
    entry.dataset.room = message.room;
    entry.classList.toggle("called", pings(message.card) && message.card.buttons.length > 0);
    redraw(entry, message, () => [
      h("div.meta", {}, h("span.room", {}, mark(message.room), roomName(message.room)), time(message.at)),
      drawCard(message.card, this.on),
    ]);
  }

  /**
   * The cards of an answer for this browser alone. They take the place of the last answer to the same question.
   * What was `asked` for is shown whole, even the buttons that the page has elsewhere.
   */
  answer(replies, asked = true) {
    const [{ kind, card, in_place }] = replies;
    const hadFocus = in_place && this.#pressed?.contains(document.activeElement);
    if (in_place) this.#pressed?.remove();
    const about = JSON.stringify([kind, card.title]);
    for (const earlier of list.querySelectorAll(".private")) {
      if (earlier.about === about && kind !== "invitation") earlier.remove();
    }
    const dismiss = h("button.link", { onclick: () => entry.remove() }, "Dismiss");
    const entry = h(
      asked ? "article.entry.private.asked" : "article.entry.private",
      { "data-kind": kind, about },
      h("div.meta", {}, h("span", {}, "Only you see this"), dismiss),
      replies.map((reply) => drawReply(reply, this.on)),
    );
    list.append(entry);
    this.#show();
    this.toEnd();
    if (hadFocus) $(".buttons button", entry)?.focus({ preventScroll: true });
    if (entry.offsetHeight > scroller.clientHeight) this.#readFrom(entry);
  }

  dismiss(kind) {
    list.querySelector(`.private:has([data-kind="${CSS.escape(kind)}"])`)?.remove();
  }

  #shows({ room, kind, card }) {
    if (this.current !== ALL) return room === this.current;
    if (this.#state.rehearsal && kind === "seat") return false;
    const touch = this.#state.board?.touch;
    if (touch?.main && (touch.kinds.includes(kind) || (kind === "board" && !card.lines.length && !card.fields.length))) return false;
    // A team has its own copy of an inject for everyone.
    if (kind === "inject" && room === "engagement" && this.#state.home in this.#state.side_names) return false;
    // Control has its own copy of what the teams are told.
    if (this.#state.home === "control" && !(room in READERS)) return kind === "say" || pings(card);
    // The panels say what the status beside them says.
    return kind !== "panel" || (room === "lobby" && (this.#state.stage === "lobby" || !this.#state.seated));
  }

  #show() {
    const { current } = this;
    const firstRoom = new Map();
    let above;
    this.#earlier.showFor(current === ALL ? this.#state.rooms : [current]);
    for (const entry of list.children) {
      const { message } = entry;
      if (message) {
        // The same card sent to several of one's rooms is shown once.
        const content = entry.drawn.slice(entry.drawn.indexOf('"at":'));
        const copy = message.kind !== "say" && (firstRoom.get(content) ?? message.room) !== message.room;
        const isOld = message.at < this.#earlier.horizon;
        entry.hidden = !this.#shows(message) || copy || (isOld && !message.card.countdown);
        if (entry.hidden) continue;
        entry.classList.toggle("above-a-gap", isOld);
        firstRoom.set(content, message.room);
        entry.classList.toggle("continues", above?.room === message.room && message.at - above.at < 60);
      }
      above = message;
    }
    list.classList.toggle("mixed", current === ALL);
    if (current === ALL) this.#unread.clear();
    this.#unread.delete(current);
    $("#empty").hidden = [...list.children].some((entry) => !entry.hidden);
    $("#readers").textContent = READERS[current] ?? `Only ${roomName(current)} and control see this room`;
    $("#readers").hidden = current === ALL;
    this.#showEachButtonOnce();
    const rooms = [ALL, ...this.#state.rooms];
    redraw($("#rooms"), [rooms, current, [...this.#unread]], () => this.#tabs(rooms));
  }

  /** A button has one place: the board, or else the status, or else the newest card that has it. */
  #showEachButtonOnce() {
    const { status, board } = this.#state;
    const nameOf = (/** @type {Wire.Button} */ { label, command }) => `${label}|${command}`;
    const placed = new Set(status.buttons.filter(({ hidden }) => !hidden).map(nameOf));
    for (const element of [...list.querySelectorAll(".entry:not([hidden]) .buttons > button")].reverse()) {
      const { button } = element;
      if (!button?.command) continue;
      // An answer is shown whole until the status has one of its buttons for a later moment.
      if (element.closest(".asked")) {
        const twin = status.buttons.find((other) => nameOf(other) === nameOf(button));
        element.classList.toggle("elsewhere", Boolean(twin?.prompt && button.prompt) && twin.prompt !== button.prompt);
        continue;
      }
      const tapped = Boolean(board?.touch?.verbs.includes(button.verb));
      element.classList.toggle("tapped", tapped);
      element.classList.toggle("elsewhere", tapped || placed.has(nameOf(button)) || (Boolean(board) && button.command === "board"));
      placed.add(nameOf(button));
    }
  }

  /** With many sides, their rooms are a list to pick from. */
  #tabs(rooms) {
    const listed = rooms.length > MOST_TABS ? rooms.filter((room) => !(room in READERS)) : [];
    const unread = (names) => names.reduce((sum, room) => sum + (this.#unread.get(room) ?? 0), 0);
    const option = (value, label, count) => h("option", { value, selected: value === this.current }, label, count > 0 && ` (${count} unread)`);
    const options = [option(ALL, "Other rooms", unread(listed)), listed.map((room) => option(room, roomName(room), unread([room])))];
    const list = h("select", { "aria-label": "Other rooms", onchange: () => this.open(list.value) }, options);
    return [rooms.filter((room) => !listed.includes(room)).map((room) => this.#tab(room)), listed.length > 0 && list];
  }

  #tab(room) {
    const unread = this.#unread.get(room);
    return h(
      "button",
      { "aria-current": room === this.current ? "page" : null, "data-room": room, onclick: () => this.open(room) },
      mark(room),
      roomName(room),
      unread && h("span.badge", { "aria-label": `${unread} unread` }, String(unread)),
    );
  }
}

function pings(card) {
  const spans = [card.title, ...card.lines, ...card.fields.map(({ value }) => value), card.footer].flat();
  return spans.some((span) => span.ping);
}
