// A rehearsal's yellow bar.

import { action, once } from "./cards.js";
import { $, h, redraw } from "./dom.js";
import { act } from "./orders.js";
import { seat, watch } from "./seat.js";
import { addButton } from "./status.js";

const give = (name) => act({ do: name, text: seat.state.moment });

if ($("#rehearsal")) {
  watch(({ people, me, stage }) => {
    const seats = people.filter(({ seated }) => seated);
    redraw($("#switch"), seats, () => seats.map(({ id, name }) => h("option", { value: id }, name)));
    $("#switch").value = me.id;
    $("#skip").disabled = $("#stand-in").disabled = stage !== "running";
  });
  addButton(({ at_rest, lead }) => at_rest && !lead && action("button.primary", "Move on", () => give("skip")));
  $("#switch").onchange = (event) => act({ do: "switch", text: event.target.value });
  for (const name of ["skip", "stand-in"]) $(`#${name}`).onclick = () => once($(`#${name}`), () => give(name));
}
