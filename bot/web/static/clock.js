// Countdowns, in the server's time whatever this machine's clock says.

import { h } from "./dom.js";

const URGENT = 30;
let ahead = 0;

export function setTime(now) {
  ahead = now - Date.now() / 1000;
}

export const serverTime = () => Date.now() / 1000 + ahead;

function spoken(seconds) {
  const two = (number) => String(number).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 48) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours ? `${hours}:${two(minutes)}:${two(seconds % 60)}` : `${minutes}:${two(seconds % 60)}`;
}

function tick(element) {
  const { ends_at: end, seconds_left: stopped } = element.countdown;
  const left = end ? Math.max(0, Math.ceil(end - serverTime())) : stopped;
  const state = !left ? "up" : !end ? "paused" : left <= URGENT ? "urgent" : "running";
  if (element.textContent !== spoken(left)) element.textContent = spoken(left);
  if (element.dataset.state !== state) element.dataset.state = state;
}

export function clock(countdown) {
  if (!countdown) return null;
  const element = h("span.clock", { role: "timer", "aria-live": "off", countdown });
  tick(element);
  return element;
}

setInterval(() => document.querySelectorAll(".clock").forEach(tick), 200);
