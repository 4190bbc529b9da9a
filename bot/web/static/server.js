// The seat's line to White Cell: updates come down a socket that mends itself, and orders go up by POST.

import { setTime } from "./clock.js";

const SEAT = location.pathname;
const SHUT_OUT = 4403;
const SILENCE = 40_000;
const LONGEST_WAIT = 5_000;
const TRIES = 3;
const PROGRESS_EVERY = 700;
const ATTACHMENT_MB = 10;

/** Those who wait for the server to say that the page is up to date. */
const waiting = [];
/** @type {(words: string) => boolean} Says something on the socket, if that is open. */
let tell = () => false;
const askForNews = () => tell("?");
export const askForEarlier = (room, count) => tell(`earlier ${count} ${room}`);
/** The latest order, until it has been answered. */
let sending;

/** @returns {Promise<void>} Once the page has had all that happened before now, or has no line to hear it on. */
export function caughtUp() {
  return new Promise((resolve) => (askForNews() ? waiting.push(resolve) : resolve()));
}

const stopWaiting = () => waiting.splice(0).forEach((resolve) => resolve());

/**
 * Calls `onFrame` with each update. Returns a function that starts the line again.
 * @param {(frame: Wire.Frame) => void} onFrame
 * @param {() => number | undefined} since The time from which on a new line must bring every message.
 */
export function listen(onFrame, onConnected, since = () => undefined) {
  let socket, timer;
  let failures = 0;

  function later(action, wait) {
    clearTimeout(timer);
    timer = setTimeout(action, wait);
  }

  function drop() {
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    stopWaiting();
  }

  async function lost(event) {
    drop();
    if (event?.code === SHUT_OUT) {
      // One's own new link ends the socket too. Its answer brings a new cookie, and must not be lost to a reload.
      await sending;
      const page = await fetch(SEAT, { method: "HEAD" }).catch(() => null);
      if (!page?.ok) return location.reload();
    }
    if (failures) onConnected(false);
    later(connect, Math.min(250 * 2 ** failures++, LONGEST_WAIT));
    // A socket is not told why it was turned away.
    const asked = await fetch(SEAT, { method: "HEAD" }).catch(() => null);
    if (asked?.status === 403) location.reload();
  }

  function connect() {
    drop();
    socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${SEAT}/live?since=${since() ?? ""}`);
    socket.onclose = lost;
    socket.onmessage = (event) => {
      const frame = JSON.parse(event.data);
      failures = 0;
      later(lost, SILENCE);
      setTime(frame.now);
      onConnected(true);
      onFrame(frame);
      if (frame.answer) stopWaiting();
    };
    later(lost, SILENCE);
  }

  tell = (words) => {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(words);
    return true;
  };
  addEventListener("online", connect);
  // A phone that has slept may hold a dead socket, so it asks for a sign of life.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (askForNews()) later(lost, LONGEST_WAIT);
    else connect();
  });
  connect();
  return connect;
}

function refusal(text) {
  const card = { title: [], lines: [[{ span: "words", text }]], fields: [], footer: [], files: [], buttons: [] };
  return { replies: [{ kind: "refusal", card: { ...card, tone: "warning" } }], form: null };
}

const randomHex = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16)).join("");

/** An order that got no answer, with its id: sent again by hand, it is still carried out only once. */
let unanswered = {};

/** Until the request is answered, ask now and then how far it has come. */
async function follow(request, event, onProgress) {
  let answered = false;
  request.then(() => (answered = true));
  while (!answered) {
    await Promise.race([request, new Promise((resolve) => setTimeout(resolve, PROGRESS_EVERY))]);
    const reply = !answered && (await fetch(`${SEAT}/progress?event=${event}`).then((response) => response.json()).catch(() => null));
    if (reply && !answered) onProgress(reply);
  }
}

/**
 * @param {Wire.Order} order
 * @param {File[]} files
 * @param {(reply: Wire.Reply) => void} [onProgress] Told how far a slow answer has come.
 * @returns {Promise<Wire.Answer>}
 */
export async function send(order, files = [], onProgress = undefined) {
  const large = files.find((file) => file.size > ATTACHMENT_MB * 2 ** 20);
  if (large) return refusal(`"${large.name}" is too large. The limit is ${ATTACHMENT_MB} MB an attachment.`);
  const same = JSON.stringify(order);
  const event = unanswered.same === same ? unanswered.event : randomHex();
  const body = new FormData();
  body.append("order", JSON.stringify({ ...order, event, by_hand: true }));
  for (const file of files) body.append("file", file);
  unanswered = {};
  for (let attempt = 0; attempt < TRIES; attempt++) {
    await new Promise((resolve) => setTimeout(resolve, attempt * 600));
    try {
      const request = fetch(`${SEAT}/orders`, { method: "POST", body });
      sending = request.catch(() => null);
      if (onProgress) follow(sending, event, onProgress);
      const response = await request;
      if (response.ok) return await response.json();
      if (response.status < 500) return refusal(await response.text());
    } catch {
      // Out of reach: try again.
    }
  }
  unanswered = { same, event };
  return refusal("White Cell cannot be reached. Send it again in a moment: nothing that you wrote is lost.");
}

export async function complete(text) {
  try {
    return await (await fetch(`${SEAT}/complete?${new URLSearchParams({ text })}`)).json();
  } catch {
    return [];
  }
}

export const refused = (/** @type {Wire.Answer} */ answer) => answer.replies.find((reply) => reply.kind === "refusal");
