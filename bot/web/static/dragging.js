// Dragging a piece is its two taps: one where the drag begins, and one where it ends.

import { h } from "./dom.js";
import { SLIP } from "./viewport.js";

/**
 * @param {HTMLElement} stage
 * @param {{picking: () => import("./taps.js").Picking, choose: Function, chooseThePoint: Function}} board
 */
export function followDrags(stage, { picking, choose, chooseThePoint }) {
  let [start, ghost, dropped] = [null, null, false];

  function finish() {
    ghost?.remove();
    [start, ghost] = [null, null];
  }

  stage.addEventListener(
    "pointerdown",
    (event) => {
      dropped = false;
      const spot = /** @type {any} */ (event.target).closest(".spot.piece");
      const following = spot?.choice.tap.then ?? [];
      // A finger that lands on a piece more often means to move the board, unless the piece has no places to tap.
      const drags = event.pointerType === "mouse" ? following.length > 0 : following.some(({ anywhere }) => anywhere);
      if (!drags || event.button) return;
      event.preventDefault();
      start = { choice: spot.choice, event, size: spot.getBoundingClientRect() };
    },
    true,
  );
  stage.addEventListener("touchmove", (event) => start && event.cancelable && event.preventDefault(), { passive: false });

  addEventListener("pointermove", ({ clientX, clientY, pointerId }) => {
    if (!start || (!ghost && Math.hypot(clientX - start.event.clientX, clientY - start.event.clientY) <= SLIP)) return;
    if (!ghost) {
      // The spot is drawn afresh when it is chosen, and would take the pointer's events with it.
      stage.setPointerCapture(pointerId);
      if (picking().path[0]?.spot !== start.choice.spot) choose(start.choice);
      ghost = document.body.appendChild(h("div.ghost"));
      Object.assign(ghost.style, { width: `${start.size.width}px`, height: `${start.size.height}px` });
    }
    Object.assign(ghost.style, { left: `${clientX}px`, top: `${clientY}px` });
  });

  addEventListener("pointerup", (event) => {
    // A browser may take a tap that follows a quick drag for the end of a flick, and send no click.
    const tapped = !ghost && event.pointerType !== "mouse" && start?.choice;
    dropped = Boolean(ghost || tapped);
    finish();
    if (tapped) return choose(tapped);
    const under = /** @type {any} */ (document.elementFromPoint(event.clientX, event.clientY));
    if (!dropped || !stage.contains(under) || under.closest(".chosen")) return;
    if (under.closest(".next")) choose(under.closest(".next").choice);
    else if (picking().anywhere) chooseThePoint(event);
  });
  addEventListener("pointercancel", finish);
  stage.addEventListener("click", (event) => event.detail && dropped && event.stopPropagation(), true);
}
