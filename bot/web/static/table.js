// A seat's page: its parts, and the line that feeds them.

import "./board.js";
import { mention } from "./calling.js";
import { Composer } from "./composer.js";
import "./console.js";
import { $, fill, mark } from "./dom.js";
import { act, openForm, rooms, speakingIn } from "./orders.js";
import { noteUnread, showPane, TALK } from "./panes.js";
import "./news.js";
import "./people.js";
import "./rehearsal.js";
import "./review.js";
import { seat, update, watch } from "./seat.js";
import { listen, send } from "./server.js";
import "./sides.js";
import "./status.js";
import { Unsent } from "./unsent.js";

const composer = new Composer(act, () => showPane(TALK));
const unsent = new Unsent(resume);

function aim() {
  composer.aim(seat.drafts, speakingIn());
  unsent.show(seat.drafts, composer.key);
}

/** Go back to a draft. Resolves to the reason, if its room or its form is closed now. */
async function resume({ room, verb, about }) {
  if (room) {
    if (!seat.state.rooms.includes(room)) return "You are no longer in that room.";
    rooms.open(room);
    return composer.focus();
  }
  const answer = await send({ do: "open", text: verb, values: about, room: speakingIn() });
  if (answer.form) return openForm(answer.form);
  return answer.replies.flatMap(({ card }) => card.lines.flat().map(({ text }) => text)).join("");
}

watch(({ game, me, rehearsal, seated, board }) => {
  $("h1").textContent = $("#menu h2").textContent = game;
  fill($("#me"), mark(me.tone), rehearsal ? me.name : `${me.name} · ${me.role}`);
  $("#show-screen").hidden = !seated;
  document.body.classList.toggle("played", Boolean(board?.touch?.main));
});

rooms.onOpen = aim;
rooms.startAfresh = listen(
  (frame) => {
    if (!frame.messages) return;
    if (frame.state) update(frame.state);
    const { called, fresh } = rooms.update(seat.state, frame);
    noteUnread(fresh);
    if (called) mention();
    aim();
  },
  (connected) => ($("#offline").hidden = connected),
  () => rooms.since,
);

document.querySelectorAll("[data-close]").forEach((button) => button.addEventListener("click", () => button.closest("dialog").close()));
$("#show-menu").onclick = () => $("#menu").showModal();
// Before the click reaches its button, which may open a dialog of its own.
$("#menu").addEventListener("click", ({ target }) => (target.id === "menu" || target.closest("button, a")) && $("#menu").close(), true);
$("#show-help").onclick = () => act({ do: "type", text: "help" });
$("#to-text").onclick = (event) => {
  event.preventDefault();
  composer.focus();
};
