// The feed of news items and posts that everyone in the game can read, the newest first.

import { details, fileUrl, line, time } from "./cards.js";
import { h, redraw } from "./dom.js";
import { addPane } from "./panes.js";

const element = h("div.news");

/** @param {Wire.State["news"][number]} item */
function drawItem({ at, card }) {
  const [picture] = card.files;
  return h(
    "article",
    {},
    h("img", { src: fileUrl(picture), alt: card.title.map(({ text }) => text).join("") }),
    h("details", {}, h("summary", {}, time(at), " · Read as text"), h("div.details", {}, h("p", {}, h("strong", {}, line(card.title))), details(card))),
  );
}

addPane({
  name: "news",
  label: "News",
  element,
  offered: (state) => state.news.length > 0,
  draw: (state) => redraw(element, state.news, () => state.news.map(drawItem)),
});
