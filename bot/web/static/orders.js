// Giving an order, and all that may follow from it: a question, a form, an answer.

import { fileUrl } from "./cards.js";
import { h } from "./dom.js";
import { closeForm, Form } from "./forms.js";
import { showPane, TALK } from "./panes.js";
import { ask, closeQuestion, isQuestion } from "./question.js";
import { ALL, Rooms } from "./rooms.js";
import { seat, watch } from "./seat.js";
import { caughtUp, refused, send } from "./server.js";
import { showPicture } from "./zoom.js";

/** What the parts of a card do. */
export const on = {
  /** @param {Wire.Button} button */
  press: ({ press, typed }) => {
    if (!typed) return act({ do: "press", text: press });
    rooms.dismiss("only-chat");
    return act({ do: "type", text: typed });
  },
  room: (room) => {
    showPane(TALK);
    rooms.open(room);
  },
  picture: showPicture,
};

export const rooms = new Rooms(on);
export const speakingIn = () => (rooms.current === ALL ? seat.state.home : rooms.current);

/** @type {((answer: Wire.Answer) => boolean)[]} */
const takers = [];

/** @param {(typeof takers)[0]} taker Sees each answer before it is listed, and returns true if it has shown it. */
export function takeAnswers(taker) {
  takers.push(taker);
}

/** One note over the page, or over the form that is open, says how far a slow answer has come. */
function showProgress({ card }, note = h("p.progress", { role: "status" })) {
  if (!note.isConnected) (document.querySelector("dialog[open]") ?? document.body).append(note);
  note.textContent = card.lines.flat().map(({ text }) => text).join("");
  return note;
}

/**
 * Send an order, and put any question that it raises. Resolves to null if the person thinks better of it.
 * @param {Wire.Order} order
 * @param {File[]} [files]
 * @returns {Promise<Wire.Answer | null>}
 */
export async function exchange(order, files) {
  let meanwhile;
  const answer = await send({ room: speakingIn(), ...order }, files, (reply) => (meanwhile = showProgress(reply, meanwhile)));
  meanwhile?.remove();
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

const refusedOutright = ({ form, replies }) => !form && replies.length > 0 && replies.every(({ kind }) => kind === "refusal");

/** `taken` is called once the game has what the form leads to, which may be by way of further forms. */
export function openForm(form, taken = () => {}, earlier = undefined) {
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
  new Form(form, seat.state, seat.drafts, submit, earlier);
}

/** @param {Wire.Answer} answer */
function show(answer, taken, draft = undefined) {
  const { form, replies } = answer;
  if (form) openForm(form, taken, draft);
  else if (!refused(answer)) taken();
  if (!replies.length || takers.some((taker) => taker(answer))) return;
  // What was asked for must be seen. A receipt does not take anyone away from what they are doing.
  if (answer.asked || refused(answer)) showPane(TALK);
  rooms.answer(replies, Boolean(answer.asked || refused(answer)));
  const [{ kind, card }] = replies;
  const onlyAPicture = replies.length === 1 && card.files.length === 1 && !card.buttons.length && !card.lines.length;
  if (kind === "board" && onlyAPicture && card.files[0].image) showPicture(fileUrl(card.files[0]), card.files[0].alt);
}

/**
 * @param {Wire.Order} order
 * @param {File[]} files
 */
export async function act(order, files = [], taken = () => {}) {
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

/**
 * A move on the board, or by a button above it. In a game that is played on the board, that shows what came of it, so
 * its receipt is not listed.
 * Resolves, once the page has caught up, to the refusal if there is one.
 */
export async function move(press) {
  const answer = await exchange({ do: "press", text: press });
  if (answer?.form) openForm(answer.form);
  else if (answer?.replies.length && !refused(answer) && !seat.state.board?.touch?.main) rooms.answer(answer.replies, false);
  rooms.toEnd();
  await caughtUp();
  return answer && refused(answer);
}

watch((state, before) => {
  if (before?.me.id !== state.me.id) [closeQuestion, closeForm].forEach((close) => close());
});
