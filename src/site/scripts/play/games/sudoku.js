// Sudoku's controls, its strikes and its clock: select a cell, and enter a digit.

import { draw } from "../../drawings/sudoku.js";
import { part, plural } from "../../page.js";
import { showRecords } from "../records.js";
import { isOver, isStruckOut, takenBack } from "../round.js";
import { isSpent, keepScore, spend } from "../scoring.js";
import { clock, elapsed, stopwatch } from "../stopwatch.js";
import { Table } from "../table.js";

/**
 * @typedef {import("../round.js").Round} Round
 * @typedef {import("../../drawings/sudoku.js").Position} Position
 */

/** @type {Record<string, [rows: number, columns: number] | undefined>} */
const STEPS = { arrowup: [8, 0], arrowdown: [1, 0], arrowleft: [0, 8], arrowright: [0, 1] };

let selected = 0;

/** @param {number} cell */
const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;

/** @param {string} move Such as `r4c5=7`. */
const cellOf = (move) => 9 * (Number(move[1]) - 1) + Number(move[3]) - 1;

/** @param {number} cell */
function select(cell) {
  selected = cell;
  table.mark("chosen", cell);
  table.mark("wrong");
  part("board", HTMLElement).ariaLabel = `Sudoku, ${nameOf(cell)} selected`;
}

/** @param {number} cell */
function erase(cell) {
  table.turn((round) => {
    if (isOver(round)) return round;
    const index = round.moves.findIndex((move) => cellOf(move) === cell);
    if (index >= 0) return takenBack(round, index);
    const { cells } = /** @type {Position} */ (round.view.frame);
    select(cell);
    table.say(cells[cell] === "." ? `${nameOf(cell)} is empty.` : `${nameOf(cell)} is a clue, and stays.`);
    return round;
  });
}

/** @param {string} key */
function press(key) {
  const step = STEPS[key];
  if (step) select(9 * ((Math.floor(selected / 9) + step[0]) % 9) + ((selected + step[1]) % 9));
  else if (/^[1-9]$/.test(key)) table.play(`${nameOf(selected)}=${key}`);
  else if (key === "backspace" || key === "delete") erase(selected);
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

/** @type {(round: Round, before: Round | undefined, isLive: boolean) => void} */
function shown(round, before, isLive) {
  const { view, moves, bySolver, tally } = round;
  const { cells } = /** @type {Position} */ (view.frame);
  const undone = before?.moves.filter((move) => !moves.includes(move));
  time(round);
  if (!before) select(Math.max(0, cells.indexOf(".")));
  else if (undone?.length === 1) select(cellOf(undone[0]));
  else select(moves.length > before.moves.length && bySolver.at(-1) ? cellOf(moves[moves.length - 1]) : selected);
  const solvers = moves.filter((_, index) => bySolver[index]).map(cellOf);
  document.querySelectorAll("#board text").forEach((digit, cell) => digit.classList.toggle("solver", solvers.includes(cell)));
  part("solver-note", HTMLElement).hidden = !solvers.length;

  const strike = before && tally.strikes[before.tally.strikes.length];
  const verdict = isStruckOut(round) ? "You have struck out." : "That is a strike.";
  if (strike) table.mark("wrong", cellOf(strike));
  if (strike) table.say(`${strike.replace("=", " is not ")}. ${verdict}`);
  else if (isStruckOut(round) && view.standing !== "won") table.say(verdict);
  const score = keepScore(round, isLive);
  if (score) table.say(`You won in ${clock(score.milliseconds)}! It is in your records.`);
  showTally();
}

const time = stopwatch(showTally);
const table = new Table({
  draw,
  press,
  shown,
  point: select,
  givenUp: spend,
  near: () => nameOf(selected),
  stake: (round) => (isSpent(round) ? undefined : "this puzzle will then set no record"),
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
