// A rehearsal's yellow bar, and the guide that says what is going on.

import { action, drawCard, once } from "./cards.js";
import { $, h, redraw } from "./dom.js";
import { act, on } from "./orders.js";
import { addPane } from "./panes.js";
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
  const guide = h("section", { id: "guide", tabIndex: 0, "aria-label": "Guide", "aria-live": "polite" });
  addPane({
    name: "guide",
    label: "Guide",
    element: guide,
    offered: ({ coach }) => Boolean(coach),
    first: () => true,
    wide: true,
    draw: ({ coach }) =>
      redraw(guide, coach, () => {
        guide.scrollTop = 0;
        return drawCard(coach, on);
      }),
  });
  // A form covers the guide, so it gets a copy: nobody should have to remember the points that they are answering.
  const copyIntoForm = () => {
    const { coach } = seat.state;
    if ($("#form").open && coach && !$("#fields > .card")) $("#fields").append(drawCard({ ...coach, footer: [] }));
  };
  new MutationObserver(copyIntoForm).observe($("#form"), { attributeFilter: ["open"] });
  addButton(({ at_rest, lead }) => at_rest && !lead && action("button.primary", "Move on", () => give("skip")));
  addButton(({ stage, lead }) => stage === "over" && !lead && action("button.primary", "Play again", () => give("again")));
  $("#switch").onchange = (event) => act({ do: "switch", text: event.target.value });
  for (const name of ["skip", "stand-in"]) $(`#${name}`).onclick = () => once($(`#${name}`), () => give(name));
}
