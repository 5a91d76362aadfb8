// Sudoku's controls, its strikes and its clock: select a cell, and enter a digit.

import { draw } from "../../drawings/sudoku.js";
import { part, plural } from "../../page.js";
import { addSolve, clock, showRecords } from "../records.js";
import { isOver, isStruckOut } from "../round.js";
import { remembered } from "../storage.js";
import { Table } from "../table.js";

/** @typedef {import("../round.js").Round} Round */

/** @type {Record<string, [rows: number, columns: number] | undefined>} */
const STEPS = { arrowup: [8, 0], arrowdown: [1, 0], arrowleft: [0, 8], arrowright: [0, 1] };

/** The latest puzzles that have come to an end or been played by the solver. They set no more records. */
const spent = remembered("localStorage", "sudoku-spent", /** @type {string[]} */ ([]));
const MOST_SPENT = 100;

let selected = 0;

/** @param {number} cell */
const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** @param {string} move Such as `r4c5=7`. */
const cellOf = (move) => 9 * (Number(move[1]) - 1) + Number(move[3]) - 1;

/** @param {Round} round */
const elapsed = ({ tally }) => (tally.ended ?? Date.now()) - tally.began;

/** @param {number} cell */
function select(cell) {
  selected = cell;
  table.mark("chosen", cell);
  table.mark("wrong");
  part("board", HTMLElement).ariaLabel = `Sudoku, ${nameOf(cell)} selected`;
}

/** @param {string} key */
function press(key) {
  const step = STEPS[key];
  if (step) select(9 * ((Math.floor(selected / 9) + step[0]) % 9) + ((selected + step[1]) % 9));
  else if (/^[1-9]$/.test(key)) table.play(`${nameOf(selected)}=${key}`);
  else return false;
  return true;
}

function showTally() {
  const { round } = table;
  if (!round) return;
  const { moves, hints, strikes } = round.tally;
  const counts = [plural(moves, "move"), plural(hints.length, "hint"), `strikes ${strikes.length} of ${round.deal.strikes}`];
  part("count", HTMLElement).textContent = [clock(elapsed(round)), ...counts].join(" · ");
}

/**
 * @param {Round} round
 * @param {boolean} isLive Whether it has just come about, and is not only shown again.
 */
function keepScore(round, isLive) {
  const { deal, view, bySolver, tally } = round;
  const [wasSpent, isHelped] = [spent.get().includes(deal.puzzle), bySolver.includes(true)];
  if (!wasSpent && (isHelped || isOver(round))) spent.set([deal.puzzle, ...spent.get()].slice(0, MOST_SPENT));
  part("voided", HTMLElement).hidden = !isHelped && !(wasSpent && (isLive || !isOver(round)));
  if (view.standing !== "won" || wasSpent || isHelped || !isLive) return;
  const { moves, hints, strikes } = tally;
  const score = { milliseconds: elapsed(round), moves, hints: hints.length, strikes: strikes.length };
  if (addSolve(deal.difficulty ?? "", score)) table.say(`You won in ${clock(score.milliseconds)}! It is in your records.`);
}

/** @type {(round: Round, before?: Round) => void} */
function shown(round, before) {
  const { view, moves, bySolver, tally } = round;
  const { cells } = /** @type {import("../../drawings/sudoku.js").Position} */ (view.frame);
  if (!before) select(Math.max(0, cells.indexOf(".")));
  else if (moves.length === before.moves.length - 1) select(cellOf(before.moves[moves.length]));
  else select(moves.length > before.moves.length && bySolver.at(-1) ? cellOf(moves[moves.length - 1]) : selected);

  const strike = before && tally.strikes[before.tally.strikes.length];
  const verdict = isStruckOut(round) ? "You have struck out." : "That is a strike.";
  if (strike) table.mark("wrong", cellOf(strike));
  if (strike) table.say(`${strike.replace("=", " is not ")}. ${verdict}`);
  else if (isStruckOut(round) && view.standing !== "won") table.say(verdict);
  keepScore(round, before !== undefined);
  showTally();
}

const table = new Table({
  draw,
  press,
  shown,
  point: select,
  near: () => nameOf(selected),
  name: (move) => move,
  loss: "This grid has no solution.",
  hint(move, candidates = []) {
    const [cell, digit] = move.split("=");
    select(cellOf(move));
    return candidates.length > 1
      ? `Hint: ${cell} could be ${candidates.join(" or ")}, and is ${digit}.`
      : `Hint: ${cell} can only be ${digit}.`;
  },
});
showRecords();
table.open();
setInterval(showTally, 250);
