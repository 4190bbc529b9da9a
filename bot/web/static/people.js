// Who is at the table; and for the lead, their links.

import { action, drawReply, once } from "./cards.js";
import { $, fill, h, mark, redraw } from "./dom.js";
import { exchange, on } from "./orders.js";
import { watch } from "./seat.js";
import { addButton } from "./status.js";

const [dialog, invite, links] = [$("#people"), $("#invite"), $("#links")];

class People {
  /** `ask(command, asPress)` resolves to the replies. `on` has what the parts of a card do. */
  constructor(ask, on) {
    const press = (button) => {
      dialog.close();
      return on.press(button);
    };
    this.ask = async (command, asPress) => {
      const replies = await ask(command, asPress);
      links.querySelectorAll(".card:not(:has(.copy))").forEach((old) => old.remove());
      links.prepend(...replies.map((reply) => drawReply(reply, { picture: on.picture, press })));
      links.parentNode.scrollTop = 0;
      return replies.some(({ kind }) => kind === "invitation");
    };
    invite.onsubmit = (event) => {
      event.preventDefault();
      once(invite, async () => {
        if (await this.ask(`invite\nseat: ${invite.seat.value}\nname: ${invite.guest.value}`)) invite.guest.value = "";
        invite.guest.focus();
      });
    };
    $("#screen-link").onclick = () => once($("#screen-link"), () => this.ask("screen", true));
  }

  open() {
    dialog.showModal();
    if (!invite.hidden) invite.guest.focus();
  }

  update({ people, seats, me, lead, rehearsal, seated }) {
    const hosts = lead && !rehearsal;
    invite.hidden = !hosts;
    $("#screen-link").hidden = !lead;
    $("footer", dialog).hidden = !seated;
    if (!lead) fill(links);
    redraw(invite.seat, seats, () => seats.map(({ value, label }) => h("option", { value }, label)));
    redraw($("#roster"), [people, me, hosts], () => people.map((person) => this.#row(person, me, hosts)));
  }

  #row(person, me, hosts) {
    const mine = person.id === me.id;
    const button = (label, verb) => action("button", label, () => this.ask(`${verb} #${person.id}`, true));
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
}

const people = new People(async (text, asPress) => {
  const answer = await exchange(asPress ? { do: "ask", text } : { do: "type", text });
  return answer?.replies ?? [];
}, on);

watch((state) => people.update(state));
addButton(({ lead, stage, rehearsal }) => lead && stage === "lobby" && !rehearsal && action("button.primary", "Invite people", () => people.open()));
$("#show-people").onclick = () => people.open();
