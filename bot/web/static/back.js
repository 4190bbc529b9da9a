// The browser's Back closes whatever was opened last: a dialog, a picked piece, a pane. Only then does it leave.
//
// The history has an entry for each thing that is open. Closing one by other means leaves its entry, to be used again
// or passed over, because a script that goes back by itself would race with the person's own next step.

/** @type {{isOpen: () => boolean, close: () => void}[]} The topmost first. */
const layers = [];
/** @type {HTMLDialogElement[]} In the order in which they were opened. */
let dialogs = [];
let depth = history.state?.depth ?? 0;

const closers = () => [
  ...dialogs.map((dialog) => () => dialog.close()).reverse(),
  ...layers.filter(({ isOpen }) => isOpen()).map(({ close }) => close),
];

/** Call it after opening a layer. Dialogs are noticed without it. */
export function opened() {
  const open = [...document.querySelectorAll("dialog")].filter((dialog) => dialog.open);
  dialogs = [...new Set([...dialogs.filter((dialog) => dialog.open), ...open])];
  while (depth < closers().length) history.pushState({ depth: ++depth }, "");
}

/** @param {(typeof layers)[0]} layer It lies above those added before it, and under any dialog. */
export function closesOnBack(layer) {
  layers.unshift(layer);
}

addEventListener("popstate", ({ state }) => {
  const from = depth;
  depth = state?.depth ?? 0;
  if (depth >= from) return;
  const surplus = closers().slice(0, Math.max(closers().length - depth, 0));
  if (surplus.length) surplus.forEach((close) => close());
  else history.back();
});

new MutationObserver(opened).observe(document.body, { subtree: true, attributeFilter: ["open"] });
