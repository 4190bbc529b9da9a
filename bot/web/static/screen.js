// The big screen. It only watches.

import { details, drawCard, line } from "./cards.js";
import { clock } from "./clock.js";
import { $, h, redraw } from "./dom.js";
import { listen } from "./server.js";

// Which of a die's nine places have a pip, by face.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function die(face, sides) {
  if (sides !== 6) return h("span.die.numbered", {}, String(face));
  const places = Array.from({ length: 9 }, (_, place) => h(PIPS[face - 1].includes(place) ? "i.pip" : "i"));
  return h("span.die", { role: "img", "aria-label": face }, places);
}

function roll({ why, dice, sides }) {
  const total = dice.length > 1 && h("strong", {}, String(dice.reduce((sum, face) => sum + face)));
  return h("div.roll", {}, h("p", {}, why), h("div", {}, dice.map((face) => die(face, sides)), total));
}

/** Nobody can scroll a projector, so a newest card that is too long drifts up and down. */
function drift() {
  const news = $("#news");
  const hidden = (news.firstChild?.offsetHeight ?? 0) - news.clientHeight;
  news.classList.toggle("long", hidden > 0);
  news.style.setProperty("--hidden", `${hidden}px`);
}

function draw({ game, status, board, rolls, news }) {
  $("h1").textContent = game;
  redraw($("#headline"), status.title, () => line(status.title));
  redraw($("#clock"), status.countdown, () => clock(status.countdown));
  redraw($("#status"), status, () => details(status));
  redraw($("#dice"), rolls, () => rolls.map(roll));
  redraw($("#news"), news, () => [...news].reverse().map((card) => drawCard(card)));
  $("#board").hidden = !board;
  if (board && $("#board img").getAttribute("src") !== board.url) Object.assign($("#board img"), { src: board.url, alt: board.alt });
  drift();
}

new ResizeObserver(drift).observe($("#news"));

listen(
  (frame) => frame.state && draw(frame.state),
  (connected) => ($("#offline").hidden = connected),
);

$("#full").hidden = !document.fullscreenEnabled;
$("#full").onclick = () => document.documentElement.requestFullscreen();

// A projector's machine is left alone, and must not go to sleep.
const stayAwake = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
