// Tic Tac Go: tiles of floor, and the pieces on them. Walls are what is left bare.

import { glide, shape, spot } from "../svg.js";

/**
 * `rows` are spelled as in a dataset; `line` is the winning one, as the rows and columns of its ends.
 * @typedef {{rows: string[], line: [[number, number], [number, number]] | null}} Position
 * @typedef {{kind: string, row: number, column: number}} Cell
 */

const CELL = 100;
const GAP = 5;
const MARGIN = 14;
const [WALL_COLOUR, FLOOR_COLOUR, O_COLOUR, X_COLOUR] = ["var(--wall)", "var(--floor)", "var(--o)", "var(--x)"];

/** @param {Position} position */
function cellsOf({ rows }) {
  return rows.flatMap((text, row) => [...text].map((kind, column) => ({ kind, row, column })));
}

/**
 * @param {{row: number, column: number}} cell
 * @returns {import("../svg.js").Point}
 */
function centre({ row, column }) {
  return [(column + 0.5) * CELL, (row + 0.5) * CELL];
}

/** @param {Cell} cell */
function tile({ row, column }) {
  const [x, y, side] = [column * CELL + GAP / 2, row * CELL + GAP / 2, CELL - GAP];
  return spot(8 * row + column, { x, y, width: side, height: side, rx: 10, fill: FLOOR_COLOUR });
}

/** @param {string} kind */
function piece(kind) {
  const pen = { fill: "none", "stroke-width": 13, "stroke-linecap": "round" };
  if (kind === "X") return shape("path", { ...pen, stroke: X_COLOUR, d: "M-21-21 21 21M21-21-21 21" });
  if (kind === "O") return shape("circle", { ...pen, stroke: O_COLOUR, r: 26 });
  const eyes = [-11, 11].map((cx) => shape("ellipse", { cx, cy: -4, rx: 5, ry: 8, fill: FLOOR_COLOUR }));
  return shape("g", {}, shape("circle", { r: 33, fill: O_COLOUR }), ...eyes);
}

/**
 * @param {Position} start
 * @returns {import("../svg.js").Drawing<Position>}
 */
export function draw(start) {
  const floor = cellsOf(start).filter(({ kind }) => kind !== "W");
  const extent = (/** @type {number[]} */ places) => {
    const [first, last] = [Math.min(...places), Math.max(...places)];
    return [first * CELL - MARGIN, (last - first + 1) * CELL + 2 * MARGIN];
  };
  const [x, width] = extent(floor.map(({ column }) => column));
  const [y, height] = extent(floor.map(({ row }) => row));
  const pieces = floor.filter(({ kind }) => kind !== "-").map((cell) => ({ cell, mark: piece(cell.kind) }));
  const win = shape("path", { class: "win", stroke: "var(--win)", "stroke-width": 84, "stroke-linecap": "round" });
  const element = shape(
    "svg",
    { viewBox: `${x} ${y} ${width} ${height}`, width: 0.8 * width, role: "img" },
    shape("rect", { x, y, width, height, rx: 24, fill: WALL_COLOUR }),
    ...floor.map(tile),
    win,
    ...pieces.map(({ mark }) => mark),
  );

  /** @type {(position: Position, milliseconds: number) => void} */
  function show(position, milliseconds) {
    const unclaimed = new Set(cellsOf(position));
    /** @type {(cell: Cell, reach: number) => Cell | undefined} */
    const claim = ({ kind, row, column }, reach) => {
      const distance = (/** @type {Cell} */ to) => Math.hypot(to.row - row, to.column - column);
      const found = [...unclaimed].find((to) => to.kind === kind && distance(to) <= reach);
      if (found) unclaimed.delete(found);
      return found;
    };
    // Pieces of a kind look alike, so those that can stay do, and the others take the cells that are left.
    const staying = pieces.map(({ cell }) => claim(cell, 0));
    pieces.forEach((own, index) => {
      own.cell = staying[index] ?? claim(own.cell, Infinity) ?? own.cell;
      glide(own.mark, [centre(own.cell)], staying[index] ? 0 : milliseconds);
    });
    const ends = position.line?.map(([row, column]) => centre({ row, column }));
    if (ends) win.setAttribute("d", `M${ends.join(" ")}`);
    win.classList.toggle("shown", Boolean(ends));
    element.ariaLabel = `Board, row by row: ${position.rows.join(" / ")}`;
  }

  show(start, 0);
  return { element, show, pace: 280 };
}
