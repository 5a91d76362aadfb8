// What the page says of a round that it shows.

import { recalled, setback } from "./guide.js";
import { forPlayer } from "./paste.js";
import { isInProgress } from "./round.js";

/**
 * @param {import("./round.js").Round} round
 * @param {boolean} isNew Whether it has just come on the table.
 * @param {string} loss The game's words for a lost position.
 */
export function remark(round, isNew, loss) {
  const { deal, view, moves, bySolver, restarts } = round;
  if (view.standing === "won" && !moves.length) return "It starts solved.";
  if (view.standing === "won") return bySolver.at(-1) ? "The solver finished it." : "You won!";
  if (view.standing === "lost") return `${loss}${moves.length ? " Undo, or restart." : ""}`;
  if (!moves.length && restarts.length) return "Started again. Undo brings your game back.";
  if (isNew && isInProgress(round) && !round.left) return "This is where you left off.";
  const advice = recalled(round);
  if (advice?.win?.undo) return setback(round, advice);
  return isNew ? (deal.warnings ?? []).map((warning) => `Note: ${forPlayer(warning)}.`).join(" ") : "";
}
