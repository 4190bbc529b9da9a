// A picture that pans and zooms: wheel, pinch, drag or the keyboard. Panning is the stage's own scrolling.

const STEP = 1.4;
const LARGEST = 2;

/** @typedef {[left: number, top: number, width: number, height: number]} Box In the picture's own pixels. */

export class Viewport {
  #stage;
  #sheet;
  #size = [1, 1];
  /** @type {Box} */
  #frame = [0, 0, 1, 1];
  #scale = 1;
  /** The person has chosen the view, so it is no longer fitted for them. */
  #moved = false;
  /** While true, the view stays still although the stage changes its height. */
  held = false;

  /**
   * @param {HTMLElement} stage
   * @param {HTMLElement} sheet Inside the stage. It is given the picture's size on the screen.
   */
  constructor(stage, sheet) {
    [this.#stage, this.#sheet] = [stage, sheet];
    let width = 0;
    new ResizeObserver(() => {
      if (!this.#moved && !(this.held && width === stage.clientWidth)) this.fit();
      width = stage.clientWidth;
    }).observe(stage);
    const wheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      this.zoom(STEP ** -Math.max(-1, Math.min(event.deltaY / (event.ctrlKey ? 30 : 150), 1)), event);
    };
    stage.addEventListener("wheel", wheel, { passive: false });
    stage.addEventListener("keydown", (event) => {
      const press = { "+": () => this.step(1), "=": () => this.step(1), "-": () => this.step(-1), 0: () => this.fit() };
      if (!event.ctrlKey && !event.metaKey) press[event.key]?.();
    });
    this.#followFingers();
    this.#followTheMouse();
  }

  /** @param {Box} frame The part to show at first. A view that the person chose is kept, unless that part moves. */
  show(width, height, frame = [0, 0, width, height]) {
    const elsewhere = frame[0] !== this.#frame[0] || frame[1] !== this.#frame[1];
    [this.#size, this.#frame] = [[width, height], frame];
    if (elsewhere || !this.#moved) this.fit();
    else this.#resize(this.#scale);
  }

  fit() {
    this.#moved = false;
    this.#resize(this.#scaleFor(this.#frame));
    this.#centre(this.#frame);
  }

  /** In, for 1, or out, for -1. */
  step(direction) {
    this.zoom(STEP ** direction);
  }

  /** Keeps the point under the pointer, or else the middle, where it is. */
  zoom(factor, pointer = this.#middle()) {
    const [x, y] = this.pointAt(pointer);
    this.#moved = true;
    this.#resize(Math.min(this.#scale * factor, LARGEST));
    const { left, top } = this.#sheet.getBoundingClientRect();
    this.#stage.scrollBy(left + x * this.#scale - pointer.clientX, top + y * this.#scale - pointer.clientY);
  }

  /** The picture's own pixel under a pointer. */
  pointAt({ clientX, clientY }) {
    const { left, top } = this.#sheet.getBoundingClientRect();
    return [(clientX - left) / this.#scale, (clientY - top) / this.#scale];
  }

  /** @param {Box[]} boxes If none of them is in view, go to the nearest. */
  reveal(boxes) {
    const [[x, y], { clientWidth, clientHeight }] = [this.pointAt(this.#middle()), this.#stage];
    const away = ([left, top, width, height]) =>
      Math.max(Math.abs(left + width / 2 - x) / clientWidth, Math.abs(top + height / 2 - y) / clientHeight) * this.#scale;
    const [nearest] = [...boxes].sort((one, other) => away(one) - away(other));
    if (nearest && away(nearest) > 0.5) this.#centre(nearest);
  }

  #middle() {
    const { left, top, width, height } = this.#stage.getBoundingClientRect();
    return { clientX: left + width / 2, clientY: top + height / 2 };
  }

  #scaleFor([, , width, height]) {
    return Math.min(this.#stage.clientWidth / width, this.#stage.clientHeight / height) || 1;
  }

  #resize(scale) {
    const [width, height] = this.#size;
    this.#scale = Math.max(scale, this.#scaleFor([0, 0, width, height]));
    Object.assign(this.#sheet.style, { width: `${width * this.#scale}px`, height: `${height * this.#scale}px` });
  }

  #centre([left, top, width, height]) {
    const { clientWidth, clientHeight } = this.#stage;
    this.#stage.scrollTo((left + width / 2) * this.#scale - clientWidth / 2, (top + height / 2) * this.#scale - clientHeight / 2);
  }

  #followFingers() {
    let apart = 0;
    const follow = (/** @type {TouchEvent} */ event) => {
      const [one, other] = event.touches;
      this.#moved ||= event.type === "touchmove";
      if (!other) return void (apart = 0);
      if (event.cancelable) event.preventDefault();
      const now = Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
      if (apart) this.zoom(now / apart, { clientX: (one.clientX + other.clientX) / 2, clientY: (one.clientY + other.clientY) / 2 });
      apart = now;
    };
    for (const type of ["touchstart", "touchmove", "touchend"]) this.#stage.addEventListener(type, follow, { passive: false });
  }

  #followTheMouse() {
    const stage = this.#stage;
    let last;
    let dragged = 0;
    stage.addEventListener("pointerdown", (event) => {
      [last, dragged] = [event.pointerType === "mouse" && !event.defaultPrevented ? event : null, 0];
    });
    addEventListener("pointermove", (event) => {
      if (!last || !event.buttons) return void (last = null);
      const [right, down] = [event.clientX - last.clientX, event.clientY - last.clientY];
      dragged += Math.hypot(right, down);
      last = event;
      if (dragged <= SLIP) return;
      this.#moved = true;
      stage.scrollBy(-right, -down);
    });
    // The end of a drag is no tap. A click from the keyboard has no `detail`.
    stage.addEventListener("click", (event) => event.detail && dragged > SLIP && event.stopPropagation(), true);
  }
}

/** Pixels that a pointer may move and still be tapping. */
export const SLIP = 6;
