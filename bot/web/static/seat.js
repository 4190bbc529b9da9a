// What the page knows of its seat, for every part that draws from it.

import { nameTheSides } from "./cards.js";
import { Drafts } from "./drafts.js";

/** @type {{state: Wire.State, drafts: Drafts}} Both are undefined until the game is first heard from. */
export const seat = { state: undefined, drafts: undefined };

/** @type {((state: Wire.State, before?: Wire.State) => void)[]} */
const watchers = [];

/** @param {(typeof watchers)[0]} watcher Called with each new state, and the one before it. */
export function watch(watcher) {
  watchers.push(watcher);
}

/** @param {Wire.State} state */
export function update(state) {
  const before = seat.state;
  if (before?.me.id !== state.me.id) seat.drafts = new Drafts(state.me);
  seat.state = state;
  nameTheSides(state.side_names);
  for (const watcher of watchers) watcher(state, before);
}
