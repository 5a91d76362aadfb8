// Which Sudoku wins go into the records, and why the others do not.

import { part } from "../page.js";
import { addSolve } from "./records.js";
import { isOver } from "./round.js";
import { voidingOf } from "./shelf.js";
import { elapsed } from "./stopwatch.js";
import { remembered } from "./storage.js";

/** @typedef {import("./round.js").Round} Round */

/** The latest puzzles that have come to an end or been played by the solver. They set no more records. */
const spent = remembered("localStorage", "sudoku-spent", /** @type {string[]} */ ([]));
const MOST_SPENT = 100;

/** Under the words that are stored. @type {Record<string, string | undefined>} */
const REASONS = {
  helped: "the solver has played in it",
  spent: "you have ended it before, or the solver has played in it",
  unwritten: "the records could not be written when you won",
};

/** @param {Round} round */
export const isSpent = ({ deal }) => spent.get().includes(deal.puzzle);

/** @param {Round} round */
export const spend = ({ deal }) => void spent.set([deal.puzzle, ...spent.get()].slice(0, MOST_SPENT));

/**
 * Returns the score, if this round has just gone into the records. The reason that one has not is kept with the
 * game, since every puzzle is spent once it is won, and nothing else tells the two apart after a reload.
 * @param {Round} round
 * @param {boolean} isLive
 */
export function keepScore(round, isLive) {
  const { deal, view, bySolver, tally } = round;
  const [voiding, wasSpent, isHelped] = [voidingOf(round), isSpent(round), bySolver.includes(true)];
  if (isLive && !wasSpent && (isHelped || isOver(round))) spend(round);
  if (isHelped) voiding.set("helped");
  else if (wasSpent && !voiding.get() && (isLive || !isOver(round))) voiding.set("spent");

  const { moves, hints, strikes } = tally;
  const score = { milliseconds: Math.round(elapsed(round)), moves, hints: hints.length, strikes: strikes.length };
  const isDue = isLive && view.standing === "won" && !voiding.get();
  const isRecorded = isDue && addSolve(deal.difficulty ?? "", score);
  if (isDue && !isRecorded) voiding.set("unwritten");

  const reason = REASONS[voiding.get()];
  part("voided", HTMLElement).textContent = reason ? `This puzzle sets no record: ${reason}.` : "";
  return isRecorded ? score : undefined;
}
