// Where a facilitator has written the sides, each gets its own colour, and a mark whose shape its neighbours lack.

import { watch } from "./seat.js";

const SHAPES = [
  "inset(4%)",
  "polygon(50% 0, 100% 50%, 50% 100%, 0 50%)",
  "circle(50%)",
  "polygon(0 5%, 100% 5%, 50% 100%)",
  "polygon(30% 0, 70% 0, 70% 30%, 100% 30%, 100% 70%, 70% 70%, 70% 100%, 30% 100%, 30% 70%, 0 70%, 0 30%, 30% 30%)",
  "polygon(5% 0, 100% 50%, 5% 100%)",
  "polygon(0 0, 100% 0, 62% 50%, 100% 100%, 0 100%, 38% 50%)",
  "inset(25% 0)",
];

const sheet = new CSSStyleSheet();
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

watch(({ side_colours: colours }, before) => {
  if (JSON.stringify(colours) === JSON.stringify(before?.side_colours)) return;
  const rules = Object.entries(colours).map(([side, [red, green, blue]], place) => {
    const own = `[data-tone="${CSS.escape(side)}"]`;
    // A little white keeps the darkest in sight on a dark page.
    return `${own} { --tone: color-mix(in srgb, rgb(${red} ${green} ${blue}), white 15%); }
      .mark${own} { border-radius: 0; transform: scale(1.15); clip-path: ${SHAPES[place % SHAPES.length]}; }`;
  });
  sheet.replaceSync(rules.join("\n"));
});
