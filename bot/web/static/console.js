// Control's console: live tables, each row with its own repairs. What they hold is the server's to say.

import { buttons, details, line } from "./cards.js";
import { clock } from "./clock.js";
import { $, fill, h, mark, redraw } from "./dom.js";
import { on } from "./orders.js";
import { addPane } from "./panes.js";
import { openPeople } from "./people.js";
import { seat, watch } from "./seat.js";

/** The rest of a row's buttons show when it is opened. */
const IN_THE_ROW = 3;
const [jumps, tables] = [h("nav", { "aria-label": "Tables" }), h("div")];
/** The rows that are open, and the tables whose finished rows show. */
const unfolded = new Set();
const presses = { ...on, press: (button) => (button.verb === "invite-list" ? openPeople() : on.press(button)) };

function unfolder(name, key, ...label) {
  const flip = () => {
    if (!unfolded.delete(key)) unfolded.add(key);
    draw(seat.state);
  };
  return h(name, { type: "button", "aria-expanded": unfolded.has(key), onclick: flip }, label);
}

/** One child for each item, in order. A child whose item is still there is kept, so that no press is lost. */
function keep(parent, items, keyOf, make) {
  const [old, keys] = [[...parent.children].filter(({ key }) => key), items.map(keyOf)];
  old.filter(({ key }) => !keys.includes(key)).forEach((gone) => gone.remove());
  const children = keys.map((key) => old.find((child) => child.key === key) ?? Object.assign(make(), { key }));
  const first = parent.children.length - old.filter(({ isConnected }) => isConnected).length;
  children.forEach((child, place) => parent.children[first + place] === child || parent.insertBefore(child, parent.children[first + place]));
  return children;
}

/** @param {Wire.Cell} cell */
const content = ({ text, countdown }) => (countdown ? ["Goes in ", clock(countdown)] : line(text, on));

/**
 * @param {Wire.Row} row
 * @param {string[]} columns
 */
function drawRow(row, columns, key) {
  const [[name, ...cells], more] = [row.cells, row.buttons.slice(IN_THE_ROW)];
  const title = h("span", {}, row.tone && mark(row.tone), content(name));
  const wanted = row.standing === "wanted" && h("span.unseen", {}, "Wants control: ");
  return [
    h(
      "tr",
      {},
      h("th", { scope: "row" }, wanted, row.details || more.length ? unfolder("button.opener", key, title) : title),
      cells.map((cell, place) => h("td", { "data-column": columns[place + 1] }, content(cell))),
      h("td.repairs", {}, buttons(row.buttons.slice(0, IN_THE_ROW), presses)),
    ),
    unfolded.has(key) &&
      h("tr.opened", {}, h("td", { colSpan: columns.length + 1 }, h("div.details", {}, row.details && details(row.details, on), buttons(more, presses)))),
  ];
}

const frame = () => h("section", { tabIndex: -1 }, h("header"), h("table", {}, h("thead")), h("footer"));

function drawTable(section, { name, title, columns: every, rows, empty, buttons: offered }, inviting) {
  const done = rows.filter(({ standing }) => standing === "done").length;
  const unfinished = rows.filter(({ standing }) => standing !== "done" || unfolded.has(name));
  // A column with nothing in it gives its room to the others.
  const isUsed = (_, place) => unfinished.some(({ cells }) => cells[place].countdown || cells[place].text.length);
  const [columns, shown] = [every.filter(isUsed), unfinished.map((row) => ({ ...row, cells: row.cells.filter(isUsed) }))];
  const own = offered.filter(({ verb }) => !(inviting && verb === "invite-list"));
  section.id = `console-${name}`;
  section.ariaLabel = $("table", section).ariaLabel = title;
  $("table", section).hidden = !shown.length;
  redraw($("header", section), [title, own, rows.length ? "" : empty], () => [h("h2", {}, title), !rows.length && h("p", {}, empty), buttons(own, presses)]);
  redraw($("thead", section), columns, () =>
    h("tr", {}, columns.map((column) => h("th", { scope: "col" }, column)), h("th", { scope: "col" }, h("span.unseen", {}, "Repairs"))),
  );
  keep($("table", section), shown, ({ key }) => `${name} ${key}`, () => h("tbody")).forEach((body, place) => {
    body.dataset.standing = shown[place].standing;
    redraw(body, [shown[place], unfolded.has(body.key)], () => drawRow(shown[place], columns, body.key));
  });
  redraw($("footer", section), [done, unfolded.has(name)], () => done > 0 && unfolder("button.link", name, `${done} finished`));
}

function jump([name, title, wanted]) {
  const go = () => {
    $(`#console-${name}`).scrollIntoView();
    $(`#console-${name}`).focus({ preventScroll: true });
  };
  return h("button", { onclick: go }, title, wanted > 0 && h("span.badge", {}, String(wanted), h("span.unseen", {}, " to deal with")));
}

/** @param {Wire.State} state */
function draw({ console: all, stage }) {
  const counts = all.map(({ name, title, rows }) => [name, title, rows.filter(({ standing }) => standing === "wanted").length]);
  redraw(jumps, counts, () => counts.map(jump));
  // In the lobby, the status has the page's own button for inviting.
  keep(tables, all, ({ name }) => name, frame).forEach((section, place) => drawTable(section, all[place], stage === "lobby"));
}

watch(({ console: all, stage }, before) => {
  if (stage !== before?.stage) $("#console").scrollTop = 0;
  // The status keeps its first button, which is the next step, and leaves to the console what the console has too.
  const inView = all.flatMap((table) => [...table.buttons, ...table.rows.flatMap((row) => row.buttons.slice(0, IN_THE_ROW))]);
  const labels = new Set(inView.map(({ command, label }) => `${command} ${label}`));
  for (const element of [...$("#status").querySelectorAll(".buttons button")].slice(1)) {
    const { command, label } = element.button ?? {};
    element.classList.toggle("on-console", labels.has(`${command} ${label}`) || command === "injects");
  }
});

addPane({
  name: "console",
  label: "Console",
  element: fill(h("div", { id: "console" }), jumps, tables),
  offered: (state) => state.console.length > 0,
  // Control of a game under fixed rules mostly watches the board.
  first: (state) => !state.computers || state.stage === "lobby",
  wide: true,
  draw,
});
