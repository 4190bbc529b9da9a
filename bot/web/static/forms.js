// Any verb's form. What its user changes is kept as a draft until the game has taken it.

import { drawCard, once, time } from "./cards.js";
import { fileChooser } from "./controls.js";
import { $, fill, h } from "./dom.js";
import { Field, labelled } from "./fields.js";

const [dialog, body, problem] = [$("#form"), $("#fields"), $("#form-problem")];
let current;

function complain(...words) {
  fill(problem, ...words).hidden = !words.length;
}

export function closeForm() {
  dialog.close();
}

function peopleOf(state) {
  const people = state.people.filter(({ screen }) => !screen).map(({ id, name }) => ({ value: `#${id}`, label: name }));
  return state.computers ? [...people, { value: "computer", label: "A computer player" }] : people;
}

function fieldOf(form, spec, people, carried) {
  const { name } = spec;
  if (!carried) return new Field(spec, form.values[name], people);
  const field = new Field(spec, form.suggested[name] ?? form.saved[name] ?? carried.was, people);
  field.set(form.values[name] ?? []);
  return field;
}

export class Form {
  #form;
  #drafts;
  #key;
  #phase;
  #fields;
  /** A draft's texts for fields that this form no longer has. They stay in it, to be read and copied. */
  #strays = {};
  #files;
  #note = h("p.note", { role: "status", hidden: true });

  /**
   * `submit(order, files)` resolves to null if its user thinks again. Otherwise it gives the `refusals`, if nothing
   * was taken, `press(button)` for their buttons, and `show(forget, draft)` for once the form has closed.
   * `earlier` is the draft of the form that led to this one, whose changes the game has carried over.
   */
  constructor(form, state, drafts, submit, earlier) {
    [this.#form, this.#drafts, current] = [form, drafts, this];
    this.#key = `form ${form.verb} ${JSON.stringify(Object.entries(form.about).sort()).toLowerCase()}`;
    this.#phase = state.status.title[0]?.text ?? "";
    const specs = form.fields.filter(({ kind }) => kind !== "file");
    this.#fields = specs.map((spec) => fieldOf(form, spec, peopleOf(state), earlier?.changes[spec.name]));
    this.#files = fileChooser(form.fields.find(({ kind }) => kind === "file")?.label);
    const elements = form.fields.map((spec) => this.#fields[specs.indexOf(spec)]?.element ?? labelled(spec, this.#files));

    $("#form-title").textContent = form.title;
    $("#submit").textContent = form.submit_label;
    fill(body, this.#note, elements.length ? elements : h("p", {}, "There is nothing to fill in."));
    complain();
    this.#restore(earlier?.key === this.#key ? null : drafts.read(this.#key));
    dialog.oninput = () => this.#keep();
    $("#discard").onclick = () => this.#discard();
    $("#example").hidden = !specs.some(({ name }) => name in form.example);
    $("#example").onclick = () => this.#fillInExample();
    dialog.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("form", dialog).requestSubmit();
    };
    $("form", dialog).onsubmit = (event) => {
      event.preventDefault();
      once($("#submit"), () => this.#send(submit));
    };
    if (!dialog.open) dialog.showModal();
    body.scrollTop = 0;
    $(":is(input, textarea, select)", body)?.focus({ preventScroll: true });
    this.#fields.find((field) => field.undecided)?.undecided.scrollIntoView({ block: "nearest" });
  }

  #tell(...words) {
    fill(this.#note, ...words).hidden = !words.length;
  }

  #restore(draft) {
    // Picks with no text are quickly made again, and would be wrong in another phase.
    if (draft && (draft.texts.length || draft.phase === this.#phase)) {
      const gone = this.#fields.flatMap((field) => {
        const change = draft.changes[field.spec.name];
        return change ? field.restore(change) : [];
      });
      const shown = this.#fields.map(({ spec }) => spec.name);
      const strays = Object.entries(draft.changes).filter(([name, { typed }]) => typed && !shown.includes(name));
      this.#strays = Object.fromEntries(strays);
      const words = [
        this.#changes().length > 0 && ["This is your unsent draft from ", time(draft.at)],
        this.#changes().length > 0 && [draft.phase !== this.#phase && ` (${draft.phase})`, ". "],
        gone.length > 0 && `No longer offered, so not picked: ${gone.join(", ")}. `,
        draft.files.length > 0 && `Attach again: ${draft.files.join(", ")}. `,
        strays.map(([, { label, words }]) => `\nThis form has no ${label} now, so this will not be sent: ${words}`),
      ];
      this.#tell(...words.flat().filter(Boolean));
      return this.#keep({ at: draft.at, phase: draft.phase });
    }
    this.#keep();
  }

  #changes() {
    const changed = this.#fields.filter(({ change }) => change);
    const changes = changed.map(({ spec, change }) => [spec.name, { ...change, label: spec.label }]);
    return [...changes, ...Object.entries(this.#strays)];
  }

  #keep(begun = {}) {
    const [{ verb, about, title }, changes] = [this.#form, this.#changes()];
    const typed = changes.map(([, change]) => change).filter(({ typed, words }) => typed && words.trim());
    const files = this.#files.get().map(({ name }) => name);
    const subject = Object.entries(about).filter(([name]) => !this.#fields.some(({ spec }) => spec.name === name));
    const draft = {
      title: [title, ...subject.map(([, texts]) => texts.join(" "))].join(" · "),
      texts: typed.map(({ label, words }) => [label, words]),
      changes: Object.fromEntries(changes),
      phase: this.#phase,
      ...{ verb, about, files, ...begun },
    };
    this.#drafts.write(this.#key, changes.length ? draft : null);
    $("#discard").hidden = !changes.length && !files.length;
  }

  #discard() {
    const draft = this.#drafts.read(this.#key);
    this.#fields.forEach((field) => field.reset());
    this.#files.clear();
    this.#strays = {};
    this.#keep();
    complain();
    const undo = h("button.link", { type: "button", onclick: () => this.#restore(draft) }, "Bring it back");
    if (draft) this.#tell("Your draft is discarded. ", undo);
    body.scrollTop = 0;
    (draft ? undo : $("#submit")).focus();
  }

  #fillInExample() {
    const { example } = this.#form;
    for (const field of this.#fields) {
      if (field.empty && field.spec.name in example) field.set(example[field.spec.name]);
    }
    this.#keep();
    $("#submit").focus();
  }

  async #send(submit) {
    const labels = (fields) => fields.map(({ spec }) => spec.label).join(", ");
    const undecided = this.#fields.filter((field) => field.undecided);
    const lacking = this.#fields.filter((field) => field.spec.required && field.empty);
    undecided[0]?.undecided.scrollIntoView({ block: "nearest" });
    if (undecided.length) return complain(`First choose which to keep for: ${labels(undecided)}.`);
    if (lacking.length) return complain(`Still to fill in: ${labels(lacking)}.`);
    complain();
    const values = Object.fromEntries(this.#fields.map(({ spec, value }) => [spec.name, value]));
    const outcome = await submit({ do: "submit", text: this.#form.token, values }, this.#files.get());
    const open = current === this && dialog.open;
    if (!outcome) return;
    if (outcome.refusals && open) {
      const press = (button) => {
        dialog.close();
        return outcome.press(button);
      };
      const why = outcome.refusals.map(({ card }) => drawCard(card, { press }));
      const kept = this.#drafts.read(this.#key)?.texts.length > 0;
      return complain(why, kept && h("p.next", {}, "Your text is kept, even if you close this form."));
    }
    if (open) dialog.close();
    outcome.show(() => this.#drafts.write(this.#key, null), this.#drafts.read(this.#key));
  }
}
