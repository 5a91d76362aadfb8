// The solver's next step. It keeps to one line of play for as long as the player does: solutions that are not
// shortest, each found afresh, could lead round in a circle.

import { plural } from "../page.js";
import { adviceAfter } from "./calls.js";
import { startsWith } from "./round.js";

/**
 * @typedef {import("./round.js").Round} Round
 * @typedef {import("./calls.js").Advice} Advice
 */

/** @type {{deal: Round["deal"], asked: string[], advice: Advice} | undefined} */
let known;

/**
 * The latest advice, if the player has kept to it.
 * @type {(round: Round) => Advice | undefined}
 */
export function recalled({ deal, moves }) {
  if (known?.deal !== deal || !known.advice.win) return undefined;
  const { asked, advice } = known;
  const { win } = known.advice;
  const kept = asked.slice(0, asked.length - win.undo);
  if (!startsWith(moves, kept)) return undefined;
  const since = moves.slice(kept.length);
  if (startsWith(win.moves, since)) {
    return { lost_after: null, win: { ...win, undo: 0, moves: win.moves.slice(since.length) }, hint: null };
  }
  return startsWith(asked, moves) ? { ...advice, win: { ...win, undo: since.length } } : undefined;
}

/**
 * With `near`, it also asks for the game's own kind of hint.
 * @type {(round: Round, signal?: AbortSignal, near?: string) => Promise<Advice>}
 */
export async function advise(round, signal, near) {
  const old = near ? undefined : recalled(round);
  // The line that follows an undo only had to show that there is a win, and may be far too long.
  const spare = old?.win?.undo === 0 && known?.advice.win?.undo ? old.win : undefined;
  if (old && !spare) return old;
  const fresh = await adviceAfter(round.deal, round.moves, signal, near);
  const isWorse = spare && (fresh.win?.undo !== 0 || fresh.win.moves.length > spare.moves.length);
  known = { deal: round.deal, asked: round.moves, advice: old && isWorse ? old : fresh };
  return known.advice;
}

/**
 * What to tell a player whom the advice gives no move.
 * @type {(round: Round, advice: Advice) => string}
 */
export function setback({ moves }, { lost_after, win }) {
  if (lost_after === 0) return "This puzzle has no solution.";
  const isLost = moves.length >= (lost_after ?? Infinity);
  const verdict = isLost ? "This can no longer be won." : "The solver found no win from here in time.";
  return win ? `${verdict} Undo ${plural(win.undo, "move")} to reach a position that can be won.` : verdict;
}
