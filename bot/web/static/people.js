// Who is at the table; and for the lead, invitations and the links that come of them.

import { action, copyButton, drawReply, fileUrl, once } from "./cards.js";
import { $, fill, h, mark, redraw } from "./dom.js";
import { exchange, on, takeAnswers } from "./orders.js";
import { seat, watch } from "./seat.js";
import { addButton } from "./status.js";

const [dialog, invite, links, sheet] = [$("#people"), $("#invite"), $("#links"), $("#codes")];
const LOCAL = /^https?:\/\/(127\.|localhost|\[::1\])/;
/** @type {Map<string, Wire.Reply>} The latest link of each person that this page has been shown. None is stored. */
const made = new Map();

export function openPeople() {
  if (!dialog.open) dialog.showModal();
  if (!invite.hidden) invite.guest.focus();
}

/** @param {Wire.Button} button */
function press(button) {
  dialog.close();
  return on.press(button);
}

/** Pasted into a spreadsheet, it must not become a formula. */
const asCell = (text) => text.replace(/^[=+\-@]/, "'$&");
const invitations = () => [...made.values()].map(({ invitation }) => invitation);

/** @param {Wire.Reply[]} replies */
function show(replies) {
  const fresh = replies.filter(({ invitation }) => invitation);
  for (const reply of fresh) made.set(reply.invitation.person, reply);
  const earlier = [...made.values()].filter((reply) => !fresh.includes(reply)).reverse();
  const cards = [...replies, ...earlier].map((reply) => drawReply(reply, { picture: on.picture, press }));
  fill(links, cards);
  $("#all-links").hidden = !made.size;
  $("#all-links textarea").value = invitations().map(({ name, seat, url }) => [name, seat, url].map(asCell).join("\t")).join("\n");
  links.parentNode.scrollTop = 0;
}

async function ask(text) {
  show((await exchange({ do: "ask", text }))?.replies ?? []);
}

async function sendInvitations() {
  // Two columns of a spreadsheet are pasted with a tab between them.
  const values = { people: [invite.guest.value.replaceAll("\t", ", ")], seat: [invite.seat.value] };
  const { form, replies } = await exchange({ do: "open", text: "invite-list" });
  const answer = form ? await exchange({ do: "submit", text: form.token, values }) : { replies };
  show(answer?.replies ?? []);
  if (answer?.replies.some(({ invitation }) => invitation)) invite.guest.value = "";
}

function openSheet() {
  const slip = ({ name, seat: place, url, code }) =>
    h(
      "li",
      {},
      h("img", { src: fileUrl(code), alt: `QR code of the link for ${name}` }),
      h("strong", {}, name),
      h("span", {}, [place, seat.state.game].filter(Boolean).join(" · ")),
      h("small", {}, url),
    );
  fill($("ul", sheet), invitations().map(slip));
  $(".problem", sheet).hidden = !invitations().some(({ url }) => LOCAL.test(url));
  sheet.showModal();
}

/** @param {Wire.Person} person */
function row(person, me, hosts) {
  const mine = person.id === me.id;
  const button = (label, verb) => action("button", label, () => ask(`${verb} #${person.id}`));
  const revoked = hosts && person.browser && !person.linked;
  return h(
    "li",
    {},
    mark(person.tone),
    h("div", {}, h("strong", {}, person.name, mine && " (you)"), h("span", {}, person.role, revoked && " · link revoked")),
    hosts && person.browser && !person.screen && button(mine ? "Get my link" : "New link", "reinvite"),
    hosts && person.linked && !mine && button("Revoke", "revoke"),
  );
}

watch(({ people, seats, me, lead, rehearsal, console: tables }) => {
  const hosts = lead && !rehearsal;
  // A lead in control has the people on the console. One who plays has them here.
  const onConsole = hosts && tables.length > 0;
  invite.hidden = !hosts;
  $("#roster").hidden = onConsole;
  $("footer", dialog).hidden = !lead || onConsole;
  $("h2", dialog).textContent = onConsole ? "Invite people" : "People";
  if (!lead && !tables.length) {
    made.clear();
    show([]);
  }
  redraw(invite.seat, seats, () => seats.map(({ value, label }) => h("option", { value, selected: value === "lobby" }, label)));
  redraw($("#roster"), [people, me, hosts], () => people.map((person) => row(person, me, hosts)));
});

takeAnswers(({ replies }) => {
  if (!replies.some(({ invitation }) => invitation)) return false;
  show(replies);
  if (!dialog.open) dialog.showModal();
  $("button", links).focus();
  return true;
});

addButton(({ lead, stage, rehearsal }) => lead && stage === "lobby" && !rehearsal && action("button.primary", "Invite people", openPeople));
invite.onsubmit = (event) => {
  event.preventDefault();
  once($("button", invite), sendInvitations);
};
$("#all-links .buttons").append(copyButton("button", $("#all-links textarea"), "Copy them all"));
$("#show-codes").onclick = openSheet;
$("#print-codes").onclick = () => print();
$("#screen-link").onclick = () => once($("#screen-link"), () => ask("screen"));
$("#show-people").onclick = openPeople;
