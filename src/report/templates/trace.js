// Steps through a trace. A step's line is parsed only when it is shown. Steps count from 1, and 0 is none.

/**
 * As stepper.rs writes them. Moves are those from the start, and costs are in units.
 * @typedef {[cost: number, h: number, isGoal: boolean, state: number | null, moves: string | null]} Successor
 * @typedef {[g: number, h: number, priority: string | null, bound: number | null, member: number | null,
 *   isDrawn: boolean, drawing: string, moves: string | null, successors: Successor[]]} Line
 * @typedef {[parents: number[], states: number[], standings: ("path" | "earlier" | "start" | "wasted")[],
 *   places: ([x: number, y: number] | null)[]]} Links
 */

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * Strings among `children` become text, never markup.
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {number} step */
function jump(step) {
  const button = element("button", step.toLocaleString("en"));
  button.className = "jump";
  button.dataset.step = String(step);
  return button;
}

async function readLines() {
  const text = atob(part("steps").textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return (await new Response(unpacked).text()).split("\n");
}

const lines = await readLines().catch((error) => {
  part("status").textContent = `The steps cannot be read: the file is cut short, or the browser is from before 2023. ${error}`;
  throw error;
});
const [parents, states, standings, places] = /** @type {Links} */ (JSON.parse(lines.pop() ?? ""));
const { recorded, scale, path, whole } = part("stepper").dataset;
const areas = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".area"));
const map = document.querySelector("#map");
let current = 1;

/** @param {number} step */
const lineOf = (step) => /** @type {Line} */ (JSON.parse(lines[step - 1]));

/** @param {number} units */
const real = (units) => String(Number((units / Number(scale)).toFixed(6)));

/** Where each button leads. @type {Record<string, () => number>} */
const TARGETS = {
  back: () => current - 1,
  next: () => (current < lines.length ? current + 1 : 0),
  parent: () => parents[current - 1],
  "path-back": () => (current > 1 ? standings.lastIndexOf("path", current - 2) + 1 : 0),
  "path-next": () => standings.indexOf("path", current) + 1,
};

/**
 * A text, with the characters marked that are not in the same place in another.
 * @param {string} text
 * @param {string} before
 */
function changes(text, before) {
  const old = before.split("\n").map((row) => Array.from(row));
  return text.split(/(?<=\n)/).flatMap((row, y) =>
    Array.from(row, (letter, x) => (letter === old[y]?.[x] || !letter.trim() ? letter : element("mark", letter))),
  );
}

/**
 * The start of `moves` that `before` has too, or null. It ends between words, since a path that goes straight on
 * replaces its last corner.
 * @param {string} moves
 * @param {string} before
 */
function kept(moves, before) {
  if (!before.includes(" ")) return moves.startsWith(before) ? before : null;
  const [words, old] = [moves.split(" "), before.split(" ")];
  const changed = old.findIndex((word, at) => word !== words[at]);
  return changed < 0 ? before : old.slice(0, changed).join(" ");
}

/**
 * The moves that an edge adds. A puzzle whose solution is a filled grid has no such end, and shows the whole.
 * @param {string} moves
 * @param {string} before
 */
function added(moves, before) {
  const start = kept(moves, before);
  return start === null ? changes(moves, before) : [moves.slice(start.length)];
}

/** @returns {(Node | string)[]} */
function standing() {
  const kind = standings[current - 1];
  if (kind === "path") return [`On ${path}`];
  if (kind === "earlier") return ["On the path of an earlier solution"];
  if (kind === "start") return ["The start of a search"];
  let root = current;
  while (standings[parents[root - 1] - 1] === "wasted") root = parents[root - 1];
  return root === current ? ["Wasted: the root of a subtree"] : ["Wasted, in the subtree of step ", jump(root)];
}

/**
 * @param {string | null} moves
 * @param {string | null} before
 * @returns {(Node | string)[]}
 */
function route(moves, before) {
  if (moves === null) return ["The moves are not on the page: the state is very deep, or the puzzle writes only whole solutions."];
  if (!moves) return ["No moves yet."];
  if (before === null) return ["Moves: ", element("code", moves)];
  const [start, last] = [kept(moves, before), added(moves, before)];
  return ["Moves: ", start === null ? element("code", ...last) : element("code", start, element("mark", ...last))];
}

/**
 * The step that expands a state as a child of this one.
 * @param {number} state
 */
function childOf(state) {
  let step = current;
  do step = states.indexOf(state, step) + 1;
  while (step && parents[step - 1] !== current);
  return step;
}

/**
 * Where a successor is expanded: as a child of this step, or else at the nearest step, earlier ones first.
 * @param {number} state
 * @param {number} child
 * @returns {(Node | string)[]}
 */
function fate(state, child) {
  if (child) return [standings[child - 1] === "path" ? element("b", "on path ") : "", jump(child)];
  const other = states.lastIndexOf(state, current - 1) + 1 || states.indexOf(state, current) + 1;
  if (other) return [other <= current ? "earlier " : "another way ", jump(other)];
  return [whole === undefined ? "not on this page" : "never"];
}

/** @param {[number, number] | null} place */
function ring(place) {
  part("here").setAttribute("visibility", place ? "visible" : "hidden");
  if (place) part("here").setAttribute("transform", `translate(${place})`);
}

/**
 * The first step of those nearest to where the map was pressed.
 * @param {MouseEvent} press
 */
function nearest({ clientX, clientY }) {
  const cells = /** @type {SVGGElement} */ (document.querySelector("#cells"));
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(cells.getScreenCTM()?.inverse());
  const distances = places.map((place) => (place ? Math.hypot(place[0] - x, place[1] - y) : Infinity));
  return distances.indexOf(distances.reduce((least, distance) => Math.min(least, distance))) + 1;
}

/** @param {number} step Any number. The nearest step is shown. */
function show(step) {
  current = Math.min(Math.max(Math.round(step) || 1, 1), lines.length);
  const [g, h, priority, bound, member, isDrawn, drawing, moves, successors] = lineOf(current);
  const parent = parents[current - 1] ? lineOf(parents[current - 1]) : null;
  part("number").value = part("slider").value = String(current);
  // A disabled button would drop the focus.
  for (const [id, target] of Object.entries(TARGETS)) part(id).setAttribute("aria-disabled", String(!target()));
  for (const area of areas) area.style.setProperty("--at", `${(100 * (current - 0.5)) / Number(recorded)}%`);
  if (map) ring(places[current - 1]);

  part("standing").className = standings[current - 1];
  part("standing").replaceChildren(...standing(), member === null ? "" : element("small", part("members").children[member].textContent ?? ""));
  const values = Object.entries({ g, h, f: g + h, priority, bound }).filter(([, value]) => value !== null);
  part("values").replaceChildren(...values.map(([name, value]) => element("div", element("dt", name), element("dd", typeof value === "number" ? real(value) : String(value)))));
  part("drawing").replaceChildren(...(parent && isDrawn ? changes(drawing, parent[6]) : [drawing]));
  part("drawing").classList.toggle("packed", !isDrawn);
  fit(part("drawing"));
  part("undrawn").hidden = isDrawn;
  part("moves").replaceChildren(...route(moves, parent && parent[7]));

  part("generated").textContent = `It generated ${successors.length} ${successors.length === 1 ? "state" : "states"}`;
  const rows = successors.map(([cost, estimate, isGoal, state, named]) => {
    const child = childOf(state ?? -1);
    const after = named ?? (child ? lineOf(child)[7] : null);
    const move = after === null || moves === null ? element("small", "left out") : element("code", ...added(after, moves));
    const costs = [g + cost, estimate, g + cost + estimate].map((value) => element("td", real(value)));
    return element("tr", element("td", move), ...costs, element("td", ...(isGoal ? [element("b", "a goal")] : fate(state ?? -1, child))));
  });
  part("successors").replaceChildren(...rows);
}

/**
 * Tells the style sheet how long a drawing's lines are, so that it can shrink it to fit.
 * @param {HTMLElement} drawing
 */
function fit(drawing) {
  const rows = (drawing.textContent ?? "").split("\n");
  drawing.style.setProperty("--columns", String(Math.max(1, ...rows.map((row) => row.length))));
}

/** @param {number} step */
function reveal(step) {
  show(step);
  if (part("number").getBoundingClientRect().top < 0) part("stepper").scrollIntoView();
}

for (const [id, target] of Object.entries(TARGETS)) part(id).addEventListener("click", () => show(target() || current));
part("slider").addEventListener("input", () => show(part("slider").valueAsNumber));
part("number").addEventListener("change", () => show(part("number").valueAsNumber || current));
for (const area of areas) {
  area.addEventListener("click", ({ offsetX }) => reveal(0.5 + (offsetX / area.clientWidth) * Number(recorded)));
}
map?.addEventListener("click", (press) => show(nearest(/** @type {MouseEvent} */ (press))));
document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement && target.dataset.step) reveal(Number(target.dataset.step));
});
document.addEventListener("keydown", (event) => {
  const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  if (!button || event.target === part("number") || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(TARGETS[button.id]() || current);
});

document.querySelectorAll("pre").forEach(fit);
document.querySelector("fieldset")?.removeAttribute("disabled");
part("status").hidden = true;
part("scene").hidden = false;
show(1);
