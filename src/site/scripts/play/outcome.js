// After a win: the moves that were played, beside the shortest.

import { part, plural, tag } from "../page.js";
import { adviceAfter } from "./calls.js";

/**
 * @param {import("./round.js").Round} round
 * @param {(move: string) => string} name
 * @param {AbortSignal} signal
 */
export async function showOutcome({ deal, view, moves, bySolver }, name, signal) {
  part("outcome", HTMLElement).hidden = view.standing !== "won";
  if (view.standing !== "won") return;

  /** @type {(id: string, title: string, listed?: string[], marked?: boolean[]) => void} */
  function fill(id, title, listed = [], marked = []) {
    const items = listed.map((move, index) => tag("li", marked[index] ? tag("i", name(move)) : name(move)));
    part(id, HTMLElement).replaceChildren(tag("h3", title), tag("ol", ...items));
  }

  const solvers = bySolver.filter(Boolean).length;
  // With strikes, all wins are as long, and the count above the board is another: that of the moves entered.
  const isByOrder = Boolean(deal.strikes);
  const played = `${solvers ? "Played" : "Yours"}: ${plural(moves.length, "move")}`;
  fill("yours", isByOrder ? "As it was filled" : played, moves, bySolver);
  if (solvers) part("yours", HTMLElement).append(tag("p", `The solver’s ${solvers} in italics.`));
  fill("shortest", isByOrder ? "Searching…" : "Shortest: searching…");
  try {
    const { win } = await adviceAfter(deal, [], signal);
    if (signal.aborted) return;
    // Out of time, the solver may know nothing as short as the player's own.
    const best = win && win.moves.length <= moves.length ? win.moves : moves;
    const shortest = `${win?.shortest ? "Shortest" : "Shortest known"}: ${plural(best.length, "move")}`;
    fill("shortest", isByOrder ? "The solver’s order" : shortest, best);
  } catch (error) {
    if (!signal.aborted) fill("shortest", /** @type {Error} */ (error).message);
  }
}
