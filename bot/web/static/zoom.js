// A picture at full size: wheel, pinch, drag, double-click, or the keyboard.

import { $ } from "./dom.js";

const [dialog, stage, image] = [$("#zoom"), $("#stage"), $("#stage img")];
const [STEP, MOST, NUDGE] = [1.5, 8, 80];
const pointers = new Map();
let [scale, x, y] = [1, 0, 0];

function place() {
  const within = (offset, size, room) => Math.max(-Math.max(size - room, 0) / 2, Math.min(offset, Math.max(size - room, 0) / 2));
  x = within(x, image.offsetWidth * scale, stage.clientWidth);
  y = within(y, image.offsetHeight * scale, stage.clientHeight);
  image.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
}

/** Zoom, keeping the point under the pointer where it is. */
function zoom(factor, { clientX = innerWidth / 2, clientY = innerHeight / 2 } = {}) {
  const next = Math.max(1, Math.min(scale * factor, MOST));
  const [fromX, fromY] = [clientX - innerWidth / 2, clientY - innerHeight / 2];
  [x, y] = [fromX - ((fromX - x) * next) / scale, fromY - ((fromY - y) * next) / scale];
  scale = next;
  place();
}

function pan(right, down) {
  [x, y] = [x + right, y + down];
  place();
}

const moves = { in: () => zoom(STEP), out: () => zoom(1 / STEP), fit: () => zoom(0) };
const keys = {
  "+": moves.in,
  "=": moves.in,
  "-": moves.out,
  0: moves.fit,
  ArrowLeft: () => pan(NUDGE, 0),
  ArrowRight: () => pan(-NUDGE, 0),
  ArrowUp: () => pan(0, NUDGE),
  ArrowDown: () => pan(0, -NUDGE),
};

dialog.querySelectorAll("[data-zoom]").forEach((button) => (button.onclick = moves[button.dataset.zoom]));
dialog.onkeydown = (event) => event.ctrlKey || event.metaKey || void keys[event.key]?.();
stage.ondblclick = (event) => zoom(scale > 1 ? 0 : STEP ** 2, event);
stage.onwheel = (event) => {
  event.preventDefault();
  zoom(STEP ** -Math.max(-1, Math.min(event.deltaY / 150, 1)), event);
};
stage.onpointerdown = (event) => {
  stage.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, event);
};
stage.onpointerup = stage.onpointercancel = (event) => pointers.delete(event.pointerId);
stage.onpointermove = (event) => {
  const before = pointers.get(event.pointerId);
  if (!before) return;
  pointers.set(event.pointerId, event);
  const other = [...pointers.values()].find(({ pointerId }) => pointerId !== event.pointerId);
  if (!other) return pan(event.clientX - before.clientX, event.clientY - before.clientY);
  const apart = (pointer) => Math.hypot(pointer.clientX - other.clientX, pointer.clientY - other.clientY) || 1;
  zoom(apart(event) / apart(before), other);
};

export function showPicture(url, alt) {
  Object.assign(image, { src: url, alt });
  dialog.showModal();
  moves.fit();
}

/** If the picture at `old` is open, swap it for a newer one, keeping the zoom. */
export function refreshPicture(old, { url, alt }) {
  if (dialog.open && image.getAttribute("src") === old && url !== old) Object.assign(image, { src: url, alt });
}
