// A seat's page.

import { action, buttons, details, fileUrl, line, once } from "./cards.js";
import { clock } from "./clock.js";
import { Composer } from "./composer.js";
import { $, fill, h, mark, redraw } from "./dom.js";
import { Drafts } from "./drafts.js";
import { closeForm, Form } from "./forms.js";
import { People } from "./people.js";
import { ask, closeQuestion, isQuestion } from "./question.js";
import { ALL, Rooms } from "./rooms.js";
import { listen, refused, send } from "./server.js";
import { Unsent } from "./unsent.js";
import { refreshPicture, showPicture } from "./zoom.js";

const TITLE = document.title;
let state, drafts;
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
}, on);
const unsent = new Unsent(resume);

const speakingIn = () => (rooms.current === ALL ? state.home : rooms.current);

function aim() {
  composer.aim(drafts, speakingIn());
  unsent.show(drafts, composer.key);
}

/** Send an order, and put any question that it raises. Resolves to null if the person thinks better of it. */
async function exchange(order, files) {
  const answer = await send({ room: speakingIn(), ...order }, files);
  // A form comes with a reply that offers to open it, for platforms that cannot.
  const replies = answer.form ? answer.replies.slice(0, -1) : answer.replies;
  if (answer.form || !replies.some(isQuestion)) return { ...answer, replies };
  // Of several commands in one message, some may be done already.
  const done = replies.filter((reply) => !isQuestion(reply));
  const chosen = await ask(replies.filter(isQuestion));
  const rest = chosen && (await exchange({ do: "press", text: chosen.press }));
  if (!rest && done.length) rooms.answer(replies);
  return rest && { ...rest, replies: [...done, ...rest.replies] };
}

/** `taken` is called once the game has what the form leads to, which may be by way of further forms. */
function openForm(form, taken, earlier) {
  const submit = async (order, files) => {
    const answer = await exchange(order, files);
    if (!answer) return null;
    const nothingTaken = refusedOutright(answer);
    const finish = (forget, draft) => {
      const both = () => [forget, taken].forEach((call) => call());
      // What was taken in part must not be sent again, and the answer names the rest.
      if (refused(answer) && !answer.form && !nothingTaken) both();
      show(answer, both, draft);
    };
    return { refusals: nothingTaken && answer.replies, press: on.press, show: finish };
  };
  new Form(form, state, drafts, submit, earlier);
}

const refusedOutright = ({ form, replies }) => !form && replies.length > 0 && replies.every(({ kind }) => kind === "refusal");

function show(answer, taken, draft) {
  const { form, replies } = answer;
  if (form) openForm(form, taken, draft);
  else if (!refused(answer)) taken();
  if (!replies.length) return;
  rooms.answer(replies);
  const [{ kind, card }] = replies;
  const onlyAPicture = replies.length === 1 && card.files.length === 1 && !card.buttons.length && !card.lines.length;
  if (kind === "board" && onlyAPicture && card.files[0].image) showPicture(fileUrl(card.files[0]), card.files[0].alt);
}

async function act(order, files = [], taken = () => {}) {
  const answer = await exchange(order, files);
  if (!answer) return;
  rooms.toEnd();
  const slip = answer.replies.find(({ kind }) => kind === "only-chat");
  if (slip) slip.card.buttons.push({ label: "Give it as a command", style: "primary", typed: order.text });
  // A bare verb that opens its form has no words to lose.
  const bare = answer.form && !Object.keys(answer.form.about).length && !files.length;
  if (bare) taken();
  show(answer, bare ? () => {} : taken);
}

/** Go back to a draft. Resolves to the reason, if its room or its form is closed now. */
async function resume({ room, verb, about }) {
  if (room) {
    if (!state.rooms.includes(room)) return "You are no longer in that room.";
    rooms.open(room);
    return composer.focus();
  }
  const answer = await send({ do: "open", text: verb, values: about, room: speakingIn() });
  if (answer.form) return openForm(answer.form, () => {});
  return answer.replies.flatMap(({ card }) => card.lines.flat().map(({ text }) => text)).join("");
}

function drawStatus() {
  const { status, awaited, lead, stage, rehearsal, seated } = state;
  const inviting = lead && stage === "lobby" && !rehearsal;
  const row = buttons(status.buttons, on) || h("div.buttons");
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
  if (before?.me.id !== me.id) {
    [closeQuestion, closeForm].forEach((close) => close());
    drafts = new Drafts(me);
  }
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
