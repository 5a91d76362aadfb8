// The Sudoku records, kept in the browser. Every later version must read tests/fixtures/records-v1.json.

import { part, tag } from "../page.js";
import { clock } from "./stopwatch.js";
import { whenStale } from "./storage.js";

/**
 * @typedef {{milliseconds: number, moves: number, hints: number, strikes: number}} Score
 * @typedef {Record<string, (Score & {solves: number}) | undefined>} Levels
 */

const KEY = "searchlab.sudoku-records";
const FORMAT = 1;
const BESTS = /** @type {const} */ (["milliseconds", "moves", "hints", "strikes"]);
const HEADINGS = ["Level", "Solves", "Time", "Moves", "Hints", "Strikes"];

/**
 * Throws if there are records that it cannot read, so that nothing is written over them.
 * @returns {Levels}
 */
function load() {
  const text = localStorage.getItem(KEY);
  if (text === null) return {};
  try {
    const { format, levels } = JSON.parse(text);
    if (format > FORMAT) throw new RangeError("a newer searchlab wrote them; upgrade to go on with them");
    const isWhole = (/** @type {Record<string, unknown>} */ level) =>
      ["solves", ...BESTS].every((field) => Number.isFinite(level[field]));
    if (format === FORMAT && levels.constructor === Object && Object.values(levels).every(isWhole)) return levels;
  } catch (error) {
    if (error instanceof RangeError) throw error;
  }
  throw new Error(`those in this browser are damaged; reset them, or mend “${KEY}” in its local storage`);
}

/** A row for each level, as the page shows it and as it is copied. */
function rows() {
  const levels = load();
  return [...part("difficulty", HTMLSelectElement).options].map(({ value, text }) => {
    const best = levels[value];
    const cells = best ? [best.solves, clock(best.milliseconds), best.moves, best.hints, best.strikes] : [0];
    return [text, ...cells.map(String), ...Array(HEADINGS.length - 1 - cells.length).fill("–")];
  });
}

/**
 * Does something with the records and shows them, or says why it cannot. Returns whether it could.
 * @param {() => void} change
 */
function withRecords(change) {
  try {
    change();
    const lines = rows().map(([level, ...cells]) => tag("tr", tag("th", level), ...cells.map((cell) => tag("td", cell))));
    part("records", HTMLElement).replaceChildren(
      tag("thead", tag("tr", ...HEADINGS.map((heading) => tag("th", heading)))),
      tag("tbody", ...lines),
    );
    return true;
  } catch (error) {
    part("records-note", HTMLOutputElement).value = `No records are kept: ${/** @type {Error} */ (error).message}.`;
    return false;
  }
}

/**
 * Each best is kept by itself, so they may come from different games. Returns whether the solve was kept.
 * @param {string} level
 * @param {Score} score
 */
export function addSolve(level, score) {
  return withRecords(() => {
    const levels = load();
    const best = { ...score, ...levels[level], solves: (levels[level]?.solves ?? 0) + 1 };
    for (const field of BESTS) best[field] = Math.min(best[field], score[field]);
    localStorage.setItem(KEY, JSON.stringify({ format: FORMAT, levels: { ...levels, [level]: best } }));
  });
}

/**
 * Returns whether it could. `navigator.clipboard` is not used, since a page on a plain http host has none.
 * @param {string} text
 */
function copy(text) {
  /** @param {ClipboardEvent} event */
  function fill(event) {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }
  // WebKit copies only where something is selected.
  getSelection()?.selectAllChildren(part("records", HTMLElement));
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()?.removeAllRanges();
  return isCopied;
}

export function showRecords() {
  const refresh = () => withRecords(() => {});
  refresh();
  whenStale(refresh);
  const note = part("records-note", HTMLOutputElement);
  part("reset", HTMLElement).onclick = () => {
    if (!confirm("Erase your Sudoku records at every level? This cannot be undone.")) return;
    if (withRecords(() => localStorage.removeItem(KEY))) note.value = "The records are reset.";
  };
  part("copy", HTMLElement).onclick = () => {
    withRecords(() => {
      const isCopied = copy([HEADINGS, ...rows()].map((row) => `${row.join("\t")}\n`).join(""));
      note.value = isCopied ? "Copied." : "This browser does not allow it. Select the table, and copy that.";
    });
  };
}
