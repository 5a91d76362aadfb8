// What stands in the board's place until a game can be played.

import { part } from "../page.js";

const waiting = part("waiting", HTMLElement);

// This tells unstarted.js that the modules have run.
waiting.dataset.state = "loading";

/** @param {string} cause */
export function showFailure(cause) {
  waiting.dataset.state = "failed";
  waiting.querySelector("output")?.replaceChildren(cause);
}

/** @param {Element} drawing */
export function showBoard(drawing) {
  const board = part("board", HTMLElement);
  board.replaceChildren(drawing);
  [waiting.hidden, board.hidden, part("moving", HTMLElement).inert] = [true, false, false];
}
