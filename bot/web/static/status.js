// Above the board: where the game stands, what is wanted of this seat, and the buttons that do it.

import { buttons, details, line } from "./cards.js";
import { clock } from "./clock.js";
import { $, h, redraw } from "./dom.js";
import { on } from "./orders.js";
import { watch } from "./seat.js";

/** @type {((state: Wire.State) => HTMLElement | false | null)[]} */
const makers = [];

/** @param {(typeof makers)[0]} make Gives a button of the page's own, to go before the game's, or nothing. */
export function addButton(make) {
  makers.push(make);
}

/** One that ends something for good, such as Resign, is kept in the menu and away from the finger. */
const isGrave = (/** @type {Wire.Button} */ { style, prompt }) => style === "danger" && !prompt;

function unfolder() {
  const isOpen = $("#now").classList.contains("open");
  const button = h("button.link.unfold", { "aria-expanded": isOpen }, "Details");
  button.onclick = () => button.setAttribute("aria-expanded", $("#now").classList.toggle("open"));
  return button;
}

/** @param {Wire.State} state */
function draw({ status, awaited, seated, board }, own) {
  const touch = board?.touch;
  const wanted = status.buttons.filter((button) => !isGrave(button) && !touch?.verbs.includes(button.verb));
  // Nobody needs a button for the board on a page that shows it.
  const row = buttons(wanted.filter(({ command }) => command !== "board"), on) || h("div.buttons");
  row.prepend(...own);
  const kicker = awaited ? "Your move" : !seated && "You have no seat yet";
  return [
    h("div.head", {}, h("h2", {}, kicker && h("span.kicker", { "data-mine": awaited }, kicker), line(status.title)), clock(status.countdown), unfolder()),
    touch?.goal && h("p.goal", {}, h("strong", {}, "Your goal: "), touch.goal),
    h("div.details", { tabIndex: 0, role: "group", "aria-label": "Details" }, details(status, on)),
    touch && h("p.hint", {}, touch.hint || waitingFor(status)),
    row,
  ];
}

/** @param {Wire.Card} status */
function waitingFor({ fields }) {
  const people = fields.find(({ name }) => name === "Waiting for");
  return people && ["Waiting for ", line(people.value), "."];
}

watch((state) => {
  const { status, awaited, seated, board } = state;
  const own = makers.map((make) => make(state)).filter(Boolean);
  const words = [board?.touch?.goal, board?.touch?.hint, own.map((button) => button && button.textContent)];
  redraw($("#status"), [status, awaited, seated, words], () => draw(state, own));
  redraw($("#grave"), status.buttons.filter(isGrave), () => buttons(status.buttons.filter(isGrave), on));
  redraw($("#form-clock"), status.countdown, () => clock(status.countdown));
});
