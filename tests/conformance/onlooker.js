// Runs before a page's own scripts, so that a test can wait for the page, read it and act on it in few calls.

(() => {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 4));
  const all = (selector, within = document) => [...within.querySelectorAll(selector)].filter((one) => one.checkVisibility());
  const { fetch, WebSocket } = window;
  let socket;
  let answers = 0;

  // The page is laid out but never painted, which is most of what a browser costs.
  addEventListener("DOMContentLoaded", () => (document.documentElement.style.opacity = 0));

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      socket = this;
    }
  };

  window.fetch = async (url, options) => {
    // Nothing is tapped here, so no board need be laid out.
    if (url.endsWith("/spots")) return Response.json({});
    const response = await fetch(url, options);
    if (!url.endsWith("/orders")) return response;
    const json = response.json.bind(response);
    // A timer fires only after the page has drawn what it read.
    response.json = () => json().finally(() => setTimeout(() => answers++));
    return response;
  };

  async function until(what, test) {
    for (const end = Date.now() + 60_000; !(await test()); await pause()) {
      if (Date.now() > end) throw new Error(`The page never ${what}. ${all(".problem").map((one) => one.innerText)}`);
    }
  }

  /** Asks for a sign of life, as a phone does when it wakes. Whatever was new comes before the reply. */
  const upToDate = () =>
    until("caught up", () => {
      const line = socket;
      if (line?.readyState !== WebSocket.OPEN) return false;
      return new Promise((resolve) => {
        line.addEventListener("message", ({ data }) => JSON.parse(data).answer && resolve(true));
        line.addEventListener("close", () => resolve(false));
        line.send("?");
      });
    });

  const read = (card) => ({
    text: card.innerText,
    buttons: all("button:not(.link, .picture)", card).map((button) => button.innerText),
    files: all("a[download], img", card).map((file) => file.download ?? file.alt),
  });

  const openRoom = (room) => document.querySelector(`#rooms [data-room="${room}"]:not([aria-current])`)?.click();
  const rooms = () => all("#rooms button").map((tab) => tab.dataset.room);
  const newest = (where, label) => all(`${where} button`).findLast((button) => button.textContent === label);
  const seen = new WeakSet();

  /** Closes whatever covers the page, unless it has the button that is wanted. */
  async function putAside(unless) {
    for (let dialog; (dialog = all("dialog[open]").at(-1)) && !newest("dialog[open]", unless); ) {
      await new Promise((resolve) => {
        dialog.addEventListener("close", resolve, { once: true });
        dialog.close();
      });
    }
    await upToDate();
  }

  /** In an open question, or else the newest that any room or the status shows. */
  function find(label) {
    if (all("#confirm[open]").length) return newest("#confirm", label);
    for (const room of rooms()) {
      openRoom(room);
      const found = newest("#messages", label) ?? newest("#status", label) ?? newest("#console .buttons", label);
      if (found) return found;
    }
  }

  window.onlooker = {
    /** Waits for the answer to the order just given. Returns the cards that it put on the page. */
    async answer() {
      await until("got an answer", () => answers > 0);
      answers = 0;
      const cards = all("#messages .private .card").filter((card) => !seen.has(card));
      cards.forEach((card) => seen.add(card));
      return [...cards, ...all("#confirm[open]")].map(read);
    },

    /** Opens a room, as if by its tab. */
    async enter(room) {
      await putAside();
      openRoom(room);
    },

    /** Types in the box, and presses Enter. */
    type(text) {
      const box = document.querySelector("#text");
      box.value = text;
      box.dispatchEvent(new Event("input"));
      box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
    },

    /** Presses the button with this label, and returns whether there is one. */
    async press(label) {
      await putAside(label);
      const button = find(label);
      button?.click();
      return Boolean(button);
    },

    /** Every card that a room shows, back to its first. */
    async cards() {
      await upToDate();
      const cards = new Map();
      for (const room of rooms()) {
        openRoom(room);
        for (let earlier; (earlier = all("#earlier")[0]); await upToDate()) earlier.click();
        for (const card of all("#messages .entry:not(.private) .card")) cards.set(card, cards.get(card) ?? read(card));
      }
      return [...document.querySelectorAll("#messages .card")].flatMap((card) => cards.get(card) ?? []);
    },
  };
})();
