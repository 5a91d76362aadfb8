// The idle convention: leave the page alone, and after a countdown it plays by itself. It knows no game.

import { part } from "../page.js";
import { remembered } from "./storage.js";

const [QUIET, COUNTDOWN, BEAT] = [10_000, 30_000, 1000];
const INPUTS = ["keydown", "pointerdown", "pointermove", "touchstart", "wheel", "click", "input"];
const setting = remembered("localStorage", "autoplay", true);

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
 * Returns a function to be told whether there is anything left to play.
 * @param {NextMove} nextMove
 * @returns {(isWanted: boolean) => void}
 */
export function whenIdle(nextMove) {
  const [banner, allowed] = [part("idle", HTMLElement), part("autoplay", HTMLInputElement)];
  let [spell, isWanted] = [new AbortController(), false];

  /** @param {string} text */
  function announce(text) {
    banner.textContent = text;
    banner.hidden = !text;
  }

  /** @param {AbortSignal} signal */
  async function takeOver(signal) {
    // A browser slows the timers of a tab that is out of sight, so they are not counted but compared with the clock.
    const due = performance.now() + QUIET + COUNTDOWN;
    await sleep(QUIET, signal);
    for (let left; (left = due - performance.now()) > 0; await sleep(left % 1000 || 1000, signal)) {
      announce(`The solver takes over in ${Math.ceil(left / 1000)} s`);
    }
    announce("The solver is playing. Any key or touch stops it.");
    for (let beat = Promise.resolve(); !signal.aborted; beat = sleep(BEAT, signal)) {
      const [play] = await Promise.all([nextMove(signal), beat]);
      if (signal.aborted) return;
      if (!play) return announce("");
      play();
    }
  }

  function startWaiting() {
    spell.abort();
    spell = new AbortController();
    announce("");
    if (isWanted && allowed.checked) void takeOver(spell.signal);
  }

  allowed.checked = setting.get();
  allowed.onchange = () => setting.set(allowed.checked);
  addEventListener("storage", () => {
    if (allowed.checked === setting.get()) return;
    allowed.checked = setting.get();
    startWaiting();
  });
  for (const input of INPUTS) addEventListener(input, startWaiting, { capture: true, passive: true });
  return (wanted) => {
    if (wanted === isWanted) return;
    isWanted = wanted;
    startWaiting();
  };
}
