// The board's pane: its picture, the way back through earlier ones, and the taps that give orders on it.

import { closesOnBack, opened } from "./back.js";
import { action, drawCard } from "./cards.js";
import { $, fill, h } from "./dom.js";
import { followDrags } from "./dragging.js";
import { move, on, rooms } from "./orders.js";
import { addPane } from "./panes.js";
import { seat, watch } from "./seat.js";
import { drawChips, drawSpots } from "./spots.js";
import { Picking } from "./taps.js";
import { Viewport } from "./viewport.js";

/** As many as the server keeps for a seat. */
const MOST_KEPT = 40;
const [pane, stage, sheet] = [$("#board"), $("#board .stage"), $("#sheet")];
const viewport = new Viewport(stage, sheet);

/** @type {(Wire.Board & {headline: string})[]} Each board that this page has been sent, the latest last. */
let boards = [];
/** @type {(typeof boards)[0] | null} The earlier one that the person has gone back to. */
let earlier = null;
/** @type {{url?: string, layout?: Wire.Layout, failed?: boolean}} What is on the screen. */
let drawn = {};
/** @type {Wire.Layout | undefined} The one before it, to show what has moved. */
let previous;
/** @type {Wire.Card | null} Why the last tap was refused. */
let refusal = null;
/** Why nothing came of a tap on a spot that offers no order. */
let whyNot = "";
let picking = new Picking([]);
let [loading, sending, byKeyboard] = [false, false, false];

const wanted = () => earlier ?? boards.at(-1);
const isLive = () => !earlier && !drawn.failed && drawn.url === wanted()?.url;

/** One at a time, so that a quick opponent's boards never pile up. A picture and its spots change together. */
async function load() {
  const board = wanted();
  if (loading || !board || board.url === drawn.url) return draw();
  loading = true;
  draw();
  const image = h("img", { src: board.url, alt: board.alt, draggable: false });
  try {
    const [layout] = await Promise.all([board.spots && fetch(board.spots).then((reply) => reply.json()), image.decode()]);
    $("img", sheet).replaceWith(image);
    const [width, height] = [image.naturalWidth, image.naturalHeight];
    const frame = layout?.frame ?? [0, 0, width, height];
    previous = boards[boards.indexOf(board) - 1]?.url === drawn.url ? drawn.layout : undefined;
    drawn = { url: board.url, layout: { spots: {}, ...layout, width, height } };
    pane.style.setProperty("--shape", `${frame[2] / frame[3]}`);
    viewport.show(width, height, frame);
  } catch {
    drawn = { ...drawn, url: board.url, failed: true };
  }
  loading = false;
  return load();
}

function retry() {
  drawn = { layout: drawn.layout };
  return load();
}

function words() {
  if (drawn.failed) return ["The board could not be fetched. ", action("button.link", "Try again", retry)];
  if (earlier) return [`Earlier: ${earlier.headline}. `, action("button.link", "Back to now", () => go(Infinity))];
  if (refusal) return drawCard({ ...refusal, buttons: [] }, on);
  const touch = seat.state.board?.touch;
  if (whyNot) return whyNot;
  if (!picking.begun) return touch && !touch.main && touch.hint;
  const fights = picking.next.filter(({ spot, tap }) => tap.mark && tap.about && drawn.layout?.spots[spot]);
  const odds = fights.map(({ spot, tap }) => h("li", {}, h("strong", {}, `${spot} `), tap.about));
  return [picking.says, odds.length > 0 && h("ul.odds", {}, odds)];
}

function draw() {
  const { layout } = drawn;
  const offered = isLive() ? picking : new Picking([]);
  const [place, first] = [boards.indexOf(wanted()), seat.state.board?.touch?.first ?? []];
  const within = pane.contains(document.activeElement) && !document.activeElement.closest(".tools");
  pane.setAttribute("aria-busy", `${loading || sending}`);
  viewport.held = picking.begun;
  fill($("#says"), words());
  // The goal is gone after the first move, so above the board it would shift the board under the finger.
  const goal = !picking.begun && seat.state.board?.touch?.goal;
  fill($(".goal", pane), goal ? [h("strong", {}, "Your goal: "), goal] : []);
  if (layout) {
    drawSpots(layout, previous, offered, first, choose);
    drawChips(layout, offered, first, choose);
  }
  $("#cancel").hidden = !picking.begun || Boolean(picking.command);
  $("#step-back").disabled = place < 1;
  $("#step-on").disabled = !earlier;
  const boxes = offered.next.flatMap(({ spot }) => (layout?.spots[spot] ? [layout.spots[spot].box] : []));
  if (boxes.length && !sending && !picking.seen) viewport.reveal(boxes);
  picking.seen ||= isLive();
  // The keyboard keeps its place on the board, and a finger leaves no ring on it.
  if (within && (!pane.contains(document.activeElement) || (byKeyboard && document.activeElement === stage))) {
    const next = byKeyboard && !sending && ($(".spot.next", pane) ?? $(".chip", pane));
    (next || stage).focus({ preventScroll: !next });
  }
}

function change(step) {
  [refusal, whyNot] = [null, ""];
  step();
  opened();
  draw();
}

/** @param {import("./taps.js").Choice} choice */
async function choose(choice) {
  if (sending) return;
  if (byKeyboard) stage.focus({ preventScroll: true });
  change(() => picking.choose(choice));
  if (!picking.command) return;
  const { touch } = seat.state.board;
  const keepTheResult = rooms.awaitNews();
  sending = true;
  draw();
  refusal = (await move((choice.tap.form ? touch.form : touch.press) + picking.command))?.card;
  // The computer answers at once, and its move would bury what came of a fight.
  if (choice.tap.danger) keepTheResult();
  sending = false;
  picking.clear();
  draw();
}

/** Words for a tap on a spot that offers no order, or none if there is no spot there. */
function excuse(pointer) {
  const [touch, [x, y]] = [seat.state.board?.touch, viewport.pointAt(pointer)];
  if (!touch?.main || !isLive() || !seat.state.awaited) return "";
  const isUnder = ([, { box: [left, top, width, height] }]) => x >= left && x <= left + width && y >= top && y <= top + height;
  const names = Object.entries(drawn.layout.spots).filter(isUnder).map(([name]) => name);
  const otherwise = picking.next.some(({ spot }) => drawn.layout.spots[spot]) ? "Tap something that is ringed." : "Use the buttons.";
  return names.map((name) => touch.why_not[name]).find(Boolean) ?? (names.length ? `You can give no order there now. ${otherwise}` : "");
}

/** The second tap of a piece that can go anywhere. The painter says what a player would type for that point. */
async function chooseThePoint(pointer) {
  const [{ anywhere }, [x, y]] = [picking, viewport.pointAt(pointer)];
  const asked = await fetch(`${wanted().spots}?x=${Math.round(x)}&y=${Math.round(y)}`).catch(() => null);
  const spot = asked?.ok && (await asked.json()).place;
  if (spot && picking.anywhere === anywhere) await choose({ tap: anywhere, spot, depth: picking.path.length });
  else change(() => picking.clear());
}

function go(steps) {
  const place = Math.max(boards.indexOf(wanted()) + steps, 0);
  earlier = place < boards.length - 1 ? boards[place] : null;
  picking.clear();
  opened();
  return load();
}

watch(({ board, status, me }, before) => {
  if (me.id !== before?.me.id) {
    [boards, earlier, drawn] = [[], null, {}];
    $("img", sheet).replaceWith(h("img", { alt: "" }));
  }
  const headline = status.title.map(({ text }) => text).join("");
  if (board && board.url !== boards.at(-1)?.url) boards = [...boards, { ...board, touch: null, headline }].slice(-MOST_KEPT);
  if (!boards.includes(earlier)) earlier = null;
  const taps = board?.touch?.taps ?? [];
  if (JSON.stringify(taps) !== JSON.stringify(picking.taps)) [picking, refusal, whyNot] = [new Picking(taps), null, ""];
  if (!pane.hidden) load();
});

addPane({ name: "board", label: "Board", element: pane, offered: ({ board }) => Boolean(board), first: ({ board }) => Boolean(board?.touch?.main), draw: load });
closesOnBack({ isOpen: () => Boolean(earlier) || (picking.begun && !sending), close: () => go(Infinity) });
followDrags(stage, { picking: () => picking, choose, chooseThePoint });

stage.onclick = (event) => {
  if (sending || event.target.closest(".spot, .outline") || !event.target.isConnected) return;
  if (picking.anywhere) chooseThePoint(event);
  else if (picking.begun) change(() => picking.clear());
  else change(() => (whyNot = excuse(event)));
};
pane.addEventListener("pointerdown", () => (byKeyboard = false), true);
pane.addEventListener("keydown", () => (byKeyboard = true));
addEventListener("keydown", ({ key }) => key === "Escape" && !sending && !$("dialog[open]") && go(Infinity));
$("#cancel").onclick = () => change(() => picking.clear());
$("#step-back").onclick = () => go(-1);
$("#step-on").onclick = () => go(1);
$("#zoom-in").onclick = () => viewport.step(1);
$("#zoom-out").onclick = () => viewport.step(-1);
