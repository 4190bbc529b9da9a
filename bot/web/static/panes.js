// The main part of the page shows one pane at a time. Where the screen is small, the messages are one of them.

import { closesOnBack, opened } from "./back.js";
import { $, h, redraw } from "./dom.js";
import { seat, watch } from "./seat.js";

/**
 * @typedef {object} Pane
 * @property {string} name
 * @property {string} label
 * @property {HTMLElement} [element]
 * @property {(state: Wire.State) => boolean} offered Whether it has a tab.
 * @property {(state: Wire.State) => boolean} [first] Whether the page opens on it. The last one added wins.
 * @property {boolean} [wide] It needs more room than the messages beside it.
 * @property {(state: Wire.State) => void} [draw] Called when it is opened, and with each new state while it shows.
 */

export const TALK = "talk";
// The same as in table.css.
export const small = matchMedia("(width < 56em), (height < 30em)");
/** @type {Pane} */
const talk = { name: TALK, label: "Messages", offered: () => small.matches };
/** @type {Pane[]} */
const panes = [];
let chosen = "";
let unread = 0;

const offered = () => [...panes, talk].filter((pane) => pane.offered(seat.state));
const usual = () => offered().findLast((pane) => pane.first?.(seat.state)) ?? (small.matches ? talk : offered()[0]) ?? talk;
const current = () => offered().find(({ name }) => name === chosen) ?? usual();

function drawTabs() {
  const [tabs, shown] = [offered(), current()];
  if (shown === talk) unread = 0;
  const tab = ({ name, label }) =>
    h(
      "button",
      { "aria-current": name === shown.name ? "page" : null, "data-pane": name, onclick: () => showPane(name) },
      label,
      name === TALK && unread > 0 && h("span.badge", { "aria-label": `${unread} unread` }, String(unread)),
    );
  $("#tabs").hidden = tabs.length < 2;
  redraw($("#tabs"), [tabs.map(({ name }) => name), shown.name, unread], () => tabs.map(tab));
}

function draw() {
  if (!seat.state) return;
  const shown = current();
  document.body.dataset.pane = shown.name;
  document.body.classList.toggle("wide-pane", Boolean(shown.wide));
  for (const pane of panes) pane.element.hidden = pane !== shown;
  drawTabs();
  shown.draw?.(seat.state);
}

/** @param {Pane} pane */
export function addPane(pane) {
  panes.push(pane);
  pane.element.hidden = true;
  $("#panes").append(pane.element);
  draw();
}

/** A pane that has no tab now is not opened: on a large screen, the messages are in view already. */
export function showPane(name) {
  if (!seat.state || !offered().some((pane) => pane.name === name)) return;
  chosen = name === usual().name ? "" : name;
  draw();
  opened();
}

/** Count new messages on their tab. */
export function noteUnread(count) {
  unread += count;
  drawTabs();
}

watch((state, before) => {
  if (state.me.id !== before?.me.id) [chosen, unread] = ["", 0];
  draw();
});
small.addEventListener("change", draw);
closesOnBack({ isOpen: () => Boolean(seat.state) && current() !== usual(), close: () => showPane(usual().name) });
