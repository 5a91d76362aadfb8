// Ball Sort's controls: choose a tube to take from, and then one to put into.

import { draw } from "../../drawings/ball-sort.js";
import { Table } from "../table.js";

/** @type {Record<string, number | undefined>} */
const STEPS = { arrowleft: -1, arrowright: 1 };

/** @type {number[][]} */
let tubes = [];
/** @type {number | undefined} */
let chosen;
/** Where the arrow keys point, once they have been used. @type {number | undefined} */
let cursor;

/** @param {number | undefined} tube */
function choose(tube) {
  chosen = tube;
  table.mark("chosen", tube);
}

/** @param {number} tube */
function point(tube) {
  if (tube >= tubes.length) return;
  if (chosen !== undefined && chosen !== tube) table.play(`${chosen + 1}-${tube + 1}`);
  choose(chosen === undefined ? tube : undefined);
}

/** @param {string} key */
function press(key) {
  const step = STEPS[key];
  if (step) cursor = cursor === undefined ? 0 : (cursor + step + tubes.length) % tubes.length;
  else if (key === " " || key === "enter") point((cursor ??= 0));
  else if (/^\d$/.test(key)) point((Number(key) + 9) % 10);
  else if (key === "escape") choose(undefined);
  else return false;
  table.mark("cursor", cursor);
  return true;
}

const table = new Table({
  draw,
  point,
  press,
  name: (move) => move.replace("-", "→"),
  loss: "No move is left.",
  shown({ view, moves, bySolver }, before) {
    ({ tubes } = /** @type {import("../../drawings/ball-sort.js").Position} */ (view.frame));
    if (!before) cursor = undefined;
    // A quick player has chosen the next tube before the reply to the last move is in.
    if (!before || moves.length <= before.moves.length || bySolver.at(-1)) choose(undefined);
  },
  hint(move) {
    const [from, to] = move.split("-").map(Number);
    table.mark("hinted", from - 1, to - 1);
    if (cursor !== undefined) table.mark("cursor", (cursor = from - 1));
    return `Hint: from tube ${from} to tube ${to}.`;
  },
});
table.open();
