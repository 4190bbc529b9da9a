// Reading back: asking the server for what came before the oldest message, a page at a time or all the way.

import { $ } from "./dom.js";
import { askForEarlier } from "./server.js";

const PAGE = 150;
const LEAP = 1000;

const [more, first] = [$("#earlier"), $("#first")];

export class Earlier {
  /** @type {Record<string, number>} Each room that has earlier messages, with the time before which they are. */
  #times = {};
  /** @type {string[]} The rooms that are in view. */
  #rooms = [];
  #asking = false;
  /** Earlier messages have come, and the reader has not gone back to the latest. */
  #readingBack = false;
  /** @type {number | undefined} While it is on its way to the first message: how many have come. */
  #fetched;
  /** Before this time the rooms in view have gaps, so nothing of them is shown. */
  horizon = -Infinity;

  constructor() {
    more.onclick = () => {
      this.ask();
      more.parentElement.focus({ preventScroll: true });
    };
    first.onclick = () => {
      this.#fetched ??= 0;
      this.ask();
      this.#draw();
    };
  }

  /** Of the rooms in view, the one that reaches least far back. */
  get #shortest() {
    return this.#rooms.filter((room) => Object.hasOwn(this.#times, room)).sort((a, b) => this.#times[b] - this.#times[a])[0];
  }

  ask() {
    if (!this.#asking && this.#shortest) this.#asking = askForEarlier(this.#shortest, this.#fetched === undefined ? PAGE : LEAP);
  }

  /** @param {string[]} rooms */
  showFor(rooms) {
    if (String(rooms) !== String(this.#rooms)) [this.#rooms, this.#fetched] = [rooms, undefined];
    this.#draw();
  }

  /** The reader is at the latest message again. */
  stop() {
    if (!this.#readingBack) return;
    [this.#readingBack, this.#fetched, first.hidden, more.hidden] = [false, undefined, true, !this.#shortest];
  }

  /**
   * Returns whether the first message, which was asked for, has now come.
   * @param {Wire.Frame} frame
   */
  take(frame) {
    this.#times = frame.earlier_than ?? this.#times;
    if (frame.older || frame.reset) this.#asking = false;
    if (frame.older) this.#readingBack = true;
    if (this.#fetched === undefined) return false;
    this.#fetched += frame.older?.length ?? 0;
    if (this.#shortest) this.ask();
    else this.#fetched = undefined;
    return !this.#shortest;
  }

  #draw() {
    const seeking = this.#fetched !== undefined;
    if (!seeking) this.horizon = this.#times[this.#shortest] ?? -Infinity;
    more.hidden = seeking || this.#readingBack || !this.#shortest;
    first.hidden = !this.#readingBack || !this.#shortest;
    first.textContent = seeking ? `Going back… ${this.#fetched.toLocaleString()} messages` : "First message ↑";
  }
}
