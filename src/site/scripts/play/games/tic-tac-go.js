// Tic Tac Go's controls: a key, a swipe or a tile to head for is one step.

import { draw } from "../../drawings/tic-tac-go.js";
import { Table } from "../table.js";

/** @type {Record<string, string | undefined>} */
const KEYS = { arrowup: "U", arrowdown: "D", arrowleft: "L", arrowright: "R", w: "U", s: "D", a: "L", d: "R" };

/** @type {Record<string, {name: string, step: number}>} */
const MOVES = {
  U: { name: "Up", step: -8 },
  D: { name: "Down", step: 8 },
  L: { name: "Left", step: -1 },
  R: { name: "Right", step: 1 },
};

/** The spot that the player stands on. */
let player = 0;

/** @type {(right: number, down: number) => void} */
function head(right, down) {
  if (Math.abs(right) > Math.abs(down)) table.play(right > 0 ? "R" : "L");
  else if (down) table.play(down > 0 ? "D" : "U");
}

const table = new Table({
  draw,
  name: (move) => MOVES[move].name,
  loss: "Three Xs in a line: that loses.",
  swipe: head,
  point: (spot) => head((spot % 8) - (player % 8), Math.floor(spot / 8) - Math.floor(player / 8)),
  press(key) {
    const move = KEYS[key];
    if (move) table.play(move);
    return Boolean(move);
  },
  shown({ view }) {
    const { rows } = /** @type {import("../../drawings/tic-tac-go.js").Position} */ (view.frame);
    player = rows.map((row) => row.padEnd(8)).join("").indexOf("P");
  },
  hint(move) {
    table.mark("hinted", player + MOVES[move].step);
    return `Hint: ${MOVES[move].name}.`;
  },
});
table.open();
