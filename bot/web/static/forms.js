// Any verb's form. What is typed is kept until the game has taken it.

import { line, once } from "./cards.js";
import { $, drafts, fill, h } from "./dom.js";

const [dialog, problem] = [$("#form"), $("#form-problem")];
const MOST_CHIPS = 12;
const LONGEST_CHIPS = 90;

// Each control is {element, get, set}, and its value a list of texts.

function box(spec) {
  const tall = spec.kind === "long" || (spec.many && spec.kind === "text");
  const element = h(tall ? "textarea" : "input", { autocomplete: "off", placeholder: spec.default });
  if (tall) element.rows = 3;
  if (spec.kind === "number" && !spec.many && spec.low !== null && spec.low >= 0) element.inputMode = "numeric";
  return { element, get: () => [element.value], set: (texts) => (element.value = texts.join(tall ? "\n" : ", ")) };
}

function menu(spec, choices) {
  const blank = h("option", { value: "" }, spec.required ? "Choose…" : spec.default ? `Default (${spec.default})` : "None");
  const element = h("select", {}, blank, choices.map(({ value, label }) => h("option", { value }, label)));
  const set = ([text = ""]) => {
    const known = choices.find(({ value }) => value.toLowerCase() === text.toLowerCase());
    if (text && !known) element.append(h("option", { value: text }, text));
    element.value = known?.value ?? text;
  };
  return { element, get: () => [element.value], set };
}

/** A few choices, or any number where several may be picked. Those come back in the order they were picked. */
function chips(spec, choices) {
  let picked = [];
  const inputs = choices.map(({ value }) => h("input", { type: spec.many ? "checkbox" : "radio", name: spec.name, value }));
  const show = () => {
    for (const input of inputs) {
      input.checked = picked.includes(input.value);
      input.parentNode.dataset.place = input.checked && picked.length > 1 ? picked.indexOf(input.value) + 1 : "";
    }
  };
  const element = h("div.chips", {}, choices.map(({ label }, index) => h("label", {}, inputs[index], h("span", {}, label))));
  element.onclick = ({ target: { value, type } }) => {
    if (!type) return;
    const others = spec.many ? picked.filter((other) => other !== value) : [];
    picked = picked.includes(value) && (spec.many || !spec.required) ? others : [...others, value];
    show();
  };
  const among = (text) => choices.find(({ value }) => value.toLowerCase() === text.toLowerCase().replace(/^\+/, ""));
  const set = (texts) => {
    const items = texts.flatMap((text) => (among(text) || !spec.many ? [text] : text.split(/[\s,;]+/)));
    picked = items.filter(Boolean).map((text) => among(text)?.value ?? text);
    show();
  };
  return { element, group: true, get: () => (picked.length ? picked : [""]), set };
}

function control(spec, people) {
  const choices = spec.kind === "person" && !spec.choices.length ? people : spec.choices;
  if (!choices.length) return box(spec);
  const few = choices.length <= MOST_CHIPS && choices.map(({ label }) => label).join("").length <= LONGEST_CHIPS;
  return spec.many || few ? chips(spec, choices) : menu(spec, choices);
}

function field(spec, { element, group }) {
  const lines = spec.many && element.tagName === "TEXTAREA" && !/a line/i.test(spec.help) && "One a line.";
  const help = [spec.help, lines].filter(Boolean).join(" ");
  const label = [spec.label, spec.required && h("small", {}, "required")];
  return h(group ? "fieldset.field" : "label.field", {}, h(group ? "legend" : "span", {}, label), help && h("em", {}, help), element);
}

function complain(...words) {
  fill(problem, ...words).hidden = !words.length;
}

export function closeForm() {
  dialog.close();
}

/** `submit(order, files)` resolves to `{refusal}`, `{cancelled}`, or `{show}` for once the form has closed. */
export function openForm(form, state, submit) {
  const people = state.people.filter(({ screen }) => !screen).map(({ id, name }) => ({ value: `#${id}`, label: name }));
  if (state.computers) people.push({ value: "computer", label: "A computer player" });
  const chooser = h("input", { type: "file", multiple: true });
  const controls = new Map();
  const fields = form.fields.map((spec) => {
    if (spec.kind === "file") return field(spec, { element: chooser });
    controls.set(spec.name, control(spec, people));
    return field(spec, controls.get(spec.name));
  });
  const values = () => Object.fromEntries([...controls].map(([name, { get }]) => [name, get()]));
  const show = (given) => controls.forEach(({ set }, name) => name in given && set(given[name]));
  const draft = `form ${state.me.id} ${form.verb} ${JSON.stringify(form.values)}`;
  const keep = () => drafts.write(draft, values());

  $("#form-title").textContent = form.title;
  fill($("#fields"), fields.length ? fields : h("p", {}, "There is nothing to fill in."));
  const defaults = form.fields.filter((spec) => spec.default && spec.choices.some(({ value }) => value === spec.default));
  show({ ...Object.fromEntries(defaults.map((spec) => [spec.name, [spec.default]])), ...form.values, ...drafts.read(draft) });
  complain();
  dialog.oninput = keep;
  $("#example").hidden = !Object.keys(form.example).some((name) => controls.has(name));
  $("#example").onclick = () => {
    show(form.example);
    keep();
    $("#submit").focus();
  };
  dialog.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) $("form", dialog).requestSubmit();
  };
  $("form", dialog).onsubmit = (event) => {
    event.preventDefault();
    keep();
    once($("#submit"), async () => {
      const given = values();
      const empty = form.fields.filter(({ name, required }) => required && !given[name]?.join("").trim());
      if (empty.length) return complain(`Still to fill in: ${empty.map(({ label }) => label).join(", ")}.`);
      const outcome = await submit({ do: "submit", text: form.token, values: given }, [...chooser.files]);
      if (outcome.refusal) return complain(line(outcome.refusal.card.lines.flat()));
      if (outcome.cancelled) return;
      drafts.write(draft, null);
      dialog.close();
      outcome.show();
    });
  };
  if (!dialog.open) dialog.showModal();
  $("#fields").scrollTop = 0;
  $("#fields :is(input, textarea, select)")?.focus();
}
