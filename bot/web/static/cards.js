// A card as elements. `on` has what its parts do: `press(button)`, `room(name)` and `picture(url, alt)`.

import { clock } from "./clock.js";
import { h } from "./dom.js";

const ROOMS = { all: "Everything", engagement: "Engagement", control: "Control", lobby: "Lobby", dm: "Just for you" };
const STYLES = { bold: "strong", italic: "em", code: "code", small: "small" };

let sideNames = {};

/** @param {Record<string, string>} names What each side is called, by its room. */
export const nameTheSides = (names) => (sideNames = names);
export const roomName = (room) => ROOMS[room] ?? sideNames[room] ?? room.toUpperCase();

const TIME = new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit" });
const DAY_AND_TIME = new Intl.DateTimeFormat([], { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });

export function time(at) {
  const date = new Date(at * 1000);
  const text = (date.toDateString() === new Date().toDateString() ? TIME : DAY_AND_TIME).format(date);
  return h("time", { dateTime: date.toISOString() }, text);
}

/** @param {Wire.Span} part */
function span(part, on) {
  switch (part.span) {
    case "person":
      return h(part.ping ? "span.who.ping" : "span.who", {}, part.text);
    case "time":
      return time(part.at);
    case "room":
      if (!on.room) return roomName(part.room);
      return h("button.link", { type: "button", onclick: () => on.room(part.room) }, roomName(part.room));
    case "link":
      if (!/^https?:\/\//.test(part.url)) return part.url;
      return h("a", { href: part.url, target: "_blank", rel: "noopener noreferrer" }, part.url);
    default:
      return STYLES[part.style] ? h(STYLES[part.style], {}, part.text) : part.text;
  }
}

export const line = (spans, on = {}) => spans.map((part) => span(part, on));

/** @param {Wire.File} file */
export function fileUrl(file) {
  if (file.url) return file.url;
  const bytes = Uint8Array.from(atob(file.data), (letter) => letter.charCodeAt(0));
  return URL.createObjectURL(new Blob([bytes], { type: file.type ?? "application/octet-stream" }));
}

function attachment(file, on) {
  const url = fileUrl(file);
  const download = h("a.button.file", { href: url, download: file.name }, "↓ ", file.name);
  if (!file.image) return download;
  const picture = h(
    file.drawn ? "button.picture.drawn" : file.mock_up ? "button.picture.mock-up" : "button.picture",
    { type: "button", title: "Zoom", onclick: () => on.picture(url, file.alt) },
    h("img", { loading: "lazy", src: url, alt: file.alt, onerror: () => picture.replaceWith(download) }),
  );
  return picture;
}

/** A button that cannot be pressed again while its first press is on its way. */
export function action(name, label, act) {
  const element = h(name, { type: "button" }, label);
  element.onclick = () => once(element, act);
  return element;
}

export async function once(element, act) {
  if (element.hasAttribute("aria-busy")) return;
  element.setAttribute("aria-busy", "true");
  try {
    await act();
  } finally {
    element.removeAttribute("aria-busy");
  }
}

/** @param {Wire.Button[]} list */
export function buttons(list, on) {
  const shown = list.filter(({ hidden }) => !hidden);
  const made = shown.map((button) => Object.assign(action(`button.${button.style}`, button.label, () => on.press(button)), { button }));
  return made.length > 0 && h("div.buttons", {}, made);
}

/** @param {Wire.Card} card */
export function details(card, on = {}) {
  const fields = card.fields.map(({ name, value }) => [h("dt", {}, name), h("dd", {}, line(value, on))]);
  return [
    // An empty line parts the sections of a card that has grown.
    card.lines.map((spans) => (spans.length ? h("p", {}, line(spans, on)) : h("hr"))),
    fields.length > 0 && h("dl", {}, fields),
    card.footer.length > 0 && h("p.next", {}, line(card.footer, on)),
  ];
}

/** @param {Wire.Card} card */
export function drawCard(card, on = {}) {
  const title = card.title.length > 0 && h("h3", {}, line(card.title, on));
  // With no title, the first line stands beside the clock.
  const [first = [], ...rest] = card.lines;
  const plain = !title && !card.fields.length && !card.buttons.length && !(card.tone && card.lines.length);
  return h(
    plain ? "div.card.plain" : "div.card",
    { "data-tone": card.tone },
    (title || card.countdown) && h("div.head", {}, title || h("p", {}, line(first, on)), clock(card.countdown)),
    details(card.countdown && !title ? { ...card, lines: rest } : card, on),
    card.files.length > 0 && h("div.files", {}, card.files.map((file) => attachment(file, on))),
    buttons(card.buttons, on),
  );
}

export function copyButton(name, box, label = "Copy") {
  const copy = action(name, label, async () => {
    box.select();
    // The clipboard's own interface needs https or loopback.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(box.value);
    copy.textContent = "Copied";
  });
  return copy;
}

/** A card with a link to hand on: a box to copy it from, since opening it would take that seat. */
function drawInvitation(card, on) {
  const [[{ url }], ...lines] = card.lines;
  const box = h("input", { readOnly: true, value: url, "aria-label": "Link", onfocus: () => box.select() });
  const element = drawCard({ ...card, lines }, on);
  element.firstChild.after(h("div.copy", {}, box, copyButton("button.primary", box)));
  return element;
}

export function drawReply({ kind, card }, on) {
  const element = kind === "invitation" ? drawInvitation(card, on) : drawCard(card, on);
  element.dataset.kind = kind;
  return element;
}
