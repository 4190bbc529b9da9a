// The big screen. It only watches.

import { details, drawCard, line } from "./cards.js";
import { clock } from "./clock.js";
import { $, h, redraw } from "./dom.js";
import { listen } from "./server.js";

// Which of a die's nine places have a pip, by face.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** The sizes of text to try, in rem, the largest first. */
const SIZES = [1.5, 1.35, 1.2, 1.1, 1, 0.9, 0.8, 0.7, 0.6];
const news = $("#news");

function die(face, sides) {
  if (sides !== 6) return h("span.die.numbered", {}, String(face));
  const places = Array.from({ length: 9 }, (_, place) => h(PIPS[face - 1].includes(place) ? "i.pip" : "i"));
  return h("span.die", { role: "img", "aria-label": face }, places);
}

function roll({ why, dice, sides }) {
  const total = dice.length > 1 && h("strong", {}, String(dice.reduce((sum, face) => sum + face)));
  return h("div.roll", {}, h("p", {}, why), h("div", {}, dice.map((face) => die(face, sides)), total));
}

/** @param {Wire.Card} card Its fields stand side by side. */
function inColumns(card) {
  const element = drawCard({ ...card, fields: [], files: [], footer: [] });
  const columns = card.fields.map(({ name, value }) => h("div", {}, h("h4", {}, name), h("p", {}, line(value))));
  if (columns.length) element.append(h("div.columns", {}, columns));
  if (card.footer.length) element.append(h("p.next", {}, line(card.footer)));
  return element;
}

/** Nobody can scroll a projector, so the text shrinks until it fits. What is too long even then drifts up and down. */
function fit() {
  const wanted = document.body.dataset.showing === "news" ? news.firstElementChild : news.lastElementChild;
  const hidden = () => (wanted ? wanted.offsetTop + wanted.offsetHeight - news.clientHeight : 0);
  for (const size of SIZES) {
    news.style.fontSize = `${size}rem`;
    if (hidden() <= 0) break;
  }
  news.classList.toggle("long", hidden() > 0);
  news.style.setProperty("--hidden", `${hidden()}px`);
}

function draw({ game, status, board, rolls, news: latest, spotlight, hotwash }) {
  const pictures = hotwash.flatMap(({ files }) => files.filter(({ image }) => image));
  const whole = hotwash.length ? hotwash : spotlight && [spotlight];
  document.body.dataset.showing = hotwash.length ? "hotwash" : spotlight ? "debate" : "news";
  $("h1").textContent = game;
  redraw($("#headline"), status.title, () => line(status.title));
  redraw($("#clock"), status.countdown, () => clock(status.countdown));
  redraw($("#status"), status, () => details(status));
  redraw($("#dice"), rolls, () => rolls.map(roll));
  redraw($("#boards"), pictures, () =>
    pictures.map(({ url, alt }) => h("figure", {}, h("figcaption", {}, alt.split(". ")[0]), h("img", { src: url, alt }))),
  );
  redraw(news, whole ?? latest, () => whole?.map(inColumns) ?? latest.toReversed().map((card) => drawCard(card)));
  $("#board").hidden = !board || hotwash.length > 0;
  if (board && $("#board img").getAttribute("src") !== board.url) Object.assign($("#board img"), { src: board.url, alt: board.alt });
  fit();
}

new ResizeObserver(fit).observe(news);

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
