// The time that a player has spent on a game. It runs only while the page is in sight and takes moves, in the tab that
// holds the game.

import { areRulesOutOfReach } from "./calls.js";
import { isOver } from "./round.js";
import { isHeld, timesOf } from "./shelf.js";

/** @typedef {import("./round.js").Round} Round */

const TICK = 250;

/** @param {Round} round */
export const elapsed = (round) => Number(timesOf(round).get()[round.tally.attempt]) || 0;

/**
 * Returns a function to be told of each new round.
 * @param {() => void} ticked
 * @returns {(round: Round) => void}
 */
export function stopwatch(ticked) {
  /** @type {Round | undefined} */
  let timed;
  /** Since when it has run without being stored. @type {number | undefined} */
  let since;

  /** @param {boolean} isHere */
  function lap(isHere) {
    if (!timed) return;
    const now = performance.now();
    if (since !== undefined && isHeld(timed)) {
      const times = timesOf(timed).get();
      times[timed.tally.attempt] = elapsed(timed) + now - since;
      timesOf(timed).set(times);
    }
    since = isHere && !isOver(timed) ? now : undefined;
  }

  const tick = () => lap(!document.hidden && !areRulesOutOfReach());
  document.addEventListener("visibilitychange", tick);
  addEventListener("pagehide", () => lap(false));
  setInterval(() => {
    tick();
    ticked();
  }, TICK);
  return (round) => {
    lap(false);
    timed = round;
    tick();
  };
}

/** @param {number} milliseconds */
export function clock(milliseconds) {
  const seconds = Math.floor(Math.max(0, milliseconds) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
