// Keys, buttons and the pointer, turned into a game's keys and spots or the table's actions.

import { returnKeys } from "../focus.js";
import { part } from "../page.js";

/** @type {Record<string, string | undefined>} */
const SHORTCUTS = { z: "undo", h: "hint", "shift r": "restart", "shift n": "new" };

/** The pixels that make a drag a swipe. */
const SWIPE = 30;

/**
 * Whether the control that has the focus uses this key itself.
 * @param {KeyboardEvent} event
 */
function isTaken({ key }) {
  const owners = key === " " || key === "Enter" ? "textarea, select, button, input, summary, a" : "textarea, select, [type=range]";
  return document.activeElement?.matches(owners);
}

/**
 * A button names its action by its id, or the key that it stands for by `data-key`.
 * @param {import("./table.js").Game} game
 * @param {Record<string, (() => void) | undefined>} actions
 */
export function listen(game, actions) {
  const board = part("board", HTMLElement);

  returnKeys(board);
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isForBrowser = event.altKey || ((event.ctrlKey || event.metaKey) && (key !== "z" || event.shiftKey));
    if (isTaken(event) || isForBrowser) return;
    const action = actions[SHORTCUTS[event.shiftKey ? `shift ${key}` : key] ?? ""];
    action?.();
    if (action || game.press(key)) event.preventDefault();
  });

  for (const button of document.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      if (button.dataset.key) game.press(button.dataset.key);
      else actions[button.id]?.();
    });
  }

  /** @type {PointerEvent | undefined} */
  let down;
  board.onpointerdown = (event) => {
    down = event.button === 0 && event.isPrimary ? event : undefined;
    if (down) board.setPointerCapture(event.pointerId);
  };
  board.onpointerup = ({ pointerId, clientX, clientY }) => {
    if (down?.pointerId !== pointerId) return;
    const [right, lower] = [clientX - down.clientX, clientY - down.clientY];
    down = undefined;
    if (Math.hypot(right, lower) >= SWIPE) return game.swipe?.(right, lower);
    const spot = document.elementsFromPoint(clientX, clientY).find((element) => element.matches(".spot"));
    if (spot) game.point(Number(spot.getAttribute("data-spot")));
  };
}
