// Above the board: where the game stands, what is wanted of this seat, and the buttons that do it.

import { buttons, details, line } from "./cards.js";
import { clock } from "./clock.js";
import { $, h, redraw } from "./dom.js";
import { move, on, rooms } from "./orders.js";
import { showPane, TALK } from "./panes.js";
import { seat, watch } from "./seat.js";

/** @type {((state: Wire.State) => HTMLElement | false | null)[]} */
const makers = [];

/** @param {(typeof makers)[0]} make Gives a button of the page's own, to go before the game's, or nothing. */
export function addButton(make) {
  makers.push(make);
}

/** One that ends something for good, such as Resign, is kept in the menu and away from the finger. */
const isGrave = (/** @type {Wire.Button} */ { style, prompt, verb }) =>
  (style === "danger" && !prompt) || Boolean(seat.state.board?.touch?.aside.includes(verb));

/** @param {Wire.Button} button */
async function press(button) {
  if (!seat.state.board?.touch?.moves.includes(button.verb)) return on.press(button);
  const refusal = await move(button.press);
  if (!refusal) return;
  showPane(TALK);
  rooms.answer([refusal]);
}

function unfolder() {
  const isOpen = $("#now").classList.contains("open");
  const button = h("button.link.unfold", { "aria-expanded": isOpen }, "Details");
  button.onclick = () => button.setAttribute("aria-expanded", $("#now").classList.toggle("open"));
  return button;
}

/** @param {Wire.State} state */
function draw({ status, awaited, seated, board }, own) {
  const touch = board?.touch?.main ? board.touch : null;
  const wanted = status.buttons.filter((button) => !isGrave(button) && !touch?.verbs.includes(button.verb));
  // Nobody needs a button for the board on a page that shows it.
  const row = buttons(wanted.filter(({ command }) => command !== "board"), { press }) || h("div.buttons");
  row.prepend(...own);
  const kicker = awaited ? "Your move" : !seated && "You have no seat yet";
  return [
    h("div.head", {}, h("h2", {}, kicker && h("span.kicker", { "data-mine": awaited }, kicker), line(status.title)), clock(status.countdown), unfolder()),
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
  const words = [board?.touch?.hint, own.map((button) => button && button.textContent)];
  redraw($("#status"), [status, awaited, seated, words], () => draw(state, own));
  const grave = status.buttons.filter(isGrave);
  redraw($("#grave"), grave, () => buttons(grave, on));
  redraw($("#form-clock"), status.countdown, () => clock(status.countdown));
});
