// The first page: the numbers of sides and the seats follow the scenario that is picked.

import { $, fill, h, mark } from "./dom.js";

function follow(form) {
  const [story, count, summary, seats] = [".story", "[name=sides]", ".summary", ".buttons"].map((name) => $(name, form));
  const seatings = () => JSON.parse(story.selectedOptions[0].dataset.seatings);
  const showSeats = () => {
    const sides = seatings()[count.selectedIndex];
    const buttons = sides.map(([side, name]) => h("button", { name: "seat", value: side }, mark(side), `Play ${name}`));
    if (seats) fill(seats, buttons, seats.lastElementChild);
  };
  const showStory = () => {
    fill(count, seatings().map((sides) => h("option", {}, String(sides.length))));
    count.disabled = count.closest(".field").hidden = seatings().length < 2;
    if (summary) summary.textContent = story.selectedOptions[0].dataset.summary;
    showSeats();
  };
  story.onchange = showStory;
  count.onchange = showSeats;
  showStory();
}

document.querySelectorAll("form:has(.story)").forEach(follow);
