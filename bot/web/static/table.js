// A seat's page.

import { action, buttons, details, fileUrl, line, once } from "./cards.js";
import { clock } from "./clock.js";
import { Composer } from "./composer.js";
import { $, fill, h, mark, redraw } from "./dom.js";
import { closeForm, openForm } from "./forms.js";
import { People } from "./people.js";
import { ALL, Rooms } from "./rooms.js";
import { listen, refused, send } from "./server.js";
import { refreshPicture, showPicture } from "./zoom.js";

const TITLE = document.title;
let state;
let called = false;

const on = {
  press: ({ press, typed }) => {
    if (!typed) return act({ do: "press", text: press });
    rooms.dismiss("only-chat");
    return act({ do: "type", text: typed });
  },
  room: (room) => rooms.open(room),
  picture: showPicture,
};
const rooms = new Rooms(on, aim);
const composer = new Composer(act);
const people = new People(async (text, asPress) => {
  const answer = await exchange(asPress ? { do: "ask", text } : { do: "type", text });
  return answer?.replies ?? [];
});

const speakingIn = () => (rooms.current === ALL ? state.home : rooms.current);

function aim() {
  composer.aim(state.me.id, speakingIn());
}

function confirmed({ lines, buttons: [yes] }) {
  const dialog = $("#confirm");
  fill($(".body", dialog), lines.map((spans) => h("p", {}, line(spans))));
  fill($(".danger", dialog), yes.label).onclick = () => dialog.close("yes");
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue === "yes")));
}

/** Send an order, and put any question that it raises. Resolves to null if the person thinks better of it. */
async function exchange(order, files) {
  const answer = await send({ room: speakingIn(), ...order }, files);
  const question = answer.replies.find(({ kind }) => kind === "confirm");
  if (!question) return answer;
  return (await confirmed(question.card)) ? exchange({ do: "press", text: question.card.buttons[0].press }) : null;
}

async function submit(order, files) {
  const answer = await exchange(order, files);
  // A form may lead to another, with the fields that depended on it.
  if (answer?.form) return { show: () => show(answer) };
  return answer ? { refusal: refused(answer), show: () => show(answer) } : { cancelled: true };
}

function show({ form, replies }) {
  if (form) return openForm(form, state, submit);
  for (const reply of replies) {
    const [file, ...others] = reply.card.files;
    const onlyABoard = reply.kind === "board" && file?.image && !others.length && !reply.card.lines.length;
    if (onlyABoard) showPicture(fileUrl(file), file.alt);
    else rooms.reply(reply);
  }
}

/** Resolves to whether the order was taken. */
async function act(order, files) {
  const answer = await exchange(order, files);
  if (!answer) return false;
  rooms.toEnd();
  const slip = answer.replies.find(({ kind }) => kind === "only-chat");
  if (slip) slip.card.buttons.push({ label: "Give it as a command", style: "primary", typed: order.text });
  show(answer);
  return Boolean(answer.form) || !refused(answer);
}

function drawStatus() {
  const { status, awaited, lead, stage, rehearsal, seated } = state;
  const inviting = lead && stage === "lobby" && !rehearsal;
  // The board is on the page, and a browser's people come by link rather than by roster.
  const offered = status.buttons.filter(({ press }) => !press.endsWith("|board") && !(inviting && press.endsWith("|roster")));
  const row = buttons(offered, on) || h("div.buttons");
  if (inviting) row.prepend(action("button.primary", "Invite people", () => people.open()));
  if (state.at_rest && !lead) row.prepend(action("button.primary", "Move on", () => act({ do: "skip", text: state.moment })));
  const more = h("button.link.narrow", { "aria-expanded": $("#now").classList.contains("open") }, "Details");
  more.onclick = () => more.setAttribute("aria-expanded", $("#now").classList.toggle("open"));
  return [
    h("p.kicker", { "data-mine": awaited }, awaited ? "Your move" : seated ? "Now" : "You have no seat yet", more),
    h("div.head", {}, h("h2", {}, line(status.title)), clock(status.countdown)),
    h("div.details", {}, details(status, on)),
    row,
  ];
}

function drawRehearsal() {
  const seats = state.people.filter(({ seated }) => seated);
  redraw($("#switch"), seats, () => seats.map(({ id, name }) => h("option", { value: id }, name)));
  $("#switch").value = state.me.id;
  $("#skip").disabled = $("#stand-in").disabled = state.stage !== "running";
}

function drawState(before) {
  const { me, board, status } = state;
  if (before && before.me.id !== me.id) closeForm();
  $("h1").textContent = state.game;
  fill($("#me"), mark(me.tone), state.rehearsal ? me.name : `${me.name} · ${me.role}`);
  redraw($("#status"), [status, state.awaited, state.lead, state.stage, state.at_rest], drawStatus);
  redraw($("#form-clock"), status.countdown, () => clock(status.countdown));
  $("#board").hidden = $("#show-board").hidden = !board;
  $("#show-screen").hidden = !state.seated;
  if (board && board.url !== before?.board?.url) {
    Object.assign($("#board img"), { src: board.url, alt: board.alt });
    refreshPicture(before?.board?.url, board);
  }
  people.update(state);
  if (state.rehearsal) drawRehearsal();
}

function drawTitle() {
  called &&= document.hidden;
  document.title = (called || state?.awaited ? "● " : "") + TITLE;
}

const showEarlier = listen(
  (frame) => {
    if (!frame.messages) return;
    const before = state;
    state = frame.state ?? state;
    if (frame.state) drawState(before);
    called = rooms.update(state, frame) || called;
    aim();
    drawTitle();
  },
  (connected) => ($("#offline").hidden = connected),
);

document.addEventListener("visibilitychange", drawTitle);
document.querySelectorAll("[data-close]").forEach((button) => (button.onclick = () => button.closest("dialog").close()));
$("#earlier").onclick = showEarlier;
$("#board").onclick = $("#show-board").onclick = () => showPicture(state.board.url, state.board.alt);
$("#show-people").onclick = () => people.open();
$("#show-help").onclick = () => act({ do: "type", text: "help" });
if ($("#rehearsal")) {
  $("#switch").onchange = (event) => act({ do: "switch", text: event.target.value });
  for (const name of ["skip", "stand-in"]) {
    $(`#${name}`).onclick = () => once($(`#${name}`), () => act({ do: name, text: state.moment }));
  }
}
