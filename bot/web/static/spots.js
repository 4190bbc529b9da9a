// What can be tapped now. A spot that the painter has drawn lies over the board, and any other is a chip under it.

import { $, fill, h, redraw } from "./dom.js";

/** @typedef {import("./taps.js").Choice} Choice */
/** @typedef {import("./taps.js").Picking} Picking */

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const middleOf = ([left, top, width, height]) => [left + width / 2, top + height / 2];

function drawing(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/** Whether this is the next tap of the first move that the game suggests. */
function isSuggested(/** @type {Choice} */ { spot, depth }, /** @type {Picking} */ { path }, first) {
  return depth === path.length && first[depth] === spot && path.every((chosen, place) => first[place] === chosen.spot);
}

/**
 * An arrow for each piece that stands somewhere else than on the board before.
 * @param {Wire.Layout} layout
 * @param {Wire.Layout} [previous]
 */
function moves({ spots }, previous) {
  return Object.entries(spots).flatMap(([name, { on, box }]) => {
    const was = previous?.spots[name];
    if (!on || !was?.on || was.on === on) return [];
    const [[x1, y1], [x2, y2]] = [middleOf(was.box), middleOf(box)];
    const short = Math.min(box[2] / 2 / Math.hypot(x2 - x1, y2 - y1), 0.5);
    return drawing("path", { class: "moved", d: `M${x1} ${y1}L${x2 - (x2 - x1) * short} ${y2 - (y2 - y1) * short}` });
  });
}

/**
 * @param {Wire.Layout} layout
 * @param {Wire.Layout | undefined} previous
 * @param {Picking} picking
 * @param {string[]} first
 * @param {(choice: Choice) => void} choose
 */
export function drawSpots(layout, previous, picking, first, choose) {
  const { spots, width, height } = layout;
  // Where two lie in one place, as a unit and its hex do, the later wins.
  const roles = { other: picking.others, chosen: picking.path, next: picking.next };
  const places = new Map();
  for (const [role, choices] of Object.entries(roles)) {
    for (const choice of choices) if (spots[choice.spot]) places.set(`${spots[choice.spot].box}`, { role, choice });
  }
  const [outlines, buttons] = [[], []];
  for (const { role, choice } of places.values()) {
    const [{ spot, tap, depth }, { box, outline }] = [choice, spots[choice.spot]];
    const looks = [role, depth ? "aim" : "piece", tap.danger && "danger", isSuggested(choice, picking, first) && "suggested"].filter(Boolean);
    const name = [spot, tap.label, tap.mark, tap.about].filter(Boolean).join(", ");
    const button = h(
      `button.spot.${looks.join(".")}`,
      { type: "button", title: name, "aria-label": name, "aria-pressed": role === "chosen" || null, choice, onclick: () => choose(choice) },
      role === "next" && tap.mark && h("span", {}, tap.mark),
    );
    const shares = [box[0] / width, box[1] / height, box[2] / width, box[3] / height].map((share) => `${share * 100}%`);
    [button.style.left, button.style.top, button.style.width, button.style.height] = shares;
    const shape = drawing("path", { class: `outline ${looks.join(" ")}`, d: outline });
    Object.assign(shape, { choice, onclick: () => choose(choice) });
    outlines.push(shape);
    buttons.push(button);
  }
  const area = ({ choice }) => spots[choice.spot].outline.length;
  $("#outlines").setAttribute("viewBox", `0 0 ${width} ${height}`);
  fill($("#outlines g"), outlines.sort((one, other) => area(other) - area(one)), moves(layout, previous));
  const shown = buttons.map((button) => [button.className, button.title, button.style.cssText, button.choice.tap.command]);
  // A button that has not changed is left alone, since a finger or the keyboard may be on it.
  const kept = [...$("#spots").children];
  redraw($("#spots"), shown, () => buttons);
  kept.forEach((old, place) => old.isConnected && Object.assign(old, { choice: buttons[place].choice, onclick: buttons[place].onclick }));
}

/**
 * @param {Wire.Layout} layout
 * @param {Picking} picking
 * @param {string[]} first
 * @param {(choice: Choice) => void} choose
 */
export function drawChips({ spots }, picking, first, choose) {
  const choices = picking.next.filter(({ spot }) => !spots[spot]);
  const chip = (/** @type {Choice} */ choice) => {
    const { spot, tap } = choice;
    const looks = ["button.chip", tap.danger && "danger", isSuggested(choice, picking, first) && "suggested"].filter(Boolean);
    return h(
      looks.join("."),
      { type: "button", onclick: () => choose(choice) },
      h("span", {}, tap.label || spot, tap.mark && [" ", h("small", {}, tap.mark)]),
      tap.about && [" ", h("small", {}, tap.about)],
    );
  };
  redraw($("#chips"), [choices, first], () => choices.map(chip));
}

// The arrow keys go to the nearest spot that lies that way.
$("#spots").onkeydown = (event) => {
  if (!DIRECTIONS[event.key]) return;
  event.preventDefault();
  const [right, down] = DIRECTIONS[event.key];
  const where = (/** @type {HTMLElement} */ spot) => middleOf([spot.offsetLeft, spot.offsetTop, spot.offsetWidth, spot.offsetHeight]);
  const [x, y] = where(event.target);
  const ways = [...$("#spots").children].map((spot) => {
    const [across, along] = [where(spot)[0] - x, where(spot)[1] - y];
    return { spot, ahead: across * right + along * down, aside: Math.abs(across * down - along * right) };
  });
  const [nearest] = ways.filter(({ ahead }) => ahead > 2).sort((one, other) => one.ahead + 2 * one.aside - other.ahead - 2 * other.aside);
  nearest?.spot.focus();
};
