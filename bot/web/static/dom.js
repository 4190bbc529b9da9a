// Every element is made here, and all text goes in as text nodes: nothing from a game is ever read as HTML.

/** @type {(selector: string, within?: ParentNode) => any} */
export const $ = (selector, within = document) => within.querySelector(selector);

/**
 * `h("p.note", {hidden: true}, "text", child)`. Children that are null, false or "" are left out.
 * @param {string} name
 * @param {Record<string, any>} properties
 * @returns {any}
 */
export function h(name, properties = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (key.includes("-") || key === "role") element.setAttribute(key, value);
    else element[key] = value;
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

const nameOf = (element) => element.ariaLabel ?? element.textContent;

/** Redraw only if `data` has changed, keeping the keyboard's place. */
export function redraw(element, data, draw) {
  const drawn = JSON.stringify(data);
  if (element.drawn === drawn) return;
  element.drawn = drawn;
  const focused = element.contains(document.activeElement) && document.activeElement;
  fill(element, draw());
  if (!focused || focused.isConnected) return;
  const twin = [...element.querySelectorAll("button")].find((button) => nameOf(button) === nameOf(focused));
  (twin ?? element.closest("[tabindex]"))?.focus({ preventScroll: true });
}

export const mark = (tone) => h("span.mark", { "data-tone": tone });

/** The room that this tab last showed. It lasts through a reload, unless the browser's storage is off. */
export const lastRoom = {
  read() {
    try {
      return sessionStorage.getItem(location.pathname);
    } catch {
      return null;
    }
  },
  write(room) {
    try {
      sessionStorage.setItem(location.pathname, room);
    } catch {
      // The tab then opens on its first room.
    }
  },
};
