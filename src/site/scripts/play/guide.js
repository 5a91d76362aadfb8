// The solver's next step. It keeps to one line of play for as long as the player does: solutions that are not
// shortest, each found afresh, could lead round in a circle.

import { plural } from "../page.js";
import { adviceAfter } from "./server.js";

/**
 * @typedef {import("./round.js").Round} Round
 * @typedef {import("./server.js").Advice} Advice
 */

/** @type {{deal: Round["deal"], asked: string[], advice: Advice} | undefined} */
let known;

/** @type {(whole: string[], start: string[]) => boolean} */
const startsWith = (whole, start) => start.every((move, index) => whole[index] === move);

/** @type {(round: Round) => Advice | undefined} */
function recalled({ deal, moves }) {
  if (known?.deal !== deal || !known.advice.win) return undefined;
  const { asked, advice } = known;
  const { win } = known.advice;
  const kept = asked.slice(0, asked.length - win.undo);
  if (!startsWith(moves, kept)) return undefined;
  const since = moves.slice(kept.length);
  if (startsWith(win.moves, since)) {
    return { outlook: "winnable", win: { ...win, undo: 0, moves: win.moves.slice(since.length) }, hint: null };
  }
  if (!startsWith(asked, moves)) return undefined;
  // A proof of loss holds for the position that was asked about, and need not for earlier ones.
  const outlook = moves.length === asked.length ? advice.outlook : "unknown";
  return { outlook, win: { ...win, undo: since.length }, hint: null };
}

/**
 * With `near`, it also asks for the game's own kind of hint.
 * @type {(round: Round, signal?: AbortSignal, near?: string) => Promise<Advice>}
 */
export async function advise(round, signal, near) {
  const old = near ? undefined : recalled(round);
  if (old) return old;
  const advice = await adviceAfter(round.deal, round.moves, signal, near);
  known = { deal: round.deal, asked: round.moves, advice };
  return advice;
}

/**
 * What to tell a player whom the advice gives no move.
 * @param {Advice} advice
 */
export function setback({ outlook, win }) {
  if (outlook === "unsolvable") return "This puzzle has no solution.";
  const verdict = outlook === "lost" ? "This can no longer be won." : "The solver has found no win from here.";
  return win ? `${verdict} Undo ${plural(win.undo, "move")} to reach a position that can be won.` : verdict;
}
