// Ball Sort: numbered tubes on shelves. Each colour has a symbol too, for those who cannot tell them apart.

import { glide, shape, spot } from "../svg.js";

/**
 * `tubes` hold indices into the start's `colours`, bottom first.
 * @typedef {{tubes: number[][]}} Position
 * @typedef {Position & {capacity: number, colours: string[]}} Start
 * @typedef {import("../svg.js").Point} Point
 */

const BALL = 40;
const COLUMN = 62;
/** Room above a tube for a ball in flight, and below it for its number. */
const [ABOVE, BELOW] = [52, 30];

const PAINTS = new Map(Object.entries({
  red: "#d9483b", blue: "#3572c6", yellow: "#edc233", green: "#35915a", purple: "#8a55b8", orange: "#ee8a2f",
  cyan: "#3dbbd1", pink: "#ee8fb5", brown: "#8d5f3d", lime: "#9bc53d", grey: "#8a919b", navy: "#2c3f78",
  teal: "#177e7a", maroon: "#8c2b45", violet: "#b79be6", olive: "#7f7f2a",
}));

const SYMBOLS = [
  "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  "M0-10 9 6H-9Z",
  "M-7-7H7V7H-7Z",
  "M0-11 3-4 10-3 5 2 6 9 0 5-6 9-5 2-10-3-3-4Z",
  "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z",
  "M0-11 8 0 0 11-8 0Z",
  "M0 9-8 0A5 5 0 0 1 0-5 5 5 0 0 1 8 0Z",
  "M-10-3H10V3H-10Z",
  "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0M-5 0a5 5 0 1 1 10 0a5 5 0 1 1-10 0",
  "M4-11-7 2H-1L-4 11 7-2H1Z",
  "M4-9A9.5 9.5 0 1 0 4 9 11 11 0 0 1 4-9",
  "M-8-8H-2V8H-8ZM2-8H8V8H2Z",
  "M-8-9H8L-8 9H8Z",
  "M-9 1 0-8 9 1V8L0-1-9 8Z",
  "M-9-8H9V-2H3V9H-3V-2H-9Z",
  "M-10 5A10 11 0 0 1 10 5Z",
];

/** Two paints that differ by less than this look alike. */
const ALIKE = 60;

/**
 * How far apart two paints such as `#d9483b` look, with the channels weighed roughly as the eye does.
 * @type {(one: string, other: string) => number}
 */
function difference(one, other) {
  const gap = (/** @type {number} */ at) => parseInt(one.slice(at, at + 2), 16) - parseInt(other.slice(at, at + 2), 16);
  return Math.hypot(1.6 * gap(1), 2 * gap(3), 1.4 * gap(5));
}

/**
 * A paint of its own for each colour. A name that is a colour is painted as it says, unless an earlier one looks alike.
 * Each of the others gets the paint that is least like those taken.
 * @param {string[]} names
 */
function paints(names) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  /** @param {string} colour */
  function spelled(colour) {
    pen.fillStyle = "transparent";
    pen.fillStyle = PAINTS.get(colour) ?? colour;
    return pen.fillStyle.startsWith("#") ? pen.fillStyle : undefined;
  }
  /** @type {string[]} */
  const taken = [];
  const room = (/** @type {string} */ paint) => Math.min(...taken.map((other) => difference(paint, other)));
  const named = names.map((name) => {
    const word = name.toLowerCase().replace(/^l[\s_-]/, "light").replace(/^d[\s_-]/, "dark").replace(/[\s_-]/g, "");
    const paint = spelled(word.replace("gray", "grey"));
    return paint && room(paint) >= ALIKE ? taken[taken.push(paint) - 1] : undefined;
  });
  const hues = Array.from({ length: 360 }, (_, at) => spelled(`hsl(${3 * at}, 65%, ${[28, 50, 78][Math.floor(at / 120)]}%)`) ?? "");
  return named.map((paint) => {
    if (paint) return paint;
    const own = [...PAINTS.values()].filter((free) => room(free) >= ALIKE);
    const best = (own.length ? own : hues).reduce((one, other) => (room(other) > room(one) ? other : one));
    taken.push(best);
    return best;
  });
}

/**
 * @param {string} name
 * @param {number} colour
 * @param {string} paint
 */
function ball(name, colour, paint) {
  const ink = { fill: "#fff", stroke: "#0006", "stroke-width": 2, "stroke-linejoin": "round", "paint-order": "stroke" };
  const symbol =
    colour < SYMBOLS.length
      ? shape("path", { ...ink, d: SYMBOLS[colour] })
      : shape("text", { ...ink, y: 6, "font-size": 17, "font-weight": 700 }, String(colour + 1));
  const body = shape("circle", { r: BALL / 2 - 1, fill: paint, stroke: "#8884" });
  return shape("g", { class: "ball" }, shape("title", {}, name), body, symbol);
}

/**
 * @param {Start} start
 * @returns {import("../svg.js").Drawing<Position>}
 */
export function draw(start) {
  const { capacity, colours } = start;
  const [count, painted] = [start.tubes.length, paints(colours)];
  const depth = capacity * BALL + 12;
  const shelf = ABOVE + depth + BELOW;
  // About as high as it is wide, which suits a phone and a desk alike.
  const shelves = Math.max(1, Math.round(Math.sqrt((count * COLUMN) / shelf)));
  const columns = Math.ceil(count / shelves);

  /** @type {(tube: number, down: number) => Point} */
  const below = (tube, down) => [
    ((tube % columns) + 0.5) * COLUMN,
    Math.floor(tube / columns) * shelf + ABOVE + down,
  ];
  /** @param {number} tube */
  function glass(tube) {
    const [[x, y], half] = [below(tube, 0), BALL / 2 + 4];
    const d = `M${x - half} ${y}v${depth - half}a${half} ${half} 0 0 0 ${2 * half} 0V${y}`;
    return [
      spot(tube, { x: x - COLUMN / 2 + 1, y: y - 14, width: COLUMN - 2, height: depth + 13 + BELOW, rx: 12 }),
      shape("path", { d, fill: "var(--card)", stroke: "var(--line)", "stroke-width": 2, "stroke-linecap": "round" }),
      shape("text", { x, y: y + depth + 22, fill: "var(--muted)", "font-size": 15 }, String(tube + 1)),
    ];
  }

  const [width, height] = [columns * COLUMN, Math.ceil(count / columns) * shelf];
  const element = shape(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, width: 1.2 * width, role: "img", "text-anchor": "middle" },
    ...start.tubes.flatMap((_, tube) => glass(tube)),
  );
  /** @type {{colour: number, tube: number, mark: SVGElement}[][]} */
  const stacks = start.tubes.map(() => []);

  /** @type {(position: Position, milliseconds: number) => void} */
  function show({ tubes }, milliseconds) {
    // Whatever lies on or above a tube's first difference is lifted out, top first, and dealt again.
    const lifted = stacks.flatMap((stack, tube) => {
      const first = stack.findIndex(({ colour }, slot) => colour !== tubes[tube][slot]);
      return first < 0 ? [] : stack.splice(first).reverse();
    });
    stacks.forEach((stack, tube) => {
      for (const colour of tubes[tube].slice(stack.length)) {
        const index = lifted.findIndex((own) => own.colour === colour);
        const own = index < 0 ? { tube, mark: ball(colours[colour], colour, painted[colour]) } : lifted.splice(index, 1)[0];
        const rest = below(tube, depth - 4 - (stack.length + 0.5) * BALL);
        element.append(own.mark);
        glide(own.mark, [below(own.tube, -0.7 * BALL), below(tube, -0.7 * BALL), rest], milliseconds);
        stack.push({ colour, tube, mark: own.mark });
      }
    });
    const spelled = tubes.map((tube) => tube.map((colour) => colours[colour]).join(" ") || "empty");
    element.ariaLabel = `Tubes, bottom first: ${spelled.join("; ")}`;
  }

  show(start, 0);
  return { element, show, pace: 750 };
}
