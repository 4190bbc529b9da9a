// An answer that waits for a choice before anything is done: whether to go ahead, which reading, or whose text.

import { drawCard } from "./cards.js";
import { $, fill, h } from "./dom.js";
import { showPicture } from "./zoom.js";

const dialog = $("#confirm");

const offered = ({ card }) => card.buttons.filter(({ hidden }) => !hidden);

export const isQuestion = (reply) =>
  reply.kind === "confirm" || (["refusal", "clash"].includes(reply.kind) && offered(reply).some(({ answers }) => answers));

/** Resolves to the button that was chosen, or to null. Whatever was typed stays where it is meanwhile. */
export function ask(replies) {
  const [choices, sure] = [replies.flatMap(offered), replies.some(({ kind }) => kind === "confirm")];
  const choice = ({ style, label }, index) => h(`button.${style}`, { onclick: () => dialog.close(index) }, label);
  const cancel = h("button", { onclick: () => dialog.close(), autofocus: true }, "Cancel");
  dialog.classList.toggle("choices", !sure);
  $("h2", dialog).textContent = sure ? "Are you sure?" : "Choose one";
  fill($(".body", dialog), replies.map(({ card }) => drawCard({ ...card, buttons: [] }, { picture: showPicture })));
  fill($("footer", dialog), sure ? [cancel, choices.map(choice)] : [choices.map(choice), cancel]);
  dialog.returnValue = "";
  // A question that is still open is taken as cancelled.
  dialog.onclose?.();
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(choices[dialog.returnValue] ?? null)));
}

export const closeQuestion = () => dialog.close();
