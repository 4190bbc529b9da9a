// Calling someone who is looking elsewhere: in the tab's title, aloud for a screen reader, and by a notification.

import { $ } from "./dom.js";
import { seat, watch } from "./seat.js";

const button = $("#notify");
let mentioned = false;
/** @type {Notification} */
let shown;

const headline = () => seat.state.status.title.map(({ text }) => text).join("");

function drawTitle() {
  mentioned &&= document.hidden;
  const call = seat.state.awaited ? "● Your move · " : mentioned ? "● " : "";
  document.title = `${call}${seat.state.game} · White Cell`;
}

function notify(words) {
  if (!document.hidden || window.Notification?.permission !== "granted") return;
  try {
    shown = new Notification(words, { body: `${seat.state.game}: ${headline()}`, tag: location.pathname });
    shown.onclick = () => focus();
  } catch {
    // Some phones notify only for an installed page. The title still tells.
  }
}

/** A new message names this person. */
export function mention() {
  if (!mentioned && !seat.state.awaited) notify("You are wanted");
  mentioned = true;
  drawTitle();
}

watch((state, before) => {
  if (state.awaited && before && !before.awaited) notify("Your move");
  const spoken = `${state.awaited ? "Your move. " : ""}${headline()}`;
  if ($("#spoken").textContent !== spoken) $("#spoken").textContent = spoken;
  drawTitle();
});

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) shown?.close();
  if (seat.state) drawTitle();
});

// Browsers notify only from https or from this machine, and only once they have been asked to.
button.hidden = !isSecureContext || window.Notification?.permission !== "default";
button.onclick = async () => (button.hidden = (await Notification.requestPermission()) !== "default");
