// Sudoku: clues in bold, filled digits in colour, and the latest cell lit.

import { shape, spot } from "../svg.js";

/**
 * `cells` is 81 characters, with `.` for a blank. `latest` is the index of the cell just filled.
 * @typedef {{cells: string, latest?: number}} Position
 */

const CELL = 56;
const SIDE = 9 * CELL;

/** @param {number} cell */
const corner = (cell) => ({ x: (cell % 9) * CELL, y: Math.floor(cell / 9) * CELL });

/**
 * @param {Position} start
 * @returns {import("../svg.js").Drawing<Position>}
 */
export function draw(start) {
  /** @type {(gap: number, stroke: string, width: number) => SVGElement} */
  function rules(gap, stroke, width) {
    const lines = Array.from({ length: SIDE / gap + 1 }, (_, at) => `M${at * gap} 0V${SIDE}M0 ${at * gap}H${SIDE}`);
    return shape("path", { d: lines.join(""), stroke, "stroke-width": width, "stroke-linecap": "square" });
  }
  const digits = [...start.cells].map((symbol, cell) => {
    const { x, y } = corner(cell);
    const look = symbol === "." ? { fill: "var(--accent)", "font-weight": 400 } : { fill: "var(--ink)", "font-weight": 700 };
    return shape("text", { ...look, x: x + CELL / 2, y: y + 0.69 * CELL });
  });
  const light = shape("rect", { width: CELL, height: CELL, fill: "var(--win)" });
  const element = shape(
    "svg",
    { viewBox: `-2 -2 ${SIDE + 4} ${SIDE + 4}`, width: SIDE + 4, role: "img", "text-anchor": "middle", "font-size": 30 },
    shape("rect", { width: SIDE, height: SIDE, fill: "var(--card)" }),
    light,
    ...digits.map((_, cell) => spot(cell, { ...corner(cell), width: CELL, height: CELL })),
    rules(CELL, "var(--line)", 1),
    rules(3 * CELL, "var(--muted)", 2.5),
    ...digits,
  );

  /** @param {Position} position */
  function show({ cells, latest }) {
    digits.forEach((digit, cell) => {
      digit.textContent = cells[cell].replace(".", "");
    });
    const { x, y } = corner(latest ?? 0);
    light.style.transform = `translate(${x}px, ${y}px)`;
    light.style.visibility = latest === undefined ? "hidden" : "visible";
    const rows = (cells.match(/.{9}/g) ?? []).map((row) => [...row].join(" ").replaceAll(".", "blank"));
    element.ariaLabel = `Rows, from the top: ${rows.join("; ")}`;
  }

  show(start);
  return { element, show, pace: 400 };
}
