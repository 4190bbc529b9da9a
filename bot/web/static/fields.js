// One field of an open form: what the game had in it, and what its user has made of that.

import { control } from "./controls.js";
import { h } from "./dom.js";

const tidied = (texts) => texts.map((text) => text.trim()).filter(Boolean);
const same = (one, other) => JSON.stringify(tidied(one)) === JSON.stringify(tidied(other));

export function labelled(spec, { element, group }) {
  const lines = spec.many && element.tagName === "TEXTAREA" && !/a line/i.test(spec.help) && "One a line.";
  const help = [spec.help, lines].filter(Boolean).join(" ");
  const label = [spec.label, spec.required && h("small", {}, "required")];
  return h(group ? "fieldset.field" : "label.field", {}, h(group ? "legend" : "span", {}, label), help && h("em", {}, help), element);
}

export class Field {
  #control;
  #given;
  #opened;
  /** While the person has yet to choose between the game's newer value and their draft: that draft, and the choice. */
  #clash = null;

  /** `given` is what the game has in this field, if anything. */
  constructor(spec, given, people) {
    const usual = spec.choices.some(({ value }) => value === spec.default) ? [spec.default] : [];
    this.spec = spec;
    this.#given = given;
    this.#control = control(spec, given ?? usual, people);
    this.#opened = this.#control.get();
    this.element = labelled(spec, this.#control);
  }

  get empty() {
    return !this.#clash && !tidied(this.#control.get()).length;
  }

  get undecided() {
    return this.#clash?.element;
  }

  /** An untouched field goes back exactly as it came, so that the game does not take it for a change. */
  get value() {
    return (!this.change && this.#given) || this.#control.get();
  }

  /** What a draft keeps of it: nothing, unless its user changed it. */
  get change() {
    if (this.#clash) return this.#clash.change;
    const mine = this.#control.get();
    if (same(mine, this.#opened)) return null;
    return { was: this.#opened, mine, words: this.#words(mine), typed: !this.#control.offers };
  }

  set(texts) {
    this.#clash?.element.replaceWith(this.element);
    this.#clash = null;
    this.#control.set(texts);
  }

  reset() {
    this.set(this.#opened);
  }

  /** Put back a draft's change. Returns the picks that it left out, because they are no longer offered. */
  restore(change) {
    const { offers = () => true } = this.#control;
    const gone = tidied(change.mine).filter((text) => !offers(text));
    const mine = change.mine.filter((text) => !gone.includes(text));
    if (gone.length && !mine.length) return gone;
    if (same(change.was, this.#opened) || same(mine, this.#opened)) this.set(mine);
    else this.#askWhich({ ...change, mine });
    return gone;
  }

  #words(texts) {
    const { label } = this.#control;
    return label ? tidied(texts).map(label).join(", ") : texts.join("\n");
  }

  #askWhich(change) {
    const choice = (label, texts) => {
      const onclick = () => {
        this.set(texts);
        this.element.dispatchEvent(new Event("input", { bubbles: true }));
        this.element.querySelector("input, textarea, select").focus();
      };
      return h("button", { type: "button", onclick }, label);
    };
    const version = (name, texts) => [h("dt", {}, name), h("dd", {}, this.#words(texts) || h("i", {}, "Empty"))];
    const joinable = this.#control.element.tagName === "TEXTAREA";
    const element = h(
      "fieldset.field",
      {},
      h("legend", {}, this.spec.label),
      h(
        "div.card.clash",
        { "data-tone": "warning" },
        h("p", {}, "Someone changed this after you began your draft. Which should it be?"),
        h("dl", {}, version("Theirs, saved now", this.#opened), version("Mine", change.mine)),
        h(
          "div.buttons",
          {},
          choice("Keep mine", change.mine),
          choice("Keep theirs", this.#opened),
          joinable && choice("Combine them", tidied([...this.#opened, ...change.mine])),
        ),
      ),
    );
    this.element.replaceWith(element);
    this.#clash = { change, element };
  }
}
