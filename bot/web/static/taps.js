// An order in the making: the taps so far, and those that can come next. It knows no rule set and draws nothing.

/**
 * @typedef {object} Choice
 * @property {Wire.Tap} tap
 * @property {string} spot
 * @property {number} depth How many taps come before it.
 */

/** @returns {Choice[]} */
const choices = (/** @type {Wire.Tap[]} */ taps, depth) => taps.flatMap((tap) => tap.spots.map((spot) => ({ tap, spot, depth })));

export class Picking {
  /** @type {Choice[]} */
  path = [];
  /** Whether the next taps have been brought into view. After that, the view is the person's to move. */
  seen = false;

  /** @param {Wire.Tap[]} taps */
  constructor(taps) {
    this.taps = taps;
  }

  get begun() {
    return this.path.length > 0;
  }

  get #following() {
    return this.begun ? (this.path.at(-1).tap.then ?? []) : this.taps;
  }

  get next() {
    return choices(this.#following, this.path.length);
  }

  /** The tap, if there is one, that takes any point of the board. */
  get anywhere() {
    return this.#following.find((tap) => tap.anywhere);
  }

  /** The first taps of other orders, with which to start again. One that would act at once is left out. */
  get others() {
    return this.begun && !this.command ? choices(this.taps.filter(({ command }) => !command), 0) : [];
  }

  get says() {
    return this.path.findLast(({ tap }) => tap.says)?.tap.says ?? "";
  }

  /** Once the order is whole, what to send. */
  get command() {
    return this.path.at(-1)?.tap.command?.replace(/\{(\d)\}/g, (_, depth) => this.path[depth].spot);
  }

  /** @param {Choice} choice One that is chosen already is taken back. */
  choose(choice) {
    const again = this.path[choice.depth]?.spot === choice.spot;
    this.path = [...this.path.slice(0, choice.depth), ...(again ? [] : [choice])];
    this.seen = again;
  }

  clear() {
    this.path = [];
  }
}
