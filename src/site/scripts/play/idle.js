// The idle convention: leave the page alone, and after a countdown it plays by itself. It knows no game.

import { part } from "../page.js";
import { swallowInterruptions } from "./interruption.js";
import { remembered, whenStale } from "./storage.js";

const [QUIET, COUNTDOWN, BEAT] = [10_000, 30_000, 1000];
export const INPUTS = ["keydown", "pointerdown", "pointermove", "touchstart", "wheel", "click", "input"];
const ordinary = remembered("localStorage", "autoplay", true);
/** The games whose daily puzzles the player has left to the solver. */
const dailies = remembered("localStorage", "autoplay-daily", /** @type {string[]} */ ([]));

/**
 * @typedef {object} Occasion
 * @property {boolean} isWanted Whether there is anything left for this tab to play.
 * @property {string} [daily] The game, if this is a daily puzzle.
 * @property {string} stake Reads on from "The solver takes over in 9 s, and".
 */

/**
 * Finds a move without making it. The function that it returns makes the move at once, so a reply that comes
 * after the player is back changes nothing. Returning none ends the autoplay.
 * @typedef {(signal: AbortSignal) => Promise<(() => void) | undefined>} NextMove
 */

/** @type {(milliseconds: number, signal: AbortSignal) => Promise<void>} */
function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener("abort", () => clearTimeout(timer));
  });
}

/**
 * Returns a function to be told of each change of the occasion.
 * @param {NextMove} nextMove
 * @returns {(occasion: Occasion) => void}
 */
export function whenIdle(nextMove) {
  const [banner, box] = [part("idle", HTMLElement), part("autoplay", HTMLInputElement)];
  /** @type {Occasion} */
  let occasion = { isWanted: false, stake: "" };
  let [spell, isWatching, isPlaying] = [new AbortController(), false, false];

  const isAllowed = () => (occasion.daily ? dailies.get().includes(occasion.daily) : ordinary.get());
  const isDue = () => occasion.isWanted && isAllowed() && !document.hidden;

  /** @param {string} text */
  function announce(text) {
    banner.textContent = text;
    banner.hidden = !text;
  }

  /** @param {AbortSignal} signal */
  async function takeOver(signal) {
    await sleep(QUIET, signal);
    // Counted, and not read off a clock, so that a machine that slept still shows every second.
    for (let left = COUNTDOWN / 1000; left > 0; left--) {
      announce(`The solver takes over in ${left} s, and ${occasion.stake}. Esc, or a touch beside the board, prevents it.`);
      await sleep(1000, signal);
    }
    isPlaying = true;
    announce("The solver is playing. Any key or touch stops it.");
    for (let beat = Promise.resolve(); !signal.aborted; beat = sleep(BEAT, signal)) {
      const [play] = await Promise.all([nextMove(signal), beat]);
      if (signal.aborted) return;
      if (!play) return stop();
      play();
    }
  }

  function stop() {
    spell.abort();
    isPlaying = false;
    announce("");
  }

  function startWaiting() {
    stop();
    spell = new AbortController();
    isWatching = isDue();
    if (isWatching) void takeOver(spell.signal);
  }

  function refresh() {
    box.checked = isAllowed();
    part("autoplay-words", HTMLElement).textContent = `Let the solver play ${occasion.daily ? "daily puzzles " : ""}when I am away`;
    if (isWatching !== isDue()) startWaiting();
  }

  box.onchange = () => {
    // Off is off everywhere, and on is only for this kind of puzzle.
    if (!box.checked) dailies.set([]);
    if (box.checked && occasion.daily) dailies.set([...dailies.get(), occasion.daily]);
    else ordinary.set(box.checked);
    refresh();
  };
  swallowInterruptions(() => isPlaying, banner);
  for (const input of [...INPUTS, "pageshow"]) addEventListener(input, startWaiting, { capture: true, passive: true });
  document.addEventListener("visibilitychange", startWaiting);
  addEventListener("pagehide", stop);
  whenStale(refresh);
  refresh();
  return (now) => {
    occasion = now;
    refresh();
  };
}
