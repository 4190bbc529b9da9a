// The review opens in the page, in a frame that can reach neither the page nor the network.

import { fileUrl } from "./cards.js";
import { $, fill, h } from "./dom.js";
import { rooms, takeAnswers } from "./orders.js";

const dialog = $("#review");

/** @param {Wire.File} file */
function read(file) {
  const letters = atob(file.data);
  const page = new TextDecoder().decode(new Uint8Array(letters.length).map((_, place) => letters.charCodeAt(place)));
  const frame = h("iframe", { title: "The review", sandbox: "allow-scripts", src: "/reader" });
  frame.addEventListener("load", () => frame.contentWindow.postMessage(page, "*"), { once: true });
  Object.assign($("a", dialog), { href: fileUrl(file), download: file.name });
  fill($(".body", dialog), frame);
}

takeAnswers(({ replies }) => {
  const [{ kind, card }] = replies;
  const parts = card.files.filter(({ name }) => name.endsWith(".html"));
  if (kind !== "export" || !parts.length) return false;
  // Its card has the other formats.
  rooms.answer(replies);
  const pickers = parts.map((part, place) => h("button", { onclick: () => read(part) }, `Part ${place + 1}`));
  fill($(".buttons", dialog), parts.length > 1 && pickers);
  read(parts[0]);
  dialog.showModal();
  return true;
});

dialog.addEventListener("close", () => fill($(".body", dialog)));
