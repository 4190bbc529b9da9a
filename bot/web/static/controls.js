// The inputs of a form. Each has an `element`, and `get` and `set` for its value, which is a list of texts.
// `get` gives nothing that is not on screen. A control with choices also has `offers(value)` and `label(value)`.

import { fill, h } from "./dom.js";

const MOST_CHIPS = 12;
const LONGEST_CHIPS = 90;

function box(spec, start) {
  // A one-line box would drop the line breaks.
  const tall = spec.kind === "long" || (spec.many && spec.kind === "text") || start.some((text) => text.includes("\n"));
  const element = h(tall ? "textarea" : "input", { name: spec.name, autocomplete: "off", placeholder: spec.default });
  if (tall) element.rows = 3;
  if (spec.kind === "number" && !spec.many && spec.low !== null && spec.low >= 0) element.inputMode = "numeric";
  return { element, get: () => [element.value], set: (texts) => (element.value = texts.join(tall ? "\n" : ", ")) };
}

function lookUp(choices) {
  const bare = (text) => text.trim().toLowerCase().replace(/^\+/, "");
  const find = (text) => choices.find(({ value }) => bare(value) === bare(text));
  return { find, offers: (text) => Boolean(find(text)), label: (text) => find(text)?.label ?? text };
}

function menu(spec, choices) {
  const { find, ...about } = lookUp(choices);
  const blank = spec.required ? "Choose…" : spec.default ? `Default (${spec.default})` : "None";
  const element = h("select", { name: spec.name });
  const set = ([text = ""]) => {
    const other = text && !find(text) ? [{ value: text, label: text }] : [];
    const options = [{ value: "", label: blank }, ...choices, ...other];
    fill(element, options.map(({ value, label }) => h("option", { value }, label)));
    element.value = find(text)?.value ?? text;
  };
  return { element, get: () => [element.value], set, ...about };
}

/** A few choices, or any number where several may be picked. Those come back in the order they were picked. */
function chips(spec, choices) {
  const { find, ...about } = lookUp(choices);
  const element = h("div.chips");
  const fallback = spec.default && h("em", {}, `Default (${about.label(spec.default)})`);
  let picked = [];
  const show = () => {
    for (const input of element.querySelectorAll("input")) {
      input.checked = picked.includes(input.value);
      input.parentNode.dataset.place = input.checked && picked.length > 1 ? picked.indexOf(input.value) + 1 : "";
    }
    if (fallback) fallback.hidden = picked.length > 0;
  };
  const toggle = (value) => {
    const others = spec.many ? picked.filter((other) => other !== value) : [];
    picked = picked.includes(value) ? others : [...others, value];
    show();
    // A radio button that is cleared fires no event of its own.
    element.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const chip = ({ value, label }) => {
    const input = h("input", { type: spec.many ? "checkbox" : "radio", name: spec.name, value, onclick: () => toggle(value) });
    input.onkeyup = (event) => event.key === " " && event.preventDefault();
    input.onkeydown = (event) => {
      if (event.key !== " ") return;
      event.preventDefault();
      toggle(value);
    };
    return h("label", {}, input, h("span", {}, label));
  };
  const itemsOf = (text) => {
    const words = text.split(/[\s,;]+/).filter(Boolean);
    return spec.many && !find(text) && words.every(find) ? words : [text];
  };
  const set = (texts) => {
    const items = texts.filter((text) => text.trim()).flatMap(itemsOf);
    picked = [...new Set(items.map((text) => find(text)?.value ?? text))].slice(0, spec.many ? undefined : 1);
    const others = picked.filter((value) => !find(value)).map((value) => ({ value, label: value }));
    fill(element, [...choices, ...others].map(chip), fallback);
    show();
  };
  return { element, group: true, get: () => (picked.length ? picked : [""]), set, ...about };
}

function unset(spec, start, people) {
  const choices = spec.kind === "person" && !spec.choices.length ? people : spec.choices;
  if (!choices.length) return box(spec, start);
  const few = choices.length <= MOST_CHIPS && choices.map(({ label }) => label).join("").length <= LONGEST_CHIPS;
  return spec.many || few ? chips(spec, choices) : menu(spec, choices);
}

export function control(spec, start, people) {
  const made = unset(spec, start, people);
  made.set(start);
  return made;
}

/** Unlike the others, its value is a list of files, and it can only be cleared. */
export function fileChooser(label) {
  const input = h("input", { type: "file", multiple: true, "aria-label": label });
  const remove = h("button.link", { type: "button", hidden: true }, "Remove");
  const clear = () => {
    input.value = "";
    remove.hidden = true;
  };
  input.oninput = () => (remove.hidden = !input.files.length);
  remove.onclick = () => {
    clear();
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  return { element: h("div.chooser", {}, input, remove), group: true, get: () => [...input.files], clear };
}
