// The strip that offers back what was typed and not sent, and the list of all of it.

import { action, copyButton, time } from "./cards.js";
import { $, h, redraw } from "./dom.js";
import { watchDrafts } from "./drafts.js";
import { small } from "./panes.js";

const [strip, dialog] = [$("#unsent"), $("#drafts")];
const UNDO_FOR = 15_000;

/** On a small screen the message box is behind a tab, so the strip goes at the foot of the page. */
const place = () => (small.matches ? $("main").append(strip) : $("#composer").prepend(strip));
small.addEventListener("change", place);
place();

export class Unsent {
  #drafts;
  #inView;
  #resume;
  #discarded = null;
  #forgetting;
  /** The draft that could not be opened, and why. */
  #stuck = null;

  /** `resume(draft)` opens it where it was typed. If it cannot, it resolves to the reason. */
  constructor(resume) {
    this.#resume = resume;
    watchDrafts(() => this.#drafts && this.#draw());
  }

  /** `inView` is the key of the draft that is on screen already. */
  show(drafts, inView) {
    if (drafts === this.#drafts && inView === this.#inView) return;
    if (drafts !== this.#drafts) this.#discarded = null;
    [this.#drafts, this.#inView] = [drafts, inView];
    this.#draw();
  }

  #draw() {
    const waiting = this.#drafts.all().filter(({ key, texts }) => texts.length && key !== this.#inView);
    const [latest, discarded] = [waiting[0], this.#discarded];
    strip.hidden = !latest && !discarded;
    redraw(strip, [waiting, discarded], () => (discarded ? this.#undo() : latest && this.#offer(latest, waiting.length)));
    redraw($(".body", dialog), [waiting, discarded, this.#stuck], () => [
      discarded && h("div.note.undo", {}, this.#undo()),
      waiting.map((draft) => this.#inFull(draft)),
    ]);
    if (!latest) dialog.close();
  }

  #offer(draft, count) {
    const words = draft.texts.map(([, text]) => text).join(" · ");
    const all = h("button.link", { type: "button", onclick: () => this.#list(null) }, count > 1 ? `See all ${count}` : "See it");
    return [
      h("div", {}, h("p", {}, h("strong", {}, "Not sent: "), draft.title), h("p.words", {}, h("span", {}, words), all)),
      this.#buttons(draft),
    ];
  }

  #inFull(draft) {
    const stuck = this.#stuck?.key === draft.key;
    const text = ([label, words]) => {
      const box = h("textarea", { readOnly: true, value: words, rows: 1, "aria-label": label });
      return h("div.field", {}, h("em", {}, label), h("div.copy", {}, box, copyButton("button", box)));
    };
    return h(
      "div.card",
      { "data-tone": "warning" },
      h("h3", {}, draft.title),
      h("p.next", {}, time(draft.at), draft.phase && ` · ${draft.phase}`),
      stuck && h("p.problem", { role: "alert" }, this.#stuck.why, " Your text stays here until you discard it."),
      draft.texts.map(text),
      h("div.buttons", {}, this.#buttons(draft)),
    );
  }

  #buttons(draft) {
    const resume = async () => {
      dialog.close();
      const why = await this.#resume(draft);
      if (why) this.#list({ key: draft.key, why });
    };
    return [action("button.primary", "Continue", resume), action("button", "Discard", () => this.#discard(draft))];
  }

  #list(stuck) {
    this.#stuck = stuck;
    this.#draw();
    dialog.showModal();
    $(".problem", dialog)?.scrollIntoView({ block: "nearest" });
  }

  #discard(draft) {
    this.#discarded = draft;
    this.#drafts.write(draft.key, null);
    clearTimeout(this.#forgetting);
    this.#forgetting = setTimeout(() => this.#forget(), UNDO_FOR);
  }

  #forget() {
    this.#discarded = null;
    this.#draw();
  }

  #undo() {
    const draft = this.#discarded;
    const undo = () => {
      this.#discarded = null;
      this.#drafts.write(draft.key, draft);
    };
    return [h("div", {}, h("p", {}, `Discarded: ${draft.title}`)), action("button", "Bring it back", undo)];
  }
}
