// What someone has typed and not sent. It stays in this browser, filed under their game and their seat.

/** Drafts that the browser would not store, as when its storage is off or full. They last until the page is left. */
const unstored = new Map();
const watchers = [];

function stored() {
  try {
    return { ...localStorage };
  } catch {
    return {};
  }
}

const announce = () => watchers.forEach((watcher) => watcher());
addEventListener("storage", announce);

/** Calls `watcher` whenever a draft changes, in this tab or another. */
export const watchDrafts = (watcher) => watchers.push(watcher);

/** One seat's drafts. Each has a `title`, and `texts`: the [label, words] that a person would miss. */
export class Drafts {
  #prefix;

  constructor({ id, name }) {
    const table = location.pathname.split("/").at(-2);
    this.#prefix = `draft ${JSON.stringify([table, id, name])} `;
  }

  /** The latest first. */
  all() {
    return Object.entries({ ...stored(), ...Object.fromEntries(unstored) })
      .filter(([name]) => name.startsWith(this.#prefix))
      .map(([, json]) => JSON.parse(json))
      .sort((one, other) => other.at - one.at);
  }

  read(key) {
    return this.all().find((draft) => draft.key === key);
  }

  /** With no draft, forgets the one under that key. */
  write(key, draft) {
    const [name, json] = [this.#prefix + key, draft && JSON.stringify({ at: Date.now() / 1000, ...draft, key })];
    unstored.delete(name);
    try {
      if (json) localStorage.setItem(name, json);
      else localStorage.removeItem(name);
    } catch {
      if (json) unstored.set(name, json);
    }
    announce();
  }
}
